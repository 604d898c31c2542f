/**
 * Finspan's bots against their targets, on one thread.
 *   npm run bench -- strength [--only random|heuristic|level4|level5] [--games N] [--retail FILE]
 * The solo game needs the retail cards. Its seeds begin with "strength": never tune on them.
 */
import { parseArgs } from 'node:util';
import { loadCardFile } from '../src/cli/cards-file';
import { must } from '../src/engine/lists';
import { simulate, type SimulateOptions } from 'bgio-fathom/simulator';
import { percent } from '../src/simulator/tables';

interface Trial {
  title: string;
  target: number;
  /** It runs only if `--only` names it. */
  isLong?: true;
  /** The first of `bots` is the one on trial. */
  options: Pick<SimulateOptions<'finspan'>, 'table' | 'games'> & { bots: string[] };
}

const TRIALS: Record<string, Trial> = {
  random: {
    title: 'heuristic against random',
    target: 0.98,
    options: { bots: ['heuristic', 'random'], games: 500 },
  },
  heuristic: {
    title: 'search at 200 ms against heuristic',
    target: 0.7,
    options: { bots: ['search:200ms', 'heuristic'], games: 200 },
  },
  level4: {
    title: 'search at 500 ms against level 4, on the retail cards',
    target: 0.5,
    options: { bots: ['search:500ms'], table: { solo: 4 }, games: 100 },
    isLong: true,
  },
  level5: {
    title: 'search at 500 ms against level 5, on the retail cards',
    target: 0,
    options: { bots: ['search:500ms'], table: { solo: 5 }, games: 40 },
    isLong: true,
  },
};

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string' },
    retail: { type: 'string', default: process.env.FINSPAN_RETAIL_CARDS },
  },
});
if (flags.only !== undefined && !Object.hasOwn(TRIALS, flags.only)) {
  throw new Error(`--only takes one of ${Object.keys(TRIALS).join(', ')}.`);
}

// The search reads this clock. As CPU time, 200 ms buy the same on a busy machine as on an idle one.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

async function meets(name: string, { title, target, options, isLong }: Trial): Promise<boolean> {
  const cardFile = options.table?.solo ? flags.retail : undefined;
  if (options.table?.solo && cardFile === undefined) {
    console.log(`${title}: not run. Name the cards with --retail or FINSPAN_RETAIL_CARDS.`);
    return true;
  }
  const sofar = { games: 0, wins: 0 };
  const report = await simulate({
    game: 'finspan',
    ...options,
    ...(flags.games !== undefined && { games: Number(flags.games) }),
    ...(cardFile !== undefined && { cards: await loadCardFile(cardFile) }),
    seed: `strength-${name}`,
    workers: 1,
    onGame(game) {
      sofar.wins += 'seats' in game ? (game.seats[0]?.win ?? 0) : 0;
      if (++sofar.games % 10 === 0 && isLong)
        console.log(`${sofar.wins} wins in ${sofar.games} games.`);
    },
  });
  const [failure] = report.failures;
  if (failure) throw new Error(`Game ${failure.seed} failed. ${failure.error}`);

  const [own, rival] = options.bots.map((bot) => report.bots[bot]);
  const { winRate, winRateInterval, meanScore } = must(own, 'the bot on trial');
  const scores = [meanScore, rival?.meanScore ?? report.nautomaScore?.mean];
  console.log(
    `${title}: wins ${percent(winRate)} (${winRateInterval.map(percent).join(' to ')}) of ` +
      `${report.games} games, target ${percent(target)}; ` +
      `mean scores ${scores.map((score) => score?.toFixed(1)).join(' to ')}`,
  );
  return winRate >= target;
}

for (const [name, trial] of Object.entries(TRIALS)) {
  const isWanted = flags.only === undefined ? !trial.isLong : flags.only === name;
  if (isWanted && !(await meets(name, trial))) process.exitCode = 1;
}
