/** How a game stood over time. */
import type { ReviewChart, ReviewLine } from '../../client/timeline';
import type { FinspanState } from '../../games/finspan/rules/state';
import { nautomaScoreSheet, scoreSheet } from '../../games/finspan/rules/scoring';
import { openSuspicion } from '../../games/unfathomable/bot/compare';
import { RESOURCES } from '../../games/unfathomable/cards/components';
import type { UnfathomableState } from '../../games/unfathomable/rules/state';
import type { UnfathomableTalk } from '../../games/unfathomable/talk/remarks';
import { nameText } from '../../games/unfathomable/text/names';
import { say } from '../../react/replay/messages';
import { nameOf } from '../../text/names';
import { read, readCapital, type Reader } from '../../text/phrase';
import type { GameRecord, ReplayStep } from '../record';
import { gameState } from './states';
import { talkBy } from './telling';

type Untimed = Omit<ReviewChart, 'steps'>;

/** `rows` has the seats' values at each step. */
function seatLines(seats: readonly string[], rows: number[][], reader: Reader): ReviewLine[] {
  return seats.map((seat, n) => ({
    name: nameOf(seat, reader),
    seat,
    values: rows.map((row) => row[n] ?? 0),
  }));
}

function leads(state: FinspanState): number[] {
  const totals = state.seats.map((seat) => scoreSheet(state, seat).total);
  if (state.nautoma) totals.push(nautomaScoreSheet(state, state.nautoma).total);
  return totals.map((total, n) => total - Math.max(...totals.filter((_, other) => other !== n)));
}

function finspanCharts(states: FinspanState[], reader: Reader): Untimed[] {
  const lines = seatLines(states[0]?.seats ?? [], states.map(leads), reader);
  return [{ title: read(say('chart.lead'), reader), lines }];
}

function unfathomableCharts(
  states: UnfathomableState[],
  heard: UnfathomableTalk[][],
  reader: Reader,
): Untimed[] {
  const dials = RESOURCES.map((dial) => ({
    name: readCapital(nameText(dial), reader),
    values: states.map((state) => state.dials[dial]),
  }));
  const percents = states.map((state, n) =>
    openSuspicion(state, heard[n] ?? []).map((p) => Math.round(100 * p)),
  );
  const suspicion = seatLines(states[0]?.seats ?? [], percents, reader);
  return [
    { title: read(say('chart.dials'), reader), lines: dials },
    { title: read(say('chart.suspicion'), reader), lines: suspicion, percent: true },
  ];
}

const MARKS = ['turnStarted', 'checkEnded'];

/** Each chart has a point at the deal, at each turn and check, and at the end. */
export function chartsOf(
  record: GameRecord,
  game: readonly ReplayStep[],
  reader: Reader,
): ReviewChart[] {
  const steps = [...game.keys()].filter(
    (n) => n === 0 || n === game.length - 1 || game[n]?.events.some((e) => MARKS.includes(e.type)),
  );
  const states = steps.map((n) => gameState(game[n]?.state));
  const finspan = states.filter((state) => state.game === 'finspan');
  const unfathomable = states.filter((state) => state.game === 'unfathomable');
  const heard = steps.map((n) => talkBy(record, n));
  const charts =
    finspan.length > 0
      ? finspanCharts(finspan, reader)
      : unfathomableCharts(unfathomable, heard, reader);
  return charts.map((chart) => ({ ...chart, steps }));
}
