/** Turns and weeks (F18-F20, F70-F73). */
import { clockwiseFrom, emit, makeFinal, nextSeat } from '../../../engine/state';
import { DIVE_SITES } from '../cards/card';
import type { RawOptionOf } from '../types/moves';
import { bottomBonusOpen } from './dive';
import { scoreGoal } from './goals';
import { endNautomaWeek, startNautomaWeek } from './nautoma';
import { legalPlays, playSteps, USUAL_TERMS } from './play-fish';
import { diversLeft, NONE, playerAt, type Rule, type Step } from './state';

const DIVES = /* @__PURE__ */ DIVE_SITES.map((site): RawOptionOf<'dive'> => {
  return Object.freeze({ move: 'dive', args: { site } });
});

const NEXT_WEEK = { 1: 2, 2: 3, 3: 4 } as const;

export const startWeek: Rule<'startWeek'> = {
  run(state) {
    const { week, firstPlayer } = state;
    state.phase = `week${week}`;
    // F71: all divers come back.
    for (const player of state.players) player.diversSpent = [];
    if (state.nautoma) startNautomaWeek(state, state.nautoma);
    emit(state, { type: 'weekStarted', week, firstPlayer });
    return [{ type: 'startTurn', seat: firstPlayer }];
  },
};

export const startTurn: Rule<'startTurn'> = {
  run(state, { seat }) {
    state.currentPlayer = seat;
    const turn = playerAt(state, seat).diversSpent.length + 1;
    emit(state, { type: 'turnStarted', seat, week: state.week, turn });
    const steps: Step[] = [{ type: 'turn', seat }];
    if (state.confirmTurns) steps.push({ type: 'confirmTurn', seat });
    // F93: the Nautoma's turn follows the player's.
    if (state.nautoma) steps.push({ type: 'nautomaTurn' });
    steps.push({ type: 'endTurn', seat });
    return steps;
  },
};

/** F20: there is no pass, and a dive is always legal. */
export const turn: Rule<'turn', 'playFish' | 'dive'> = {
  ask(state, { seat }) {
    const fields = { kind: 'turn', week: state.week, diversLeft: diversLeft(state, seat) } as const;
    return [{ seat, fields, options: [...DIVES, ...legalPlays(state, seat, USUAL_TERMS)] }];
  },

  answer(state, { seat }, option) {
    const player = playerAt(state, seat);
    if (option.move === 'playFish') {
      player.diversSpent.push('playFish');
      return playSteps(state, seat, option);
    }
    const { site } = option.args;
    const bottomBonus = bottomBonusOpen(player, site);
    player.diversSpent.push(site);
    emit(state, { type: 'dived', seat, site });
    return [{ type: 'dive', seat, site, passed: 0, bottomBonus }];
  },
};

const END_TURN: readonly RawOptionOf<'endTurn'>[] = [{ move: 'endTurn', args: {} }];

/** It changes nothing. It only keeps the turn's last step open to a take-back. */
export const confirmTurn: Rule<'confirmTurn', 'endTurn'> = {
  ask: (_, { seat }) => [{ seat, fields: { kind: 'endTurn' }, options: END_TURN, always: true }],
  answer: () => NONE,
};

export const endTurn: Rule<'endTurn'> = {
  run(state, { seat }) {
    makeFinal(state);
    // F19: turns go clockwise while anyone has a diver.
    const order = clockwiseFrom(state, nextSeat(state, seat));
    const next = order.find((each) => diversLeft(state, each) > 0);
    return [next === undefined ? { type: 'endWeek' } : { type: 'startTurn', seat: next }];
  },
};

export const endWeek: Rule<'endWeek'> = {
  run(state) {
    const { week, firstPlayer } = state;
    if (week !== 4) scoreGoal(state, week);
    if (state.nautoma) endNautomaWeek(state, state.nautoma);
    // F73: week 4 has no goal, and ends the game.
    if (week === 4) return [{ type: 'startGameEnd' }];
    // F72: the first player passes to the left.
    state.firstPlayer = nextSeat(state, firstPlayer);
    state.week = NEXT_WEEK[week];
    return [{ type: 'startWeek' }];
  },
};
