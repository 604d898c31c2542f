/** A24-A28: using allies. */
import type { Seat } from '../../../../engine/contract';
import { repeat, without } from '../../../../engine/lists';
import { emit } from '../../../../engine/state';
import { DIE_SPACES, ROOMS, type Room } from '../../cards/board';
import { rollFor } from '../../rules/checks/dice';
import { rolledSpace } from '../../rules/checks/roll-results';
import { ALWAYS, NO_FIELDS, NO_LIMITS } from '../../rules/effects/effect-rule';
import { discardCards, payment } from '../../rules/effects/hands';
import { hasPower, isUsed, markUsed, mythosWith } from '../../rules/powers/powers';
import { repairRoom } from '../../rules/ship/damage';
import { isOverrun } from '../../rules/ship/places';
import { inBrig, isHuman, type Player, type State } from '../../rules/state';
import {
  ask,
  askAbout,
  chosenSpace,
  DONE,
  resolving,
  spaceOptions,
  type Steps,
} from '../../rules/step-types';
import type { Scope } from '../../types/in-progress';
import type { RawOptionOf } from '../../types/moves';
import { ALLIES } from '../cards/allies';
import type { AllyId } from '../types/pieces';
import type { AllyUse } from '../types/play';
import { dropAlly, hasAllyCards, holdAlly, takeAllies } from './ally-deck';
import { abyssOf, alliesHeldBy, change, moving, spaceOfAlly } from './part';
import { allyOptions, orDecline, PLAIN, you, type EffectRules, type Rules } from './records';

const RAISED = { drawn: 2, used: 3 };

/** M146: it bars every rescue and every use of an ally. */
export const isShunned = (state: State, player: Player): boolean =>
  mythosWith(state, player, 'rumors').length > 0;

type Chance = Pick<RawOptionOf<'useAlly'>['args'], 'ally' | 'by'> & { cost: number };

/** The uses that open facts allow, each with its cost. */
export function allyChances(state: State, player: Player): Chance[] {
  const abyss = abyssOf(state);
  const { seat, character: id } = player;
  const chances: Chance[] = [];
  if (!isHuman(player) || isShunned(state, player)) return chances;
  const add = (ally: AllyId, by: AllyUse): void => {
    const cost = by === 'freeUse' || hasPower(player, 'freeAllies') ? 0 : ALLIES[ally].cost;
    if (cost === 0 || player.hand.length > 0) chances.push({ ally, by, cost });
  };
  for (const { ally, space } of abyss.allies) {
    if (space !== player.space) continue;
    if (abyss.freeUses.includes(seat)) add(ally, 'freeUse');
    if (!abyss.usedAlly.includes(seat)) add(ally, 'turn');
  }
  if (hasPower(player, 'lostSouls') && !inBrig(player) && !isUsed(state, { type: 'ability', id })) {
    for (const ally of alliesHeldBy(abyss, seat)) add(ally, 'lostSouls');
  }
  return chances;
}

export function allyUses(state: State, player: Player): RawOptionOf<'useAlly'>[] {
  return allyChances(state, player).flatMap(({ ally, by, cost }): RawOptionOf<'useAlly'>[] => {
    if (cost === 0) return [{ move: 'useAlly', args: { ally, by, cards: [] } }];
    const paid = payment(player.hand, cost);
    return paid
      ? [{ move: 'useAlly', args: { ally, by, cards: paid.args.cards }, pick: paid.pick }]
      : [];
  });
}

function help(state: State, seat: Seat, id: AllyId): Steps {
  const source = { type: 'ally', id } as const;
  emit(state, { type: 'used', seat, source });
  return resolving(ALLIES[id].effects, { you: seat, source });
}

export function useAlly(
  state: State,
  player: Player,
  { ally, by, cards }: RawOptionOf<'useAlly'>['args'],
): Steps {
  const { seat, character: id } = player;
  const { usedAlly, freeUses } = abyssOf(state);
  discardCards(state, player, cards);
  if (by === 'lostSouls') {
    markUsed(state, { type: 'ability', id });
    return help(state, seat, ally);
  }
  change(
    state,
    by === 'turn' ? { usedAlly: [...usedAlly, seat] } : { freeUses: without(freeUses, [seat]) },
  );
  return [
    ...help(state, seat, ally),
    { type: 'wander', scope: { you: seat, source: { type: 'ally', id: ally } }, ally },
  ];
}

/** A28: once the die has named a number. */
export function wanderTo(state: State, scope: Scope, ally: AllyId, result: number): Steps {
  const from = spaceOfAlly(abyssOf(state), ally);
  const spaces = [rolledSpace(DIE_SPACES.room, result), rolledSpace(DIE_SPACES.deck, result)];
  return from ? [moving(scope, ally, from, spaces)] : DONE;
}

export const ALLY_STEPS: Rules<'wander'> & Rules<'spendAllies', 'chooseAlly' | 'decline'> = {
  wander: {
    run: (state, { scope, ally }) =>
      spaceOfAlly(abyssOf(state), ally) ? rollFor(scope, { for: 'wander', ally }) : DONE,
  },

  spendAllies: {
    ask(state, step) {
      const user = you(state, step);
      if (step.left === 0 || !isHuman(user) || isShunned(state, user)) return DONE;
      const options = allyOptions(alliesHeldBy(abyssOf(state), user.seat));
      return ask(
        user.seat,
        { kind: 'ally', source: step.scope.source, purpose: 'use' },
        orDecline(options),
      );
    },
    answer(state, step, option, seat) {
      if (option.move === 'decline' || option.args.ally === 'top') return DONE;
      const steps = help(state, seat, option.args.ally);
      dropAlly(state, option.args.ally);
      step.left -= 1;
      return [...steps, step];
    },
  },
};

export const repairable = (state: State): Room[] =>
  ROOMS.filter((room) => state.damage[room] && !isOverrun(state, room));

export const ALLY_EFFECTS: EffectRules<'freeUses' | 'raiseAllies'> &
  EffectRules<'repairAnywhere', 'chooseSpace'> = {
  freeUses: {
    fields: (is) => ({ count: is.number(1, 3) }),
    hasTarget: ALWAYS,
    limits: NO_LIMITS,
    run(state, { scope, count }) {
      change(state, { freeUses: [...abyssOf(state).freeUses, ...repeat(scope.you, count)] });
      return DONE;
    },
  },

  raiseAllies: {
    fields: NO_FIELDS,
    hasTarget: (state, { seat }) =>
      hasAllyCards(state) || alliesHeldBy(abyssOf(state), seat).length > 0,
    limits: { starts: 'anything' },
    run(state, { scope }) {
      for (const ally of takeAllies(state, RAISED.drawn)) holdAlly(state, scope.you, ally);
      return [
        { type: 'spendAllies', scope, left: RAISED.used },
        { type: 'trimAllies', scope },
      ];
    },
  },

  repairAnywhere: {
    ...PLAIN,
    hasTarget: (state) => repairable(state).length > 0,
    ask: (state, step) => askAbout(step, 'space', spaceOptions(repairable(state))),
    answer(state, _step, option, seat) {
      repairRoom(state, { seat, space: chosenSpace(option) });
      return DONE;
    },
  },
};
