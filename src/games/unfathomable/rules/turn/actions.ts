/** Taking actions (U38). `action-options.ts` has which ones are offered. */
import type { Seat } from '../../../../engine/contract';
import { must, removeOne } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { findFrame } from '../../../../engine/steps';
import { isDeck } from '../../cards/board';
import type { Action } from '../../cards/cards';
import type { SkillCardId } from '../../cards/components';
import { SKILL_CARDS } from '../../cards/skill-cards';
import { SPACE_ACTIONS, type SpaceActionId } from '../../cards/space-actions';
import type { Scope, Source } from '../../types/in-progress';
import type { ActionOption, UnfathomablePromptFields, Usable } from '../../types/moves';
import { ALWAYS, NO_FIELDS, type EffectRule } from '../effects/effect-rule';
import { discardCards, takeFromHand, toDiscardPiles } from '../effects/hands';
import { startTrade } from '../effects/items';
import { BASIC_ATTACK, relyOn } from '../effects/targets';
import { attackWith } from '../monsters/combat';
import { threaten } from '../monsters/defeat';
import { moveCharacter } from '../monsters/figures';
import { markUsed, spendFeat } from '../powers/powers';
import { repairRoom } from '../ship/damage';
import { rescuePassengers } from '../ship/passengers';
import { inBrig, isHuman, playerAt, type Player, type State } from '../state';
import { ask, DONE, resolving, type Rule, type Step, type StepOf, type Steps } from '../step-types';
import { reveal } from '../traitors/reveal';
import { actionOf, actionOptions } from './action-options';

function begin(state: State, you: Seat, source: Source, action: Action | undefined): Step[] {
  const { effects, needs, oncePerTurn } = must(action, 'the action that was offered');
  relyOn(state, needs);
  if (oncePerTurn || source.type === 'space') markUsed(state, source);
  return resolving(effects, { you, source });
}

function useSpace(state: State, seat: Seat, id: SpaceActionId): Steps {
  const source = { type: 'space', id } as const;
  emit(state, { type: 'used', seat, source });
  const steps = begin(state, seat, source, SPACE_ACTIONS[id]);
  return id === 'boiler-room' ? [...steps, { type: 'window', window: 'afterBoilerRoom' }] : steps;
}

function use(state: State, player: Player, source: Usable): Steps {
  emit(state, { type: 'used', seat: player.seat, source });
  if (source.type === 'feat') spendFeat(player, source.id);
  return begin(state, player.seat, source, actionOf(state, source));
}

/** U46: shown, resolved, then discarded. */
function playCard(state: State, player: Player, card: SkillCardId): Steps {
  const { seat } = player;
  const { action, type } = SKILL_CARDS[card];
  takeFromHand(state, player, [card], 'up');
  state.inPlay.skills.push(card);
  emit(state, { type: 'played', seat, card });
  const steps = begin(state, seat, { type: 'skillCard', id: card }, action);
  if (type === 'lore') steps.push({ type: 'window', window: 'afterLoreCard' });
  return [...steps, { type: 'cardInPlay', seat, card }];
}

export const cardInPlay: Rule<'cardInPlay'> = {
  run(state, { card }) {
    removeOne(state.inPlay.skills, card);
    toDiscardPiles(state, [card]);
    return DONE;
  },
};

export function perform(state: State, player: Player, option: ActionOption): Steps {
  const { seat, space } = player;
  const scope: Scope = { you: seat, source: { type: 'rule', id: 'action' } };
  switch (option.move) {
    case 'move':
      moveCharacter(state, player, option.args.to);
      return DONE;
    case 'attack':
      return attackWith(state, scope, BASIC_ATTACK, option.args);
    case 'rescue':
      rescuePassengers(state, seat, space, 1);
      return DONE;
    case 'trade':
      return startTrade(state, player);
    case 'repair':
      discardCards(state, player, option.args.cards);
      repairRoom(state, player);
      return DONE;
    case 'useSpace':
      return useSpace(state, seat, option.args.action);
    case 'use':
      return use(state, player, option.args);
    case 'playCard':
      return playCard(state, player, option.args.card);
    case 'reveal':
      return reveal(state, player, option.args.card);
    case 'defeatPassenger':
      return isDeck(space)
        ? [threaten({ victim: 'passenger', place: space }, { attacker: seat })]
        : DONE;
    case 'escape':
      discardCards(state, player, option.args.cards);
      return [{ scope, type: 'moveFreely', among: 'open', fromBrig: true }];
    case 'endActions':
      return DONE;
  }
}

const endsStep = (option: ActionOption): boolean =>
  option.move === 'endActions' ||
  (option.move === 'playCard' && SKILL_CARDS[option.args.card].wholeStep === true);

/** It changes nothing, but the table remembers it. One move reaches any space, so a second is idle. */
function noteWaste(
  state: State,
  { seat, walked }: StepOf<'actions'>,
  { move }: ActionOption,
): void {
  if (move !== 'endActions' && !(move === 'move' && walked)) return;
  const { turn, wasted = [] } = state;
  const player = playerAt(state, seat);
  if (!isHuman(player) || inBrig(player)) return;
  if (wasted.some((each) => each.turn === turn && each.seat === seat)) return;
  state.wasted = [...wasted, { type: 'wasted', turn, seat }];
}

/** The frame of a player's actions. What is on offer depends on their hand and their loyalty. */
export const actions: Rule<'actions', ActionOption['move']> = {
  ask(state, { seat, left, own, begun, cause }) {
    if (left === 0) return DONE;
    const player = playerAt(state, seat);
    const fields: Extract<UnfathomablePromptFields, { kind: 'action' }> = { kind: 'action', left };
    if (cause) fields.cause = cause;
    if (inBrig(player)) fields.jailed = true;
    return ask(seat, fields, actionOptions(state, player, own && !begun), true);
  },
  answer(state, step, option, seat) {
    noteWaste(state, step, option);
    step.walked = option.move === 'move';
    step.left = endsStep(option) ? 0 : step.left - 1;
    step.begun = true;
    return [...perform(state, playerAt(state, seat), option), step];
  },
};

const lend = ({ you: seat, source: cause }: Scope, left: number): Step => ({
  type: 'actions',
  seat,
  left,
  own: false,
  begun: false,
  cause,
});

/** In your own action step they add to it; at any other time you take them at once. */
function frameToAddTo(state: State, seat: Seat): StepOf<'actions'> | undefined {
  for (const step of state.stack) {
    if (step.type === 'actions' && step.own && step.seat === seat) return step;
  }
  const innermost = findFrame(state, 'actions');
  return innermost?.seat === seat ? innermost : undefined;
}

export const extraActions: EffectRule<'extraActions'> = {
  fields: (is) => ({ count: is.number(1, 3) }),
  hasTarget: ALWAYS,
  limits: { starts: 'anything' },
  run(state, { scope, count }) {
    const { you, source: cause } = scope;
    emit(state, { type: 'actionsGained', seat: you, count, cause });
    const frame = frameToAddTo(state, you);
    if (!frame) return [lend(scope, count)];
    frame.left += count;
    return DONE;
  },
};

/** Coordinated Effort. */
export const actNow: EffectRule<'actNow'> = {
  fields: NO_FIELDS,
  hasTarget: ALWAYS,
  limits: { starts: 'anything' },
  run(state, { scope }) {
    emit(state, { type: 'actionsGained', seat: scope.you, count: 1, cause: scope.source });
    return [lend(scope, 1)];
  },
};
