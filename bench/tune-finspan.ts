/**
 * Fits `src/games/finspan/bot/network.ts` by self-play, with TD(λ). Run it from the project's root.
 *   npx tsx bench/tune-finspan.ts [--rounds 100] [--games 1000] [--cards FILE] [--rate 0.002] [--blank]
 * It starts from the present network, or from nothing, and overwrites it. Its seeds all begin with "tune".
 */
import { parseArgs } from 'node:util';
import { createFinspanRules, type FinspanState, type FinspanTable } from 'bgio-fathom/finspan';
import type { Position } from '../src/bots/network';
import { loadCardFile } from '../src/cli/cards-file';
import { createChance, randomFraction, randomItem } from '../src/engine/chance';
import { repeat } from '../src/engine/lists';
import { forecastWith, positionOf, rivalsStanding } from '../src/games/finspan/bot/evaluate';
import type { Forecast } from '../src/games/finspan/bot/evaluate';
import { FEATURES } from '../src/games/finspan/bot/features';
import { TRAITS } from '../src/games/finspan/bot/hand';
import type { FinspanRawPrompt } from '../src/games/finspan/bot/instinct';
import { judge, opensTurn, playoutFrom, seenBy } from '../src/games/finspan/bot/look-ahead';
import { NETWORK } from '../src/games/finspan/bot/network';
import { surveyOf } from '../src/games/finspan/bot/survey';
import { scoreSheet } from '../src/games/finspan/rules/scoring';
import { blankNetwork, createLearner, saveNetwork, type Lesson } from './learner';

const LAMBDA = 0.5;
const EXPLORE = 0.05;
const SIZE = { units: 48, stages: 7, cardUnits: 24 };
/** The lessons of this share of the rounds so far are kept, and each round takes a step for so many new ones. */
const [MEMORY, LESSONS_A_STEP] = [0.25, 12];
const BREADTHS = {
  turn: { options: 10, places: 3, close: 1 },
  benefit: { options: 3, places: 2, close: 1 },
};
const TABLES: Omit<FinspanTable, 'seed'>[] = [
  ...repeat({ players: 1, solo: 4 } as const, 7),
  { players: 1, solo: 5, side: 'B' },
  { players: 2, side: 'B' },
  { players: 3 },
];

/** A seat's position after one of its turns. */
interface Turn {
  position: Position;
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
  const lines = start.seats.map((): Turn[] => []);
  function chooseUntil(stop: (prompt: FinspanRawPrompt) => boolean): void {
    for (let [next] = playout.asked; next && !stop(next); [next] = playout.asked) {
      const [draw] = next.fields.kind === 'draw' ? next.options : [];
      playout.play(next.seat, draw ?? judge(state, next, BREADTHS.benefit, forecast)[0].option);
    }
  }
  for (let [prompt] = playout.asked; prompt; [prompt] = playout.asked) {
    const { seat } = prompt;
    const seen = seenBy(state, seat);
    const judged = judge(state, prompt, BREADTHS.turn, forecast);
    const explores = randomFraction(chance) < EXPLORE;
    const { option, lead } = explores ? randomItem(chance, judged) : judged[0];
    playout.play(seat, option);
    chooseUntil(opensTurn);
    const least = Math.min(...judged.map((each) => rivalsStanding(each.after.state, seat)));
    if (!state.outcome) {
      const { values, stage, items } = positionOf(surveyOf(state, seat, seen));
      lines[Number(seat)]?.push({
        position: { values: values.slice(), stage, items: items.slice() },
        score: scoreSheet(state, seat).total,
        forecast: forecast.points(state, seat, seen),
        amends: judged[0].lead - lead - (rivalsStanding(state, seat) - least),
      });
    }
    chooseUntil(({ fields }) => fields.kind === 'turn');
  }

  const totals = start.seats.map((seat) => scoreSheet(state, seat).total);
  lines.forEach((line, n) => {
    let target = totals[n] ?? 0;
    for (const { position, score, forecast: expected, amends } of line.reverse()) {
      into.push({ ...position, target: target - score });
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
    blank: { type: 'boolean' },
  },
});
const cards = flags.cards === undefined ? undefined : await loadCardFile(flags.cards);
const given = createFinspanRules({ cards });
const decks = [createFinspanRules(), given, given];
const [rounds, games] = [Number(flags.rounds), Number(flags.games)];

function playRound(forecast: Forecast, round: number): { lessons: Lesson[]; mean: number } {
  const lessons: Lesson[] = [];
  let sum = 0;
  for (let game = 0; game < games; game++) {
    const seed = `tune/${rounds}/${round}/${game}`;
    const chance = createChance(`table ${seed}`);
    const start = randomItem(chance, decks).setup({ ...randomItem(chance, TABLES), seed });
    sum += selfPlay(start, forecast, `explore ${seed}`, lessons);
  }
  return { lessons, mean: sum / games };
}

const course = {
  features: FEATURES,
  traits: TRAITS,
  network: flags.blank ? blankNetwork(SIZE.units, SIZE.stages, SIZE.cardUnits) : NETWORK,
  link: (output: number) => output,
  decay: 0.01,
};
// The first lessons show the features' scales. Until then, what the network lacks counts as 0.
let played = playRound(forecastWith(createLearner({ ...course, usual: [] }).network()), 0);
const learner = createLearner({ ...course, usual: played.lessons });
let memory: Lesson[][] = [];
for (let round = 1; round <= rounds; round++) {
  const { lessons, mean } = played;
  memory = [lessons, ...memory].slice(0, Math.ceil(round * MEMORY));
  const rate = Number(flags.rate) * (1.02 - round / rounds);
  const error = learner.learn(memory.flat(), lessons.length / LESSONS_A_STEP, rate);
  const network = learner.network();
  saveNetwork('finspan', network);
  console.log(
    `Round ${round}: mean score ${mean.toFixed(1)}, exploring; error ${error.toFixed(2)}.`,
  );
  if (round < rounds) played = playRound(forecastWith(network), round);
}
