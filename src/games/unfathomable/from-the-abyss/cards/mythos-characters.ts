import type { MythosCard } from '../../cards/cards';
import { VOYAGE_DISTANCE } from '../../cards/components';
import {
  activate,
  check,
  defeatYou,
  discard,
  gain,
  jail,
  keep,
  lose,
  slip,
  taint,
} from '../../cards/shorthand';
import { activateHorror, spawnAlly, spawnHorror } from './shorthand';

/** The character cards, which only a Personal Crisis brings out (A63). */
export const CHARACTER_CARDS: readonly MythosCard[] = [
  {
    id: 'M143',
    name: 'Unsolved Case',
    crisis: {
      type: 'choice',
      chooser: 'antar',
      either: {
        effects: [
          check(13, ['lore', 'will'], {
            pass: [gain('sanity', 1)],
            fail: [lose('sanity', 1), taint(4)],
          }),
        ],
      },
      or: { effects: [discard('all'), { type: 'destroyItem', item: 'notebook' }] },
    },
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M144',
    name: 'Terrified Sailor',
    crisis: {
      type: 'choice',
      chooser: 'avery',
      either: {
        effects: [
          check(13, ['influence', 'will'], {
            pass: [{ type: 'seekWeapon' }],
            fail: [lose('souls', 1), defeatYou],
          }),
        ],
      },
      or: { effects: [lose('souls', 2)] },
    },
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M145',
    name: 'Exorcism',
    crisis: {
      type: 'choice',
      chooser: 'guillaume',
      either: {
        effects: [
          check(13, ['lore', 'will'], {
            pass: [gain('sanity', 1)],
            fail: [lose('souls', 1), activateHorror('spirit'), activateHorror('spirit')],
          }),
        ],
      },
      or: { effects: [discard('all'), defeatYou] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M146',
    name: 'Rumors',
    crisis: {
      type: 'choice',
      chooser: 'ida',
      either: {
        effects: [
          check(13, ['influence', 'will'], {
            pass: [spawnAlly(1, 'yourSpace')],
            fail: [jail],
          }),
        ],
      },
      or: {
        effects: [
          {
            type: 'if',
            condition: { type: 'distanceBelow', distance: VOYAGE_DISTANCE },
            yes: [keep],
          },
        ],
      },
    },
    activate: 'dagon',
    advance: 'travel',
    kept: { power: 'rumors' },
  },
  {
    id: 'M147',
    name: 'Cursed Whispers',
    crisis: {
      type: 'choice',
      chooser: 'kokoj',
      either: { effects: [{ type: 'defeatAll', victims: ['humans'], place: 'ship' }] },
      or: { effects: [keep] },
    },
    activate: 'dagon',
    advance: 'travel',
    kept: { power: 'whispers' },
  },
  {
    id: 'M148',
    name: 'Sense of Propriety',
    crisis: {
      type: 'choice',
      chooser: 'raul',
      either: {
        effects: [
          check(13, ['influence', 'observation'], {
            pass: [spawnAlly(1, 'yourSpace')],
            fail: [lose('sanity', 1), keep],
          }),
        ],
      },
      or: { effects: [keep] },
    },
    activate: 'dagon',
    advance: 'travel',
    kept: { power: 'propriety' },
  },
  {
    id: 'M149',
    name: 'Looming Danger',
    crisis: {
      type: 'choice',
      chooser: 'sardaana',
      either: { effects: [slip(2), { type: 'sweepBack' }] },
      or: { effects: [lose('sanity', 1), activate('dagon'), activate('hydra')] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M150',
    name: 'Underestimated',
    crisis: {
      type: 'choice',
      chooser: 'mui-choo',
      either: {
        effects: [
          spawnHorror('shoggoth', 'yourSpace'),
          { type: 'moveFreely', among: 'adjacent' },
          lose('souls', 1),
        ],
      },
      or: {
        effects: [
          spawnHorror('shoggoth', 'yourSpace'),
          activateHorror('shoggoth'),
          activateHorror('shoggoth'),
          activateHorror('shoggoth'),
        ],
      },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
];
