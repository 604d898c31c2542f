/** Every icon and token, in a box of 24. Each differs from the rest in shape, not only in colour. */
import type { ReactElement } from 'react';
import { firstFound } from '../../../../engine/lists';
import type { FishMatch, Timing } from '../../cards/card';
import type { BaseIcon } from '../../rules/icons';
import type { AddedIcon } from '../../types/added';
import { useArt } from '../added';
import { CARD, DARK, DISC, fry, LIGHT, line, tile, type Layer } from './layers';

export type IconName = BaseIconName | AddedIcon;

type BaseIconName =
  | BaseIcon
  | FishMatch
  | Timing
  | 'card'
  | 'school'
  | 'fish'
  | 'playFish'
  | 'allPlayers'
  | 'diver'
  | 'marker';

const sized = (letter: string): Layer[] => [tile('#4a6276'), line(letter)];

const ICONS: Readonly<Record<BaseIconName, () => readonly Layer[]>> = {
  card: () => [CARD, [fry(19, 12, 2.2), LIGHT]],
  draw: () => [CARD, line('M12 8v8M8 12h8', LIGHT, 2.4)],
  recover: () => [
    [CARD[0], '#56608f', LIGHT, 1.4],
    line('M7.5 10.5H14a2.8 2.8 0 0 1 0 5.6h-3M10 7.5l-3 3l3 3'),
  ],
  egg: () => [
    [DISC, '#ff9b3d', '#8f3d00', 1.2],
    ['M13.5 9.5a4.2 4.2 0 1 0 .01 0z', '#e2560f'],
    line('M5.5 10.5a7 7 0 0 1 4.5-5', '#fff3d9'),
  ],
  hatch: () => [
    [fry(21, 6.5, 2.6), '#19b8a6', '#04463f', 1],
    ['M2.5 11.5l4 3l3.5-3l3 3.5l4-3.5l4.5 1.5a9.6 9.6 0 0 1-19-1.5z', '#ff9b3d', '#8f3d00', 1.2],
  ],
  young: () => [
    [DISC, '#14a596', '#04463f', 1.2],
    [fry(20.5, 12, 2.5), LIGHT],
    line('M17 11.4h0', DARK, 1.6),
  ],
  school: () => [
    ['M6.5 1.8h11L23.2 12l-5.7 10.2h-11L.8 12z', '#f0507a', '#6d0a27', 1.2],
    [fry(16.5, 6.8, 1.4) + fry(21, 12, 1.4) + fry(11.5, 12, 1.3) + fry(16.5, 17.2, 1.4), LIGHT],
  ],
  move: () => [
    [DISC, LIGHT, DARK, 1.2],
    [
      'M12 3l3.3 4h-2.2v3.9H17V8.7l4 3.3l-4 3.3v-2.2h-3.9V17h2.2L12 21l-3.3-4h2.2v-3.9H7v2.2L3 12l4-3.3v2.2h3.9V7H8.7z',
      '#0b7d72',
    ],
  ],
  consume: () => [
    ['M19 5.5C13 1 6 5 4.5 10L.8 6.5v11L4.5 14C6 19 13 23 19 18.5L11 12z', '#c2372e', LIGHT, 0.9],
    [fry(23.8, 12, 1.3), DARK, LIGHT, 0.6],
    line('M11.5 7.5h0'),
  ],
  fish: () => [[fry(23, 12, 3.4), '#2b8fd0', LIGHT, 1], line('M18.5 11h0')],
  playFish: () => [
    [fry(23, 14, 3.4), '#2b8fd0', LIGHT, 1],
    ['M7 1a5 5 0 1 0 .01 0z', DARK, LIGHT, 0.8],
    line('M7 3.5v5M4.5 6h5', LIGHT, 1.6),
  ],
  allPlayers: () => [
    [
      'M5 6a2.8 2.8 0 1 0 .01 0zM0 19a5 6.5 0 0 1 10 0zM19 6a2.8 2.8 0 1 0 .01 0zM14 19a5 6.5 0 0 1 10 0z',
      '#5d7c94',
    ],
    ['M12 3a3.6 3.6 0 1 0 .01 0zM5.5 21a6.5 9.5 0 0 1 13 0z', DARK, LIGHT, 0.9],
  ],
  diver: () => [
    ['M5.5 8h3v7h-3z', '#dfe8ee', DARK, 0.8],
    [
      'M12 .8a3.8 3.8 0 0 1 2.4 6.7l5.6 3.7l-1.3 2l-3.7-2v4.3l1 4l3.5 3.7h-5.7L12 17l-1.8 6.2H4.5L8 19.5l1-4v-4.3l-3.7 2l-1.3-2l5.6-3.7A3.8 3.8 0 0 1 12 .8z',
      'currentColor',
      DARK,
      0.9,
    ],
    ['M10.3 3.2h3.4a1.3 1.3 0 0 1 0 2.6h-3.4a1.3 1.3 0 0 1 0-2.6z', '#d9f6ff', DARK, 0.7],
  ],
  marker: () => [
    ['M12 2l9 5v10l-9 5l-9-5V7z', '#c9d6df', DARK, 1],
    line('M3 7l9 5l9-5M12 12v10', DARK, 1),
  ],
  blue: () => [
    [DISC, 'var(--blue)', LIGHT, 1.2],
    line('M5.5 10q2.2-3 4.3 0t4.4 0t4.3 0M5.5 15q2.2-3 4.3 0t4.4 0t4.3 0', LIGHT, 1.7),
  ],
  purple: () => [
    ['M12 .6L23.4 12L12 23.4L.6 12z', 'var(--purple)', LIGHT, 1.2],
    line('M12 17.5V7M12 14l-3.5-2V10M12 12.5l3.5-1.5V9.5', LIGHT, 1.6),
  ],
  green: () => [
    ['M12 1.2L23.2 21.5H.8z', 'var(--green)', LIGHT, 1.2],
    line('M12 19q-2-3 0-5t0-5M8 19q-1-1.5 0-3.5M16 19q1-1.5 0-3.5', LIGHT, 1.6),
  ],
  sunlight: () => [
    tile('#3fb6dc'),
    ['M12 8a4 4 0 1 0 .01 0z', '#fff09a'],
    line(
      'M12 4v1.5M12 18.5V20M4 12h1.5M18.5 12H20M6.3 6.3l1 1M16.7 16.7l1 1M6.3 17.7l1-1M16.7 7.3l1-1',
      '#fff09a',
      1.6,
    ),
  ],
  twilight: () => [
    tile('#2a5fa8'),
    ['M6 14a6 6 0 0 1 12 0z', '#ffc38a'],
    line('M5 17.5h14', '#ffc38a', 1.6),
  ],
  midnight: () => [tile('#141c46'), ['M13 5a7 7 0 1 0 6 9.5A6 6 0 0 1 13 5z', '#dfe6ff']],
  deepWater: () => [tile('#05081c'), line('M12 5v9M8 10.5l4 4l4-4M6 18.5h12')],
  estuary: () => [tile('#1791b5'), line('M12 19v-9M8 13.5l4-4l4 4M6 5.5h12')],
  small: () => sized('M15.5 8C13 5 8 6.5 8.5 9.5c.5 3 7 1.7 7 5.3c0 3-5.5 3.7-7.5 1'),
  medium: () => sized('M6.5 17V7l5.5 7l5.5-7v10'),
  large: () => sized('M9 6.5V17h7'),
  predator: () => [
    [DISC, '#b3261e', LIGHT, 1],
    ['M5 7.5h14l-2.3 10l-2.4-6.5L12 15l-2.3-4l-2.4 6.5z', LIGHT],
  ],
  bioluminescent: () => [
    [DISC, '#143a6b', LIGHT, 1],
    ['M12 3.5l2 6.5l6.5 2l-6.5 2l-2 6.5l-2-6.5l-6.5-2l6.5-2z', '#9dfff0'],
  ],
  camouflage: () => [
    [DISC, '#5b7a2b', LIGHT, 1],
    ['M6 17.5C5 9 11 6 18 6c0 8-4 13-12 11.5z', '#e3f0b5'],
    line('M6 18l8-8', '#5b7a2b', 1.2),
  ],
  electric: () => [
    [DISC, '#4a3f12', LIGHT, 1],
    ['M14 3.5L6.5 13.5H11l-1 7l7.5-10.5H13z', '#ffe14d'],
  ],
  venomous: () => [
    [DISC, '#8d2a86', LIGHT, 1],
    ['M12 4c3 4.5 5 7 5 10a5 5 0 0 1-10 0c0-3 2-5.5 5-10z', '#d7ff8a'],
  ],
  whenPlayed: () => [line('M12 3v12M6.5 10l5.5 5.5l5.5-5.5M5 20.5h14', 'currentColor', 2.8)],
  ifActivated: () => [
    line(
      'M5 8h11a3 3 0 0 1 3 3v2a3 3 0 0 1-3 3h-3l-2.5-3L8 16H5a3 3 0 0 1-3-3v-2a3 3 0 0 1 3-3zM22.5 3v13a5 5 0 0 1-5 5H14',
      'currentColor',
      2.2,
    ),
  ],
  gameEnd: () => [['M5 22V3h15l-4 5l4 5H5', 'currentColor', 'currentColor', 2]],
};

/** For an icon of an expansion whose art the board was not given. */
const UNKNOWN = (): Layer[] => [[DISC, DARK, LIGHT, 1], line('M9 9a3 3 0 1 1 3 3.5V14M12 17.5h0')];

const drawn = /* @__PURE__ */ new Map<unknown, ReactElement>();

/** An icon is decoration: its meaning is always in a text or a label beside it. */
export function Icon({ name }: { name: IconName }): ReactElement {
  const art = useArt();
  const base: Partial<Record<IconName, () => readonly Layer[]>> = ICONS;
  const layers = base[name] ?? firstFound(art, ({ icons }) => icons[name]) ?? UNKNOWN;
  const icon = drawn.get(layers) ?? (
    <svg className="fs-icon" viewBox="0 0 24 24" aria-hidden="true">
      {layers().map(([d, fill, stroke, width], n) => (
        <path key={n} d={d} style={{ fill, stroke, strokeWidth: width }} />
      ))}
    </svg>
  );
  drawn.set(layers, icon);
  return icon;
}

/** A row of icons, in which one may stand several times. */
export function Icons({ names }: { names: readonly IconName[] }): ReactElement {
  return (
    <>
      {names.map((name, n) => (
        <Icon key={n} name={name} />
      ))}
    </>
  );
}
