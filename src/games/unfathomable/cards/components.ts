/** The names and numbers of what is in the box (U1-U7). */
import type {
  AddedCharacterId,
  AddedDamageId,
  AddedSkillCardId,
  AddedSkillType,
  AddedStructuralDamage,
} from '../types/added';

export const SKILLS = ['influence', 'lore', 'observation', 'strength', 'will'] as const;
/** One of the five plain types (U3). */
export type Skill = (typeof SKILLS)[number];
export const SKILL_TYPES = [...SKILLS, 'treachery'] as const;
type BaseSkillType = (typeof SKILL_TYPES)[number];
/** One of the six skill decks, or an expansion's. */
export type SkillType = BaseSkillType | AddedSkillType;
/** A value for each skill deck in play. */
export type PerSkill<Value> = Record<BaseSkillType, Value> & Partial<Record<AddedSkillType, Value>>;

/**
 * The base game's entries of a table, typed for every id: `learn` adds an expansion's entries
 * before a match can name one.
 */
export const openTable = <Id extends string, Entry>(
  entries: Partial<Record<Id, Entry>>,
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
): Readonly<Record<Id, Entry>> => entries as Record<Id, Entry>;

/** A skill card: its type's initial and its value, such as `L3`. Like cards share an id. */
export type SkillCardId =
  `${'I' | 'L' | 'O' | 'S' | 'W' | 'T'}${1 | 2 | 3 | 4 | 5}` | AddedSkillCardId;

export const RESOURCES = ['fuel', 'food', 'sanity', 'souls'] as const;
/** One of the four dials (U4). */
export type Resource = (typeof RESOURCES)[number];
export const DIAL_MAX = 10;

export const TRACKS = ['travel', 'ritual'] as const;
/** One of the two tracks (U7). */
export type Track = (typeof TRACKS)[number];
/** Arrive on the travel track, Cast on the ritual track. */
export const TRACK_END = 4;
/** The distance that sets off the awakening (U112). */
export const AWAKENING_DISTANCE = 6;
/** The distance from which the next Arrive ends the game (U107). */
export const VOYAGE_DISTANCE = 12;

export const MONARCHS = ['dagon', 'hydra'] as const;
/** Father Dagon or Mother Hydra. */
export type Monarch = (typeof MONARCHS)[number];
/** An activation icon (U73). */
export type MonsterIcon = Monarch | 'deepOnes';
export const DEEP_ONE_COUNT = 20;

export const CHARACTER_IDS = [
  'arjun',
  'beatrice',
  'edmund',
  'ishmael',
  'jamie',
  'jeanne',
  'keilani',
  'samira',
  'svetlana',
  'william',
] as const;
/** One of the ten characters, or an expansion's. */
export type CharacterId = (typeof CHARACTER_IDS)[number] | AddedCharacterId;

export const TITLES = ['captain', 'keeper'] as const;
/** The Captain, or the Keeper of the Tome. */
export type Title = (typeof TITLES)[number];

/** A loyalty card, or the loyalty that a player's cards add up to (U114). */
export type Loyalty = 'human' | 'hybrid' | 'cultist';

export const DECK_NAMES = ['mythos', 'items', 'spells', 'waypoints'] as const;
/** The decks of named cards, which a table may replace with its own. */
export type DeckName = (typeof DECK_NAMES)[number];

/** The hidden face of a passenger. */
export type PassengerFace = 'soul' | 'twoSouls' | 'soulAndSanity' | 'blank';

/** How many passengers have each face, and what each costs when defeated (U102). */
export const PASSENGERS: Readonly<
  Record<PassengerFace, { copies: number; souls: number; sanity: number }>
> = {
  soul: { copies: 5, souls: 1, sanity: 0 },
  twoSouls: { copies: 1, souls: 2, sanity: 0 },
  soulAndSanity: { copies: 1, souls: 1, sanity: 1 },
  blank: { copies: 2, souls: 0, sanity: 0 },
};
export const PASSENGER_FACES = ['soul', 'twoSouls', 'soulAndSanity', 'blank'] as const;

/** A damage card that stays in a room, named for the skill that repairs it. */
export type StructuralDamage = `structural-${Skill | 'any'}` | AddedStructuralDamage;
/** A damage card. */
export type DamageId =
  StructuralDamage | 'fuel-leak' | 'flooded-food-stores' | 'fleeing-passengers' | AddedDamageId;

/** What each structural card costs to repair: cards of `skill` (of any, if null) worth `total`. */
export const REPAIR_COSTS = /* @__PURE__ */ openTable<
  StructuralDamage,
  { skill: Skill | null; total: number }
>({
  'structural-influence': { skill: 'influence', total: 3 },
  'structural-lore': { skill: 'lore', total: 3 },
  'structural-observation': { skill: 'observation', total: 3 },
  'structural-strength': { skill: 'strength', total: 3 },
  'structural-will': { skill: 'will', total: 3 },
  'structural-any': { skill: null, total: 5 },
});
export const isStructural = (id: string): id is StructuralDamage => Object.hasOwn(REPAIR_COSTS, id);

export const DAMAGE_CARDS: readonly DamageId[] = [
  'structural-influence',
  'structural-lore',
  'structural-observation',
  'structural-strength',
  'structural-will',
  'structural-any',
  'fuel-leak',
  'flooded-food-stores',
  'fleeing-passengers',
];
