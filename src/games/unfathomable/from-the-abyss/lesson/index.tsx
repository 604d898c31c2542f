/** A short lesson on what the expansion adds, for someone who knows Unfathomable. */
import type { ReactElement } from 'react';
import { button, card, CONFIRM, NAMES } from '../../../../react/lesson';
import { UnfathomableBoard } from '../../board/unfathomable-board';
import type { SpaceId } from '../../cards/board';
import { createUnfathomableRules } from '../../create-rules';
import { adds, moveTo, PILE, spot, withCards, type UnfathomableLesson } from '../../lesson/parts';
import { unfathomablePosition } from '../../position/position';
import type { UnfathomablePlayerSpec, UnfathomablePositionSpec } from '../../position/spec';
import type { UnfathomableState } from '../../rules/state';
import { fromTheAbyssWithArt } from '../board';
import { say } from './messages';

const expansions = [fromTheAbyssWithArt];

function scene(ada: UnfathomablePlayerSpec, table: UnfathomablePositionSpec): UnfathomableState {
  return unfathomablePosition({
    expansions,
    reactions: 'fast',
    turn: 7,
    deepOnes: {},
    passengers: {},
    players: [
      { character: 'jamie', feat: false, loyalty: ['human'], ...ada },
      { character: 'sardaana', feat: false, hand: ['I1', 'O2'] },
      { character: 'guillaume', hand: ['L3', 'W2'] },
    ],
    ...table,
  });
}

const SHOGGOTH = scene(
  { space: 'boiler-room', items: [], hand: ['L3', 'W1', 'S3'] },
  { horrors: { shoggoth: 'boiler-room' }, tracks: { travel: 1 }, rolls: [7, 6] },
);

const OVERBOARD = scene(
  { space: 'galley', items: [], hand: ['S3', 'W2'] },
  {
    passengers: { 'water-5': 1 },
    deepOnes: { bridge: 1 },
    decks: { allies: ['soldier'] },
    rolls: [6],
  },
);

const BOONS = scene(
  { items: [], hand: ['B4', 'S3', 'S4', 'T2'] },
  {
    step: 'mythos',
    horrorTrack: 1,
    decks: { mythos: ['M74'], chaos: ['O1', 'L1'], horrors: ['spirit'] },
    rolls: [6],
  },
);

const goesTo = (
  space: SpaceId,
): { move: 'chooseSpace'; args: { space: SpaceId }; point: string[] } => ({
  move: 'chooseSpace',
  args: { space },
  point: [spot(`space:${space}`)],
});

export const fromTheAbyssLesson: UnfathomableLesson = {
  title: say('title'),
  rules: createUnfathomableRules({ expansions }),
  board: function LessonBoard(props): ReactElement {
    return <UnfathomableBoard {...props} expansions={expansions} />;
  },
  names: NAMES,
  files: ['from-the-abyss-lesson'],
  steps: [
    {
      topic: say('topic.horrors'),
      position: SHOGGOTH,
      text: say('attack'),
      moves: [{ move: 'attack', point: [button('attack')] }],
      why: say('attack.why'),
    },
    { text: say('repel'), moves: [goesTo('deck-8')], why: say('repel.why') },
    {
      text: say('further'),
      moves: [
        {
          move: 'chooseCards',
          args: { cards: ['L3', 'W1'] },
          point: [button('chooseCards'), card('L3'), card('W1'), CONFIRM],
        },
        goesTo('water-8'),
      ],
      why: say('further.why'),
    },
    {
      topic: say('topic.allies'),
      position: OVERBOARD,
      text: say('rail'),
      moves: [moveTo('deck-5')],
      why: say('rail.why'),
    },
    {
      text: say('rescue'),
      moves: [{ move: 'rescueFromWater', point: [button('rescueFromWater')] }],
      why: say('rescue.why'),
    },
    {
      text: say('ally'),
      moves: [
        {
          move: 'useAlly',
          args: { cards: ['S3'] },
          point: [button('useAlly'), card('S3'), CONFIRM],
        },
      ],
      why: say('ally.why'),
    },
    { text: say('wander'), point: [spot('space:galley'), spot('space:deck-6')] },
    {
      topic: say('topic.boons'),
      position: BOONS,
      text: say('boon'),
      moves: [adds('1'), adds('2'), withCards('contribute', 'B4', 'S3', 'S4')],
      why: say('boon.why'),
    },
    { text: say('icon'), point: [PILE] },
    { text: say('done') },
  ],
};
