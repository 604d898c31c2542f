/** The sections of Unfathomable's guide, in the order in which they are read. */
import type { GuideSection } from '../../../react/guide';
import type { UnfathomablePositionSpec } from '../position/spec';
import { say } from './messages';
import { Cards, Check, Dials, figure, icon, Ship } from './pictures';

const UNDER_WAY: UnfathomablePositionSpec = {
  characters: ['arjun', 'jeanne', 'william'],
  turn: 8,
  dials: { fuel: 6, food: 3, sanity: 7, souls: 8 },
  tracks: { travel: 3, ritual: 1 },
  waypoints: ['calm-waters'],
  deepOnes: { 'water-2': 2, 'deck-4': 1, deep: 2 },
  passengers: { 'deck-5': 1 },
  monarchs: { dagon: 'water-5' },
  damage: { galley: 'structural-will' },
};

export const SECTIONS: readonly GuideSection[] = [
  {
    id: 'goal',
    title: say('goal'),
    blocks: [
      say('goal.1'),
      say('goal.2'),
      {
        list: [
          [icon('fuel'), say('goal.3')],
          [icon('damage'), say('goal.4')],
          [figure('deepOnes'), say('goal.5')],
        ],
      },
      { picture: <Dials spec={UNDER_WAY} />, caption: say('goal.6') },
    ],
  },
  {
    id: 'loyalty',
    title: say('loyalty'),
    blocks: [
      say('loyalty.1'),
      {
        list: [
          [icon('captain'), say('loyalty.2')],
          [figure('deepOnes'), say('loyalty.3')],
          [icon('ritual'), say('loyalty.4')],
        ],
      },
      say('loyalty.5'),
      say('loyalty.6'),
    ],
  },
  {
    id: 'start',
    title: say('start'),
    blocks: [
      say('start.1'),
      { picture: <Cards cards={[{ type: 'character', id: 'jeanne' }]} />, caption: say('start.2') },
      say('start.3'),
    ],
  },
  {
    id: 'turn',
    title: say('turn'),
    blocks: [{ list: [say('turn.1'), say('turn.2'), say('turn.3'), say('turn.4')] }, say('turn.5')],
  },
  {
    id: 'actions',
    title: say('actions'),
    blocks: [
      say('actions.1'),
      {
        list: [
          say('actions.2'),
          say('actions.3'),
          say('actions.4'),
          say('actions.5'),
          say('actions.6'),
          say('actions.7'),
          say('actions.8'),
        ],
      },
      { picture: <Ship spec={UNDER_WAY} />, caption: say('actions.9') },
    ],
  },
  {
    id: 'rooms',
    title: say('rooms'),
    blocks: [
      say('rooms.1'),
      {
        list: [
          [icon('travel'), say('rooms.2')],
          [icon('ritual'), say('rooms.3')],
          [icon('hand'), say('rooms.4')],
          [icon('item'), say('rooms.5')],
          [icon('waypoint'), say('rooms.6')],
          [icon('brig'), say('rooms.7')],
        ],
      },
    ],
  },
  { id: 'fighting', title: say('fighting'), blocks: [say('fighting.1'), say('fighting.2')] },
  {
    id: 'skills',
    title: say('skills'),
    blocks: [
      say('skills.1'),
      {
        list: [
          [icon('influence'), say('skills.2')],
          [icon('lore'), say('skills.3')],
          [icon('observation'), say('skills.4')],
          [icon('strength'), say('skills.5')],
          [icon('will'), say('skills.6')],
          [icon('treachery'), say('skills.7')],
        ],
      },
      say('skills.8'),
    ],
  },
  {
    id: 'reactions',
    title: say('reactions'),
    blocks: [say('reactions.1'), say('reactions.2'), say('reactions.3')],
  },
  {
    id: 'mythos',
    title: say('mythos'),
    blocks: [
      say('mythos.1'),
      { list: [say('mythos.2'), say('mythos.3'), say('mythos.4')] },
      {
        picture: (
          <Cards
            cards={[
              { type: 'mythos', id: 'M20' },
              { type: 'mythos', id: 'M26' },
            ]}
          />
        ),
        caption: say('mythos.5'),
      },
      say('mythos.6'),
    ],
  },
  {
    id: 'checks',
    title: say('checks'),
    blocks: [
      say('checks.1'),
      { list: [say('checks.2'), say('checks.3'), say('checks.4')] },
      {
        picture: (
          <Check
            cards={['S4', 'O3', 'S3', 'O2', 'O1', 'W4', 'W2', 'W1']}
            supporting={['observation', 'strength']}
          />
        ),
        caption: say('checks.5'),
      },
      say('checks.6'),
    ],
  },
  {
    id: 'sabotage',
    title: say('sabotage'),
    blocks: [
      say('sabotage.1'),
      { list: [say('sabotage.2'), say('sabotage.3'), say('sabotage.4'), say('sabotage.5')] },
      say('sabotage.6'),
    ],
  },
  {
    id: 'monsters',
    title: say('monsters'),
    blocks: [
      say('monsters.1'),
      { list: [say('monsters.2'), say('monsters.3'), say('monsters.4'), say('monsters.5')] },
      say('monsters.6'),
      {
        list: [
          [figure('dagon'), say('monsters.7')],
          [figure('hydra'), say('monsters.8')],
        ],
      },
      say('monsters.9'),
    ],
  },
  {
    id: 'damage',
    title: say('damage'),
    blocks: [
      say('damage.1'),
      {
        list: [
          [icon('damage'), say('damage.2')],
          [figure('passenger'), say('damage.3')],
        ],
      },
    ],
  },
  {
    id: 'tracks',
    title: say('tracks'),
    blocks: [
      say('tracks.1'),
      {
        list: [
          [icon('travel'), say('tracks.2')],
          [icon('ritual'), say('tracks.3')],
        ],
      },
      {
        picture: (
          <Cards
            cards={[
              { type: 'waypoint', id: 'reef' },
              { type: 'waypoint', id: 'calm-waters' },
            ]}
          />
        ),
        caption: say('tracks.4'),
      },
    ],
  },
  { id: 'awakening', title: say('awakening'), blocks: [say('awakening.1'), say('awakening.2')] },
  {
    id: 'titles',
    title: say('titles'),
    blocks: [
      {
        list: [
          [icon('captain'), say('titles.1')],
          [icon('keeper'), say('titles.2')],
        ],
      },
      say('titles.3'),
    ],
  },
  {
    id: 'items',
    title: say('items'),
    blocks: [
      {
        list: [
          [icon('item'), say('items.1')],
          [icon('ability'), say('items.2')],
          [icon('feat'), say('items.3')],
        ],
      },
      say('items.4'),
    ],
  },
  {
    id: 'brig',
    title: say('brig'),
    blocks: [
      {
        list: [
          [icon('sick-bay'), say('brig.1')],
          [icon('brig'), say('brig.2')],
        ],
      },
      say('brig.3'),
    ],
  },
  {
    id: 'traitor',
    title: say('traitor'),
    blocks: [
      say('traitor.1'),
      say('traitor.2'),
      {
        picture: (
          <Cards
            cards={[
              { type: 'skillCard', id: 'T4' },
              { type: 'skillCard', id: 'T2' },
            ]}
          />
        ),
        caption: say('traitor.3'),
      },
      {
        list: [
          say('traitor.4'),
          say('traitor.5'),
          say('traitor.6'),
          say('traitor.7'),
          say('traitor.8'),
        ],
      },
    ],
  },
  {
    id: 'talk',
    title: say('talk'),
    blocks: [say('talk.1'), { list: [say('talk.2'), say('talk.3'), say('talk.4'), say('talk.5')] }],
  },
  {
    id: 'tips',
    title: say('tips'),
    blocks: [{ list: [say('tips.1'), say('tips.2'), say('tips.3'), say('tips.4')] }],
  },
];
