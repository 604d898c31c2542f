/** What a player is asked, and the moves that answer. */
import type { Seat } from '../../../engine/contract';
import type { PickRule } from '../../../engine/state';
import type { NoArgs } from '../../../engine/view';
import type { Area, CardId, Cost, DiveSite, FishMatch, Icon } from '../cards/card';
import type { Week } from '../cards/goal-faces';
import type { BonusStop, SpaceId } from '../cards/mat';
import type { AddedOption, AddedPrompt } from './added';

export type BaseOption =
  | { move: 'playFish'; args: { card: CardId; space: SpaceId } }
  | { move: 'dive'; args: { site: DiveSite } }
  | { move: 'payCards'; args: { cards: readonly CardId[] }; pick: PickRule }
  | { move: 'payEggs'; args: { spaces: readonly SpaceId[] }; pick: PickRule }
  | { move: 'payYoung'; args: { spaces: readonly SpaceId[] }; pick: PickRule }
  | { move: 'paySchools'; args: { spaces: readonly SpaceId[] }; pick: PickRule }
  | { move: 'draw'; args: NoArgs }
  | { move: 'recover'; args: { card: CardId } }
  | { move: 'layEgg'; args: { space: SpaceId } }
  | { move: 'layEggs'; args: { spaces: readonly SpaceId[] }; pick: PickRule }
  | { move: 'hatch'; args: { space: SpaceId } }
  | { move: 'addYoung'; args: { space: SpaceId } }
  | { move: 'moveYoung'; args: { from: SpaceId; to: SpaceId } }
  | { move: 'moveSchool'; args: { from: SpaceId; to: SpaceId } }
  | { move: 'consume'; args: { card: CardId } }
  | { move: 'useAbility'; args: { card: CardId }; space: SpaceId }
  | { move: 'endTurn'; args: NoArgs }
  /** Gives up all that is left of a benefit, or of one's game-end abilities. */
  | { move: 'skip'; args: NoArgs };

/** Every move of Finspan, before it has a label and a prompt id. */
export type FinspanRawOption = BaseOption | AddedOption;

/** The moves with these names. */
export type RawOptionOf<Name extends FinspanRawOption['move']> = Extract<
  FinspanRawOption,
  { move: Name }
>;

/** A part of a cost that is paid. */
export type CostKind = Exclude<keyof Cost, 'consume'>;

/** Where a benefit comes from. A fish's `seat` is its owner, who may not be the one who gains. */
export type BenefitSource =
  | { type: 'bonus'; site: DiveSite; stop: BonusStop }
  | { type: 'fish'; seat: Seat; card: CardId; space: SpaceId }
  | { type: 'nautoma'; card: CardId };

/** Every prompt of Finspan, before it has its id, text and options. */
export type FinspanPromptFields = BasePrompt | AddedPrompt;

export type BasePrompt =
  /** `playFish` or `dive`. `diversLeft` counts the one about to be spent. */
  | { kind: 'turn'; week: Week; diversLeft: number }
  /** One option with a pick: `payCards`, `payEggs`, `payYoung` or `paySchools`. */
  | { kind: 'pay'; card: CardId; space: SpaceId; cost: CostKind; count: number }
  /** Any use of any of the `icons` that are left, or `skip`. */
  | { kind: 'benefit'; source: BenefitSource; icons: readonly Icon[] }
  /** A benefit whose only use just now is a plain draw: the options are `draw`, then `skip`. */
  | { kind: 'draw'; source: BenefitSource; icons: readonly Icon[] }
  /** `layEggs`, whose pick starts with every matching fish, then `skip`. */
  | { kind: 'eggOnEach'; source: BenefitSource; match: FishMatch }
  /** `playFish` into `area`, or `skip`. */
  | { kind: 'playAnother'; source: BenefitSource; area: Area }
  /** Only with the table option `confirmTurns`: the one option `endTurn`. */
  | { kind: 'endTurn' }
  /** `useAbility` for each game-end benefit that has a use just now, or `skip`. */
  | { kind: 'gameEnd' };
