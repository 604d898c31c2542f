/** Any position of Finspan from a short spec, for tests and stories. */
import { dequal } from 'dequal/lite';
import { klona } from 'klona/json';
import type { Seat } from '../../../engine/contract';
import { repeat } from '../../../engine/lists';
import { runnerOf, settle } from '../../../engine/run';
import { clockwiseFrom } from '../../../engine/state';
import { FINSPAN_CARDS } from '../cards/deck';
import { GOAL_WEEKS } from '../cards/goal-faces';
import { RAVEL_CARDS } from '../cards/solo-cards';
import { rulesWith, type FinspanRules } from '../create-rules';
import { cardSetOf } from '../rules/card-set';
import { expansionsOf } from '../rules/given-expansions';
import { goalFace } from '../rules/goals';
import { loadCardSets, setFor } from '../rules/load-cards';
import { machineWith } from '../rules/machine';
import { shuffledActions } from '../rules/nautoma';
import { announceGame, bareTable, drawTiles } from '../rules/setup';
import { playerAt, type FinspanState, type NautomaState } from '../rules/state';
import { readTable } from '../rules/table';
import type { Standing } from '../types/scores';
import type { DiverUse } from '../types/view';
import { layOutCards } from './cards';
import type { FinspanNautomaSpec, FinspanPlayerSpec, FinspanPositionSpec } from './spec';
import { checkShape, impossible } from './spec';

function setWeek(state: FinspanState, spec: FinspanPositionSpec): void {
  const { step = 'turn', firstPlayer = '0', currentPlayer = firstPlayer } = spec;
  const { week = step === 'gameEnd' ? 4 : 1 } = spec;
  if (step === 'gameEnd' && week !== 4) impossible('the game ends after week 4.');
  for (const seat of [firstPlayer, currentPlayer]) {
    if (!state.seats.includes(seat)) {
      impossible(`${JSON.stringify(seat)} is not a seat: they are '0' to '${state.seats.at(-1)}'.`);
    }
  }
  Object.assign(state, { week, phase: `week${week}`, firstPlayer, currentPlayer });
  if (step === 'turn') state.stack.push({ type: 'startTurn', seat: currentPlayer });
  else state.stack.push({ type: step === 'gameEnd' ? 'startGameEnd' : 'endWeek' });
}

/** F19: those who come before the current player have had one more turn. */
function spendDivers(
  state: FinspanState,
  spec: FinspanPositionSpec,
  players: readonly FinspanPlayerSpec[],
): void {
  const order = clockwiseFrom(state, state.firstPlayer);
  const ahead = (seat: Seat): number =>
    Number(order.indexOf(seat) < order.indexOf(state.currentPlayer));
  const divesOf = (seat: Seat): readonly DiverUse[] => players[Number(seat)]?.dives ?? [];
  const earliest = Math.max(1, ...order.map((seat) => divesOf(seat).length + 1 - ahead(seat)));
  const { turn = earliest, step = 'turn' } = spec;
  if (step === 'turn' && turn > state.divers) impossible(`a week has ${state.divers} turns.`);

  for (const seat of order) {
    const dives = divesOf(seat);
    const spent = step === 'turn' ? turn - 1 + ahead(seat) : state.divers;
    if (dives.length > spent) impossible(`seat ${seat} has more dives than its ${spent} turns.`);
    const plays = repeat<DiverUse>('playFish', spent - dives.length);
    playerAt(state, seat).diversSpent = [...plays, ...dives];
  }
}

/** One entry for each of the weeks that are over. */
function byWeek(points: readonly number[] = [], weeks: number, field: string): number[] {
  if (points.length > weeks) impossible(`${field} names a week that is not over.`);
  return [...points, ...repeat(0, weeks - points.length)];
}

function recordGoals(
  state: FinspanState,
  players: readonly FinspanPlayerSpec[],
  nautoma: FinspanNautomaSpec = {},
): void {
  const weeksOver = state.week - 1;
  state.scoredGoals = GOAL_WEEKS.slice(0, weeksOver).map((week) => {
    const standing = ({ goalPoints }: { goalPoints?: readonly number[] }): Standing => {
      const points = goalPoints?.[week - 1] ?? 0;
      return { count: Math.floor(points / goalFace(state, week).each), points, bonus: 0 };
    };
    return { players: players.map(standing), nautoma: state.nautoma && standing(nautoma) };
  });
  for (const { goalPoints } of [...players, nautoma]) byWeek(goalPoints, weeksOver, 'goalPoints');
}

function setNautoma(state: FinspanState, nautoma: NautomaState, spec: FinspanPositionSpec): void {
  const { next = [], ravelCard, ravelPoints, ...counts } = spec.nautoma ?? {};
  for (const key of ['eggs', 'young', 'schools', 'markers'] as const) {
    nautoma[key] = counts[key] ?? nautoma[key];
  }
  if (nautoma.markers > 0 && (nautoma.level === 1 || state.week === 4)) {
    impossible('the Nautoma has no markers at level 1 or in week 4.');
  }

  const turns = playerAt(state, '0').diversSpent.length;
  const others = shuffledActions(state, next);
  if (new Set(next).size < next.length || others.length < turns) {
    impossible(`the Nautoma has one of each action card, and has turned ${turns} this week.`);
  }
  nautoma.turned = others.slice(0, turns);
  nautoma.unturned = [...next, ...others.slice(turns)];

  if (!nautoma.ravel) {
    if (ravelCard || ravelPoints) impossible('ravelCard and ravelPoints need the option ravel.');
    return;
  }
  if (ravelCard && !RAVEL_CARDS.some((card) => dequal(card, ravelCard))) {
    impossible('ravelCard is not one of the six Ravel cards.');
  }
  nautoma.ravel = { ...nautoma.ravel, ...klona(ravelCard) };
  const weeksOver = spec.step === 'gameEnd' ? 4 : state.week - 1;
  nautoma.ravelPoints = byWeek(ravelPoints, weeksOver, 'ravelPoints');
}

/** Its expansions must be values. The catalog's `finspanPosition` takes their names too. */
export function finspanPosition(spec: FinspanPositionSpec = {}): FinspanState {
  const expansions = expansionsOf([], spec.expansions);
  checkShape(spec, expansions);
  const { players: given, seed = 'position', cards, extraCards, nautoma, ...rest } = spec;
  const { week, turn, firstPlayer, currentPlayer, step, deck, deckSize, ...options } = rest;
  const count = typeof given === 'object' ? given.length : (given ?? (spec.solo ? 1 : 2));
  const ours = [...FINSPAN_CARDS, ...expansions.flatMap((each) => each.cards)];
  const sets = loadCardSets(extraCards ? [...(cards ?? ours), ...extraCards] : cards, expansions);
  const set = setFor(sets, spec);
  const table = readTable({ ...options, players: count, seed }, set);
  const players = typeof given === 'object' ? given : repeat<FinspanPlayerSpec>({}, count);
  if (nautoma && !table.solo) impossible('the Nautoma plays only with the option solo.');

  const state = bareTable(table, set);
  drawTiles(state, table);
  setWeek(state, spec);
  spendDivers(state, spec, players);
  recordGoals(state, players, nautoma);
  for (const expansion of expansions) expansion.setOut(state, spec);
  layOutCards(state, table, spec, players);
  if (state.nautoma) setNautoma(state, state.nautoma, spec);
  announceGame(state);
  settle(runnerOf(machineWith(expansions)), state);
  return state;
}

/** Rules that play a position, with whatever cards it brought. */
export function finspanRulesFor(state: FinspanState): FinspanRules {
  const set = cardSetOf(state);
  return rulesWith([set], { solo: state.nautoma?.level, expansions: set.expansions });
}
