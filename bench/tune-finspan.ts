/**
 * Fits `src/games/finspan/bot/weights.ts` by self-play: least-squares TD(λ), one fit for each round.
 *   npx tsx bench/tune-finspan.ts [--rounds 10] [--games 1000] [--cards FILE]
 * It starts from the present weights and overwrites them. Its seeds all begin with "tune".
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { turnsLeft } from '../src/games/finspan/bot/card-worth';
import { forecastWith, stageOf, STAGES } from '../src/games/finspan/bot/evaluate';
import type { Forecast, Weights } from '../src/games/finspan/bot/evaluate';
import { FEATURES, noteFeatures } from '../src/games/finspan/bot/features';
import {
  judge,
  opensTurn,
  playOnUntil,
  playoutFrom,
  seenBy,
} from '../src/games/finspan/bot/look-ahead';
import { WEIGHTS } from '../src/games/finspan/bot/weights';
import { loadCardFile } from '../src/cli/cards-file';
import { createChance, randomFraction, randomItem } from '../src/engine/chance';
import { createFinspanRules, type FinspanState, type FinspanTable } from 'bgio-fathom/finspan';
import { scoreSheet } from '../src/games/finspan/rules/scoring';

const LAMBDA = 0.45;
const EXPLORE = 0.1;
/** How much of the earlier rounds' evidence each round keeps. */
const MEMORY = 0.75;
/** Pulls a weight toward 0, and toward its value at the next stage. */
const [RIDGE, SMOOTHING] = [3, 25];
const BREADTH = { options: 6, places: 2 };
const TABLES: Omit<FinspanTable, 'seed'>[] = [
  { players: 1, solo: 3 },
  { players: 2 },
  { players: 2, side: 'B' },
];
const COUNT = FEATURES.length;
const SIZE = COUNT * STAGES.length;

/** A seat's position after one of its turns. */
interface Position {
  values: Float64Array;
  turns: number;
  score: number;
  forecast: number;
  /** What its forecast lost by an exploring move. */
  regret: number;
}

/** The normal equations. A weight's place is `stage * COUNT + feature`. */
const products = new Float64Array(SIZE * SIZE);
const targets = new Float64Array(SIZE);

function learn({ values, turns, score }: Position, finalScore: number): void {
  const { stage, onward } = stageOf(turns);
  const places: number[] = [];
  const amounts: number[] = [];
  [1 - onward, onward].forEach((share, next) => {
    values.forEach((value, n) => {
      if (value * share === 0) return;
      places.push((stage + next) * COUNT + n);
      amounts.push(value * share);
    });
  });
  places.forEach((row, a) => {
    const amount = amounts[a] ?? 0;
    targets[row] = (targets[row] ?? 0) + amount * (finalScore - score);
    for (let b = 0; b <= a; b++) {
      const at = row * SIZE + (places[b] ?? 0);
      products[at] = (products[at] ?? 0) + amount * (amounts[b] ?? 0);
    }
  });
}

/** Plays a game, learns from each seat's positions, and returns its mean score. */
function selfPlay(start: FinspanState, forecast: Forecast, seed: string): number {
  const chance = createChance(seed);
  const playout = playoutFrom(start);
  const { state } = playout;
  const lines = state.seats.map((): Position[] => []);
  for (let [prompt] = playout.asked; prompt; [prompt] = playout.asked) {
    const { seat } = prompt;
    const seen = seenBy(state, seat);
    const judged = judge(state, prompt, BREADTH, forecast);
    const explores = randomFraction(chance) < EXPLORE;
    const { option, lead } = explores ? randomItem(chance, judged) : judged[0];
    playout.play(seat, option);
    playOnUntil(playout, opensTurn);
    if (!state.outcome) {
      const values = new Float64Array(COUNT);
      noteFeatures(values, state, seat, seen);
      lines[Number(seat)]?.push({
        values,
        turns: turnsLeft(state, seat),
        score: scoreSheet(state, seat).total,
        forecast: forecast(state, seat, seen),
        regret: judged[0].lead - lead,
      });
    }
    playOnUntil(playout, ({ fields }) => fields.kind === 'turn');
  }

  const totals = state.seats.map((seat) => scoreSheet(state, seat).total);
  lines.forEach((line, n) => {
    let target = totals[n] ?? 0;
    for (const position of [...line].reverse()) {
      learn(position, target);
      // An exploring move is not held against the position before it.
      target = LAMBDA * target + (1 - LAMBDA) * position.forecast + position.regret;
    }
  });
  return totals.reduce((sum, total) => sum + total) / totals.length;
}

function fit(): Weights {
  const system = new Matrix(SIZE, SIZE);
  const raise = (row: number, column: number, amount: number): void => {
    system.set(row, column, system.get(row, column) + amount);
    system.set(column, row, system.get(row, column));
  };
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column <= row; column++) {
      raise(row, column, products[row * SIZE + column] ?? 0);
    }
    if (row % COUNT === FEATURES.indexOf('always')) continue;
    raise(row, row, RIDGE);
    if (row < COUNT) continue;
    raise(row, row, SMOOTHING);
    raise(row - COUNT, row - COUNT, SMOOTHING);
    raise(row, row - COUNT, -SMOOTHING);
  }
  const solved = new CholeskyDecomposition(system).solve(Matrix.columnVector([...targets]));
  const weights = { ...WEIGHTS };
  FEATURES.forEach((name, n) => {
    weights[name] = STAGES.map((_, stage) => Number(solved.get(stage * COUNT + n, 0).toFixed(2)));
  });
  return weights;
}

function save(weights: Weights): void {
  const rows = FEATURES.map((name) => `  ${name}: [${weights[name].join(', ')}],`);
  const head = [
    '/** Fitted by self-play, and written by bench/tune-finspan.ts. */',
    "import type { Weights } from './evaluate';",
    '',
    'export const WEIGHTS: Weights = {',
  ];
  const path = new URL('../src/games/finspan/bot/weights.ts', import.meta.url);
  writeFileSync(path, [...head, ...rows, '};', ''].join('\n'));
}

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '10' },
    games: { type: 'string', default: '1000' },
    cards: { type: 'string' },
  },
});
const cards = flags.cards === undefined ? undefined : await loadCardFile(flags.cards);
const decks = [createFinspanRules(), createFinspanRules({ cards })];
const games = Number(flags.games);
let weights = WEIGHTS;
for (let round = 0; round < Number(flags.rounds); round++) {
  const forecast = forecastWith(weights);
  let sum = 0;
  for (let game = 0; game < games; game++) {
    const seed = `tune/${games}/${round}/${game}`;
    const chance = createChance(`table ${seed}`);
    const start = randomItem(chance, decks).setup({ ...randomItem(chance, TABLES), seed });
    sum += selfPlay(start, forecast, `explore ${seed}`);
  }
  weights = fit();
  save(weights);
  for (const sums of [products, targets]) sums.forEach((value, n) => (sums[n] = value * MEMORY));
  console.log(`Round ${round + 1}: mean score ${(sum / games).toFixed(1)}, exploring.`);
}
