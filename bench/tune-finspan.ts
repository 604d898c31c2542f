/**
 * Fits `src/games/finspan/bot/network.ts` by self-play, with TD(λ). Run it from the project's root.
 *   npx tsx bench/tune-finspan.ts [--rounds 100] [--games 1000] [--cards FILE] [--rate 0.002]
 * It starts from the present network and overwrites it. Its seeds all begin with "tune".
 */
import { parseArgs } from 'node:util';
import { createFinspanRules, type FinspanState, type FinspanTable } from 'bgio-fathom/finspan';
import { loadCardFile } from '../src/cli/cards-file';
import { createChance, randomFraction, randomItem } from '../src/engine/chance';
import { turnsLeft } from '../src/games/finspan/bot/card-worth';
import { forecastWith, rivalsStanding, stageOf } from '../src/games/finspan/bot/evaluate';
import type { Forecast } from '../src/games/finspan/bot/evaluate';
import { FEATURES, noteFeatures, type Feature } from '../src/games/finspan/bot/features';
import {
  judge,
  opensTurn,
  playOnUntil,
  playoutFrom,
  seenBy,
} from '../src/games/finspan/bot/look-ahead';
import { NETWORK } from '../src/games/finspan/bot/network';
import { scoreSheet } from '../src/games/finspan/rules/scoring';
import { createLearner, saveNetwork, type Learner, type Lesson } from './learner';

const LAMBDA = 0.5;
const EXPLORE = 0.05;
/** The lessons of this many rounds are kept, and each round takes a step for so many new ones. */
const [MEMORY, LESSONS_A_STEP] = [12, 20];
const BREADTHS = { turn: { options: 14, places: 3 }, benefit: { options: 4, places: 2 } };
const TABLES: Omit<FinspanTable, 'seed'>[] = [
  { players: 1, solo: 4 },
  { players: 1, solo: 4 },
  { players: 1, solo: 3 },
  { players: 1, solo: 5 },
  { players: 2 },
  { players: 2, side: 'B' },
];

/** A seat's position after one of its turns. */
interface Position extends Omit<Lesson, 'target'> {
  score: number;
  forecast: number;
  /** What its forecast lost by an exploring move, less what the move gave the rivals. */
  amends: number;
}

/** Plays a game, adds what each seat's positions came to, and returns its mean score. */
function selfPlay(start: FinspanState, forecast: Forecast, seed: string, into: Lesson[]): number {
  const chance = createChance(seed);
  const playout = playoutFrom(start);
  const { state } = playout;
  const lines = start.seats.map((): Position[] => []);
  for (let [prompt] = playout.asked; prompt; [prompt] = playout.asked) {
    const { seat } = prompt;
    const seen = seenBy(state, seat);
    const judged = judge(state, prompt, BREADTHS.turn, forecast);
    const explores = randomFraction(chance) < EXPLORE;
    const { option, lead } = explores ? randomItem(chance, judged) : judged[0];
    playout.play(seat, option);
    for (let [next] = playout.asked; next && !opensTurn(next); [next] = playout.asked) {
      playout.play(next.seat, judge(state, next, BREADTHS.benefit, forecast)[0].option);
    }
    const least = Math.min(...judged.map((each) => rivalsStanding(each.after.state, seat)));
    const values = new Float64Array(FEATURES.length);
    noteFeatures(values, state, seat, seen);
    if (!state.outcome) {
      lines[Number(seat)]?.push({
        values,
        stage: stageOf(turnsLeft(state, seat)),
        score: scoreSheet(state, seat).total,
        forecast: forecast(state, seat, seen),
        amends: judged[0].lead - lead - (rivalsStanding(state, seat) - least),
      });
    }
    playOnUntil(playout, ({ fields }) => fields.kind === 'turn');
  }

  const totals = start.seats.map((seat) => scoreSheet(state, seat).total);
  lines.forEach((line, n) => {
    let target = totals[n] ?? 0;
    for (const { values, stage, score, forecast: expected, amends } of line.reverse()) {
      into.push({ values, stage, target: target - score });
      target = LAMBDA * target + (1 - LAMBDA) * expected + amends;
    }
  });
  return totals.reduce((sum, total) => sum + total) / totals.length;
}

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '100' },
    games: { type: 'string', default: '1000' },
    rate: { type: 'string', default: '0.002' },
    cards: { type: 'string' },
  },
});
const cards = flags.cards === undefined ? undefined : await loadCardFile(flags.cards);
const given = createFinspanRules({ cards });
const decks = [createFinspanRules(), given, given];
const [rounds, games] = [Number(flags.rounds), Number(flags.games)];
let network = NETWORK;
let learner: Learner<Feature> | undefined;
let memory: Lesson[][] = [];
for (let round = 0; round < rounds; round++) {
  const forecast = forecastWith(network);
  const lessons: Lesson[] = [];
  let sum = 0;
  for (let game = 0; game < games; game++) {
    const seed = `tune/${rounds}/${round}/${game}`;
    const chance = createChance(`table ${seed}`);
    const start = randomItem(chance, decks).setup({ ...randomItem(chance, TABLES), seed });
    sum += selfPlay(start, forecast, `explore ${seed}`, lessons);
  }
  memory = [lessons, ...memory].slice(0, MEMORY);
  const course = { features: FEATURES, network, usual: lessons, decay: 0.002 };
  learner ??= createLearner({ ...course, link: (output) => output });
  const rate = Number(flags.rate) * (1.03 - round / rounds);
  const error = learner.learn(memory.flat(), lessons.length / LESSONS_A_STEP, rate);
  network = learner.network();
  saveNetwork('finspan', network);
  const mean = (sum / games).toFixed(1);
  console.log(`Round ${round + 1}: mean score ${mean}, exploring; error ${error.toFixed(2)}.`);
}
