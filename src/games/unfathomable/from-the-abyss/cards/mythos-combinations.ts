import type { MythosCard } from '../../cards/cards';
import {
  advance,
  check,
  choose,
  damageShip,
  defeatYou,
  discard,
  eachHuman,
  gain,
  gainItem,
  lose,
  may,
  risk,
  rollSpace,
  rollUpTo,
  taint,
} from '../../cards/shorthand';
import {
  activateHorror,
  drawBoon,
  drawTreachery,
  favour,
  moveTo,
  pickOpenSpace,
  spawnAlly,
  spawnHorror,
} from './shorthand';

/** The mythos cards whose chooser picks a skill check or another option. */
export const ABYSS_COMBINATIONS: readonly MythosCard[] = [
  {
    id: 'M71',
    name: 'A Closer Look',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(16, ['lore', 'strength', 'will'], {
            pass: [drawBoon(2)],
            fail: [lose('souls', 1), activateHorror('tendril')],
          }),
        ],
      },
      or: { effects: [activateHorror('tendril')] },
    },
    activate: 'dagon',
    advance: 'travel',
    horror: true,
  },
  {
    id: 'M75',
    name: 'Cabin Fever',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(10, ['strength', 'will'], {
            pass: [gain('sanity', 1)],
            fail: [lose('food', 1)],
          }),
        ],
      },
      or: { effects: [rollUpTo(4, eachHuman(discard(2)))] },
    },
    activate: 'deepOnes',
    advance: 'either',
    horror: true,
  },
  {
    id: 'M79',
    name: 'Creeping Vines',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          check(10, ['lore', 'strength'], {
            pass: [drawTreachery(3)],
            fail: [lose('souls', 1), damageShip],
          }),
        ],
      },
      or: { effects: [damageShip, rollUpTo(4, damageShip)] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
    horror: true,
  },
  {
    id: 'M84',
    name: 'Disappearing Belongings',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          check(12, ['influence', 'observation'], {
            pass: [may(lose('sanity', 1), gainItem, gainItem)],
            fail: [lose('sanity', 1), risk(2)],
          }),
        ],
      },
      or: { effects: [lose('food', 2)] },
    },
    activate: 'deepOnes',
    advance: 'either',
    horror: true,
  },
  {
    id: 'M91',
    name: 'Ghostly Locket',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(11, ['lore', 'will'], {
            pass: [favour(2)],
            fail: [activateHorror('spirit'), activateHorror('spirit')],
          }),
        ],
      },
      or: { effects: [activateHorror('spirit')] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
    horror: true,
  },
  {
    id: 'M111',
    name: 'Pickpocket',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(13, ['influence', 'observation'], {
            pass: [gainItem],
            fail: [lose('sanity', 1), { type: 'loseRandomItem' }],
          }),
        ],
      },
      or: {
        effects: [
          {
            type: 'if',
            condition: { type: 'holdsItems', atLeast: 1 },
            yes: [rollUpTo(6, { type: 'loseRandomItem' })],
          },
        ],
      },
    },
    activate: 'hydra',
    advance: 'either',
    horror: true,
  },
  {
    id: 'M116',
    name: 'Seaborne',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: {
        effects: [
          check(13, ['lore', 'will'], {
            pass: [choose([advance('travel', 1)], [advance('ritual', 1)])],
            fail: [lose('food', 2), taint(2)],
          }),
        ],
      },
      or: { effects: [taint(4)] },
    },
    activate: 'hydra',
    advance: 'ritual',
    horror: true,
  },
  {
    id: 'M119',
    name: 'Shoggoth',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          check(11, ['lore', 'strength'], {
            pass: [],
            fail: [spawnHorror('shoggoth', 'bridge'), activateHorror('shoggoth')],
          }),
        ],
      },
      or: { effects: [activateHorror('shoggoth')] },
    },
    activate: 'hydra',
    advance: 'travel',
    horror: true,
  },
  {
    id: 'M129',
    name: 'Unseen Follower',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(15, ['lore', 'observation', 'will'], {
            pass: [pickOpenSpace('adjacent', spawnAlly(1, 'there'))],
            fail: [lose('sanity', 1), defeatYou],
          }),
        ],
      },
      or: { effects: [lose('sanity', 1), rollSpace('deck', moveTo('there'))] },
    },
    activate: 'deepOnes',
    advance: 'either',
    horror: true,
  },
  {
    id: 'M130',
    name: 'Witch Hunt',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: {
        effects: [
          check(9, ['influence', 'lore'], {
            pass: [taint(2)],
            fail: [lose('sanity', 1), { type: 'deposeKeeper' }],
          }),
        ],
      },
      or: { effects: [{ type: 'deposeKeeper' }] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
    horror: true,
  },
];
