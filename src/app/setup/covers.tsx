/** A picture for the lid of each game. */
import type { ReactElement } from 'react';
import type { GameName } from '../../tables/api';

const FISH = 'M-20 0C-10-13 6-13 15-3l11-8q-3 11 0 22L15 3C6 13-10 13-20 0M-4-9l9-8 3 10';

/** Place, size (negative swims to the right) and colour. */
const SHOAL: [number, number, number, string][] = [
  [190, 84, 1.9, '#ffd166'],
  [78, 52, -1, '#ff8f6b'],
  [318, 48, 0.8, '#f2f7fa'],
  [348, 66, 0.6, '#f2f7fa'],
  [306, 76, 0.55, '#f2f7fa'],
  [92, 128, -0.9, '#b79cff'],
  [300, 138, 1.1, '#8ff0c4'],
];

function Ocean(): ReactElement {
  return (
    <>
      <path d="M0 0h400v180H0z" fill="#2f9fcb" />
      <path d="M0 62q50-14 100 0t100 0 100 0 100 0v118H0z" fill="#1c6ea4" />
      <path d="M0 118q50 14 100 0t100 0 100 0 100 0v62H0z" fill="#123f6d" />
      <path d="M110 0h34L96 180H30zM214 0h20l-14 180h-46z" fill="#fff" opacity="0.08" />
      <path
        d="M22 182q-12-22 0-40t-2-40M38 182q12-16 2-30t4-26M374 182q12-20 0-36t4-38"
        fill="none"
        stroke="#2fa885"
        strokeWidth="6"
        strokeLinecap="round"
      />
      {SHOAL.map(([x, y, size, colour]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size} ${Math.abs(size)})`}>
          <path d={FISH} fill={colour} />
          <path d="M-6-7q4 7 0 14" fill="none" stroke="#071a2b" opacity="0.35" />
          <circle cx="-12" cy="-2" r="1.8" fill="#071a2b" />
        </g>
      ))}
      {[3, 4, 5].map((r, n) => (
        <circle key={r} cx={142 - 5 * (n % 2)} cy={70 - 17 * n} r={r} fill="#fff" opacity="0.4" />
      ))}
    </>
  );
}

function Steamer(): ReactElement {
  return (
    <>
      <path d="M0 0h400v180H0z" fill="#1d3540" />
      <circle cx="205" cy="74" r="74" fill="#dfe8c8" opacity="0.1" />
      <circle cx="205" cy="74" r="52" fill="#dfe8c8" opacity="0.85" />
      <path
        d="M52 140C30 100 74 84 62 56 54 38 30 46 38 60 16 46 44 16 72 38c30 28-8 62 18 102zM322 140c24-30-8-52 12-80 18-22 48-4 36 14-2-16-20-12-20 4 0 22 18 34 4 62z"
        fill="#3f8f7c"
      />
      <g transform="rotate(-4 200 120)" fill="#08131a">
        <path d="M108 104h192l-20 32H124zM140 88h122v17H140zM168 58h15l3 31h-19zM212 58h15l3 31h-19zM126 62h2v43h-2zM278 56h2v49h-2z" />
        {[150, 168, 186, 204, 222, 240].map((x) => (
          <path key={x} d={`M${x} 94h8v5h-8z`} fill="#ffd166" />
        ))}
      </g>
      <path d="M0 130q25-12 50 0t50 0 50 0 50 0 50 0 50 0 50 0 50 0v50H0z" fill="#0c2229" />
      <path d="M170 156q12-2 20 8-14 2-20-8M230 156q-12-2-20 8 14 2 20-8" fill="#8ff0c4" />
    </>
  );
}

export function Cover({ game }: { game: GameName }): ReactElement {
  return (
    <svg viewBox="0 0 400 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {game === 'finspan' ? <Ocean /> : <Steamer />}
    </svg>
  );
}
