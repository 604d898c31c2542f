import type { Seat } from '../../../engine/contract';
import { must } from '../../../engine/lists';
import { clockwiseFrom, seatIndex, type Core } from '../../../engine/state';
import type { SpaceId, WaterSpace } from '../cards/board';
import {
  SKILL_TYPES,
  type CharacterId,
  type DamageId,
  type DeckName,
  type Loyalty,
  type Monarch,
  type PassengerFace,
  type PerSkill,
  type Resource,
  type SkillCardId,
  type SkillType,
  type StructuralDamage,
  type Title,
  type Track,
} from '../cards/components';
import type { ExpansionStates } from '../types/added';
import type { Reaction, UnfathomableRawOption, UnfathomablePromptFields } from '../types/moves';
import type { UnfathomableRawEvent } from '../types/events';
import type { Contribution, Knowledge, RecordEntry, Waste } from '../types/memory';
import type { UnfathomableOutcome } from '../types/outcome';
import type { ReactionWindow, Source } from '../types/in-progress';
import type { Phase, Settings } from '../types/view';
import type { Step } from './step-types';

export interface UnfathomableUnions {
  step: Step;
  event: UnfathomableRawEvent;
  fields: UnfathomablePromptFields;
  option: UnfathomableRawOption;
  outcome: UnfathomableOutcome;
}

export type SkillCounts = PerSkill<number>;

export interface Player {
  seat: Seat;
  character: CharacterId;
  space: SpaceId;
  /** Secret. Sorted, so that its order says nothing. */
  hand: SkillCardId[];
  mayHold: SkillCounts;
  /** Secret, and sorted: the face-down loyalty cards. */
  loyalty: Loyalty[];
  /** Secret: the awakening's card of a revealed traitor, until it is given away (U113). */
  passing: Loyalty | null;
  revealed: 'hybrid' | 'cultist' | null;
  feat: boolean;
  /** The unused feats of other characters that an expansion has given them. */
  moreFeats?: readonly CharacterId[];
  items: string[];
  improvement: string | null;
  mythos: string[];
  spells: string[];
}

/** A face-down named card, and the seats that know it lies just there. Replaced, never changed. */
export interface Slot {
  readonly card: string;
  readonly seenBy: readonly Seat[];
}

/** `seenBy[n]` are the seats that knew where `cards[n]` lay, and so know that it is being looked at. */
export interface Look {
  seat: Seat;
  deck: DeckName;
  cards: readonly string[];
  seenBy: readonly (readonly Seat[])[];
}

/** A sealed answer whose turn to resolve has not come. */
export interface PendingReaction {
  window: ReactionWindow;
  seat: Seat;
  reaction: Reaction;
}

export type Gift = Extract<Knowledge, { type: 'gift' }>;

/** `seat` knows that `of` holds at least these face-down cards. */
export interface LoyaltyInsight {
  seat: Seat;
  of: Seat;
  cards: readonly Loyalty[];
}

/**
 * A whole game of Unfathomable, secrets included. Its shape is not stable. The top of every deck
 * and pile is its last card. A `readonly` list is replaced, never changed, so copies share it.
 */
export interface UnfathomableState extends Core<UnfathomableUnions> {
  game: 'unfathomable';
  settings: Settings;
  /** Missing in a base game. It is replaced and never changed, so copies share it. */
  expansions?: ExpansionStates;
  /** The step of the turn. A skill check is a phase on top of it. */
  step: Exclude<Phase, 'skillCheck'>;
  turn: number;
  current: Seat;
  /** By seat. Empty until every character is chosen. */
  players: Player[];
  titles: Record<Title, Seat | null>;
  used: readonly Source[];
  barricaded: boolean;

  dials: Record<Resource, number>;
  tracks: Record<Track, number>;
  waypoints: readonly string[];
  awakened: boolean;
  deepOnes: Record<SpaceId | 'deep' | 'supply', number>;
  monarchs: Record<Monarch, WaterSpace | 'deep'>;
  /** Nobody ever sees a face before its defeat, so a token needs none until then. */
  passengers: Record<SpaceId | 'supply', number>;
  damage: Readonly<Record<SpaceId, StructuralDamage | null>>;

  skillDecks: PerSkill<SkillCardId[]>;
  skillDiscards: PerSkill<SkillCardId[]>;
  chaos: SkillCardId[];
  /** As a hand's `mayHold`: the most cards of each type that the chaos deck can contain. */
  chaosMayHold: SkillCounts;
  decks: Record<DeckName, Slot[]>;
  mythosDiscards: string[];
  damageDeck: DamageId[];
  /** U93: all saw Fleeing Passengers go under the damage deck, and no repair has shuffled it since. */
  fleeingLiesLast?: true;
  loyaltyDeck: readonly Loyalty[];
  /** The faces of the passengers still in the game, in the order in which they will turn up. */
  passengerFaces: readonly PassengerFace[];
  /** Cards that left the game unseen. */
  burned: Readonly<Record<DeckName, readonly Slot[]>>;
  /** What left the game face up. */
  gone: Readonly<Record<DeckName | 'damage' | 'passengers', readonly string[]>>;
  /** Face-up cards in the middle of being resolved. */
  inPlay: { skills: SkillCardId[]; mythos: string[]; damage: StructuralDamage[] };

  /** Secret: the cards of the check in progress, until they are shown. */
  pile: SkillCardId[];
  /** Secret: the cards that a seat is looking at, from the top down. They are out of their deck. */
  looking: Look | null;
  /** Secret, and in the order in which they will resolve. */
  pending: readonly PendingReaction[];
  /** Secret: faces that the die shows before chance takes over. Only a position has any. */
  nextRolls: readonly number[];

  /** How many skill checks have begun. */
  checks: number;
  record: readonly RecordEntry[];
  /** A match of the first release has none. */
  wasted?: readonly Waste[];
  /** Each is secret to its seat until the game ends. */
  contributions: readonly Contribution[];
  /** Each is secret to its giver and its receiver. */
  gifts: readonly Gift[];
  insights: readonly LoyaltyInsight[];
}

/** Short for `UnfathomableState`, which nearly every rule takes. */
export type State = UnfathomableState;

export function playerAt(state: State, seat: Seat): Player {
  return must(state.players[seatIndex(seat)], 'a character for one of its seats');
}

/** Every player, in the order of U53. */
export function playersInOrder(state: State): Player[] {
  return clockwiseFrom(state, state.current).map((seat) => playerAt(state, seat));
}

/** Anyone who has not revealed, hidden traitors included. */
export const isHuman = (player: Player): boolean => player.revealed === null;
export const inBrig = (player: Player): boolean => player.space === 'brig';

export function holderOf(state: State, title: Title): Seat {
  return must(state.titles[title], `a holder of the title ${title}`);
}

export function remember(state: State, entry: RecordEntry): void {
  state.record = [...state.record, entry];
}

/** The six types are written out, so that every such record has the same shape. */
export function perSkill<Value>(
  value: (type: SkillType) => Value,
  types: readonly SkillType[],
): PerSkill<Value> {
  const all: PerSkill<Value> = {
    influence: value('influence'),
    lore: value('lore'),
    observation: value('observation'),
    strength: value('strength'),
    will: value('will'),
    treachery: value('treachery'),
  };
  for (const type of types.slice(SKILL_TYPES.length)) all[type] = value(type);
  return all;
}

export const noSkills = (types: readonly SkillType[]): SkillCounts => perSkill(() => 0, types);

export const ofType = <Value>(all: PerSkill<Value>, type: SkillType): Value =>
  must(all[type], 'a skill deck that a card names');

export function addCount(counts: SkillCounts, type: SkillType, by: number): void {
  counts[type] = ofType(counts, type) + by;
}
