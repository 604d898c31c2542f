/** Unfathomable's first lesson: five moments of one voyage, as a human. Chen is the hybrid. */
import { button, card, CONFIRM, NAMES } from '../../../react/lesson';
import { UnfathomableBoard } from '../board/unfathomable-board';
import { unfathomableRules } from '../create-rules';
import { unfathomablePosition } from '../position/position';
import type { UnfathomablePlayerSpec, UnfathomablePositionSpec } from '../position/spec';
import type { UnfathomableState } from '../rules/state';
import { say } from './messages';
import type { UnfathomableLesson } from './parts';
import { adds, LOYALTY, moveTo, PILE, spot, tab, USE_ROOM, withCards } from './parts';

/** Ada has no item and no feat, so that few buttons vie with the one that a step is about. */
function scene(
  ada: UnfathomablePlayerSpec,
  table: UnfathomablePositionSpec,
  chen: UnfathomablePlayerSpec = {},
): UnfathomableState {
  return unfathomablePosition({
    reactions: 'fast',
    noCultist: true,
    dials: { fuel: 8, food: 8, sanity: 8, souls: 8 },
    players: [
      { character: 'arjun', feat: false, items: [], ...ada },
      { character: 'william', hand: ['L1', 'L3', 'W1'] },
      { character: 'jamie', hand: ['S4', 'W2', 'W4'], ...chen },
      { character: 'jeanne', hand: ['I1', 'O3', 'S4'] },
    ],
    ...table,
  });
}

const FIRST_TURN = scene(
  { hand: ['I1', 'I2', 'O2', 'S2', 'S3'] },
  {
    deepOnes: { 'deck-4': 1, 'water-1': 2, 'water-2': 1 },
    decks: { mythos: ['M22'], chaos: ['O1', 'W1'], damage: ['structural-influence'] },
    rolls: [2, 7, 7],
  },
  { loyalty: ['hybrid'] },
);

const RITUAL_NEAR = scene(
  { hand: ['I1', 'I2', 'O2'], space: 'deck-4' },
  {
    turn: 5,
    tracks: { travel: 2, ritual: 3 },
    deepOnes: { 'deck-1': 2, 'deck-2': 1, 'water-6': 2 },
    passengers: { 'deck-4': 1 },
    monarchs: { dagon: 'water-5' },
    damage: { 'boiler-room': 'structural-influence' },
    decks: { mythos: ['M26'] },
  },
  { loyalty: ['hybrid'] },
);

const ARRIVAL_NEAR = scene(
  { hand: ['I1', 'I2', 'S1', 'S3', 'W5'], space: 'boiler-room' },
  {
    turn: 13,
    dials: { fuel: 6, food: 7, sanity: 6, souls: 8 },
    tracks: { travel: 3, ritual: 1 },
    waypoints: ['calm-waters'],
    deepOnes: { 'water-3': 1 },
    passengers: {},
    damage: { 'boiler-room': 'structural-influence' },
    decks: { waypoints: ['smooth-sailing', 'rough-water'] },
    rolls: [5],
  },
  { loyalty: ['hybrid'] },
);

const ACCUSATION = scene(
  { hand: ['I2', 'I5', 'O2', 'S3'], space: 'captains-cabin' },
  {
    turn: 17,
    dials: { fuel: 5, food: 6, sanity: 5, souls: 7 },
    tracks: { travel: 1, ritual: 2 },
    waypoints: ['calm-waters', 'smooth-sailing'],
    deepOnes: { 'water-5': 1, 'deck-1': 1 },
    passengers: {},
    decks: { chaos: ['I1', 'L1'] },
  },
  { loyalty: ['hybrid', 'human'] },
);

const LAST_LEG = scene(
  { hand: ['I2', 'S1', 'S4'], space: 'boiler-room' },
  {
    turn: 29,
    dials: { fuel: 1, food: 4, sanity: 4, souls: 5 },
    tracks: { travel: 3, ritual: 2 },
    waypoints: ['calm-waters', 'smooth-sailing', 'rainstorm', 'reef'],
    deepOnes: { 'deck-5': 2, chapel: 1, 'water-2': 3 },
    passengers: {},
    monarchs: { hydra: 'water-4' },
    damage: { galley: 'structural-will', bridge: 'structural-lore' },
    rolls: [3],
  },
  { loyalty: ['hybrid', 'human'], space: 'brig' },
);

export const unfathomableLesson: UnfathomableLesson = {
  title: say('title'),
  rules: unfathomableRules,
  board: UnfathomableBoard,
  names: NAMES,
  files: ['unfathomable-lesson'],
  steps: [
    { topic: say('topic.sides'), position: FIRST_TURN, text: say('sides'), press: LOYALTY },
    { text: say('win'), press: spot('track:travel') },
    {
      text: say('lose'),
      point: ['.uf-dials', '.uf-supply'],
      press: spot('dial:souls'),
      mistakes: [{ press: "[data-spot^='dial:']", why: say('lose.why') }],
    },
    {
      topic: say('topic.turn'),
      text: say('turn'),
      moves: [moveTo('deck-4')],
      why: say('turn.why'),
    },
    {
      text: say('attack'),
      moves: [{ move: 'attack', point: [button('attack')] }],
      why: say('attack.why'),
      mistakes: [{ move: 'rescue', why: say('attack.rescue') }],
    },
    {
      text: say('react'),
      moves: [
        {
          move: 'react',
          args: { use: 'combatTraining' },
          point: [`${button('react')}[data-args*=combatTraining]`],
        },
      ],
      why: say('react.why'),
    },
    {
      topic: say('topic.check'),
      text: say('mythos'),
      point: ['.uf-mythos .uf-terms'],
      press: `${card('O2')}, ${card('S3')}`,
      mistakes: [{ press: `${card('I1')}, ${card('I2')}`, why: say('mythos.why') }],
    },
    {
      text: say('check'),
      moves: [
        adds('1'),
        adds('2', 'W2', 'W4'),
        adds('3', 'O3', 'S4'),
        withCards('contribute', 'O2', 'S3'),
      ],
      why: say('check.why'),
      mistakes: [{ move: 'contribute', args: { cards: [] }, why: say('check.none') }],
    },
    {
      text: say('who'),
      open: [tab('stage')],
      point: ['.uf-stage .uf-shares', PILE],
      press: spot('seat:2'),
      mistakes: [
        { press: spot('seat:0'), why: say('who.ada') },
        { press: spot('seat:1'), why: say('who.bruno') },
        { press: spot('seat:3'), why: say('who.dara') },
      ],
    },
    { text: say('record'), press: tab('record') },
    { text: say('evidence'), open: [tab('record')], point: ['.uf-book'] },
    {
      topic: say('topic.monsters'),
      text: say('monsters'),
      moves: [{ move: 'activateAll', point: [button('activateAll')] }],
      why: say('monsters.why'),
    },
    {
      topic: say('topic.tracks'),
      position: RITUAL_NEAR,
      text: say('ritual'),
      point: [spot('track:ritual')],
      moves: [{ move: 'rescue', point: [button('rescue')] }],
      why: say('ritual.why'),
    },
    {
      text: say('inside'),
      moves: [moveTo('boiler-room')],
      why: say('inside.why'),
    },
    {
      text: say('crisis'),
      moves: [{ move: 'chooseOption', args: { option: 1 }, point: [spot('side:1')], quiz: true }],
      why: say('crisis.why'),
    },
    { text: say('cast'), open: [tab('ship')], press: spot('space:deep') },
    {
      topic: say('topic.rooms'),
      position: ARRIVAL_NEAR,
      text: say('rooms'),
      open: [tab('ship')],
      press: spot('space:galley'),
    },
    {
      text: say('hand'),
      point: ['.uf-hand'],
      press: card('W5'),
      mistakes: [{ press: '.uf-hand [data-card]', why: say('hand.why') }],
    },
    {
      text: say('grit'),
      moves: [{ move: 'playCard', args: { card: 'W5' }, point: [card('W5'), button('playCard')] }],
      why: say('grit.why'),
    },
    {
      text: say('repair'),
      moves: [{ move: 'repair', point: [button('repair'), CONFIRM] }],
      why: say('repair.why'),
    },
    {
      text: say('boiler'),
      moves: [USE_ROOM, { ...withCards('discard', 'S3'), why: say('boiler.card') }],
      why: say('boiler.why'),
    },
    {
      topic: say('topic.titles'),
      text: say('waypoint'),
      moves: [{ move: 'takeCard', point: ['.uf-shown'] }],
    },
    { text: say('awakening'), press: LOYALTY },
    { text: say('keeper'), press: spot('seat:1') },
    {
      topic: say('topic.brig'),
      text: say('talk'),
      point: [spot('seat:1'), spot('seat:2'), spot('seat:3')],
      press: spot('seat:3'),
      mistakes: [
        { press: spot('seat:1'), why: say('talk.bruno') },
        { press: spot('seat:2'), why: say('talk.chen') },
      ],
    },
    {
      position: ACCUSATION,
      text: say('accuse'),
      moves: [
        USE_ROOM,
        {
          move: 'chooseSeat',
          args: { seat: '2' },
          point: [spot('seat:2')],
          why: say('accuse.who'),
        },
      ],
      why: say('accuse.why'),
    },
    {
      text: say('trial'),
      moves: [
        adds('1'),
        adds('2', 'S4'),
        adds('3', 'O3'),
        withCards('contribute', 'I2', 'I5', 'O2'),
      ],
      why: say('trial.why'),
    },
    { text: say('brig'), open: [tab('ship')], point: [spot('space:brig')] },
    {
      topic: say('topic.end'),
      position: LAST_LEG,
      text: say('last'),
      moves: [USE_ROOM, { ...withCards('discard', 'S4'), why: say('last.card') }],
      why: say('last.why'),
    },
    { text: say('done') },
  ],
};
