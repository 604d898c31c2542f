/** The miniatures. All stand on a 48 by 48 grid. */
import type { ReactElement } from 'react';
import type { MythosCard } from '../../cards/cards';

const OUTLINE = { stroke: '#04130f', strokeWidth: 1.4, strokeLinejoin: 'round' } as const;

function DeepOne(): ReactElement {
  return (
    <g {...OUTLINE} strokeWidth={1.2}>
      <path d="M9 27L3 22l7-2-4-7 8 1-1-9 7 4 3-8 4 7 4-5 1 7z" fill="#d9e86a" />
      <path
        d="M30 8Q12 9 9 27q-1 7 4 10l-4 5-4 4h12l-1-3 6-6 4 3-1 6h12l-6-4 1-7-3-5 6 2 3 7 1-5 4 3-2-5 5 1-6-6-9-4z"
        fill="var(--deep-one)"
      />
      <path d="M17 21q-2 8 3 11l1 6 2-4 3 3-1-6q-4-3-2-8" fill="#3f9460" />
      <path d="M25 10q12-5 21 6l-11 2 9 5q-8 6-17 0-5-6-2-13z" fill="var(--deep-one)" />
      <path d="M46 16l-13 2 11 5z" fill="#4a0c14" />
      <path d="M36 17.5l1.5 3 1.5-3.5 1.5 3.5 1.5-4 1.5 3 1.5-3.3z" fill="#fff" stroke="none" />
      <path className="uf-eyes" d="M30 10l8 3q-2 4-6 2.5T30 10z" fill="#f4ff7a" />
      <path d="M27 16q-1 3 1 5" fill="none" />
    </g>
  );
}

function Dagon(): ReactElement {
  return (
    <g {...OUTLINE} strokeWidth={1}>
      <path d="M13 16L8 4l8 5 2-8 6 6 6-6 2 8 8-5-5 12z" fill="#d8703a" />
      <path
        d="M14 24Q3 24 1 12l3 3 1-6 2 6 3-3q0 6 6 6h16q6 0 6-6l3 3 2-6 1 6 3-3q-2 12-13 12l4 20H10z"
        fill="#3f7f9c"
      />
      <path d="M24 7q12 1 12 14 0 14-12 15-12-1-12-15Q12 8 24 7z" fill="#58a0b8" />
      <path className="uf-eyes" d="M15 15l7 3q-5 3-7-3zM33 15l-7 3q5 3 7-3z" fill="#ffe45c" />
      <path d="M16 25q8-5 16 0-1 8-8 8t-8-8z" fill="#2a0a12" />
      <path d="M17 24.5l2 4 1.5-5 2 4 1.5-4.5 1.5 4.5 2-4 1.5 5 2-4" fill="#fff" stroke="none" />
      <path d="M3 45q5-6 10-2t11-1q6 5 11 1t10 2q-21 5-42 0z" fill="#cfeef0" />
    </g>
  );
}

function Hydra(): ReactElement {
  const head = (
    <>
      <path d="M-5-3l-2-6 4 2 3-4 3 4 4-2-2 6z" fill="#e08ac0" />
      <path d="M0-6q7 0 6 6L2 8h-4l-4-8q-1-6 6-6z" fill="#a783d6" />
      <path
        className="uf-eyes"
        d="M-4.5-1.5l3.5 2-3 1zM4.5-1.5L1 .5l3 1z"
        fill="#f4ff7a"
        stroke="none"
      />
    </>
  );
  return (
    <g {...OUTLINE} strokeWidth={1}>
      <path
        d="M13 45q2-8-4-12-5-5-3-12h6q-1 6 8 10 2-8 0-18h8q-2 10 0 18 9-4 8-10h6q2 7-3 12-6 4-4 12z"
        fill="#7d5bb0"
      />
      <g transform="translate(9 20) rotate(18)">{head}</g>
      <g transform="translate(39 20) rotate(-18)">{head}</g>
      <g transform="translate(24 13) scale(1.15)">{head}</g>
      <path d="M5 45q5-6 10-2t9-1q4 5 9 1t10 2q-19 5-38 0z" fill="#cfeef0" />
    </g>
  );
}

function Passenger(): ReactElement {
  return (
    <g>
      <circle cx="24" cy="24" r="21" fill="#f6efdc" {...OUTLINE} />
      <circle
        cx="24"
        cy="24"
        r="17.5"
        fill="none"
        stroke="#c8402f"
        strokeWidth="6"
        strokeDasharray="13.75"
      />
      <circle cx="24" cy="24" r="14" fill="#e9d9ae" {...OUTLINE} strokeWidth={1} />
      <path d="M24 13a5 5 0 110 10 5 5 0 010-10zM15 34q1-10 9-10t9 10q-9 7-18 0z" fill="#26303c" />
    </g>
  );
}

const FIGURES = { deepOnes: DeepOne, dagon: Dagon, hydra: Hydra, passenger: Passenger };

export type FigureName = keyof typeof FIGURES;

export function Figure({ name }: { name: FigureName }): ReactElement {
  const Shape = FIGURES[name];
  return (
    <svg className="uf-figure" data-figure={name} viewBox="0 0 48 48" aria-hidden="true">
      <Shape />
    </svg>
  );
}

/** The steamer by night, and what is rising behind it. */
export function Seascape({
  monster,
}: {
  monster?: MythosCard['activate'] | undefined;
}): ReactElement {
  const Shape = monster && FIGURES[monster];
  return (
    <svg
      className="uf-seascape"
      viewBox="0 0 300 70"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path d="M0 0h300v70H0z" fill="#122c38" />
      <path d="M0 26h300v44H0z" fill="#1b4450" opacity=".6" />
      <circle cx="222" cy="27" r="34" fill="#d8f0d0" opacity=".1" />
      <circle cx="222" cy="27" r="22" fill="#dcecc8" opacity=".85" />
      <path
        d="M150 20q30-8 60 0t70-3q-30 10-64 8t-66-5zM0 14q30-7 62-1-30 8-62 5z"
        fill="#0b1e28"
        opacity=".7"
      />
      <path d="M96 20q-14-14-40-10 14 0 20 5-14-3-26 1 26-2 44 8z" fill="#51666c" opacity=".6" />
      <path
        d="M44 44h104l-10 15H52zM62 36h66v8H62zM78 22h8l2 14h-9zM94 22h8l2 14h-9zM134 20h1v24h-1zM56 24h1v20h-1z"
        fill="#060f14"
      />
      <path d="M66 40h60M58 49h78" stroke="#ffd98a" strokeWidth="2" strokeDasharray="2 5" />
      {Shape && (
        <g className="uf-looming" transform="translate(193 8) scale(1.2)">
          <Shape />
        </g>
      )}
      <path
        d="M0 56q15-7 30 0t30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0v14H0z"
        fill="#0d3540"
        stroke="#6fb3b3"
        strokeOpacity=".5"
      />
      <path
        d="M-15 65q15-6 30 0t30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0v9H0z"
        fill="#08232c"
      />
    </svg>
  );
}
