import type { MythosCard } from './cards';
import {
  activate,
  advance,
  check,
  damage,
  damageShip,
  defeatYou,
  discard,
  eachHuman,
  gain,
  gainItem,
  jail,
  keep,
  lose,
  may,
  payRisk,
  risk,
  rollSpace,
  rollUpTo,
  slip,
  spawn,
  taint,
} from './shorthand';

/** The mythos cards whose chooser picks a skill check or another option. */
export const COMBINATION_CARDS: readonly MythosCard[] = [
  {
    id: 'M04',
    name: 'Bucket Brigade',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          check(16, ['influence', 'strength', 'will'], {
            pass: [payRisk(2, advance('travel', 1))],
            fail: [lose('fuel', 1), risk(2)],
          }),
        ],
      },
      or: { effects: [rollUpTo(6, lose('fuel', 1))] },
    },
    activate: 'hydra',
    advance: 'ritual',
  },
  {
    id: 'M06',
    name: 'Coal Bunker Fire',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(13, ['influence', 'strength'], {
            pass: [advance('travel', 1)],
            fail: [lose('fuel', 1), lose('souls', 1)],
          }),
        ],
      },
      or: { effects: [lose('fuel', 1), rollUpTo(4, lose('fuel', 1))] },
    },
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M09',
    name: 'Criminal Activity',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(11, ['influence', 'observation'], {
            pass: [gainItem],
            fail: [
              lose('sanity', 1),
              {
                type: 'as',
                who: 'eachHuman',
                only: { type: 'holdsItems', atLeast: 2 },
                effects: [{ type: 'loseItems', which: 'allButOne' }],
              },
            ],
          }),
        ],
      },
      or: {
        needs: [{ type: 'holdsItems', atLeast: 1 }],
        effects: [{ type: 'loseItems', which: 'one' }, taint(4)],
      },
    },
    activate: 'hydra',
    advance: 'ritual',
  },
  {
    id: 'M17',
    name: 'Firemen Strike',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [check(9, ['strength', 'will'], { pass: [], fail: [defeatYou, discard(3)] })],
      },
      or: { effects: [slip(1), taint(2)] },
    },
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M24',
    name: 'Identity Crisis',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(11, ['influence', 'lore'], {
            pass: [eachHuman({ type: 'draw', count: 1, from: 'skillSet' })],
            fail: [
              lose('souls', 1),
              {
                type: 'if',
                condition: { type: 'youAreIn', spaces: ['sick-bay'] },
                yes: [spawn(1, 'chapel')],
                no: [spawn(1, 'yourSpace')],
              },
            ],
          }),
        ],
      },
      or: { effects: [lose('souls', 1), rollUpTo(4, discard('all'))] },
    },
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M31',
    name: 'Kitty Litter',
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: {
        effects: [
          check(10, ['lore', 'observation'], {
            pass: [gain('sanity', 1)],
            fail: [lose('sanity', 1)],
          }),
        ],
      },
      or: { effects: [{ type: 'moveTo', place: 'galley' }, rollUpTo(4, lose('food', 1))] },
    },
    activate: 'hydra',
    advance: 'ritual',
  },
  {
    id: 'M32',
    name: 'Looming Breakdown',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          check(11, ['observation', 'strength'], {
            pass: [],
            fail: [lose('souls', 1), damage('boiler-room')],
          }),
        ],
      },
      or: { effects: [slip(2)] },
    },
    activate: 'hydra',
    advance: 'ritual',
  },
  {
    id: 'M39',
    name: 'Open the Gate',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: {
        effects: [
          check(18, ['lore', 'observation', 'will'], {
            pass: [{ type: 'reset', track: 'travel' }, { type: 'gate' }],
            fail: [lose('sanity', 1), lose('souls', 1), damageShip, damageShip],
          }),
        ],
      },
      or: { effects: [lose('sanity', 1)] },
    },
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M43',
    name: 'Power to the People',
    crisis: {
      type: 'choice',
      chooser: 'captain',
      either: {
        effects: [
          check(9, ['influence', 'will'], {
            pass: [taint(2)],
            fail: [lose('souls', 1), { type: 'depose' }],
          }),
        ],
      },
      or: { effects: [{ type: 'depose' }] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M46',
    name: 'Ritual Coordination',
    crisis: {
      type: 'choice',
      chooser: 'keeper',
      either: {
        effects: [
          check(9, ['lore', 'will'], {
            pass: [
              advance('ritual', 1),
              { type: 'perMargin', every: 2, effects: [advance('ritual', 1)] },
            ],
            fail: [lose('sanity', 1), damage('chapel')],
          }),
        ],
      },
      or: { effects: [activate('deepOnes')] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M61',
    name: 'History Repeats',
    crisis: {
      type: 'choice',
      chooser: 'keilani',
      either: {
        effects: [
          check(13, ['influence', 'strength'], {
            pass: [
              gain('sanity', 1),
              may({ type: 'pickCharacter', among: 'freeOtherHumans', effects: [jail] }),
            ],
            fail: [lose('souls', 1), { type: 'jail', captainToo: true }],
          }),
        ],
      },
      or: { needs: [{ type: 'holdsTitle', title: 'captain' }], effects: [lose('sanity', 1), jail] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M62',
    name: 'The Peacemaker',
    crisis: {
      type: 'choice',
      chooser: 'arjun',
      either: {
        effects: [
          check(13, ['influence', 'will'], {
            pass: [{ type: 'recall' }],
            fail: [spawn(1, 'rooms')],
          }),
        ],
      },
      or: { effects: [keep] },
    },
    activate: 'hydra',
    advance: 'travel',
    kept: { power: 'pacifist' },
  },
  {
    id: 'M63',
    name: 'Do No Harm',
    crisis: {
      type: 'choice',
      chooser: 'svetlana',
      either: {
        effects: [
          check(13, ['lore', 'observation'], {
            pass: [lose('sanity', 1), { type: 'moveTo', place: 'sick-bay' }],
            fail: [lose('sanity', 1), damageShip, { type: 'moveTo', place: 'sick-bay' }],
          }),
        ],
      },
      or: { effects: [jail, damageShip] },
    },
    activate: 'dagon',
    advance: 'travel',
  },
  {
    id: 'M64',
    name: 'Signs of Life',
    crisis: {
      type: 'choice',
      chooser: 'jeanne',
      either: {
        effects: [
          check(13, ['influence', 'observation'], {
            pass: [gain('sanity', 1)],
            fail: [lose('souls', 2)],
          }),
        ],
      },
      or: { effects: [risk(1), damageShip, defeatYou] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M65',
    name: 'The Game is Afoot',
    crisis: {
      type: 'choice',
      chooser: 'jamie',
      either: {
        effects: [
          check(13, ['observation', 'strength'], {
            pass: [
              {
                type: 'pickSpace',
                among: 'rooms',
                effects: [{ type: 'defeatAll', victims: ['deepOnes'], place: 'there' }],
              },
            ],
            fail: [rollSpace('room', spawn(4, 'there'), { type: 'moveTo', place: 'there' })],
          }),
        ],
      },
      or: { effects: [{ type: 'damage', room: 'boiler-room', ifPlaced: [spawn(4, 'there')] }] },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M66',
    name: 'Memory of the Deep',
    crisis: {
      type: 'choice',
      chooser: 'william',
      either: {
        effects: [check(13, ['lore', 'will'], { pass: [], fail: [lose('sanity', 1), keep] })],
      },
      or: { effects: [keep] },
    },
    activate: 'hydra',
    advance: 'travel',
    kept: {
      power: 'taintedHand',
      action: {
        effects: [
          check(13, ['lore', 'will'], {
            pass: [{ type: 'discardThis' }],
            fail: [lose('sanity', 1)],
          }),
        ],
      },
    },
  },
  {
    id: 'M67',
    name: 'Miscalculation',
    crisis: {
      type: 'choice',
      chooser: 'beatrice',
      either: {
        effects: [
          check(13, ['lore', 'observation'], {
            pass: [{ type: 'scout', deck: 'waypoints', count: 2 }],
            fail: [slip(2)],
          }),
        ],
      },
      or: { effects: [rollUpTo(7, slip(2))] },
    },
    activate: 'dagon',
    advance: 'travel',
  },
  {
    id: 'M69',
    name: 'Gift of the Mother',
    crisis: {
      type: 'choice',
      chooser: 'edmund',
      either: {
        effects: [
          check(15, ['strength', 'will'], {
            pass: [{ type: 'rebuildChaos' }],
            fail: [defeatYou, { type: 'destroyItem', item: 'lucky-ring' }, taint(6)],
          }),
        ],
      },
      or: { effects: [{ type: 'destroyItem', item: 'lucky-ring' }, taint(6)] },
    },
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M70',
    name: 'Ticket, Please',
    crisis: {
      type: 'choice',
      chooser: 'samira',
      either: {
        effects: [
          check(13, ['influence', 'will'], {
            pass: [gainItem],
            fail: [jail, { type: 'loseItems', which: 'all' }],
          }),
        ],
      },
      or: {
        effects: [
          { type: 'loseItems', which: 'all' },
          rollSpace('deck', { type: 'moveTo', place: 'there' }),
        ],
      },
    },
    activate: 'deepOnes',
    advance: 'travel',
  },
];
