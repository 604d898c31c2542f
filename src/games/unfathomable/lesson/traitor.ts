/** Unfathomable's second lesson: the same ship, as the hybrid. */
import { button, card, NAMES } from '../../../react/lesson';
import { UnfathomableBoard } from '../board/unfathomable-board';
import { unfathomableRules } from '../create-rules';
import { unfathomablePosition } from '../position/position';
import type { UnfathomablePlayerSpec, UnfathomablePositionSpec } from '../position/spec';
import type { UnfathomableState } from '../rules/state';
import { say } from './messages';
import type { UnfathomableLesson } from './parts';
import { adds, LOYALTY, PILE, spot, tab, withCards } from './parts';

function scene(ada: UnfathomablePlayerSpec, table: UnfathomablePositionSpec): UnfathomableState {
  return unfathomablePosition({
    reactions: 'fast',
    noCultist: true,
    players: [
      { character: 'jeanne', feat: false, items: [], ...ada },
      { character: 'arjun', hand: ['I2', 'O1', 'S4'] },
      { character: 'william', hand: ['L3', 'L4', 'W2'] },
      { character: 'svetlana', hand: ['I3', 'O2', 'O4'], space: 'galley' },
    ],
    ...table,
  });
}

const IN_HIDING = scene(
  { hand: ['I1', 'O2', 'O4', 'S2', 'S3'], loyalty: ['hybrid'] },
  {
    current: '1',
    turn: 6,
    step: 'mythos',
    dials: { fuel: 8, food: 7, sanity: 8, souls: 8 },
    decks: { mythos: ['M20'], chaos: ['I1', 'S1'] },
  },
);

const OWN_CRISIS = scene(
  { hand: ['I1', 'O2', 'S2', 'S3'], loyalty: ['hybrid'] },
  {
    turn: 9,
    step: 'mythos',
    dials: { fuel: 8, food: 5, sanity: 7, souls: 8 },
    tracks: { travel: 2, ritual: 3 },
    deepOnes: { 'water-1': 1 },
    passengers: { 'deck-3': 1, 'deck-6': 1 },
    decks: { mythos: ['M30'], items: ['kitchen-knife'], passengers: ['soul', 'twoSouls'] },
  },
);

const SUSPECTED = scene(
  { hand: ['I1', 'O2', 'S2'], loyalty: ['hybrid', 'human'], space: 'deck-5' },
  {
    turn: 17,
    dials: { fuel: 5, food: 3, sanity: 6, souls: 5 },
    tracks: { travel: 1, ritual: 1 },
    waypoints: ['rough-water', 'rainstorm'],
    deepOnes: { 'deck-2': 1, 'water-3': 2 },
    passengers: { 'deck-5': 1 },
    decks: { damage: ['structural-will'], treachery: ['T3', 'T4', 'T5'], passengers: ['soul'] },
  },
);

const REVEALED = { revealed: 'hybrid', space: 'galley' } as const;
const LATE: UnfathomablePositionSpec = {
  tracks: { travel: 2, ritual: 1 },
  waypoints: ['rough-water', 'rainstorm'],
  deepOnes: { 'deck-2': 1, 'water-3': 2 },
  passengers: {},
};

const IN_THE_OPEN = scene(
  { ...REVEALED, hand: ['T3', 'T4', 'T5'] },
  {
    ...LATE,
    current: '1',
    turn: 18,
    step: 'mythos',
    dials: { fuel: 5, food: 3, sanity: 6, souls: 4 },
    decks: { mythos: ['M20'], chaos: ['I1', 'S1'] },
  },
);

const LAST_BLOW = scene(
  { ...REVEALED, hand: ['T3', 'T4'] },
  { ...LATE, turn: 21, dials: { fuel: 5, food: 1, sanity: 5, souls: 4 } },
);

export const traitorLesson: UnfathomableLesson = {
  title: say('traitor.title'),
  rules: unfathomableRules,
  board: UnfathomableBoard,
  names: NAMES,
  files: ['unfathomable-lesson'],
  steps: [
    {
      topic: say('traitor.topic.hide'),
      position: IN_HIDING,
      text: say('traitor.side'),
      press: LOYALTY,
    },
    {
      text: say('traitor.aim'),
      point: ['.uf-dials'],
      press: spot('dial:food'),
      mistakes: [{ press: '.uf-dial', why: say('traitor.aim.why') }],
    },
    {
      text: say('traitor.check'),
      moves: [adds('2'), adds('3', 'I3'), withCards('contribute', 'O4')],
      why: say('traitor.check.why'),
      mistakes: [
        { move: 'contribute', args: { cards: ['O2', 'O4'] }, why: say('traitor.check.greedy') },
        { move: 'contribute', args: { cards: [] }, why: say('traitor.check.none') },
      ],
    },
    {
      text: say('traitor.pile'),
      moves: [adds('1', 'I2', 'S4')],
      open: [tab('stage')],
      point: [PILE],
    },
    {
      topic: say('traitor.topic.choose'),
      position: OWN_CRISIS,
      text: say('traitor.crisis'),
      moves: [{ move: 'chooseOption', args: { option: 0 }, point: [spot('side:0')] }],
      why: say('traitor.crisis.why'),
    },
    {
      text: say('traitor.track'),
      open: [tab('ship')],
      moves: [{ move: 'chooseTrack', args: { track: 'ritual' }, point: [spot('track:ritual')] }],
      why: say('traitor.track.why'),
    },
    { text: say('traitor.talk'), point: [spot('dial:souls')] },
    {
      topic: say('traitor.topic.reveal'),
      position: SUSPECTED,
      text: say('traitor.reveal'),
      moves: [{ move: 'reveal', point: [spot('loyalty'), '[data-reveal=hybrid]'] }],
      why: say('traitor.reveal.why'),
    },
    {
      text: say('traitor.sabotage'),
      moves: [{ move: 'chooseSpace', args: { space: 'galley' }, point: [spot('space:galley')] }],
      why: say('traitor.sabotage.why'),
    },
    {
      text: say('traitor.give'),
      moves: [{ move: 'chooseSeat', point: ['.uf-member[data-target]'] }],
    },
    {
      text: say('traitor.swap'),
      moves: [withCards('discard', 'I1', 'O2', 'S2')],
      why: say('traitor.swap.why'),
    },
    {
      topic: say('traitor.topic.open'),
      text: say('traitor.act'),
      moves: [{ move: 'defeatPassenger', point: [button('defeatPassenger')] }],
      why: say('traitor.act.why'),
    },
    { text: say('traitor.risks'), open: [tab('ship')], point: [spot('space:brig')] },
    {
      position: IN_THE_OPEN,
      text: say('traitor.one'),
      moves: [adds('2'), adds('3', 'I3'), withCards('contribute', 'T5'), adds('1', 'I2', 'S4')],
      why: say('traitor.one.why'),
    },
    { text: say('traitor.failed'), open: [tab('stage')], point: [PILE, spot('dial:food')] },
    {
      topic: say('traitor.topic.end'),
      position: LAST_BLOW,
      text: say('traitor.last'),
      moves: [{ move: 'playCard', args: { card: 'T4' }, point: [card('T4'), button('playCard')] }],
      why: say('traitor.last.why'),
    },
    { text: say('traitor.done') },
  ],
};
