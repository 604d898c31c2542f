/** The turn and its steps (U35-U40, U120, U131, U132). */
import { repeat } from '../../../../engine/lists';
import { emit, nextSeat } from '../../../../engine/state';
import { findFrame } from '../../../../engine/steps';
import type { SkillType } from '../../cards/components';
import type { Phase } from '../../types/view';
import { drawCards, skillSetOf } from '../effects/hands';
import { dealLoyalty } from '../traitors/loyalty';
import { isHuman, playerAt, playersInOrder, type State } from '../state';
import { DONE, type Rule, type Steps } from '../step-types';

export const ACTIONS_A_TURN = 2;

/** What is left of a turn once its first window, W1, has closed. */
export const TURN_STEPS: Steps = [
  { type: 'receiveSkills' },
  { type: 'actionStep' },
  { type: 'mythosStep' },
  { type: 'discardStep' },
  { type: 'endTurn' },
];

export function phaseOf(state: State): Phase {
  return findFrame(state, 'check') ? 'skillCheck' : state.step;
}

export const startTurn: Rule<'startTurn'> = {
  run(state, { seat }) {
    state.current = seat;
    state.turn += 1;
    state.step = 'receiveSkills';
    // U52, M03.
    state.used = [];
    state.barricaded = false;
    emit(state, { type: 'turnStarted', seat, turn: state.turn });
    return [{ type: 'chooseImprovement', seat }, ...TURN_STEPS];
  },
};

export const receiveSkills: Rule<'receiveSkills'> = {
  run(state) {
    const player = playerAt(state, state.current);
    const skills = skillSetOf(state, player);
    const sick = player.space === 'sick-bay';
    if (isHuman(player) && !sick) {
      drawCards(state, player, skills);
      return DONE;
    }
    const count = sick ? 1 : skills.length;
    const treachery = repeat<SkillType>('treachery', isHuman(player) ? 0 : count);
    const from = [...(sick ? new Set(skills) : skills), ...treachery];
    return [
      {
        type: 'drawFrom',
        scope: { you: player.seat, source: { type: 'rule', id: 'receiveSkills' } },
        from,
        count,
      },
    ];
  },
};

export const actionStep: Rule<'actionStep'> = {
  run(state) {
    state.step = 'actions';
    return [
      { type: 'actions', seat: state.current, left: ACTIONS_A_TURN, own: true, begun: false },
    ];
  },
};

export const discardStep: Rule<'discardStep'> = {
  run(state) {
    state.step = 'discard';
    const { handLimit } = state.settings;
    return playersInOrder(state)
      .filter(({ hand }) => hand.length > handLimit)
      .map(({ seat, hand }) => ({
        scope: { you: seat, source: { type: 'rule', id: 'handLimit' } },
        type: 'discard',
        count: hand.length - handLimit,
      }));
  },
};

export const endTurn: Rule<'endTurn'> = {
  run(state) {
    // U32: the learning game's first loyalty cards.
    if (state.turn >= state.seats.length) dealLoyalty(state, 'first');
    return [{ type: 'startTurn', seat: nextSeat(state, state.current) }];
  },
};
