/** Finspan's part of a view, built from named fields. */
import { cached } from '../../../engine/cached';
import type { Seat } from '../../../engine/contract';
import { findFrame } from '../../../engine/steps';
import { read } from '../../../text/phrase';
import { DIVE_SITES } from '../cards/card';
import { GOAL_WEEKS } from '../cards/goal-faces';
import { cardSetOf } from '../rules/card-set';
import { bottomBonusOpen, stopOf } from '../rules/dive';
import { goalFace, standingsNow } from '../rules/goals';
import { ravelNow } from '../rules/nautoma';
import { oceanById } from '../rules/ocean';
import { nautomaScoreSheet, scoreSheet } from '../rules/scoring';
import {
  diversLeft,
  NO_EXPANSIONS,
  playerAt,
  type FinspanState,
  type NautomaState,
} from '../rules/state';
import { playProblem } from '../rules/why-not';
import { wordingOf } from '../text/describe';
import { goalWords } from '../text/kinds';
import { problemText } from '../text/prompts';
import { addedWordsOf } from '../text/wording';
import type { Dive, FinspanPlayer, Goal, Nautoma, TableView, Unplayable } from '../types/view';

const wordingOfSet = /* @__PURE__ */ cached(wordingOf);

function playerView(state: FinspanState, seat: Seat): FinspanPlayer {
  const player = playerAt(state, seat);
  return {
    seat,
    ocean: oceanById(player.ocean),
    hand: player.hand,
    discards: player.discards,
    diversLeft: diversLeft(state, seat),
    diversSpent: player.diversSpent,
    bottomBonuses: DIVE_SITES.filter((site) => bottomBonusOpen(player, site)),
    score: scoreSheet(state, seat),
  };
}

function goalsView(state: FinspanState): Goal[] {
  return GOAL_WEEKS.slice(0, state.goals.length).map((week) => {
    const { id, each } = goalFace(state, week);
    const recorded = state.scoredGoals[week - 1];
    const { players, nautoma } = recorded ?? standingsNow(state, week);
    const text = read(goalWords(id, addedWordsOf(cardSetOf(state))));
    return { week, id, text, each, scored: recorded !== undefined, players, nautoma };
  });
}

/** The fish that is being paid for is left out: what was paid so far is not missing. */
function unplayableView(state: FinspanState, seat: Seat): Unplayable[] {
  const playing = playingView(state)?.card;
  const words = wordingOfSet(cardSetOf(state));
  const unplayable: Unplayable[] = [];
  for (const card of playerAt(state, seat).hand) {
    const problem = card === playing ? null : playProblem(state, seat, card);
    if (problem)
      unplayable.push(Object.assign(problem, { message: read(problemText(problem, words)) }));
  }
  return unplayable;
}

function playingView(state: FinspanState): TableView['playing'] {
  const step = findFrame(state, 'place');
  return step ? { seat: step.seat, card: step.card, space: step.space } : null;
}

function diveView(state: FinspanState): Dive | null {
  const step = findFrame(state, 'dive');
  if (!step) return null;
  const { seat, site, bottomBonus } = step;
  return { seat, site, stop: stopOf(state, step), bottomBonus };
}

/** F84: all but its unturned cards. */
function nautomaView(state: FinspanState, nautoma: NautomaState): Nautoma {
  const { level, fish, eggs, young, schools, markers, turned, ravel, ravelPoints } = nautoma;
  return {
    level,
    fish,
    eggs,
    young,
    schools,
    markers,
    turned,
    ravel,
    ravelPoints,
    ravelNow: ravel ? ravelNow(state, ravel) : 0,
    score: nautomaScoreSheet(state, nautoma),
  };
}

export function tableView(state: FinspanState, seat: Seat | null): TableView {
  return {
    unplayable: seat === null ? [] : unplayableView(state, seat),
    cardSet: state.cardSet,
    phase: state.phase,
    week: state.week,
    firstPlayer: state.firstPlayer,
    currentPlayer: state.currentPlayer,
    divers: state.divers,
    confirmTurns: state.confirmTurns ?? false,
    deckSize: state.deck.length,
    side: state.side,
    goals: goalsView(state),
    players: state.seats.map((seat) => playerView(state, seat)),
    playing: playingView(state),
    dive: diveView(state),
    nautoma: state.nautoma && nautomaView(state, state.nautoma),
    expansions: state.expansions ?? NO_EXPANSIONS,
  };
}
