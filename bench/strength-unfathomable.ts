/**
 * Unfathomable's bots against their targets.
 *   npx tsx bench/strength-unfathomable.ts [--only TRIAL,...] [--games N] [--seed TEXT]
 * `--games` is for each trial, over all numbers of players. Never tune on the default seed.
 */
import { parseArgs } from 'node:util';
import mean from 'lodash/mean.js';
import sum from 'lodash/sum.js';
import { createBot } from 'bgio-fathom/bots';
import { compare, simulate } from 'bgio-fathom/simulator';
import type { Estimate, GameRecord, GameResult, SetUp } from 'bgio-fathom/simulator';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { must } from '../src/engine/lists';
import { readTalk } from '../src/engine/talk';
import { readRemark } from '../src/games/unfathomable/talk/remarks';
import { meanInterval, rateInterval } from '../src/simulator/intervals';
import { percent } from '../src/simulator/tables';
import { saboteur } from './saboteur';

const PLAYER_COUNTS = [3, 4, 5, 6];
const TARGETS = { search: 0.1, talk: 0.05, fewestWins: 0.35, mostWins: 0.6, lift: 1.4 };
/** Two thirds of the voyage. */
const LATE = 8;

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string' },
    seed: { type: 'string', default: 'strength' },
  },
});
if (flags.games !== undefined && !/^[1-9]\d*$/.test(flags.games)) {
  throw new Error('--games takes a whole number, from 1.');
}

// `fast` spares only the prompts at which a seat can do nothing but pass.
const COMMON = { game: 'unfathomable', table: { reactions: 'fast' } } as const;
const gamesOf = (usual: number): number => Number(flags.games ?? usual);
const sides = (humans: string, traitors: string): SetUp<'unfathomable'> => ({
  bots: [humans],
  traitors,
});

function report(title: string, figures: string, isMet: boolean): void {
  console.log(`${title}: ${figures}${isMet ? '' : '; SHORT OF THE TARGET'}`);
  if (!isMet) process.exitCode = 1;
}

function text(estimate: Estimate | null): string {
  const { mean: figure, interval } = must(estimate, 'a finished game');
  return `${percent(figure)} (${interval?.map(percent).join(' to ')})`;
}

function reportWins(title: string, wins: Estimate | null, games: number): void {
  const rate = wins?.mean ?? NaN;
  const isMet = rate >= TARGETS.fewestWins && rate <= TARGETS.mostWins;
  report(title, `humans win ${text(wins)} of ${games} games`, isMet);
}

interface Duel {
  title: string;
  a: SetUp<'unfathomable'>;
  b: SetUp<'unfathomable'>;
  measure: 'humanWins' | 'traitorWins';
  games: number;
  least: number;
}

async function duel({ title, least, games, ...setUps }: Duel): ReturnType<typeof compare> {
  const seed = `${flags.seed} ${title}`;
  const deals = { players: PLAYER_COUNTS, games: gamesOf(games), seed };
  const found = await compare({ ...COMMON, ...setUps, ...deals });
  const [failure] = [...found.setUps.a.failures, ...found.setUps.b.failures];
  if (failure) throw new Error(`Game ${failure.seed} failed. ${failure.error}`);
  const { mean: gain, interval } = must(found.difference, 'a finished deal');
  const figures = `${text(found.b)} against ${text(found.a)}, ${text(found.difference)} more, in ${found.deals} deals`;
  report(title, figures, gain >= least && (interval?.[0] ?? 0) > 0);
  return found;
}

async function playAll(
  title: string,
  setUp: SetUp<'unfathomable'>,
  games: number,
  onGame: (game: GameResult) => void,
): Promise<void> {
  for (const players of PLAYER_COUNTS) {
    const seed = `${flags.seed} ${title} ${players}`;
    const each = { players, games: Math.ceil(gamesOf(games) / PLAYER_COUNTS.length), seed };
    const { failures } = await simulate({ ...COMMON, ...setUp, ...each, record: true, onGame });
    if (failures[0]) throw new Error(`Game ${failures[0].seed} failed. ${failures[0].error}`);
  }
}

/** A human's guess: whether its top suspect is a traitor, and the chance of that for any other seat. */
interface Guess {
  right: number;
  chance: number;
}

const meanGuess = (guesses: Guess[]): Guess => ({
  right: mean(guesses.map(({ right }) => right)),
  chance: mean(guesses.map(({ chance }) => chance)),
});

const heuristic = createBot({ game: 'unfathomable' });

/** One at the first action of each loyal human's turn, late in the voyage. */
function guessesIn({ table, revision, moves, talk = [] }: GameRecord): Guess[] {
  const heard = readTalk(talk, readRemark, 'A record');
  const guesses = new Map<number, Guess>();
  let state = unfathomableRules.setup({ ...table, revision });
  moves.forEach(({ seat, move, args }, made) => {
    const view = unfathomableRules.view(state, seat);
    const opens = view.prompt?.kind === 'action' && view.current === seat;
    if (opens && view.loyalty === 'human' && view.distance >= LATE && !guesses.has(view.turn)) {
      const sofar = heard.filter(({ at }) => at <= made + 1);
      const truth = must(heuristic(view, 'guess', undefined, sofar).suspects, 'suspects').map(
        (each) => Number(unfathomableRules.view(state, each.seat).loyalty !== 'human'),
      );
      guesses.set(view.turn, { right: truth[0] ?? 0, chance: mean(truth) });
    }
    const result = unfathomableRules.apply(state, seat, { move, args });
    if (!result.ok) throw new Error(result.message);
    state = result.state;
  });
  return [...guesses.values()];
}

const TRIALS: Record<string, () => Promise<unknown>> = {
  humans: () =>
    duel({
      title: 'Humans who search',
      a: sides('heuristic', 'heuristic'),
      b: sides('search', 'heuristic'),
      measure: 'humanWins',
      games: 400,
      least: TARGETS.search,
    }),
  traitors: () =>
    duel({
      title: 'Traitors who search',
      a: sides('heuristic', 'heuristic'),
      b: sides('heuristic', 'search'),
      measure: 'traitorWins',
      games: 200,
      least: TARGETS.search,
    }),
  async talk() {
    const { b, deals } = await duel({
      title: 'Humans who talk',
      a: sides('heuristic:silent', 'heuristic'),
      b: sides('heuristic', 'heuristic'),
      measure: 'humanWins',
      games: 1000,
      least: TARGETS.talk,
    });
    reportWins('All heuristic', b, deals);
  },
  searchTalk: () =>
    duel({
      title: 'Humans who search and talk',
      a: sides('search:silent', 'heuristic'),
      b: sides('search', 'heuristic'),
      measure: 'humanWins',
      games: 400,
      least: TARGETS.talk,
    }),
  async search() {
    const wins: number[] = [];
    await playAll('search', { bots: ['search'] }, 80, (game) => {
      wins.push(Number('ending' in game && game.ending === 'arrival'));
    });
    const interval = rateInterval(sum(wins), wins.length);
    reportWins('All search', { mean: mean(wins), interval }, wins.length);
  },
  async saboteur() {
    const games: Guess[] = [];
    const talk = { lines: 0, turns: 0 };
    await playAll('saboteur', { traitors: { name: 'saboteur', bot: saboteur } }, 60, (game) => {
      const record = must(game.record, 'a record');
      const guesses = guessesIn(record);
      if (guesses.length > 0) games.push(meanGuess(guesses));
      talk.lines += record.talk?.length ?? 0;
      talk.turns += 'turns' in game ? game.turns : 0;
    });
    const { right, chance } = meanGuess(games);
    const lift = right / chance;
    // The delta method for a ratio, with each game as one observation.
    const terms = games.map((game) => lift + (game.right - lift * game.chance) / chance);
    const range = meanInterval(terms.length, sum(terms), sum(terms.map((term) => term ** 2)));
    const figures =
      `${percent(right)} against ${percent(chance)} by chance in ${games.length} games, ` +
      `${lift.toFixed(2)} times (${range?.map((end) => end.toFixed(2)).join(' to ')}); ` +
      `${(talk.lines / talk.turns).toFixed(1)} remarks a turn`;
    report('The top suspect is a saboteur', figures, lift >= TARGETS.lift);
  },
};

for (const name of flags.only?.split(',') ?? Object.keys(TRIALS)) {
  const trial = Object.hasOwn(TRIALS, name) ? TRIALS[name] : undefined;
  if (!trial) throw new Error(`--only takes some of ${Object.keys(TRIALS).join(', ')}.`);
  await trial();
}
