/** What can be in progress at the table. All of it is open, and views show it as it is. */
import type { Seat } from '../../../engine/contract';
import type { OutdoorSpace, SpaceId } from '../cards/board';
import type {
  CharacterId,
  Monarch,
  Skill,
  SkillCardId,
  StructuralDamage,
} from '../cards/components';
import type { Effects } from '../cards/effects';
import type { SpaceActionId } from '../cards/space-actions';
import type { AddedOccasion, AddedRollReason, AddedSource, AddedWindow } from './added';

/** The card, space or rule that an effect comes from. */
export type Source =
  | { type: 'mythos' | 'item' | 'spell' | 'waypoint'; id: string }
  | { type: 'skillCard'; id: SkillCardId }
  | { type: 'ability' | 'feat' | 'revealEffect'; id: CharacterId }
  | { type: 'space'; id: SpaceActionId }
  | { type: 'title'; id: 'keeper' }
  | {
      type: 'rule';
      id: 'setup' | 'receiveSkills' | 'action' | 'handLimit' | 'reveal' | 'arrive' | 'banishment';
    }
  | AddedSource;

/** Who and what the words of an effect refer to. */
export interface Scope {
  you: Seat;
  source: Source;
  there?: SpaceId;
  /** Who picked `you`. */
  by?: Seat;
}

/** A Deep One, the character of a seat, or an expansion's piece by its id. */
export type Figure = 'deepOne' | Seat;

/** Why the die is rolled, and so what each result will do. */
export type RollReason =
  /** A result of `needs` or more defeats the target. Only an `attack` counts as one for cards. */
  | { for: 'attack' | 'shrivel'; attacker: Figure; target: Figure; space: SpaceId; needs: number }
  | { for: 'test'; upTo: number; low: Effects; high: Effects }
  | { for: 'space'; among: 'room' | 'deck' | 'front'; effects: Effects }
  | { for: 'risk' }
  | { for: 'damage'; card: StructuralDamage; ifPlaced: Effects }
  /** The Deep Ones in the Deep and these monarchs come up at the front. */
  | { for: 'surface'; monarchs: Monarch[] }
  | { for: 'locusts' }
  | AddedRollReason;

/** A roll in progress (U6). */
export interface Roll {
  scope: Scope;
  reason: RollReason;
  modifier: number;
  /** `null` before the die is rolled, and again before a reroll. */
  face: number | null;
}

/** How a skill check ended (U62, U63). */
export type CheckOutcome = 'pass' | 'partial' | 'fail';

/** A skill check in progress (U56-U64). */
export interface Check {
  scope: Scope;
  target: number;
  /** With the skills that Forced Learning added. */
  supporting: Skill[];
  pass: Effects;
  partial: { from: number; effects: Effects } | null;
  fail: Effects;
  /** Nothing to Hide. */
  faceUp: boolean;
  /** Preparation. */
  noChaos: boolean;
  chaos: number;
  /** How many face-down treachery cards M66 and M68 put in. */
  treachery: number;
  /** By seat, how many cards it added; `null` until it has had its chance. */
  added: (number | null)[];
  /** The cards that went in face up. `seat` is `null` for one from a deck. */
  open: { seat: Seat | null; card: SkillCardId }[];
  /** The shuffled pile once it is shown, and the cards that were added after that. */
  cards: SkillCardId[] | null;
  /** What abilities have added to the total. */
  modifier: number;
  outcome: CheckOutcome | null;
}

/** What brings a defeat about: an attacker, with the result of any roll, or else a card or a rule. */
export interface Blow {
  attacker?: Figure;
  result?: number;
  cause?: Source;
}

/** Whom a window is about, and because of what. `target` is that of an attack being rolled. */
export interface Occasion extends Blow, AddedOccasion {
  /** The roller, the victim, or the player of the card. */
  about?: Seat;
  target?: Figure;
}

/** A defeat that can still be prevented. */
export type Defeat =
  { victim: 'character'; seat: Seat } | { victim: 'passenger'; place: OutdoorSpace | 'supply' };

/**
 * A moment at which seats may react: `mythosDrawn` W4, `beforeCheck` W5, `checkTotalled` W7,
 * `beforeRoll` W8, `afterRoll` W9, `characterDefeat` W10, `passengerDefeat` W11,
 * `beforeActivation` W12, `afterBoilerRoom` W14, `afterLoreCard` W15.
 */
export type ReactionWindow =
  | 'mythosDrawn'
  | 'beforeCheck'
  | 'checkTotalled'
  | 'beforeRoll'
  | 'afterRoll'
  | 'characterDefeat'
  | 'passengerDefeat'
  | 'beforeActivation'
  | 'afterBoilerRoom'
  | 'afterLoreCard'
  | AddedWindow;
