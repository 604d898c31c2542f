import type { Action, Character } from './cards';
import { openTable, type CharacterId } from './components';
import type { Effect } from './effects';

const oneMoreAction: Effect = { type: 'extraActions', count: 1 };

/** The ten character sheets, by id. Those of an expansion that is loaded can be looked up too. */
export const CHARACTERS = /* @__PURE__ */ openTable<CharacterId, Character>({
  arjun: {
    id: 'arjun',
    name: 'Arjun Singh',
    role: 'First Mate',
    skills: ['influence', 'influence', 'observation', 'strength', 'strength'],
    start: 'bridge',
    item: 'six-shooter',
    line: { captain: 2, keeper: 9 },
    ability: {
      name: 'Deck Chief',
      notInBrig: true,
      action: {
        oncePerTurn: true,
        effects: [{ type: 'moveFreely', among: 'deck' }, oneMoreAction],
      },
    },
    feat: { name: 'Self Sacrifice', power: 'selfSacrifice' },
    reveal: { name: 'Arjun’s betrayal', effects: [{ type: 'reset', track: 'travel' }] },
  },
  beatrice: {
    id: 'beatrice',
    name: 'Beatrice Sharpe',
    role: 'Mathematician',
    skills: ['influence', 'lore', 'lore', 'observation', 'observation'],
    start: 'chapel',
    item: 'almanac',
    line: { captain: 6, keeper: 3 },
    ability: { name: 'Predictive Analytics', notInBrig: true, power: 'predictiveAnalytics' },
    feat: { name: 'Perfect Number', notInBrig: true, power: 'perfectNumber' },
    reveal: { name: 'Divide and Conquer', effects: [{ type: 'spawnApart', count: 4 }] },
  },
  edmund: {
    id: 'edmund',
    name: 'Edmund Mallory',
    role: 'Jinx',
    skills: ['influence', 'lore', 'observation', 'strength', 'will'],
    start: 'galley',
    item: 'lucky-ring',
    line: { captain: 7, keeper: 4 },
    ability: { name: 'Fortunate Son', notInBrig: true, power: 'fortunateSon' },
    feat: { name: 'Uncanny Fortune', power: 'uncannyFortune' },
    reveal: { name: 'Spread Misfortune', effects: [{ type: 'spreadMisfortune' }] },
  },
  ishmael: {
    id: 'ishmael',
    name: 'Ishmael Marsh',
    role: 'Exile',
    skills: ['lore', 'lore', 'strength', 'strength', 'will'],
    start: 'galley',
    item: 'book-of-dagon',
    line: { captain: 8, keeper: 2 },
    ability: {
      name: 'First Oath of Dagon',
      action: {
        needs: [{ type: 'holdsSkill', skill: 'lore' }],
        effects: [{ type: 'dismissMonarch' }],
      },
    },
    feat: {
      name: 'Deep One Ancestry',
      action: {
        effects: [
          { type: 'pickCharacter', among: 'otherHumans', effects: [{ type: 'showLoyalty' }] },
        ],
      },
    },
    reveal: { name: 'Swear the Second Oath', effects: [{ type: 'rouse' }] },
  },
  jamie: {
    id: 'jamie',
    name: 'Jamie Snell',
    role: 'Master-at-Arms',
    skills: ['strength', 'strength', 'strength', 'will', 'will'],
    start: 'bridge',
    item: 'repeating-rifle',
    line: { captain: 4, keeper: 7 },
    ability: {
      name: 'Quick Draw',
      action: { oncePerTurn: true, effects: [{ type: 'useWeapon' }, oneMoreAction] },
    },
    feat: {
      name: 'Arrest Order',
      action: {
        effects: [{ type: 'pickCharacter', among: 'freeOthersHere', effects: [{ type: 'jail' }] }],
      },
    },
    reveal: {
      name: 'Rain Fire',
      effects: [{ type: 'defeatAll', victims: ['humans', 'passengers'], place: 'yourSpace' }],
    },
  },
  jeanne: {
    id: 'jeanne',
    name: 'Jeanne Lafarge',
    role: 'Engineer',
    skills: ['influence', 'observation', 'observation', 'strength', 'strength'],
    start: 'boiler-room',
    item: 'tool-kit',
    line: { captain: 3, keeper: 8 },
    ability: { name: 'Jury Rigger', notInBrig: true, power: 'juryRigger' },
    feat: {
      name: 'Full Steam Ahead',
      action: {
        needs: [{ type: 'youAreIn', spaces: ['boiler-room'] }],
        effects: [
          { type: 'lose', resource: 'fuel', amount: 1 },
          { type: 'advance', track: 'travel', steps: 2 },
        ],
      },
    },
    reveal: {
      name: 'Sabotage',
      effects: [
        {
          type: 'pickSpace',
          among: 'undamagedRooms',
          effects: [{ type: 'damage', room: 'there' }],
        },
      ],
    },
  },
  keilani: {
    id: 'keilani',
    name: 'Keilani Tatupu',
    role: 'Captain',
    skills: ['influence', 'influence', 'influence', 'will', 'will'],
    start: 'captains-cabin',
    item: 'speaking-trumpet',
    line: { captain: 1, keeper: 10 },
    ability: { name: 'Experienced', notInBrig: true, power: 'experienced' },
    feat: { name: 'Unconventional Leader', power: 'unconventionalLeader' },
    reveal: {
      name: 'Keilani’s betrayal',
      effects: [{ type: 'lose', resource: 'sanity', amount: 1 }],
    },
  },
  samira: {
    id: 'samira',
    name: 'Samira Dualeh',
    role: 'Stowaway',
    skills: ['lore', 'observation', 'observation', 'will', 'will'],
    start: 'cargo-hold',
    item: 'starbuck',
    line: { captain: 10, keeper: 5 },
    ability: {
      name: 'Scavenger',
      notInBrig: true,
      action: {
        oncePerTurn: true,
        needs: [{ type: 'holdsItems', atMost: 4 }],
        effects: [{ type: 'gainItem' }, { type: 'may', effects: [{ type: 'giveItem' }] }],
      },
    },
    feat: { name: 'Well Equipped', notInBrig: true, power: 'wellEquipped' },
    reveal: { name: 'Pickpocket', effects: [{ type: 'stealItem' }] },
  },
  svetlana: {
    id: 'svetlana',
    name: 'Svetlana Gedroits',
    role: 'Ship’s Surgeon',
    skills: ['influence', 'influence', 'lore', 'observation', 'observation'],
    start: 'captains-cabin',
    item: 'travel-pharmacy',
    line: { captain: 5, keeper: 6 },
    ability: { name: 'Healing Words', power: 'healingWords' },
    feat: { name: 'Medical Intervention', notInBrig: true, power: 'medicalIntervention' },
    reveal: {
      name: 'Conduct Malpractice',
      effects: [{ type: 'defeatPassenger', place: 'anywhere' }],
    },
  },
  william: {
    id: 'william',
    name: 'William Bowleg',
    role: 'Apprentice',
    skills: ['lore', 'lore', 'lore', 'will', 'will'],
    start: 'chapel',
    item: 'elder-sign-amulet',
    line: { captain: 9, keeper: 1 },
    ability: {
      name: 'Occult Training',
      notInBrig: true,
      action: { oncePerTurn: true, effects: [{ type: 'studySpell' }, oneMoreAction] },
    },
    feat: {
      name: 'Quick Cast',
      action: {
        needs: [{ type: 'holdsTitle', title: 'keeper' }],
        effects: [{ type: 'castTop' }, oneMoreAction],
      },
    },
    reveal: {
      name: 'Disrupt Ritual',
      effects: [
        {
          type: 'choose',
          options: [
            [{ type: 'retreat', track: 'ritual', steps: 2 }],
            [{ type: 'retreat', track: 'ritual', steps: 1 }],
            [],
            [{ type: 'advance', track: 'ritual', steps: 1 }],
            [{ type: 'advance', track: 'ritual', steps: 2 }],
          ],
        },
      ],
    },
  },
});

/** U115: the Keeper casts a spell, once a turn. */
export const KEEPER_ACTION: Action = { oncePerTurn: true, effects: [{ type: 'cast' }] };

/** The characters that the learning game suggests, by the number of players (U34). */
export const SUGGESTED_CHARACTERS: Readonly<Record<number, readonly CharacterId[]>> = {
  3: ['jeanne', 'svetlana', 'william'],
  4: ['arjun', 'jeanne', 'samira', 'william'],
  5: ['arjun', 'jamie', 'samira', 'svetlana', 'william'],
  6: ['arjun', 'jamie', 'jeanne', 'samira', 'svetlana', 'william'],
};
