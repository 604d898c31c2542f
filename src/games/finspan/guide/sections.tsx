/** The sections of Finspan's guide, in the order in which they are read. */
import type { GuideSection } from '../../../react/guide';
import type { FinspanPositionSpec } from '../position/spec';
import { say } from './messages';
import { Cards, icon, Mat } from './pictures';

const DIVING: FinspanPositionSpec = {
  players: [
    {
      ocean: {
        blue1: { fish: 'yellow-tang' },
        purple1: { fish: 'royal-gramma' },
        green2: { young: 2 },
      },
    },
    {},
  ],
};

export const SECTIONS: readonly GuideSection[] = [
  { id: 'goal', title: say('goal'), blocks: [say('goal.1'), say('goal.2')] },
  {
    id: 'ocean',
    title: say('ocean'),
    blocks: [
      say('ocean.1'),
      {
        list: [
          [icon('sunlight'), say('ocean.2')],
          [icon('twilight'), say('ocean.3')],
          [icon('midnight'), say('ocean.4')],
        ],
      },
      { picture: <Mat spec={{}} />, caption: say('ocean.5') },
      say('ocean.6'),
    ],
  },
  {
    id: 'turn',
    title: say('turn'),
    blocks: [
      say('turn.1'),
      {
        list: [
          [icon('playFish'), say('turn.2')],
          [icon('diver'), say('turn.3')],
        ],
      },
      say('turn.4'),
    ],
  },
  {
    id: 'play',
    title: say('play'),
    blocks: [
      { picture: <Cards ids={['pajama-cardinalfish']} />, caption: say('play.1') },
      say('play.2'),
      say('play.3'),
      say('play.4'),
    ],
  },
  {
    id: 'pay',
    title: say('pay'),
    blocks: [
      say('pay.1'),
      {
        list: [
          [icon('card'), say('pay.2')],
          [icon('egg'), say('pay.3')],
          [icon('young'), say('pay.4')],
          [icon('school'), say('pay.5')],
          [icon('consume'), say('pay.6')],
        ],
      },
    ],
  },
  { id: 'consume', title: say('consume'), blocks: [say('consume.1'), say('consume.2')] },
  {
    id: 'dive',
    title: say('dive'),
    blocks: [
      say('dive.1'),
      { list: [say('dive.2'), say('dive.3'), say('dive.4')] },
      { picture: <Mat spec={DIVING} />, caption: say('dive.5') },
      say('dive.6'),
    ],
  },
  {
    id: 'benefits',
    title: say('benefits'),
    blocks: [
      say('benefits.1'),
      {
        list: [
          [icon('draw'), say('benefits.2')],
          [icon('recover'), say('benefits.3')],
          [icon('egg'), say('benefits.4')],
          [icon('hatch'), say('benefits.5')],
          [icon('young'), say('benefits.6')],
          [icon('move'), say('benefits.7')],
          [icon('consume'), say('benefits.8')],
          [icon('playFish'), say('benefits.9')],
        ],
      },
    ],
  },
  {
    id: 'schools',
    title: say('schools'),
    blocks: [
      {
        list: [
          [icon('egg'), say('schools.1')],
          [icon('young'), say('schools.2')],
          [icon('school'), say('schools.3')],
        ],
      },
      say('schools.4'),
    ],
  },
  {
    id: 'abilities',
    title: say('abilities'),
    blocks: [
      {
        picture: <Cards ids={['sea-goldie', 'lookdown', 'leaf-scorpionfish']} />,
        caption: say('abilities.1'),
      },
      {
        list: [
          [icon('whenPlayed'), say('abilities.2')],
          [icon('ifActivated'), say('abilities.3')],
          [icon('gameEnd'), say('abilities.4')],
          [icon('allPlayers'), say('abilities.5')],
        ],
      },
    ],
  },
  { id: 'week', title: say('week'), blocks: [say('week.1'), say('week.2')] },
  {
    id: 'end',
    title: say('end'),
    blocks: [
      say('end.1'),
      {
        list: [
          [icon('marker'), say('end.2')],
          [icon('gameEnd'), say('end.3')],
          [icon('fish'), say('end.4')],
          [icon('consume'), say('end.5')],
          [icon('school'), say('end.6')],
        ],
      },
      say('end.7'),
    ],
  },
  { id: 'solo', title: say('solo'), blocks: [say('solo.1')] },
  {
    id: 'tips',
    title: say('tips'),
    blocks: [{ list: [say('tips.1'), say('tips.2'), say('tips.3'), say('tips.4'), say('tips.5')] }],
  },
];
