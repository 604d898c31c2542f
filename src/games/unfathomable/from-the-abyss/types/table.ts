/** From the Abyss's part of a state, of a view, of a table's options and of a position. */
import type { Seat } from '../../../../engine/contract';
import type { SpaceId } from '../../cards/board';
import type { CharacterId, SkillCardId, SkillType } from '../../cards/components';
import type { AllyId, Horror, HorrorCard, PreludeId, PreludeKind } from './pieces';

/** What everyone knows. */
export interface OpenAbyss {
  /** `null` is the supply. The Tendril has its water space, and is in the deck space beside it too. */
  readonly horrors: Readonly<Record<Horror, SpaceId | null>>;
  /** From 0 to 2. It stays 0 while a horror is on the board, when the token is set aside. */
  readonly horrorTrack: number;
  readonly allies: readonly { ally: AllyId; space: SpaceId }[];
  /** Those in a play area. */
  readonly heldAllies: readonly { ally: AllyId; seat: Seat }[];
  /** Those that left the game face up. */
  readonly goneAllies: readonly AllyId[];
  /** The seats that have used their one ally of this turn. */
  readonly usedAlly: readonly Seat[];
  /** A seat stands here once for each free use of an ally that it has left this turn. */
  readonly freeUses: readonly Seat[];
  /** How much smaller the next loss of this turn is. */
  readonly providence: number;
  /** The seats whose character card still lies face down. */
  readonly characterCards: readonly Seat[];
  /** The improvements that were last picked as the second active one. */
  readonly secondImprovements: readonly string[];
  /** Those that this table plays with, in the order in which they resolve. */
  readonly preludes: readonly PreludeId[];
  /** Respite is waiting for the first mythos step. */
  readonly respite: boolean;
  /** The plain decks that may hold a boon and a treachery card, after Spreading Rumors. */
  readonly mixedDecks: readonly SkillType[];
}

/** A face-down ally, and the seats that know it lies just there. */
export interface AllySlot {
  readonly ally: AllyId;
  readonly seenBy: readonly Seat[];
}

export interface AbyssState {
  readonly open: OpenAbyss;
  /** The top is last. */
  readonly allyDeck: readonly AllySlot[];
  readonly burnedAllies: readonly AllyId[];
  /** The allies that a seat is looking at. They are out of their deck. */
  readonly peek: { seat: Seat; allies: readonly AllyId[] } | null;
  /** The chaos cards that a seat has placed, each by how many lie below it. */
  readonly placedChaos: readonly { seat: Seat; height: number }[];
  /** Cards that turn up before chance takes over. Only a position has any. */
  readonly nextHorrors: readonly HorrorCard[];
}

/** `G.expansions.fromTheAbyss`. */
export interface AbyssView extends OpenAbyss {
  /** How many cards it holds. */
  readonly allyDeck: number;
  /** A secret look at the ally deck. `allies` is `null` for everyone else. */
  readonly peek: { seat: Seat; count: number; allies: readonly AllyId[] | null } | null;
  /** What this seat knows of the ally deck and of the chaos deck. `depth` 0 is the top. */
  readonly knownAllies: readonly { ally: AllyId; depth: number }[];
  readonly knownChaos: readonly { card: SkillCardId; depth: number }[];
}

export interface AbyssTableOptions {
  /** With From the Abyss: `true` for one of each kind (A14), how many of each (A15), or just these. */
  preludes?: boolean | Partial<Record<PreludeKind, number>> | readonly PreludeId[];
}

export interface AbyssPlayerSpec {
  /** With From the Abyss: whether their character card still lies face down. A human's does by default. */
  characterCard?: boolean;
  /** With From the Abyss: those in their play area. */
  allies?: readonly AllyId[];
  /** With From the Abyss: the character whose feat they hold as well. */
  secondFeat?: CharacterId;
}

export interface AbyssDecksSpec {
  /** With From the Abyss. */
  allies?: readonly AllyId[];
  /** With From the Abyss: the next horror cards to turn up. */
  horrors?: readonly HorrorCard[];
}

export interface AbyssPositionSpec {
  /** With From the Abyss. The Tendril takes a water space. */
  horrors?: Partial<Record<Horror, SpaceId>>;
  /** With From the Abyss. */
  horrorTrack?: number;
  /** With From the Abyss. None is on the board, if left out. */
  allies?: Partial<Record<AllyId, SpaceId>>;
  /** With From the Abyss: makes the ally deck this short. */
  allyDeck?: number;
}
