/** Every record that can lie on the stack. Each holds open facts only. */
import type { Seat } from '../../../engine/contract';
import type { RawPrompt, StepRule } from '../../../engine/steps';
import type { SpaceId } from '../cards/board';
import type { CrisisChoice } from '../cards/cards';
import type { CharacterId, DeckName, Monarch, SkillCardId, SkillType } from '../cards/components';
import type { BaseEffect, Effect, Effects, SkillCheck } from '../cards/effects';
import type { AddedFrameFields, AddedStep } from '../types/added';
import type {
  RawOptionOf,
  EffectPromptFields,
  UnfathomableRawOption,
  UnfathomablePromptFields,
} from '../types/moves';
import type {
  Blow,
  Check,
  Defeat,
  Figure,
  ReactionWindow,
  Roll,
  Scope,
  Source,
} from '../types/in-progress';
import type { SkillCounts, State, UnfathomableUnions } from './state';

/** What the expansions note in a frame. */
type Added<Type extends keyof AddedFrameFields> = Partial<AddedFrameFields[Type]>;

/** An effect of a card, carried by value. */
export type EffectStep = Effect & { scope: Scope };

/** Below the steps of a roll; when its turn comes, the result is used. */
export interface RollFrame extends Roll, Added<'rolling'> {
  type: 'rolling';
  /** The attack's weapon still allows a reroll. */
  reroll: boolean;
  /** The once-per-roll items that are spent. */
  spent: string[];
}

/** Below the steps of a check; when its turn comes, the cards are discarded. */
export interface CheckFrame extends Check, Added<'check'> {
  type: 'check';
  number: number;
  /** The once-per-check abilities and items that are spent. */
  spent: string[];
  /** How many lucky items will taint the chaos deck on a pass. */
  luck: number;
  changes: { seat: Seat; amount: number }[];
  /** What the pile's face-down cards can be, for `sample`: each hand's `mayHold` as it added. */
  heldBefore: (SkillCounts | null)[];
  chaosWasTainted: boolean;
  namedBy?: Seat;
}

type TurnStep =
  | { type: 'chooseCharacter'; seat: Seat; chosen: (CharacterId | null)[]; startingCards: number }
  | { type: 'embark'; characters: CharacterId[]; startingCards: number }
  | { type: 'firstLoyalty' }
  | { type: 'startTurn'; seat: Seat }
  | { type: 'chooseImprovement'; seat: Seat }
  | { type: 'receiveSkills' }
  | { type: 'drawFrom'; scope: Scope; from: SkillType[]; count: number }
  | { type: 'actionStep' }
  /** `own` is the current player's action step, as against an action that `cause` has lent. */
  /** `walked`: the last action was a move. */
  | ({
      type: 'actions';
      seat: Seat;
      left: number;
      own: boolean;
      begun: boolean;
      walked?: boolean;
      cause?: Source;
    } & Added<'actions'>)
  | { type: 'mythosStep' }
  | { type: 'discardStep' }
  | { type: 'endTurn' };

type ActionStep =
  /** Below the effects of a played skill card; when its turn comes, the card is discarded. */
  | ({ type: 'cardInPlay'; seat: Seat; card: SkillCardId } & Added<'cardInPlay'>)
  | { type: 'drawOneDeck'; scope: Scope; count: number }
  | { type: 'again'; scope: Scope; effects: Effects; left: number }
  /** `refused` lists the offers that were turned down, so that none is made twice. */
  | { type: 'offer'; seat: Seat; refused: { item: string; to: Seat }[] }
  | { type: 'answerOffer'; from: Seat; to: Seat; item: string }
  | { type: 'giveLoyalty'; seat: Seat; reason: 'awakening' | 'reveal' }
  | { type: 'shedHumanity'; seat: Seat }
  | { type: 'swapForTreachery'; seat: Seat };

type MythosStep =
  | { type: 'drawMythos' }
  /** Below all that a mythos card does; when its turn comes, the card is discarded or kept. */
  | { type: 'mythos'; card: string; keptBy: Seat | null; spreadBy: Seat | null }
  | { type: 'crisis'; card: string; crisis: SkillCheck | CrisisChoice }
  | { type: 'crisisChoice'; scope: Scope; crisis: CrisisChoice }
  | { type: 'chooseTrack'; card: string };

type CheckStep =
  | CheckFrame
  | { type: 'addChaos' }
  | { type: 'contribute'; seat: Seat }
  | { type: 'showPile' }
  | { type: 'checkResult' };

type WindowStep =
  | { type: 'window'; window: ReactionWindow }
  | { type: 'round'; window: ReactionWindow; asked: Seat[] }
  | { type: 'reacting'; window: ReactionWindow; played: boolean };

type BoardStep =
  | RollFrame
  | { type: 'throwDie' }
  /** A `counted` defeat adds to the `countRoll` below it. */
  | { type: 'threat'; defeat: Defeat; counted: boolean; blow?: Blow }
  | { type: 'defeat'; defeat: Defeat; counted: boolean; blow?: Blow }
  | { type: 'countRoll'; scope: Scope; count: number; effects: Effects }
  /** The space of each Deep One that has yet to activate, in the order of U9. */
  | { type: 'swarm'; scope: Scope; left: SpaceId[]; inOrder: boolean }
  | { type: 'deepOneActs'; scope: Scope; space: SpaceId }
  | { type: 'monarchSwims'; monarch: Monarch }
  | {
      type: 'moveFigure';
      scope: Scope;
      figure: Figure;
      from: SpaceId;
      to: 'adjacent' | 'open';
      optional: boolean;
    }
  | { type: 'arrive' }
  | { type: 'banish' }
  | { type: 'awaken' }
  | {
      type: 'takeCard';
      scope: Scope;
      deck: DeckName;
      rest: 'bottom' | 'shuffle';
      optional: boolean;
    }
  | { type: 'arrange'; scope: Scope; deck: DeckName; optional: boolean };

type OwnStep = TurnStep | ActionStep | MythosStep | CheckStep | WindowStep | BoardStep;
export type BaseStep = (BaseEffect & { scope: Scope }) | OwnStep;
export type Step = EffectStep | OwnStep | AddedStep;
export type Steps = readonly Step[];
export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

/** The rule for one type of step, whose prompts are answered with the named moves. */
export type Rule<
  Type extends Step['type'],
  Move extends UnfathomableRawOption['move'] = never,
> = StepRule<UnfathomableUnions, State, StepOf<Type>, RawOptionOf<Move>>;

export type RawPrompts<RawOption> = readonly RawPrompt<UnfathomableUnions, RawOption>[];

export const DONE: readonly never[] = [];
export const ACCEPT: RawOptionOf<'accept'> = { move: 'accept', args: {} };
export const DECLINE: RawOptionOf<'decline'> = { move: 'decline', args: {} };

/** The steps that resolve a card's effects. */
export function resolving(effects: Effects | undefined, scope: Scope): Step[] {
  return effects ? effects.map((effect) => ({ scope, ...effect })) : [];
}

/** A scope with other fields. A spread would give each such scope a shape of its own, which is slow to read. */
export const rescoped = (scope: Scope, changes: Partial<Scope>): Scope =>
  Object.assign({}, scope, changes);

/** Asks one seat, unless there is nothing to choose from. */
export function ask<RawOption>(
  seat: Seat,
  fields: UnfathomablePromptFields,
  options: readonly RawOption[],
  secret = false,
): RawPrompts<RawOption> {
  return options.length === 0 ? DONE : [{ seat, fields, options, secret }];
}

/** Asks "you" for the choice that an effect needs. */
export function askAbout<RawOption>(
  step: EffectStep,
  kind: EffectPromptFields['kind'],
  options: readonly RawOption[],
): RawPrompts<RawOption> {
  const { scope, ...effect } = step;
  return ask(scope.you, { kind, source: scope.source, effect }, options);
}

export function spaceOptions(
  spaces: readonly (SpaceId | 'supply')[],
): RawOptionOf<'chooseSpace'>[] {
  return spaces.map((space) => ({ move: 'chooseSpace', args: { space } }));
}

/** The space of a `chooseSpace` that did not offer the supply. */
export function chosenSpace({ args: { space } }: RawOptionOf<'chooseSpace'>): SpaceId {
  if (space === 'supply') throw new Error('The supply is not a space.');
  return space;
}

export function seatOptions(players: readonly { seat: Seat }[]): RawOptionOf<'chooseSeat'>[] {
  return players.map(({ seat }) => ({ move: 'chooseSeat', args: { seat } }));
}

export function itemOptions(items: readonly string[]): RawOptionOf<'chooseItem'>[] {
  return items.map((item) => ({ move: 'chooseItem', args: { item } }));
}
