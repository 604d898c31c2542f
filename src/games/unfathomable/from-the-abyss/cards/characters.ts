import { repeat } from '../../../../engine/lists';
import type { Character } from '../../cards/cards';
import type { Effect } from '../../cards/effects';
import { oneMoreAction, rollSpace, spawn, taint } from '../../cards/shorthand';
import { activateHorror, drawTreachery, spawnAlly } from './shorthand';

/** The eight character sheets. No source names Avery's ability or Antar's reveal effect. */
export const ABYSS_CHARACTERS: readonly Character[] = [
  {
    id: 'antar',
    name: 'Antar Al-Fakahany',
    role: 'Sleuth',
    skills: ['lore', 'lore', 'observation', 'observation', 'observation'],
    start: 'cargo-hold',
    item: 'notebook',
    line: { captain: 6.5, keeper: 2.5 },
    ability: { name: 'Gather Evidence', notInBrig: true, power: 'gatherEvidence' },
    feat: { name: 'Revelation', notInBrig: true, power: 'revelationFeat' },
    reveal: { name: 'Antar’s betrayal', effects: [taint(4), drawTreachery(4)] },
  },
  {
    id: 'avery',
    name: 'Avery Engelbrecht',
    role: 'Boatswain',
    skills: ['influence', 'influence', 'strength', 'strength', 'will'],
    start: 'boiler-room',
    item: 'whistle',
    line: { captain: 2.5, keeper: 8.5 },
    ability: { name: 'Avery’s ability', power: 'freeAllies' },
    feat: {
      name: 'Popular Support',
      action: {
        needs: [{ type: 'inOpenSpace' }],
        effects: [spawnAlly(2, 'yourSpace'), { type: 'takeTitle' }],
      },
    },
    reveal: { name: 'Manifest Horror', effects: repeat(activateHorror('tendril'), 2) },
  },
  {
    id: 'guillaume',
    name: 'Guillaume Delacroix',
    role: 'Spiritualist',
    skills: ['influence', 'influence', 'lore', 'lore', 'will'],
    start: 'chapel',
    item: 'spirit-board',
    line: { captain: 9.5, keeper: 1.6 },
    ability: { name: 'Lost Souls', power: 'lostSouls' },
    feat: {
      name: 'Unfinished Business',
      notInBrig: true,
      action: { effects: [{ type: 'raiseAllies' }] },
    },
    reveal: { name: 'Call the Dead', effects: repeat(activateHorror('spirit'), 2) },
  },
  {
    id: 'ida',
    name: 'Ida Lawrence',
    role: 'Ship’s Cook',
    skills: ['influence', 'influence', 'lore', 'strength', 'strength'],
    start: 'galley',
    item: 'fillet-knife',
    line: { captain: 7.5, keeper: 5.2 },
    ability: { name: 'Seasoned', power: 'seasoned' },
    feat: { name: 'Feast', notInBrig: true, power: 'feast' },
    reveal: {
      name: 'Gather Friends',
      effects: [
        ...repeat<Effect>({ type: 'removeAlly' }, 3),
        ...repeat(rollSpace('deck', spawn(1, 'there')), 3),
      ],
    },
  },
  {
    id: 'kokoj',
    name: 'Kokoj Fernandes',
    role: 'Antiquarian',
    skills: ['lore', 'lore', 'will', 'will', 'will'],
    start: 'cargo-hold',
    item: 'cursed-mask',
    line: { captain: 8.5, keeper: 1.3 },
    ability: { name: 'Eldritch Influence', notInBrig: true, power: 'eldritchInfluence' },
    feat: {
      name: 'Don the Mask',
      notInBrig: true,
      action: {
        effects: [
          {
            type: 'defeatAll',
            victims: ['deepOnes', 'horrors', 'characters', 'passengers', 'allies'],
            place: 'yourSpace',
          },
        ],
      },
    },
    reveal: { name: 'Heed the Mask', effects: repeat(activateHorror('shoggoth'), 2) },
  },
  {
    id: 'raul',
    name: 'Raúl Martínez García',
    role: 'Valet',
    skills: ['lore', 'observation', 'observation', 'strength', 'strength'],
    start: 'captains-cabin',
    item: 'valise',
    line: { captain: 5.6, keeper: 5.4 },
    ability: {
      name: 'Loyal Assistant',
      notInBrig: true,
      action: {
        free: 'atEitherEnd',
        oncePerTurn: true,
        effects: [{ type: 'pickHumanHere', effects: [{ type: 'actNow' }] }],
      },
    },
    feat: { name: 'Beck and Call', notInBrig: true, power: 'beckAndCall' },
    reveal: { name: 'Betray', effects: [{ type: 'stealCards', count: 4 }] },
  },
  {
    id: 'sardaana',
    name: 'Sardaana Morgunova',
    role: 'Lookout',
    skills: ['influence', 'influence', 'observation', 'observation', 'will'],
    start: 'bridge',
    item: 'flare-gun',
    line: { captain: 4.5, keeper: 6.5 },
    ability: {
      name: 'Watch',
      notInBrig: true,
      action: {
        oncePerTurn: true,
        effects: [{ type: 'moveToward', goal: 'passengers' }, oneMoreAction],
      },
    },
    feat: { name: 'Alarm', notInBrig: true, power: 'alarm' },
    reveal: {
      name: 'Abandon Ship',
      effects: [
        { type: 'passengersOverboard' },
        { type: 'goOutside', humans: 'yourPick', allies: true },
      ],
    },
  },
  {
    id: 'mui-choo',
    name: 'Wong Mui Choo',
    role: 'Fisherwoman',
    skills: ['observation', 'strength', 'strength', 'will', 'will'],
    start: 'boiler-room',
    item: 'maau',
    line: { captain: 5.3, keeper: 5.6 },
    ability: {
      name: 'Sea Legs',
      notInBrig: true,
      action: {
        oncePerTurn: true,
        effects: [{ type: 'moveToward', goal: 'enemies' }, oneMoreAction],
      },
    },
    feat: { name: 'Instinct', notInBrig: true, power: 'instinct' },
    reveal: { name: 'Reunite', effects: [{ type: 'gatherDeepOnes', most: 4 }] },
  },
];
