/** A decision for every kind of prompt and every move. */
import groupBy from 'lodash/groupBy.js';
import maxBy from 'lodash/maxBy.js';
import minBy from 'lodash/minBy.js';
import { decisions, played } from './unfathomable-games';

const quiet = { hand: [], feat: false, items: [] };
const table = (first, second) => [
  { ...quiet, character: 'jamie', ...first },
  { ...quiet, character: 'jeanne', ...second },
  { ...quiet, character: 'keilani' },
];
const traitor = { revealed: 'hybrid', loyalty: [] };
const cast = (spell, ...moves) =>
  played(
    {
      players: table(),
      titles: { keeper: '0' },
      decks: { spells: [spell], mythos: ['M01', 'M02', 'M03', 'M04'] },
    },
    ['use', { id: 'keeper' }],
    ['takeCard', { card: spell }],
    ...moves,
  );

/** What games of random moves seldom come to. */
const rare = () => [
  played({ step: 'receiveSkills', players: table({ items: ['binoculars', 'fine-clothes'] }) }, [
    'chooseItem',
    { item: 'fine-clothes' },
  ]),
  played(
    {
      players: table({ character: 'ishmael', space: 'deck-3', hand: ['L1', 'W1'] }),
      monarchs: { dagon: 'water-3', hydra: 'water-3' },
    },
    ['use', { type: 'ability' }],
    ['chooseMonarch', { monarch: 'hydra' }],
  ),
  played(
    {
      players: table(
        { character: 'samira', loyalty: ['hybrid', 'human'] },
        { items: ['shotgun', 'almanac'] },
      ),
      waypoints: ['deep-one-city', 'fog-bank'],
    },
    ['reveal'],
    ['chooseSeat', { seat: '2' }],
  ),
  played(
    {
      players: table({ ...traitor, space: 'deck-3', hand: ['T2'] }),
      passengers: { 'deck-3': 1 },
      deepOnes: { 'deck-5': 1, 'water-2': 1 },
    },
    ['playCard', { card: 'T2' }],
    ['activate', { space: 'water-2' }],
    ['defeatPassenger'],
  ),
  played({ players: table({ ...traitor, space: 'brig', hand: ['T5', 'T4', 'T3', 'S5'] }) }, [
    'escape',
    {},
    ['S5', 'T4', 'T3'],
  ]),
  played(
    {
      players: table(
        { space: 'galley', items: ['shotgun', 'almanac'] },
        { space: 'galley', items: ['tool-kit'] },
      ),
    },
    ['trade'],
    ['offer', { item: 'almanac' }],
    ['accept'],
  ),
  played(
    {
      players: table({ space: 'galley', hand: ['W1', 'W2', 'W4'] }),
      damage: { galley: 'structural-will' },
    },
    ['repair', {}, ['W4']],
  ),
  played(
    { players: table({ space: 'galley', hand: ['L3'] }), deepOnes: { 'deck-5': 2 } },
    ['playCard', { card: 'L3' }],
    ['chooseSpace', { space: 'water-5' }],
  ),
  played(
    {
      players: table(
        { character: 'samira', space: 'galley', items: ['almanac'] },
        { space: 'galley' },
      ),
    },
    ['use', { type: 'ability' }],
    ['accept'],
    ['offer', { item: 'almanac' }],
  ),
  played({ players: table({ space: 'deck-3' }), passengers: { 'deck-3': 1 } }, ['rescue']),
  played(
    { step: 'mythos', players: table(), decks: { mythos: ['M59'] } },
    ['chooseOption', { option: 0 }],
    ['chooseNumber', { number: 2 }],
  ),
  played(
    {
      players: table({ space: 'galley', hand: ['S3'], items: ['six-shooter'] }),
      deepOnes: { galley: 3 },
      rolls: [8],
    },
    ['playCard'],
    ['fightUnarmed'],
    ['accept'],
  ),
  cast('astral-travel', ['chooseSpace', { space: 'boiler-room' }], ['chooseSpace']),
  cast(
    'foresee',
    ['chooseOption', { option: 0 }],
    ['arrange', { top: 'M02' }, ['M04', 'M01', 'M03']],
  ),
];

const sizeOf = ({ view }) => view.hand.length + JSON.stringify(view.prompt).length / 100;
const keyOf = ({ view, decision: { option } }) =>
  `${view.prompt.kind} ${option.move} ${!!option.pick}`;

/** For each pair of a kind and a move, the decisions with the most and the least to put on screen. */
export function everyPrompt() {
  const games = Array.from({ length: 12 }, (_, n) => [
    ...decisions({ players: 3 + (n % 4), seed: `s${n}`, reactions: 'fast' }),
  ]);
  const takeBack = played({ players: table() }, ['move', { to: 'galley' }], ['takeBack']);
  const alike = Object.values(groupBy([...games, ...rare(), takeBack].flat(), keyOf));
  return {
    fullest: alike.map((steps) => maxBy(steps, sizeOf)),
    leanest: alike.map((steps) => minBy(steps, sizeOf)),
  };
}
