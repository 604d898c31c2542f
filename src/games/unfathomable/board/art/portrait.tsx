import type { ReactElement } from 'react';
import { isOneOf } from '../../../../engine/lists';
import { CHARACTER_IDS, type CharacterId } from '../../cards/components';
import type { AddedCharacterId } from '../../types/added';
import { findArt } from '../added';

type Shape = readonly [fill: string, path: string];

/** No two share an outline, so that a pawn is known without its colour. */
export interface Look {
  wall: string;
  skin: string;
  coat: string;
  behind?: Shape;
  over: readonly Shape[];
}

export const SHIRT: Shape = ['#efe8d8', 'M25 46l7 5 7-5-7 17z'];
export const MOUSTACHE = 'M32 35q-5-1-8 4 5 1 8-2 3 3 8 2-3-5-8-4z';
const BEARD = 'M20 30q2 8 7 6 5-2 10 0 5 2 7-6 1 19-12 20-13-1-12-20zm8 10q4 2 8 0-4-2-8 0z';
const CAP_PEAK: Shape = ['#14161c', 'M19 19h26v3q-13 6-26 0z'];

const LOOKS: Readonly<Record<Exclude<CharacterId, AddedCharacterId>, Look>> = {
  arjun: {
    wall: '#4f7f8c',
    skin: '#b27a4c',
    coat: '#1d2c4d',
    over: [
      SHIRT,
      ['#1b1512', BEARD],
      ['#d9822b', 'M19 29Q12 6 32 4q20 2 13 25-4-8-13-12-9 4-13 12z'],
      ['#b0601a', 'M32 17l11-9 2 3-11 7zM32 12L23 7l-2 2 9 5z'],
    ],
  },
  beatrice: {
    wall: '#7c6a9c',
    skin: '#f0cdb0',
    coat: '#3d5a48',
    behind: ['#7a3d1e', 'M32 3a7 7 0 110 14 7 7 0 010-14z'],
    over: [
      ['#efe8d8', 'M26 44h12l2 7-8 3-8-3z'],
      ['#8d4824', 'M19 32q-4-20 13-20t13 20q-2-10-13-14-11 4-13 14z'],
      [
        '#3a2c1a',
        'M27 25a4.5 4.5 0 110 9 4.5 4.5 0 010-9zm0 1a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM37 25a4.5 4.5 0 110 9 4.5 4.5 0 010-9zm0 1a3.5 3.5 0 100 7 3.5 3.5 0 000-7z',
      ],
    ],
  },
  edmund: {
    wall: '#9c8a52',
    skin: '#ecc4a2',
    coat: '#33302f',
    over: [
      SHIRT,
      ['#9c2b2b', 'M25 48l7 3 7-3v7l-7-3-7 3z'],
      ['#6b4a22', MOUSTACHE],
      ['#1c1b1e', 'M21 2h22l-1 16h8q0 5-18 5t-18-5h8z'],
      ['#9c2b2b', 'M22 14h20v4H22z'],
    ],
  },
  ishmael: {
    wall: '#48705f',
    skin: '#c9c7a8',
    coat: '#4a4034',
    behind: ['#2c2a26', 'M12 52Q9 8 32 6q23 2 20 46z'],
    over: [
      ['#6d7068', 'M19 40q-3-26 13-26t13 26q-3-12-5-18-6 3-16 0-2 6-5 18z'],
      ['#7a6a48', 'M19 45q13 8 26 0l1 7q-14 7-28 0z'],
    ],
  },
  jamie: {
    wall: '#94584a',
    skin: '#e6b48e',
    coat: '#26364f',
    over: [
      ['#c9a24a', 'M17 50l4-2 24 16h-8z'],
      ['#a3501f', 'M19 20h4v15l-3-2zM45 20h-4v15l3-2z'],
      ['#26364f', 'M20 20V9q12-4 24 0v11z'],
      CAP_PEAK,
      ['#e3c069', 'M32 10l3 4-3 4-3-4z'],
    ],
  },
  jeanne: {
    wall: '#a8703c',
    skin: '#e9bd9a',
    coat: '#cfc4a8',
    behind: ['#2e1e16', 'M17 42q-3-28 15-28t15 28z'],
    over: [
      ['#3f5f86', 'M20 49l4-2v10h16V47l4 2v15H20z'],
      ['#b5342c', 'M18 26q-1-16 14-16 9 0 12 7l9-4-3 7 4 5-8-2v3q-14-9-28 0z'],
      ['#0003', 'M36 34l6-2v2l-5 2z'],
    ],
  },
  keilani: {
    wall: '#3f6d9c',
    skin: '#a66e46',
    coat: '#16233f',
    behind: ['#1a1412', 'M15 50q-2-30 17-34 19 4 17 34z'],
    over: [
      SHIRT,
      ['#e3c069', 'M8 55l10-6 2 4-11 6zM56 55l-10-6-2 4 11 6z'],
      ['#f4f0e6', 'M19 20l-5-8q18-11 36 0l-5 8z'],
      CAP_PEAK,
      ['#d1a63c', 'M19 18h26v2H19zM32 10a3 3 0 110 6 3 3 0 010-6z'],
    ],
  },
  samira: {
    wall: '#b08a4a',
    skin: '#7d4e30',
    coat: '#5d3350',
    over: [
      [
        '#1f7f7a',
        'M32 8q18 1 17 25 0 12 4 19-21 14-42 0 4-7 4-19Q14 9 32 8zm0 11q-11 1-11 12 2 13 11 13t11-13q0-11-11-12z',
      ],
      ['#e3c069', 'M15 48q17 11 34 0l1 2q-18 11-36 0z'],
    ],
  },
  svetlana: {
    wall: '#5f8a86',
    skin: '#f0d0b8',
    coat: '#ecebe4',
    over: [
      ['#3a3f4a', 'M26 46l6 4 6-4-6 15z'],
      ['#b9b6ae', 'M18 34q-4-22 14-22t14 22l-4-12q-12 1-17-3z'],
      ['#3a3f4a', 'M19 19q13-5 26 0v2q-13-5-26 0z'],
      ['#e8f4f8', 'M37 11a5 5 0 110 10 5 5 0 010-10zm0 4a1 1 0 100 2 1 1 0 000-2z'],
      ['#b5342c', 'M45 54h3v3h3v3h-3v3h-3v-3h-3v-3h3z'],
    ],
  },
  william: {
    wall: '#6f8450',
    skin: '#8a5836',
    coat: '#7a5230',
    over: [
      SHIRT,
      ['#17120f', 'M19 20h26v8l-4-5H23l-4 5z'],
      ['#8c8676', 'M17 22q-3-13 15-13 17 0 16 9l6 5q-18-3-37-1z'],
      ['#5e5a4e', 'M24 21q16-5 24-3l6 5q-14 0-30-2z'],
    ],
  },
};

const NOBODY: Look = { wall: '#22343c', skin: '#101c22', coat: '#101c22', over: [] };

function Drawn({ shape: [fill, path] }: { shape: Shape }): ReactElement {
  return <path d={path} fill={fill} fillRule="evenodd" />;
}

interface PortraitProps {
  character: CharacterId | null;
  /** A revealed traitor has the eyes of the Deep. */
  turned?: boolean;
}

export function Portrait({ character, turned = false }: PortraitProps): ReactElement {
  const look = isOneOf(CHARACTER_IDS, character)
    ? LOOKS[character]
    : (findArt(({ looks }) => looks[character ?? '']) ?? NOBODY);
  const skin = turned ? '#6fa88a' : look.skin;
  return (
    <svg
      className="uf-portrait"
      viewBox="4 0 56 62"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path d="M0 0h64v64H0z" fill={turned ? '#0c2a26' : look.wall} />
      <circle cx="32" cy="28" r="25" fill="#fff2" />
      {look.behind && <Drawn shape={look.behind} />}
      <path d="M27 38h10v14H27z" fill={skin} />
      <path d="M27 38h10v9H27z" fill="#0003" />
      <path d="M5 64q0-14 21-18l6 5 6-5q21 4 21 18z" fill={look.coat} />
      <ellipse cx="32" cy="29" rx="12" ry="15" fill={skin} />
      <path d="M36 15q9 4 8 16-2 12-12 13 11-10 4-29z" fill="#0002" />
      {character && (
        <g fill={turned ? '#f4ff7a' : '#1d1512'}>
          <circle cx="27" cy="29.5" r={turned ? 2.6 : 1.4} />
          <circle cx="37" cy="29.5" r={turned ? 2.6 : 1.4} />
          <path
            d="M24 26.5l5.5-.7M40 26.5l-5.5-.7M32 30l-1.3 5h2.3M28.5 39q3.5 1.3 7 0"
            fill="none"
            stroke="#2a140ca0"
            strokeLinecap="round"
          />
        </g>
      )}
      {look.over.map((shape, n) => (
        <Drawn key={n} shape={shape} />
      ))}
    </svg>
  );
}
