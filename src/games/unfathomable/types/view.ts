import type { Phase } from '../stages';
import type { Seat } from '../../../engine/contract';
import type { EventOf, OptionOf, PromptOf, ViewOf } from '../../../engine/view';
import type { SpaceId, WaterSpace } from '../cards/board';
import type {
  CharacterId,
  DeckName,
  Loyalty,
  Monarch,
  PerSkill,
  Resource,
  SkillCardId,
  SkillType,
  StructuralDamage,
  Title,
  Track,
} from '../cards/components';
import type { UnfathomableResume } from '../view/knowledge';
import type { UnfathomableUnions } from '../rules/state';
import type { ExpansionViews } from './added';
import type { Contribution, Knowledge, RecordEntry, Waste } from './memory';
import type { Check, Defeat, ReactionWindow, Roll, Source } from './in-progress';

export type { Phase };

/** What everyone knows of one seat. */
export interface PlayerView {
  seat: Seat;
  /** `null` until it is chosen. */
  character: CharacterId | null;
  /** `null` until every character is chosen. */
  space: SpaceId | null;
  /** What the seat draws at the start of its turn, outside the Sick Bay (U36, U122). */
  skillSet: SkillType[];
  handSize: number;
  /** The most cards of each type that the hand can contain, by open information. */
  mayHold: PerSkill<number>;
  /** Face-down loyalty cards. */
  loyaltyCount: number;
  /** The card that a revealed traitor showed. */
  revealed: 'hybrid' | 'cultist' | null;
  /** Whether the feat is still unused. */
  feat: boolean;
  /** The unused feats of other characters that an expansion has given them. */
  moreFeats?: readonly CharacterId[];
  items: string[];
  /** The active one. */
  improvement: string | null;
  /** Mythos cards in the play area. */
  mythos: string[];
  /** Spells in the play area. */
  spells: string[];
}

/** What lies in one space. Characters and monarchs name their own space. */
export interface SpaceView {
  deepOnes: number;
  passengers: number;
  damage: StructuralDamage | null;
}

/** The numbers and variants that this table plays by. */
export interface Settings {
  setup: 'standard' | 'learning';
  reactions: 'discreet' | 'fast';
  handLimit: number;
  /** The whole loyalty deck, by kind (U31). */
  loyaltyDeck: Record<Loyalty, number>;
  /** The table's own, if it has one. */
  force?: readonly string[];
}

/** Unfathomable's own fields of a view. */
export interface TableView {
  settings: Settings;
  /** Missing in a base game. */
  expansions?: ExpansionViews;
  phase: Phase;
  /** Counts every player's turns from 1; 0 during setup. */
  turn: number;
  current: Seat;
  /** Who is taking actions and how many they have left, while anyone is. */
  acting: { seat: Seat; left: number } | null;
  dials: Record<Resource, number>;
  tracks: Record<Track, number>;
  waypoints: readonly string[];
  distance: number;
  awakened: boolean;
  spaces: Record<SpaceId, SpaceView>;
  monarchs: Record<Monarch, WaterSpace | 'deep'>;
  deepOnesInDeep: number;
  supply: { deepOnes: number; passengers: number };
  /** M03 holds for the rest of this turn. */
  barricaded: boolean;
  /** The once-per-turn actions that are spent. */
  used: readonly Source[];
  titles: Record<Title, Seat | null>;
  players: PlayerView[];
  /** How many cards each deck holds. */
  decks: PerSkill<number> & Record<DeckName | 'chaos' | 'damage' | 'loyalty', number>;
  /** The top card of each discard pile. */
  discards: PerSkill<SkillCardId | null> & { mythos: string | null };

  /** This seat's skill cards, sorted. */
  hand: SkillCardId[];
  /** This seat's face-down loyalty cards, sorted. */
  loyaltyCards: Loyalty[];
  /** What all of this seat's cards make it (U114); `null` for a spectator. */
  loyalty: Loyalty | null;

  /** The mythos card being resolved. */
  mythos: string | null;
  /** `number` counts the game's checks from 0. `total` is `null` until the pile is shown. */
  check: (Check & { number: number; total: number | null }) | null;
  roll: (Roll & { result: number | null }) | null;
  defeat: Defeat | null;
  /** The window that is open. */
  window: ReactionWindow | null;
  /** A secret look at a deck. `cards` is `null` for everyone else. */
  looking: { seat: Seat; deck: DeckName; count: number; cards: readonly string[] | null } | null;

  record: readonly RecordEntry[];
  wasted: readonly Waste[];
  known: Knowledge[];
  /** Who added which cards to each check; `null` until the game is over. */
  contributions: readonly Contribution[] | null;
}

/** `G` on a client of Unfathomable. */
export interface UnfathomableView
  extends ViewOf<UnfathomableUnions, UnfathomableResume>, TableView {}
/** A prompt of Unfathomable, as a union by `kind`. */
export type UnfathomablePrompt = PromptOf<UnfathomableUnions>;
/** An option of Unfathomable, as a union by `move`. */
export type UnfathomableOption = OptionOf<UnfathomableUnions>;
/** An event of Unfathomable, as a union by `type`. */
export type UnfathomableEvent = EventOf<UnfathomableUnions>;
