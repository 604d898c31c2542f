/** What Sharks & Reefs adds to Finspan's unions. */
import type { Seat } from '../../../engine/contract';
import type { PickRule } from '../../../engine/state';
import type { CardId, DiveSite, Icon, Size, Tag } from '../cards/card';
import type { SpaceId } from '../cards/mat';
import type { BenefitSource } from '../types/moves';

/** One player's coral, by dive site. */
export type Reefs = Readonly<Record<DiveSite, number>>;

/** `G.expansions.sharksAndReefs`. */
export interface ReefTable {
  /** In seat order. */
  readonly reefs: readonly Reefs[];
  readonly nautomaCoral: number;
  readonly reefHidesTwilight: boolean;
}

export interface ReefTableOptions {
  /** With Sharks & Reefs: the other reading of S5, in which no dive earns a twilight bonus. */
  reefHidesTwilight?: boolean;
}

/** The coral that a card's column must already have (S8). `reef` confines it to one column (S9). */
export interface CoralNeed {
  readonly coral: number;
  readonly reef?: DiveSite;
}

export type ReefIcon = `${DiveSite}Coral` | 'anyCoral' | 'scatter' | 'anyConsume';

/** An ability that plays another fish: for free (S17-S19), or by a reef with so much coral (S20). */
export type PlayGain =
  | { readonly type: 'playFree'; readonly only?: Size | Tag; readonly ifNoCoral?: true }
  | { readonly type: 'playByReef'; readonly coral: number };

/** S21: `first`, and then `second` if the fish's own reef has `coral`. `reef` is the colour printed. */
export interface TwoParts {
  readonly type: 'twoParts';
  readonly first: readonly Icon[];
  readonly coral: number;
  readonly reef?: DiveSite;
  readonly second: readonly Icon[];
}

export type ReefGain = PlayGain | TwoParts;

export type ReefCondition = 'everyReef' | 'ownReef';

export type ReefGoal =
  'sunlightFish' | 'discards' | 'coral' | 'differentTags' | 'lowPointFish' | 'highPointFish';

export type ReefStep =
  | { type: 'reef'; seat: Seat; site: DiveSite }
  | { type: 'extraPlay'; seat: Seat; source: BenefitSource; gain: PlayGain }
  | { type: 'firstPart'; seat: Seat; source: BenefitSource; gain: TwoParts }
  | { type: 'secondPart'; seat: Seat; source: BenefitSource; gain: TwoParts };

export type ReefOption =
  /** With an egg or a young from a space, or with a card. */
  | { move: 'buyCoral'; args: { space: SpaceId } | { card: CardId } }
  | { move: 'addCoral'; args: { reef: DiveSite } }
  | { move: 'scatter'; args: { from: SpaceId; spaces: readonly SpaceId[] }; pick: PickRule }
  | { move: 'scatterYoung'; args: { space: SpaceId } }
  | { move: 'feed'; args: { card: CardId; space: SpaceId } };

export type ReefPrompt =
  /** `buyCoral` for each way to pay, or `skip`. */
  | { kind: 'reef'; site: DiveSite; coral: number }
  /** `playFish` on the terms of `gain`, or `skip`. */
  | { kind: 'extraPlay'; source: BenefitSource; gain: PlayGain };

export type ReefEvent =
  | ({ type: 'coralPaid'; seat: Seat; reef: DiveSite } & ({ space: SpaceId } | { card: CardId }))
  /** `coral` is the new total, here and for the Nautoma. */
  | { type: 'coralAdded'; seat: Seat; reef: DiveSite; coral: number }
  | { type: 'reefPassed'; seat: Seat; reef: DiveSite; why: 'full' | 'cannotPay' }
  | { type: 'scattered'; seat: Seat; from: SpaceId; spaces: readonly SpaceId[] }
  /** The fish's reef has `has` coral, where its ability asks for `needs`: for 0, exactly. */
  | { type: 'wrongCoral'; seat: Seat; card: CardId; needs: number; has: number }
  | { type: 'nautomaGrewCoral'; eggs: number; coral: number };

export type ReefProblem =
  | { code: 'needsCoral'; card: CardId; need: CoralNeed }
  | { code: 'notOnTerms'; card: CardId; gain: PlayGain };

export interface ReefCardFields {
  readonly need?: CoralNeed;
}

/** Points, in a game with Sharks & Reefs (S23, S30). */
export interface ReefScoreLines {
  coral?: number;
  fullReefs?: number;
}

export interface ReefPlayerSpec {
  /** With Sharks & Reefs. A reef that is left out is empty. */
  reefs?: Partial<Reefs>;
}

export interface ReefNautomaSpec {
  /** With Sharks & Reefs. */
  coral?: number;
}
