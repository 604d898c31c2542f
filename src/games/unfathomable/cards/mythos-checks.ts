import type { MythosCard } from './cards';
import {
  activate,
  advance,
  check,
  damageShip,
  defeatYou,
  discard,
  eachHuman,
  gain,
  gainItem,
  keep,
  lose,
  may,
  payRisk,
  retreat,
  risk,
  rollSpace,
  slip,
  spawn,
} from './shorthand';

/** The mythos cards whose crisis is a skill check. */
export const CHECK_CARDS: readonly MythosCard[] = [
  {
    id: 'M02',
    name: 'Adrift Fishing Boat',
    crisis: check(16, ['influence', 'observation', 'strength'], {
      pass: [payRisk(1, gain('souls', 1), may(payRisk(1, gain('food', 1))))],
      partial: { from: 13, effects: [payRisk(2, gain('souls', 1))] },
      fail: [lose('sanity', 1), lose('souls', 1)],
    }),
    activate: 'hydra',
    advance: 'either',
  },
  {
    id: 'M03',
    name: 'Barricade the Hatches',
    crisis: check(10, ['strength', 'will'], { pass: [keep], fail: [activate('deepOnes')] }),
    activate: 'hydra',
    advance: 'either',
    kept: { power: 'barricade' },
  },
  {
    id: 'M07',
    name: 'Collision Course',
    crisis: check(11, ['observation', 'will'], {
      pass: [],
      partial: {
        from: 8,
        effects: [
          rollSpace('front', { type: 'moveMonarchs', to: 'there' }),
          damageShip,
          retreat('travel', 1),
        ],
      },
      fail: [
        rollSpace('front', { type: 'moveMonarchs', to: 'there' }),
        damageShip,
        damageShip,
        retreat('travel', 2),
      ],
    }),
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M08',
    name: 'Coordinated Assault',
    crisis: check(17, ['influence', 'lore', 'observation'], {
      pass: [advance('travel', 1)],
      fail: [{ type: 'surface' }, activate('hydra'), activate('dagon'), activate('deepOnes')],
    }),
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M10',
    name: 'Damaged Evaporator',
    crisis: check(11, ['observation', 'will'], {
      pass: [],
      partial: { from: 8, effects: [lose('food', 1)] },
      fail: [lose('food', 1), slip(1)],
    }),
    activate: 'hydra',
    advance: 'ritual',
  },
  {
    id: 'M11',
    name: 'Deep One Feint',
    crisis: check(11, ['observation', 'will'], { pass: [], fail: [activate('deepOnes')] }),
    activate: 'deepOnes',
    advance: 'either',
  },
  {
    id: 'M12',
    name: 'Deep One Swarm',
    crisis: check(15, ['lore', 'observation', 'strength'], {
      pass: [],
      partial: { from: 11, effects: [activate('deepOnes')] },
      fail: [activate('deepOnes'), activate('deepOnes')],
    }),
    activate: 'deepOnes',
    advance: 'either',
  },
  {
    id: 'M14',
    name: 'Disturbing Dreams',
    crisis: check(13, ['influence', 'lore'], {
      pass: [gain('sanity', 1)],
      partial: { from: 10, effects: [lose('sanity', 1)] },
      fail: [lose('sanity', 2)],
    }),
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M15',
    name: 'E.O.T. Failure',
    crisis: check(11, ['influence', 'observation'], {
      pass: [advance('travel', 1)],
      fail: [slip(1)],
    }),
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M16',
    name: 'Fear of the Unknown',
    crisis: check(15, ['influence', 'lore', 'will'], {
      pass: [],
      fail: [
        {
          type: 'as',
          who: 'keeper',
          effects: [discard('all'), defeatYou, { type: 'loseTitle', title: 'keeper' }],
        },
      ],
    }),
    activate: 'deepOnes',
    advance: 'either',
  },
  {
    id: 'M18',
    name: 'Flooding Compartment',
    crisis: check(9, ['strength', 'will'], { pass: [], fail: [lose('souls', 1)] }),
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M20',
    name: 'Food Stores Raid',
    crisis: check(11, ['influence', 'strength'], {
      pass: [],
      partial: { from: 8, effects: [lose('food', 1)] },
      fail: [lose('food', 2)],
    }),
    activate: 'dagon',
    advance: 'travel',
  },
  {
    id: 'M21',
    name: 'Horrific Visions',
    crisis: check(10, ['lore', 'will'], { pass: [], fail: [lose('sanity', 1)] }),
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M22',
    name: 'Hull Leak',
    crisis: check(9, ['observation', 'strength'], { pass: [], fail: [damageShip] }),
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M23',
    name: 'Hypnotic Melody',
    crisis: check(10, ['influence', 'will'], {
      pass: [],
      partial: {
        from: 7,
        effects: [
          {
            type: 'if',
            condition: { type: 'passengersInSupply', atLeast: 1 },
            yes: [risk(1)],
            no: [lose('souls', 1)],
          },
        ],
      },
      fail: [
        {
          type: 'if',
          condition: { type: 'passengersInSupply', atLeast: 1 },
          yes: [{ type: 'defeatPassenger', place: 'supply' }],
          no: [lose('souls', 2)],
        },
      ],
    }),
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M28',
    name: 'Infiltrator',
    crisis: check(11, ['lore', 'strength'], {
      pass: [],
      partial: { from: 8, effects: [rollSpace('room', spawn(1, 'there'))] },
      fail: [{ type: 'damage', ifPlaced: [spawn(1, 'there')] }],
    }),
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M29',
    name: 'Jail Break',
    crisis: check(9, ['lore', 'strength'], {
      pass: [],
      fail: [
        lose('sanity', 1),
        {
          type: 'as',
          who: 'eachCharacter',
          only: { type: 'youAreIn', spaces: ['brig'] },
          effects: [{ type: 'moveFreely', among: 'open', fromBrig: true }],
        },
      ],
    }),
    activate: 'dagon',
    advance: 'either',
  },
  {
    id: 'M33',
    name: 'Lure of Y’ha-nthlei',
    crisis: check(9, ['influence', 'lore'], { pass: [], fail: [risk(4)] }),
    activate: 'dagon',
    advance: 'ritual',
  },
  {
    id: 'M35',
    name: 'Missing Munitions',
    crisis: check(16, ['influence', 'observation', 'will'], {
      pass: [{ type: 'defeatDeepOnes', count: 1, place: 'rooms' }],
      partial: { from: 12, effects: [damageShip] },
      fail: [damageShip, damageShip],
    }),
    activate: 'deepOnes',
    advance: 'either',
  },
  {
    id: 'M38',
    name: 'On the Offensive',
    crisis: check(10, ['lore', 'strength'], {
      pass: [{ type: 'pushEach' }],
      fail: [activate('deepOnes')],
    }),
    activate: 'dagon',
    advance: 'either',
  },
  {
    id: 'M40',
    name: 'Passenger Overboard',
    crisis: check(9, ['lore', 'observation'], { pass: [], fail: [lose('souls', 1)] }),
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M41',
    name: 'Passenger Riot',
    crisis: check(13, ['influence', 'strength'], {
      pass: [gainItem],
      partial: { from: 10, effects: [lose('sanity', 1)] },
      fail: [lose('sanity', 1), lose('souls', 1)],
    }),
    activate: 'deepOnes',
    advance: 'travel',
  },
  {
    id: 'M44',
    name: 'Rally the Crew',
    crisis: check(13, ['influence', 'will'], {
      pass: [gain('sanity', 1)],
      partial: { from: 10, effects: [lose('sanity', 1)] },
      fail: [lose('sanity', 2), eachHuman(discard(2))],
    }),
    activate: 'dagon',
    advance: 'either',
  },
  {
    id: 'M45',
    name: 'Rat Infestation',
    crisis: check(12, ['influence', 'observation'], {
      pass: [may(lose('sanity', 1), gain('food', 1))],
      partial: { from: 8, effects: [lose('food', 1)] },
      fail: [lose('food', 2)],
    }),
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M49',
    name: 'Sewage Backup',
    crisis: check(9, ['strength', 'will'], {
      pass: [],
      fail: [
        lose('sanity', 1),
        rollSpace('room', { type: 'defeatAll', victims: ['humans'], place: 'there' }),
      ],
    }),
    activate: 'dagon',
    advance: 'either',
  },
  {
    id: 'M50',
    name: 'Shipboard Fire',
    crisis: check(11, ['observation', 'strength'], {
      pass: [damageShip],
      partial: { from: 8, effects: [damageShip, damageShip] },
      fail: [damageShip, damageShip, damageShip],
    }),
    activate: 'deepOnes',
    advance: 'ritual',
  },
  {
    id: 'M51',
    name: 'Stolen Ritual Components',
    crisis: check(10, ['lore', 'observation'], {
      pass: [{ type: 'as', who: 'keeper', effects: [{ type: 'cast' }] }],
      fail: [retreat('ritual', 2), { type: 'burn', deck: 'spells', count: 5 }],
    }),
    activate: 'dagon',
    advance: 'travel',
  },
  {
    id: 'M55',
    name: 'The Father’s Favor',
    crisis: check(16, ['lore', 'observation', 'strength'], {
      pass: [],
      partial: { from: 11, effects: [activate('dagon')] },
      fail: [activate('dagon'), activate('dagon')],
    }),
    activate: 'dagon',
    advance: 'travel',
  },
  {
    id: 'M56',
    name: 'The Mother’s Wrath',
    crisis: check(17, ['influence', 'lore', 'strength'], {
      pass: [],
      partial: { from: 12, effects: [activate('hydra')] },
      fail: [activate('hydra'), activate('hydra')],
    }),
    activate: 'hydra',
    advance: 'travel',
  },
  {
    id: 'M60',
    name: 'Hold the Line',
    crisis: check(15, ['lore', 'strength', 'will'], {
      pass: [{ type: 'pushEach', optional: true }],
      partial: { from: 10, effects: [spawn(1, 'water')] },
      fail: [spawn(1, 'deck')],
    }),
    activate: 'hydra',
    advance: 'either',
  },
];
