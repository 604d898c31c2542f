/** A short lesson on what the expansion adds, for someone who knows Finspan. */
import { card, CONFIRM, NAMES } from '../../../../react/lesson';
import type { DiveSite } from '../../cards/card';
import { createFinspanRules } from '../../create-rules';
import type { FinspanLesson } from '../../lesson/parts';
import { boardWith, byBruno, dive, DRAW, hatch, layEgg, play } from '../../lesson/parts';
import { SCORES, space, tool } from '../../lesson/parts';
import { finspanPosition } from '../../position/position';
import { sharksAndReefsWithArt } from '../board';
import { sharksAndReefs } from '../index';
import { say } from './messages';

const expansions = [sharksAndReefs];
const reef = (site: DiveSite): string => `[data-reef=${site}]`;
const BRUNO = { hand: ['coccos-lanternfish', 'tope-shark'] };
const BRUNOS_TURN = byBruno(play('coccos-lanternfish', 'green4'));

const FIRST_CORAL = finspanPosition({
  expansions,
  week: 2,
  players: [
    {
      hand: ['trumpetfish'],
      reefs: { blue: 1, green: 1 },
      ocean: {
        blue4: { eggs: 1 },
        purple1: { school: true },
        purple2: { young: 2 },
        green0: { young: 2 },
        green1: { eggs: 1 },
      },
    },
    BRUNO,
  ],
  deck: ['bull-shark', 'mandarinfish'],
});

const NEARLY_FULL = finspanPosition({
  expansions,
  week: 3,
  players: [
    {
      hand: ['bluestreak-cleaner-wrasse', 'boarfish'],
      reefs: { blue: 3, purple: 5, green: 1 },
      dives: ['purple'],
      ocean: {
        blue0: { fish: 'trumpetfish' },
        purple3: { fish: 'swallowtail-seaperch' },
        green0: { school: true },
        green2: { young: 1 },
      },
    },
    BRUNO,
  ],
});

export const sharksAndReefsLesson: FinspanLesson = {
  title: say('title'),
  rules: createFinspanRules({ expansions }),
  board: boardWith([sharksAndReefsWithArt]),
  names: NAMES,
  files: ['sharks-and-reefs-lesson'],
  steps: [
    { topic: say('topic.reefs'), position: FIRST_CORAL, text: say('reefs'), press: reef('blue') },
    { text: say('prices'), open: [reef('blue')], point: ['.fs-reef'] },
    {
      text: say('dive'),
      point: [card('trumpetfish')],
      moves: [dive('blue')],
      why: say('dive.why'),
    },
    {
      text: say('buy'),
      moves: [{ move: 'buyCoral', point: [space('blue4')] }, DRAW, DRAW],
      why: say('buy.why'),
    },
    {
      topic: say('topic.need'),
      text: say('need'),
      moves: [...BRUNOS_TURN, play('trumpetfish', 'blue0')],
      why: say('need.why'),
    },
    {
      text: say('coral'),
      moves: [{ move: 'addCoral', point: [tool('addCoral'), reef('blue')] }],
      why: say('coral.why'),
    },
    {
      topic: say('topic.scatter'),
      text: say('scatter'),
      moves: [{ move: 'scatter', point: [CONFIRM] }],
      why: say('scatter.why'),
    },
    { text: say('scattered'), point: [space('purple2'), space('green0')] },
    {
      topic: say('topic.full'),
      position: NEARLY_FULL,
      text: say('full'),
      point: [reef('purple')],
      moves: [dive('purple'), layEgg('blue0'), { move: 'buyCoral', point: [space('green2')] }],
      why: say('full.why'),
    },
    {
      text: say('second'),
      moves: [layEgg('purple3'), hatch('purple3')],
      why: say('second.why'),
    },
    {
      topic: say('topic.free'),
      text: say('free'),
      moves: [
        ...BRUNOS_TURN,
        play('bluestreak-cleaner-wrasse', 'blue1'),
        play('boarfish', 'purple1'),
      ],
      why: say('free.why'),
    },
    { text: say('scores'), press: SCORES },
    { text: say('done'), open: [SCORES] },
  ],
};
