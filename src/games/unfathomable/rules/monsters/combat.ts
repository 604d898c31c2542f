/** Attacks, and the cards that make them (U42, U88). */
import type { Seat } from '../../../../engine/contract';
import { must } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { SPACES, type SpaceId } from '../../cards/board';
import type { Effects } from '../../cards/effects';
import type { Figure, Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { itemCard } from '../card-set';
import { rollFor } from '../checks/dice';
import type { EffectRule } from '../effects/effect-rule';
import { NO_FIELDS, NO_LIMITS, notOnWeapon } from '../effects/effect-rule';
import {
  anyDeepOnes,
  attackTargets,
  BASIC_ATTACK,
  canBegin,
  enemiesIn,
  readyWeapons,
  relyOn,
} from '../effects/targets';
import { itemsWith, markUsed } from '../powers/powers';
import { isHuman, playerAt, type Player, type State } from '../state';
import {
  ACCEPT,
  ask,
  askAbout,
  DECLINE,
  DONE,
  itemOptions,
  resolving,
  type Rule,
  type StepOf,
  type Steps,
} from '../step-types';

export const TO_HIT_DEEP_ONE = 4;
export const TO_HIT_CHARACTER = 6;
export const SHRIVEL = { needs: 6, againstDeepOne: 2 };
export const RAMPAGE = { unarmed: 4, armed: 3 };
export const FIGHT_UNARMED: RawOptionOf<'fightUnarmed'> = { move: 'fightUnarmed', args: {} };

interface Aim {
  space: SpaceId;
  target: Figure;
}
type Attack = Omit<StepOf<'attack'>, 'scope'>;

/** One attack roll, by a character or a Deep One. */
export function strike(
  state: State,
  scope: Scope,
  attacker: Figure,
  { space, target }: Aim,
  bonus = 0,
  reroll = false,
): Steps {
  emit(state, { type: 'attacked', attacker, target, space });
  const needs = target === 'deepOne' ? TO_HIT_DEEP_ONE : TO_HIT_CHARACTER;
  return rollFor(scope, { for: 'attack', attacker, target, space, needs }, bonus, reroll);
}

export function bonusOf(
  state: State,
  you: Player,
  { bonus = 0, basic }: Attack,
  space: SpaceId,
): number {
  const sharpness = basic ? itemsWith(state, you, 'sharp').length : 0;
  if (bonus !== 'perEnemy') return bonus + sharpness;
  const others = enemiesIn(state, you, [space]).filter(({ args }) => args.target !== 'deepOne');
  return sharpness + others.length + (isHuman(you) ? state.deepOnes[space] : 0);
}

export function attackWith(state: State, scope: Scope, attack: Attack, aim: Aim): Steps {
  const bonus = bonusOf(state, playerAt(state, scope.you), attack, aim.space);
  return strike(state, scope, scope.you, aim, bonus, attack.reroll);
}

export const attack: EffectRule<'attack', 'attack'> = {
  fields: (is) => ({
    reach: is.oneOf('here', 'adjacent'),
    bonus: is.optional(is.numberOr(-7, 7, 'perEnemy')),
    reroll: is.flag,
    basic: is.flag,
  }),
  hasTarget: (state, you, { reach }) => attackTargets(state, you, reach).length > 0,
  limits: NO_LIMITS,
  ask: (state, step) =>
    askAbout(step, 'target', attackTargets(state, playerAt(state, step.scope.you), step.reach)),
  answer: (state, step, { args }) => attackWith(state, step.scope, step, args),
};

export const shrivel: EffectRule<'shrivel', 'attack'> = {
  fields: NO_FIELDS,
  hasTarget: (state, you) => anyDeepOnes(state, SPACES) || enemiesIn(state, you, SPACES).length > 0,
  limits: NO_LIMITS,
  ask(state, step) {
    const targets = enemiesIn(state, playerAt(state, step.scope.you), SPACES);
    return askAbout(
      step,
      'target',
      targets.map(({ move, args }) => ({ move, args, shrivel: true })),
    );
  },
  answer(state, { scope }, { args: { space, target } }, attacker) {
    emit(state, { type: 'attacked', attacker, target, space, shrivel: true });
    const reason = { for: 'shrivel', attacker, target, space, needs: SHRIVEL.needs } as const;
    return rollFor(scope, reason, target === 'deepOne' ? SHRIVEL.againstDeepOne : 0);
  },
};

export function wield(state: State, you: Seat, id: string): { scope: Scope; effects: Effects } {
  const source = { type: 'item', id } as const;
  const { effects, needs, oncePerTurn } = must(itemCard(state, id).action, 'a weapon’s action');
  relyOn(state, needs);
  if (oncePerTurn) markUsed(state, source);
  emit(state, { type: 'used', seat: you, source });
  return { scope: { you, source }, effects };
}

/** Quick Draw. */
export const useWeapon: EffectRule<'useWeapon', 'chooseItem'> = {
  fields: NO_FIELDS,
  hasTarget: (state, you) => readyWeapons(state, you).length > 0,
  limits: { starts: 'anything', problem: notOnWeapon },
  ask: (state, step) =>
    askAbout(step, 'weapon', itemOptions(readyWeapons(state, playerAt(state, step.scope.you)))),
  answer(state, _step, { args }, seat) {
    const { scope, effects } = wield(state, seat, args.item);
    return resolving(effects, scope);
  },
};

function repeatedly(scope: Scope, effects: Effects, times: number): Steps {
  const steps = resolving(effects, scope);
  return times > 1 ? [...steps, { type: 'again', scope, effects, left: times - 1 }] : steps;
}

export const rampage: EffectRule<'rampage', 'fightUnarmed' | 'chooseItem' | 'decline'> = {
  fields: NO_FIELDS,
  hasTarget: (state, you) =>
    attackTargets(state, you, 'here').length > 0 || readyWeapons(state, you).length > 0,
  limits: { starts: 'anything', problem: notOnWeapon },
  ask(state, step) {
    const you = playerAt(state, step.scope.you);
    const unarmed = attackTargets(state, you, 'here').length > 0 ? [FIGHT_UNARMED] : [];
    return askAbout(step, 'weapon', [
      ...unarmed,
      ...itemOptions(readyWeapons(state, you)),
      DECLINE,
    ]);
  },
  answer(state, step, option, seat) {
    if (option.move === 'decline') return DONE;
    if (option.move === 'fightUnarmed')
      return repeatedly(step.scope, [BASIC_ATTACK], RAMPAGE.unarmed);
    const { scope, effects } = wield(state, seat, option.args.item);
    return repeatedly(scope, effects, RAMPAGE.armed);
  },
};

export const again: Rule<'again', 'accept' | 'decline'> = {
  ask(state, { scope, effects, left }) {
    const { you, source } = scope;
    const possible =
      source.type === 'item'
        ? readyWeapons(state, playerAt(state, you)).includes(source.id)
        : canBegin(state, effects, scope);
    return possible ? ask(you, { kind: 'again', source, effects, left }, [ACCEPT, DECLINE]) : DONE;
  },
  answer: (_state, { scope, effects, left }, { move }) =>
    move === 'accept' ? repeatedly(scope, effects, left) : DONE,
};
