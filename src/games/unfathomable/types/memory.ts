/** What the table remembers, and what one seat knows beyond that. */
import type { Seat } from '../../../engine/contract';
import type { DeckName, Loyalty, Skill, SkillCardId } from '../cards/components';
import type { CheckOutcome, Source } from './in-progress';

/** A finished skill check. */
export interface CheckRecord {
  type: 'check';
  /** Counts the game's checks from 0. */
  check: number;
  turn: number;
  source: Source;
  /** Whom its result is about: the accused, for the Captain's Cabin. */
  seat: Seat;
  /** Who accused them. */
  by?: Seat;
  target: number;
  supporting: Skill[];
  /** By seat, how many cards it added on its chance. */
  added: number[];
  chaos: number;
  /** How many face-down treachery cards M66 and M68 put in, if any. */
  treachery?: number;
  cards: SkillCardId[];
  /** The cards that went in face up, if any did. */
  open?: { seat: Seat | null; card: SkillCardId }[];
  /** What each seat's abilities did to the total, if any did. */
  changes?: { seat: Seat; amount: number }[];
  /** Who named the outcome with no cards, by Self Sacrifice or Spread Misfortune. */
  namedBy?: Seat;
  total: number;
  outcome: CheckOutcome;
}

/** Something that everyone saw, and that bears on who is loyal. */
export type RecordEntry =
  | CheckRecord
  /** `option` is as in the event `crisisChosen`. */
  | { type: 'crisis'; turn: number; seat: Seat; card: string; option: number | null }
  | { type: 'jailing'; turn: number; seat: Seat; by: Seat | null; source: Source }
  | { type: 'reveal'; turn: number; seat: Seat; card: 'hybrid' | 'cultist' }
  | { type: 'awakening'; turn: number }
  | { type: 'gift'; turn: number; from: Seat; to: Seat; count: number };

/** A turn in which a human outside the Brig left an action unused, or moved twice running (U41). */
export interface Waste {
  type: 'wasted';
  turn: number;
  seat: Seat;
}

/** Something that only this seat knows, and that is true now. */
export type Knowledge =
  | { type: 'contribution'; check: number; cards: SkillCardId[] }
  | { type: 'gift'; turn: number; from: Seat; to: Seat; cards: Loyalty[] }
  /** That seat holds at least these hidden cards: this seat saw them, or gave them. */
  | { type: 'loyalty'; seat: Seat; cards: Loyalty[] }
  /** `depth` 0 is the top of the deck; `null` is a card that has since been burned. */
  | { type: 'deckCard'; deck: DeckName; card: string; depth: number | null };

/** The cards that one seat added to one check on its chance. */
export interface Contribution {
  check: number;
  seat: Seat;
  cards: SkillCardId[];
}
