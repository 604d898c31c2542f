/** The horrors and the allies. All stand on a 48 by 48 grid. */
import type { ReactElement } from 'react';
import type { CardRef } from '../../text/faces';
import { isHorror } from '../cards/components';
import type { AllyId, Horror } from '../types/pieces';

const OUTLINE = { stroke: '#04130f', strokeWidth: 1.2, strokeLinejoin: 'round' } as const;
const EYES = [
  [15, 22, 3.4],
  [27, 14, 2.6],
  [34, 24, 3.8],
  [22, 17, 1.7],
  [10, 33, 2.2],
  [39, 35, 2],
] as const;

const HORROR_SHAPES: Readonly<Record<Horror, ReactElement>> = {
  shoggoth: (
    <>
      <path
        d="M3 44q-3-8 2-13-2-8 4-12-4-7 1-12 0 6 5 7 3-8 11-7 5-5 10-1-4 1-3 5 8 2 8 9 6-1 6-7 3 10-3 14 4 9 1 17-21 4-42 0z"
        fill="#4b3a66"
      />
      <path d="M15 34q10-6 19 0-2 8-10 8t-9-8z" fill="#1a0812" />
      <path d="M16 33.5l2 4 2-5.5 2.5 4.5 2-5 2.5 5 2-4.5 2 5 2-3.5" fill="#fff" stroke="none" />
      {EYES.map(([cx, cy, r]) => (
        <g key={cx} stroke="none">
          <circle className="uf-eyes" cx={cx} cy={cy} r={r} fill="#b6ff6a" />
          <circle cx={cx} cy={cy} r={r / 2.5} fill="#04130f" />
        </g>
      ))}
    </>
  ),
  spirit: (
    <>
      <path
        d="M24 2q11 0 11 13l9 5 2 9-5-4-6-1q1 10 6 21l-7-4-3 6-5-6-5 6-3-7-8 4q4-9 3-20l-6 1-5 4 2-9 9-5Q13 2 24 2z"
        fill="#b9f0ea"
      />
      <path
        d="M24 2Q12 2 12 17q0 6-2 11 7-4 7-16 4-1 7-5 3 4 7 5 0 12 7 16-2-5-2-11Q36 2 24 2z"
        fill="#2f7f6a"
      />
      <path
        className="uf-eyes"
        d="M18.5 14l4 1.5q-2 4-4-1.5zM29.5 14l-4 1.5q2 4 4-1.5zM24 20q3 4 0 8-3-4 0-8z"
        fill="#04130f"
      />
    </>
  ),
  tendril: (
    <>
      <path
        d="M12 44q-3-12 7-19 9-6 11-11 1-5-4-5-4 1-2 5-7 0-6-7 3-7 12-5 11 3 8 15-2 6-8 12-5 6 0 15z"
        fill="#d0506a"
      />
      <path
        d="M17 39h.1M18 33h.1M22 28h.1M27 24h.1M31 19h.1M33 13h.1M31 7h.1"
        stroke="#ffe0d0"
        strokeWidth={3}
        strokeLinecap="round"
      />
      <path d="M3 45q5-6 10-2t11-1q6 5 11 1t10 2q-21 5-42 0z" fill="#cfeef0" />
    </>
  ),
};

/** An ally's badge: its colour, and the tool of its trade on a 24 by 24 grid. */
const BADGES: Readonly<Record<AllyId, readonly [fill: string, path: string]>> = {
  'able-seaman': ['#b5342c', 'M12 2a10 10 0 110 20 10 10 0 010-20zm0 5a5 5 0 100 10 5 5 0 000-10z'],
  cadet: ['#24456e', 'M12 2l9 6v5l-9-6-9 6V8zM12 11l9 6v5l-9-6-9 6v-5z'],
  'conspiracy-theorist': [
    '#4b3a66',
    'M12 1l11 20H1zm0 10q-4 0-6 4 2 4 6 4t6-4q-2-4-6-4zm0 2a2 2 0 110 4 2 2 0 010-4z',
  ],
  'fortune-teller': [
    '#7a3f9c',
    'M12 1a8.5 8.5 0 110 17 8.5 8.5 0 010-17zm-2 3Q6 5 6 9q2-3 4-5zM7 19h10l3 4H4z',
  ],
  gambler: ['#1e6e3c', 'M3 3h18v18H3zm3 3v3h3V6zm4.5 4.5v3h3v-3zM15 15v3h3v-3z'],
  host: ['#8f1d44', 'M3 2h18l-8 10v8h5v2H6v-2h5v-8z'],
  mechanic: ['#5a5f66', 'M17 1l-4 5 1 4 4 1 5-4q1 9-8 8l-8 8-5-5 8-8Q8 1 17 1z'],
  professor: ['#2a2f38', 'M12 3l12 6-12 6L0 9zM5 14l7 3.5 7-3.5v5q-7 4-14 0z'],
  quartermaster: ['#8f5a00', 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3zm0 10a2 2 0 100 4 2 2 0 000-4z'],
  ruffian: ['#7a4020', 'M16 1q7-1 7 6L9 18l-4 5-4-4 5-4z'],
  'security-officer': [
    '#1f5ca8',
    'M12 1l10 3q0 14-10 19Q2 18 2 4zm0 5l-1.5 4H6l3.5 3L8 17l4-2.5 4 2.5-1.5-4 3.5-3h-4.5z',
  ],
  soldier: ['#55622a', 'M4 14Q4 4 12 4t8 10l4 2q-12 5-24 0z'],
};

function Badge({ ally }: { ally: AllyId }): ReactElement {
  const [fill, path] = BADGES[ally];
  return (
    <>
      <rect x="7" y="2" width="34" height="44" rx="5" fill="#f3ead2" />
      <path d="M7 36h34v5q0 5-5 5H12q-5 0-5-5z" fill={fill} />
      <path
        d={path}
        transform="translate(10.5 5.5) scale(1.125)"
        fill={fill}
        fillRule="evenodd"
        stroke="none"
      />
    </>
  );
}

export function Miniature({ card }: { card: CardRef }): ReactElement | null {
  const shape =
    card.type === 'ally' ? (
      <Badge ally={card.id} />
    ) : (
      card.type === 'horror' && isHorror(card.id) && HORROR_SHAPES[card.id]
    );
  if (!shape) return null;
  return (
    <svg
      className="uf-figure"
      data-figure={card.id}
      data-piece={card.type}
      viewBox="0 0 48 48"
      aria-hidden="true"
    >
      <g {...OUTLINE}>{shape}</g>
    </svg>
  );
}
