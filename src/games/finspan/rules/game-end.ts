/** The game-end benefits, which come before any scoring (F74-F77). */
import { must } from '../../../engine/lists';
import { clockwiseFrom, emit, makeFinal } from '../../../engine/state';
import { endGame } from '../../../engine/steps';
import type { AnyStepRule } from '../expansion';
import type { RawOptionOf } from '../types/moves';
import { startAbility, triggerAt, type Trigger } from './abilities';
import { icons } from './benefit';
import { addedRecord } from './card-set';
import { eggOnEach } from './egg-on-each';
import { benefitStep } from './gains';
import { playAnother } from './play-fish';
import { outcomeOf } from './scoring';
import { askOrSkip, skip } from './skip';
import { playerAt, type FinspanState, type Rule, type Step, type StepOf } from './state';

const BENEFITS: Partial<Record<Step['type'], AnyStepRule>> = { icons, eggOnEach, playAnother };

/** F76, F77: it goes by the top fish as they are now. */
function unusedBenefits(state: FinspanState, { seat, used }: StepOf<'lastAbilities'>): Trigger[] {
  const triggers: Trigger[] = [];
  for (const space of playerAt(state, seat).ocean) {
    const trigger = triggerAt(state, seat, space, 'gameEnd');
    if (trigger && !used.includes(trigger.source.card)) triggers.push(trigger);
  }
  return triggers;
}

/** F74: a benefit with no use yet is not offered, so that it cannot be wasted before it has one. */
function hasUse(state: FinspanState, { source, ability }: Trigger): boolean {
  if (ability.allPlayers) return true;
  const step = benefitStep(state, source.seat, source, ability.gain);
  const rule = BENEFITS[step.type] ?? addedRecord(state, (each) => each.steps[step.type]);
  return (rule.ask?.(state, step).length ?? 0) > 0;
}

export const startGameEnd: Rule<'startGameEnd'> = {
  run(state) {
    state.phase = 'gameEnd';
    emit(state, { type: 'gameEndStarted' });
    // F75: clockwise from the first player.
    const order = clockwiseFrom(state, state.firstPlayer);
    const turns = order.map((seat): Step => ({ type: 'startLastAbilities', seat }));
    return [...turns, { type: 'finalScoring' }];
  },
};

export const startLastAbilities: Rule<'startLastAbilities'> = {
  run(state, { seat }) {
    makeFinal(state);
    state.currentPlayer = seat;
    return [{ type: 'lastAbilities', seat, used: [] }];
  },
};

export const lastAbilities: Rule<'lastAbilities', 'useAbility' | 'skip'> = {
  ask(state, step) {
    const uses = unusedBenefits(state, step)
      .filter((trigger) => hasUse(state, trigger))
      .map(({ source: { card, space } }): RawOptionOf<'useAbility'> => {
        return { move: 'useAbility', args: { card }, space };
      });
    return askOrSkip(step.seat, { kind: 'gameEnd' }, uses);
  },

  answer(state, step, option) {
    const { seat, used } = step;
    const unused = unusedBenefits(state, step);
    if (option.move === 'skip') {
      skip(state, seat);
      // F66: an owner who stops loses their own share alone.
      const shared = unused.filter(({ ability }) => ability.allPlayers);
      return shared.flatMap((trigger) => startAbility(state, trigger).slice(1));
    }
    const { card } = option.args;
    const trigger = unused.find(({ source }) => source.card === card);
    const steps = startAbility(state, must(trigger, 'that game-end benefit'));
    return [...steps, { type: 'lastAbilities', seat, used: [...used, card] }];
  },
};

export const finalScoring: Rule<'finalScoring'> = {
  run(state) {
    const outcome = outcomeOf(state);
    emit(state, { type: 'gameEnded', outcome });
    return endGame(state, outcome);
  },
};
