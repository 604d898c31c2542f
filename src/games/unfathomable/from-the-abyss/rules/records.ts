/** What the expansion's records are written with. */
import type { Seat } from '../../../../engine/contract';
import { must } from '../../../../engine/lists';
import type { SkillCardId, SkillType } from '../../cards/components';
import type { Effect } from '../../cards/effects';
import { ALWAYS, NO_FIELDS, NO_LIMITS, type EffectRule } from '../../rules/effects/effect-rule';
import {
  inBrig,
  isHuman,
  playerAt,
  playersInOrder,
  type Player,
  type State,
} from '../../rules/state';
import {
  ask,
  DECLINE,
  type EffectStep,
  type RawPrompts,
  type Rule,
  type Step,
  type Steps,
} from '../../rules/step-types';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf, UnfathomableRawOption } from '../../types/moves';
import type { AllyId } from '../types/pieces';

type AnyMove = UnfathomableRawOption['move'];

/** The records of these effects, which may be answered with the named moves. */
export type EffectRules<Type extends Effect['type'], Move extends AnyMove = never> = {
  [Each in Type]: EffectRule<Each, Move>;
};

/** The rules of these steps. One of the base game's is used in place of that game's, part by part. */
export type Rules<Type extends Step['type'], Move extends AnyMove = never> = {
  [Each in Type]: Rule<Each, Move>;
};

export const ANYWHERE = { hasTarget: ALWAYS, limits: NO_LIMITS };
export const PLAIN = { fields: NO_FIELDS, ...ANYWHERE };

/** What a rule of the base game does when nobody is asked. */
export function runBase<Of>(
  rule: { run?(state: State, step: Of): Steps },
  state: State,
  step: NoInfer<Of>,
): Steps {
  return must(rule.run, 'a rule that runs')(state, step);
}

export function askBase<Of, Option>(
  rule: { ask?(state: State, step: Of): RawPrompts<Option> },
  state: State,
  step: NoInfer<Of>,
): RawPrompts<Option> {
  return must(rule.ask, 'a rule that asks')(state, step);
}

export function answerBase<Of, Option>(
  rule: { answer?(state: State, step: Of, option: Option, seat: Seat): Steps },
  ...args: [State, NoInfer<Of>, NoInfer<Option>, Seat]
): Steps {
  return must(rule.answer, 'a rule that takes an answer')(...args);
}

export const you = (state: State, { scope }: { scope: Scope }): Player =>
  playerAt(state, scope.you);

export const freeHumans = (state: State): Player[] =>
  playersInOrder(state).filter((player) => isHuman(player) && !inBrig(player));

export const allyOptions = (allies: readonly (AllyId | 'top')[]): RawOptionOf<'chooseAlly'>[] =>
  allies.map((ally) => ({ move: 'chooseAlly', args: { ally } }));

export const cardOptions = (cards: readonly SkillCardId[]): RawOptionOf<'chooseCard'>[] =>
  [...new Set(cards)].sort().map((card) => ({ move: 'chooseCard', args: { card } }));

/** The options and a way out, or nothing if there are none. */
export const orDecline = <Option>(
  options: readonly Option[],
): (Option | RawOptionOf<'decline'>)[] => (options.length === 0 ? [] : [...options, DECLINE]);

/** As `askAbout`, for the expansion's own kinds of prompt. */
export function askForEffect<Option>(
  { scope, ...effect }: EffectStep,
  kind: 'horror' | 'pieces',
  options: readonly Option[],
): RawPrompts<Option> {
  return ask(scope.you, { kind, source: scope.source, effect }, options);
}

/** Whether what is being resolved is part of an action of this seat's, or of one that it has led to. */
export const isInActionOf = (state: State, seat: Seat): boolean =>
  state.stack.some(
    (step) => step.type === 'actions' && step.seat === seat && step.inAction === true,
  );

/** A draw from named decks, as one step. */
export const drawing = (scope: Scope, from: readonly SkillType[]): Step => ({
  type: 'drawFrom',
  scope,
  from: [...from],
  count: from.length,
});
