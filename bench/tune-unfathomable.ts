/**
 * Fits `src/games/unfathomable/bot/network.ts` to the ship's chance of arriving, with TD(λ) over
 * games of `heuristic` bots. Run it from the project's root.
 *   npx tsx bench/tune-unfathomable.ts [--games 15000]
 * It starts from nothing and overwrites the network. Its seeds all begin with "tune".
 */
import { parseArgs } from 'node:util';
import { judgeBy, type Network } from '../src/bots/network';
import { FEATURES, type Feature } from '../src/games/unfathomable/bot/features';
import { blankNetwork, createLearner, saveNetwork, type Lesson } from './learner';
import { lessonsOf } from './unfathomable-lessons';

const LAMBDA = 0.6;
const [UNITS, STAGES] = [16, 4];
const [ROUNDS, STEPS, RATE] = [24, 1200, 0.002];

const chanceFrom = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Each position's target is a blend of the next position's judgement and of that one's target. */
function taughtBy(network: Network<Feature>, games: readonly Lesson[][]): Lesson[] {
  const judge = judgeBy(network, FEATURES);
  return games.flatMap((game) => {
    let target = game[0]?.target ?? 0;
    return [...game].reverse().map(({ values, stage }) => {
      const lesson = { values, stage, target };
      target = LAMBDA * target + (1 - LAMBDA) * chanceFrom(judge(lesson));
      return lesson;
    });
  });
}

const { values: flags } = parseArgs({ options: { games: { type: 'string', default: '15000' } } });
const games = Array.from({ length: Number(flags.games) }, (_, n) =>
  lessonsOf(3 + (n % 4), `tune/${n}`),
);
const learner = createLearner({
  features: FEATURES,
  network: blankNetwork(UNITS, STAGES),
  link: chanceFrom,
  usual: games.slice(0, 1000).flat(),
  decay: 0.05,
});
learner.learn(games.flat(), STEPS / 2, RATE);
for (let round = 0; round < ROUNDS; round++) {
  const lessons = taughtBy(learner.network(), games);
  const error = learner.learn(lessons, STEPS, RATE * (1.03 - round / ROUNDS));
  console.log(`Round ${round + 1}: error ${error.toFixed(4)}.`);
}
saveNetwork('unfathomable', learner.network());
