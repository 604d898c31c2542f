/** What a fish card is (F5). A card is data: its text is made from this record. */
import type { BaseCondition } from '../rules/conditions';
import type { BaseIcon } from '../rules/icons';
import type {
  AddedCardFields,
  AddedCondition,
  AddedGain,
  AddedIcon,
  ExpansionName,
} from '../types/added';

export const DIVE_SITES = ['blue', 'purple', 'green'] as const;
/** A column of the ocean (F8). */
export type DiveSite = (typeof DIVE_SITES)[number];

export const ZONES = ['sunlight', 'twilight', 'midnight'] as const;
/** A band of rows (F9). */
export type Zone = (typeof ZONES)[number];

export const CARD_ZONES = [...ZONES, 'deepWater'] as const;
/** Where a card may be placed. `deepWater` is row 5 alone (F26). */
export type CardZone = (typeof CARD_ZONES)[number];

export const AREAS = [...DIVE_SITES, ...CARD_ZONES, 'estuary'] as const;
/** A column, zone or row that an ability names. `estuary` is row 0 (F9). */
export type Area = (typeof AREAS)[number];

export const SIZES = ['small', 'medium', 'large'] as const;
/** Follows from a fish's length (F6). */
export type Size = (typeof SIZES)[number];

export const TAGS = ['predator', 'bioluminescent', 'camouflage', 'electric', 'venomous'] as const;
/** An icon on a card (F7). */
export type Tag = (typeof TAGS)[number];

/** The fish that an egg on each is for (F48). */
export type FishMatch = Area | Size | Tag;

/** A benefit that one icon gives (F44-F47, F50-F53). */
export type Icon = BaseIcon | AddedIcon;

export type BaseGain =
  | { readonly type: 'icons'; readonly icons: readonly Icon[] }
  | { readonly type: 'eggOnEach'; readonly match: FishMatch }
  | { readonly type: 'playFish'; readonly area: Area };

/** What an ability gives. A repeated icon is one more benefit. */
export type Gain = BaseGain | AddedGain;

/** What must hold for a fish's game-end points (F78). The consumed counts are minimums. */
export type Condition = BaseCondition | AddedCondition;

export const TIMINGS = ['whenPlayed', 'ifActivated', 'gameEnd'] as const;
/** When an ability resolves (F63-F65). */
export type Timing = (typeof TIMINGS)[number];

/** An ability that gives benefits, to its owner or to all players (F66). */
export interface BenefitAbility {
  readonly when: Timing;
  readonly allPlayers?: true;
  readonly gain: Gain;
}

/** An ability that scores points if a condition holds at the end (F78). */
export interface PointsAbility {
  readonly when: 'gameEnd';
  readonly points: number;
  readonly condition: Condition;
  /** For a condition that counts something. */
  readonly atLeast?: number;
}

/** A card's one ability. */
export type Ability = BenefitAbility | PointsAbility;

/** What playing a fish takes (F22-F25). A missing field is none. */
export interface Cost {
  readonly cards?: number;
  readonly eggs?: number;
  readonly young?: number;
  readonly schools?: number;
  readonly consume?: true;
}

/** The id of a fish card, the same in views, options and events. */
export type CardId = string;

/** A fish card. */
export interface FishCard extends AddedCardFields {
  readonly id: CardId;
  readonly name: string;
  readonly latin?: string;
  /** Dealt from the starter pile (F14). */
  readonly starter?: true;
  /** It is in the deck only when this expansion is in play. */
  readonly expansion?: ExpansionName;
  readonly cost: Cost;
  readonly zones: readonly CardZone[];
  /** The one column that the card may go in (F27). */
  readonly band?: DiveSite;
  readonly points: number;
  readonly lengthCm: number;
  /** A doubled tag stands twice. */
  readonly tags: readonly Tag[];
  readonly ability: Ability;
}

/** F6: small is under 50 cm, and large is from 150 cm. */
export function sizeOf(lengthCm: number): Size {
  if (lengthCm < 50) return 'small';
  return lengthCm < 150 ? 'medium' : 'large';
}

/** Changes to our deck, and to that of any expansion: `remove` comes first. */
export interface FishChanges {
  add?: readonly FishCard[];
  /** By id. */
  remove?: readonly CardId[];
}
