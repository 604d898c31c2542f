import { unfathomablePosition } from 'bgio-fathom/testing';
import { NAMES } from './harness';

const from = () =>
  unfathomablePosition({
    expansions: ['fromTheAbyss'],
    players: [
      { character: 'antar', space: 'boiler-room', hand: ['L3', 'W1', 'B4', 'S4', 'O2'] },
      { character: 'sardaana', space: 'deck-4' },
      { character: 'guillaume', space: 'galley' },
      { character: 'mui-choo', space: 'bridge' },
    ],
    dials: { fuel: 6, food: 7, sanity: 5, souls: 7 },
    tracks: { travel: 2, ritual: 1 },
    deepOnes: { 'water-1': 2, 'deck-2': 1, chapel: 1 },
    horrors: { shoggoth: 'boiler-room', spirit: 'deck-3', tendril: 'water-2' },
    allies: { soldier: 'galley', mechanic: 'cargo-hold' },
    passengers: { 'water-5': 1, 'deck-4': 1 },
  });

export const SCREENSHOTS = [
  {
    name: 'from-the-abyss',
    setup: () => ({ options: { from: from() }, players: 4, props: { names: NAMES, eventMs: 0 } }),
  },
];
