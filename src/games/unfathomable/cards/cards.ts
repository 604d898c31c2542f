/** What each kind of card is. A card is data: its text is made from its record. */
import type {
  AddedActionFields,
  AddedCharacterPower,
  AddedItemPower,
  AddedKeptPower,
  AddedMythosFields,
  AddedSkillCardFields,
  AddedSpellPower,
} from '../types/added';
import type { Reaction } from '../types/moves';
import type { SpaceId } from './board';
import type {
  CharacterId,
  MonsterIcon,
  Skill,
  SkillCardId,
  SkillType,
  Title,
  Track,
} from './components';
import type { Effects, Need, SkillCheck } from './effects';

/** What an action does. It is offered if its needs are met and its first effect has a target (U51). */
export interface Action extends AddedActionFields {
  effects: Effects;
  needs?: readonly Need[];
  oncePerTurn?: true;
}

/** One side of a choice. It can be picked even if it does nothing, unless it has needs (U70). */
export interface Alternative {
  needs?: readonly Need[];
  effects: Effects;
}

/** U68, U69. In a combination, `either` is the skill check. */
export interface CrisisChoice {
  type: 'choice';
  chooser: 'currentPlayer' | Title | CharacterId;
  either: Alternative;
  or: Alternative;
}

/**
 * What a kept mythos card does beside its action.
 * - `barricade`: discard it in W12, and no Deep One enters a room this turn.
 * - `pacifist`: you cannot attack; when a passenger is defeated, lose 1 sanity and discard it.
 * - `taintedHand`: a treachery card joins the cards that you add to a check.
 * - `taintedChaos`: a treachery card joins the chaos cards, unless you are in the Brig.
 */
export const KEPT_POWERS = ['barricade', 'pacifist', 'taintedHand', 'taintedChaos'] as const;
export type KeptPower = (typeof KEPT_POWERS)[number] | AddedKeptPower;

/** A mythos card (U67). */
export interface MythosCard extends AddedMythosFields {
  id: string;
  name: string;
  crisis: SkillCheck | CrisisChoice;
  activate: MonsterIcon;
  advance: Track | 'either';
  /** While the card lies in a play area. */
  kept?: { power?: KeptPower; action?: Action };
}

/**
 * What an item does beside its action.
 * - `addObservation`: in W8, once a roll, discard an observation card and add its value.
 * - `repeatLore`: in W15, resolve your lore card's action once more.
 * - `sharp`: +1 to your basic attacks.
 * - `luck`: in W7, once a check, +2; if the check passes, taint 2.
 * - `saveYourself`: in W10, lose the item to prevent your defeat.
 * - `savePassenger`: in W11, lose 1 food or the item to rescue a passenger here or adjacent.
 */
export const ITEM_POWERS = [
  'addObservation',
  'repeatLore',
  'sharp',
  'luck',
  'saveYourself',
  'savePassenger',
] as const;
export type ItemPower = (typeof ITEM_POWERS)[number] | AddedItemPower;

/** An item. */
export interface ItemCard {
  id: string;
  name: string;
  weapon?: true;
  /** Makes it an improvement, which adds a card of this skill to the skill set (U55). */
  improves?: Skill;
  action?: Action;
  power?: ItemPower;
}

/**
 * What a spell does while it lies in a play area. Using it removes it.
 * - `ward`: prevents a defeat of yours that nothing else prevents, with backlash.
 * - `revelation`: in W7, add the top card of any skill deck; on a roll up to its value, lose 1 sanity.
 */
export const SPELL_POWERS = ['ward', 'revelation'] as const;
export type SpellPower = (typeof SPELL_POWERS)[number] | AddedSpellPower;

/** A spell. */
export interface SpellCard {
  id: string;
  name: string;
  /** 1, if left out. */
  copies?: number;
  effects: Effects;
  power?: SpellPower;
}

/** A waypoint. */
export interface WaypointCard {
  id: string;
  name: string;
  distance: number;
  effects: Effects;
}

/** The four decks of named cards. */
export interface Cards {
  mythos: readonly MythosCard[];
  items: readonly ItemCard[];
  spells: readonly SpellCard[];
  waypoints: readonly WaypointCard[];
}

/** Home-made cards. A list takes the place of our deck; `remove` and then `add` change a deck. */
export interface CardChanges extends Partial<Cards> {
  add?: Partial<Cards>;
  /** By id. */
  remove?: Partial<Record<keyof Cards, readonly string[]>>;
}

/** The skill cards that are played in a window. */
export type CardReaction =
  | 'nothingToHide'
  | 'forcedLearning'
  | 'preparation'
  | 'keenInsight'
  | 'combatTraining'
  | 'shrugItOff'
  | 'determination';

/** A skill card. It has an action or a reaction. */
export interface SkillCard extends AddedSkillCardFields {
  id: SkillCardId;
  name: string;
  type: SkillType;
  value: number;
  copies: number;
  action?: Action;
  /** The action must be the first of the action step, and ends it (U137). */
  wholeStep?: true;
  reaction?: CardReaction;
}

/** The abilities and feats that are no action. */
export type CharacterPower =
  Reaction['use'] | 'predictiveAnalytics' | 'unconventionalLeader' | AddedCharacterPower;

/** An ability or a feat. It has an action or a power. */
export interface Talent {
  name: string;
  notInBrig?: true;
  action?: Action;
  power?: CharacterPower;
}

/** A character sheet, with its feat. */
export interface Character {
  id: CharacterId;
  name: string;
  role: string;
  skills: readonly Skill[];
  start: SpaceId;
  item: string;
  /** Its place in each title's line of succession, from 1 (U117). An expansion's characters stand between whole numbers. */
  line: Readonly<Record<Title, number>>;
  ability: Talent;
  feat: Talent;
  reveal: { name: string; effects: Effects };
}
