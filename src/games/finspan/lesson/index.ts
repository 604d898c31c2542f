/** Finspan's lesson: the whole of a first week, and then the end of a game. */
import { card, CONFIRM, NAMES, type LessonMove } from '../../../react/lesson';
import { finspanRules } from '../create-rules';
import { finspanPosition } from '../position/position';
import type { FinspanView } from '../types/view';
import { say } from './messages';
import type { FinspanLesson } from './parts';
import { ANY_EGG, boardWith, byBruno, dive, DRAW, END_TURN, hatch, layEgg } from './parts';
import { LIT_SPACE, play, SCORES, space, tool } from './parts';

export type { FinspanLesson };

const FIRST_WEEK = finspanPosition({
  confirmTurns: true,
  players: [
    { hand: ['pajama-cardinalfish', 'sea-goldie', 'leaf-scorpionfish', 'basking-shark'] },
    { hand: ['lookdown', 'wahoo', 'opah', 'garfish'] },
  ],
  deck: ['turbot', 'lumpfish', 'john-dory', 'capelin'],
});

const LAST_WEEK = finspanPosition({
  step: 'gameEnd',
  players: [
    {
      goalPoints: [3, 2, 2],
      ocean: {
        blue0: { fish: 'leaf-scorpionfish' },
        blue1: { fish: 'yellow-tang', eggs: 1 },
        blue3: { fish: 'telescopefish' },
        purple1: { fish: 'ballan-wrasse', young: 2 },
        purple2: { fish: 'sea-goldie', school: true },
        purple3: { fish: 'john-dory', eggs: 1 },
        green0: { fish: 'roosterfish', eggs: 1 },
        green2: { fish: 'pajama-cardinalfish' },
        green3: { fish: 'basking-shark', eggs: 1 },
      },
    },
    {
      goalPoints: [6, 4, 2],
      ocean: {
        blue0: { fish: 'lookdown', eggs: 1 },
        blue2: { fish: 'wahoo', school: true },
        blue3: { fish: 'opah', eggs: 1 },
        purple0: { fish: 'capelin', school: true },
        green0: { fish: 'garfish', eggs: 1, young: 1 },
        green3: { fish: 'tiger-shark', consumed: ['lumpfish'] },
      },
    },
  ],
});

const endTurn = (): LessonMove<FinspanView> => ({ ...END_TURN, why: say('end.why') });

export const finspanLesson: FinspanLesson = {
  title: say('title'),
  rules: finspanRules,
  board: boardWith([]),
  names: NAMES,
  files: ['finspan-lesson'],
  steps: [
    {
      topic: say('topic.goal'),
      position: FIRST_WEEK,
      text: say('goal'),
      press: card('pajama-cardinalfish'),
    },
    {
      text: say('card'),
      open: [card('pajama-cardinalfish')],
      point: [card('pajama-cardinalfish')],
    },
    {
      topic: say('topic.play'),
      text: say('play'),
      moves: [play('pajama-cardinalfish', 'green2')],
      why: say('play.why'),
      mistakes: [
        { move: 'dive', why: say('noDive') },
        { move: 'playFish', args: { card: 'pajama-cardinalfish' }, why: say('play.elsewhere') },
        { press: card('basking-shark'), why: say('play.tooDear') },
        {
          press: `.fs-layout:has(${card('pajama-cardinalfish')}[aria-pressed=true]) .fs-space:not([data-target])`,
          why: say('play.unlit'),
        },
      ],
    },
    {
      text: say('pay'),
      point: [space('green1')],
      moves: [{ move: 'payEggs', args: { spaces: ['green1'] }, point: [CONFIRM] }],
      why: say('pay.why'),
    },
    { text: say('end'), moves: [END_TURN] },
    {
      topic: say('topic.eggs'),
      text: say('whenPlayed'),
      moves: [
        ...byBruno(play('lookdown', 'blue0'), { move: 'payCards' }, END_TURN),
        play('sea-goldie', 'purple2'),
      ],
      why: say('whenPlayed.why'),
      mistakes: [{ move: 'dive', why: say('noDive') }],
    },
    {
      text: say('egg'),
      moves: [layEgg('purple2')],
      why: say('egg.why'),
      mistakes: [{ move: 'skip', why: say('noSkip') }],
    },
    {
      text: say('hatch'),
      moves: [{ ...hatch('purple2'), point: [tool('hatch'), space('purple2')] }],
      why: say('hatch.why'),
      mistakes: [{ move: 'skip', why: say('noSkip') }],
    },
    {
      text: say('secondEgg'),
      moves: [layEgg('green2'), endTurn()],
      why: say('secondEgg.why'),
      mistakes: [{ move: 'skip', why: say('noSkip') }],
    },
    {
      topic: say('topic.consume'),
      text: say('allPlayers'),
      moves: [...byBruno(dive('blue'), DRAW, DRAW), DRAW],
      why: say('noSkip'),
    },
    {
      text: say('consume'),
      moves: [...byBruno(DRAW, { move: 'recover' }, END_TURN), play('john-dory', 'purple3')],
      why: say('consume.why'),
      mistakes: [
        { move: 'dive', why: say('noDive') },
        { move: 'playFish', args: { space: 'green2' }, why: say('consume.own') },
        { move: 'playFish', args: { space: 'purple2' }, why: say('consume.own') },
      ],
    },
    {
      text: say('recover'),
      moves: [
        { move: 'recover', point: ['.fs-held[data-target]'] },
        { move: 'recover', point: ['.fs-held[data-target]'] },
        endTurn(),
      ],
      why: say('noSkip'),
    },
    {
      topic: say('topic.dive'),
      text: say('dive'),
      moves: [...byBruno(dive('purple'), ANY_EGG, ANY_EGG, END_TURN), dive('green')],
      why: say('dive.why'),
    },
    {
      text: say('bonus'),
      point: ['.fs-diver'],
      moves: [hatch('green2')],
      why: say('bonus.why'),
      mistakes: [{ move: 'skip', why: say('noSkip') }],
    },
    { text: say('ifActivated'), point: ['.fs-diver'], moves: [hatch('blue4')], why: say('noSkip') },
    {
      text: say('school'),
      moves: [
        {
          move: 'moveYoung',
          args: { from: 'green2', to: 'purple2' },
          point: [space('green2'), space('purple2')],
        },
      ],
      why: say('school.why'),
    },
    { text: say('schooled'), point: [space('purple2')], moves: [END_TURN] },
    {
      topic: say('topic.week'),
      text: say('ownDive'),
      moves: [
        ...byBruno(dive('green'), hatch('green1'), { move: 'moveYoung' }, END_TURN),
        { ...dive('purple'), quiz: true, why: say('ownDive.why') },
        ANY_EGG,
        ANY_EGG,
        ANY_EGG,
        endTurn(),
      ],
      why: say('noSkip'),
    },
    {
      text: say('gameEndFish'),
      moves: [
        ...byBruno(dive('purple'), ANY_EGG, END_TURN),
        {
          move: 'playFish',
          args: { card: 'leaf-scorpionfish' },
          point: [card('leaf-scorpionfish'), LIT_SPACE],
        },
        { move: 'payEggs', point: [CONFIRM] },
        endTurn(),
      ],
      why: say('gameEndFish.why'),
      mistakes: [
        { move: 'playFish', args: { card: 'basking-shark' }, why: say('gameEndFish.shark') },
      ],
    },
    {
      text: say('week'),
      moves: byBruno(dive('green'), hatch('blue4'), END_TURN),
      open: ['.fs-open-more[aria-expanded=false]'],
      point: ['.fs-goals'],
    },
    { text: say('icons'), open: ['.fs-open-more[aria-expanded=false]'], point: ['.fs-legend'] },
    { text: say('scores'), press: SCORES },
    { text: say('sheet'), open: [SCORES] },
    {
      topic: say('topic.end'),
      position: LAST_WEEK,
      text: say('last'),
      open: ['.fs-sheet > button'],
      moves: [{ move: 'useAbility', point: [space('blue3')] }],
      why: say('noSkip'),
    },
    {
      text: say('lastTokens'),
      moves: [
        { ...layEgg('blue3'), why: say('lastTokens.egg') },
        { move: 'addYoung', args: { space: 'purple1' }, point: [space('purple1')], quiz: true },
      ],
      why: say('lastTokens.why'),
      mistakes: [
        { move: 'layEgg', args: { space: 'blue0' }, why: say('lastTokens.spoils') },
        { move: 'addYoung', args: { space: 'blue0' }, why: say('lastTokens.spoils') },
      ],
    },
    { text: say('done') },
  ],
};
