/**
 * Unfathomable's bots against their targets, on one thread.
 *   npx tsx bench/strength-unfathomable.ts [--only heuristic|search] [--games N] [--seed TEXT]
 * `--games` is for each number of players. Never tune on the default seed.
 */
import { parseArgs } from 'node:util';
import mean from 'lodash/mean.js';
import sum from 'lodash/sum.js';
import { createBot, type SyncBot } from 'bgio-fathom/bots';
import { moveOf, promptOf } from '../src/bots/bot';
import { must } from '../src/engine/lists';
import { meanInterval, rateInterval, type Interval } from '../src/simulator/intervals';
import { percent } from '../src/simulator/tables';
import { unfathomableRules as rules, type UnfathomableView } from 'bgio-fathom/unfathomable';

type Player = SyncBot<UnfathomableView>;

const PLAYER_COUNTS = [3, 4, 5, 6];
const TARGETS = { fewestWins: 0.25, mostWins: 0.6, gap: 0.15, lift: 1.5 };
const GAMES = { heuristic: 120, loyalTraitor: 15, search: 15 };
/** Two thirds of the voyage. */
const LATE = 8;

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string' },
    seed: { type: 'string', default: 'strength' },
  },
});
if (![undefined, 'heuristic', 'search'].includes(flags.only)) {
  throw new Error('--only takes heuristic or search.');
}
if (flags.games !== undefined && !/^[1-9]\d*$/.test(flags.games)) {
  throw new Error('--games takes a whole number, from 1.');
}

const heuristic = createBot({ game: 'unfathomable' });
const search = createBot({ game: 'unfathomable', level: 'search' });
const asIfLoyal: Player = (view, seed) => heuristic({ ...view, loyalty: 'human' }, seed);

/** A human's guess: whether its top suspect is a traitor, and the chance of that for any other seat. */
interface Guess {
  right: number;
  chance: number;
}

interface Played {
  /** 1 if the humans won. */
  won: number;
  /** The mean of the game's late guesses, if it had any. */
  guess?: Guess;
}

function play(players: number, game: number, humans: Player, traitors: Player): Played {
  const seed = `${flags.seed}/${players}/${game}`;
  // This spares only the prompts at which a seat can do nothing but pass.
  let state = rules.setup({ players, seed, reactions: 'fast' });
  const guesses = new Map<number, Guess>();
  while (!rules.outcome(state)) {
    const seat = must(rules.waitingOn(state)[0], 'a seat to wait on');
    const view = rules.view(state, seat);
    const [prompt, isLoyal] = [promptOf(view), view.loyalty === 'human'];
    const decision = (isLoyal ? humans : traitors)(view, `bots ${seed}/${prompt.id}`);

    const opensTurn = prompt.kind === 'action' && view.current === seat && !guesses.has(view.turn);
    if (isLoyal && opensTurn && view.distance >= LATE && view.players.every((p) => !p.revealed)) {
      const suspects = must(decision.suspects, 'suspects');
      const truth = suspects.map((each) =>
        Number(rules.view(state, each.seat).loyalty !== 'human'),
      );
      guesses.set(view.turn, { right: truth[0] ?? 0, chance: mean(truth) });
    }
    const result = rules.apply(state, seat, moveOf(prompt, decision));
    if (!result.ok) throw new Error(`Game ${seed}: ${result.message}`);
    state = result.state;
  }
  const all = [...guesses.values()];
  const guess = {
    right: mean(all.map(({ right }) => right)),
    chance: mean(all.map(({ chance }) => chance)),
  };
  return {
    won: Number(rules.outcome(state)?.reason === 'arrival'),
    ...(all.length > 0 && { guess }),
  };
}

/** By number of players, then by game. Every line-up gets the same deals. */
function playAll(games: number, humans: Player, traitors: Player): Played[][] {
  const length = Number(flags.games ?? games);
  return PLAYER_COUNTS.map((players) =>
    Array.from({ length }, (_, game) => play(players, game, humans, traitors)),
  );
}

function intervalOf(values: number[]): Interval {
  const squares = sum(values.map((value) => value ** 2));
  return meanInterval(values.length, sum(values), squares) ?? [NaN, NaN];
}

function report(title: string, figures: string, isMet = true): void {
  console.log(`${title}: ${figures}${isMet ? '' : '; SHORT OF THE TARGET'}`);
  if (!isMet) process.exitCode = 1;
}

const winRate = (games: Played[]): number => mean(games.map(({ won }) => won));

function winsText(games: Played[]): string {
  const range = rateInterval(sum(games.map(({ won }) => won)), games.length).map(percent);
  return `humans win ${percent(winRate(games))} (${range.join(' to ')}) of ${games.length}`;
}

/** How much more often the humans win in `other` than in the same deals of `base`. */
function reportGap(title: string, other: Played[][], base: Played[][], least = -Infinity): void {
  const gaps = other.flatMap((games, n) =>
    games.map(({ won }, game) => won - must(base[n]?.[game], 'the same deal').won),
  );
  const points = (gap: number): string => (100 * gap).toFixed(1);
  const range = intervalOf(gaps).map(points).join(' to ');
  const byCount = other.map((games) => percent(winRate(games))).join(', ');
  const figures = `${winsText(other.flat())} [${byCount}]; ${points(mean(gaps))} points more (${range})`;
  report(title, figures, mean(gaps) >= least);
}

function reportLift(title: string, games: Played[], least = 0): void {
  const guesses = games.flatMap(({ guess }) => guess ?? []);
  const [right, chance] = [mean(guesses.map((g) => g.right)), mean(guesses.map((g) => g.chance))];
  const lift = right / chance;
  // The delta method for a ratio, with each game as one observation.
  const range = intervalOf(guesses.map((g) => lift + (g.right - lift * g.chance) / chance));
  const figures =
    `${percent(right)} against ${percent(chance)} by chance in ${guesses.length} games, ` +
    `${lift.toFixed(2)} times (${range.map((end) => end.toFixed(2)).join(' to ')})`;
  report(title, figures, lift >= least);
}

const base = playAll(
  flags.only === 'search' ? GAMES.search : GAMES.heuristic,
  heuristic,
  heuristic,
);
if (flags.only !== 'search') {
  base.forEach((games, n) => {
    const isMet = winRate(games) >= TARGETS.fewestWins && winRate(games) <= TARGETS.mostWins;
    report(`All heuristic, ${PLAYER_COUNTS[n]} players`, winsText(games), isMet);
    reportLift('  top suspect is a traitor', games);
  });
  reportLift('Top suspect is a traitor, at all counts', base.flat(), TARGETS.lift);
  const loyal = playAll(GAMES.loyalTraitor, heuristic, asIfLoyal);
  reportGap('Against traitors who play as loyal humans', loyal, base, TARGETS.gap);
}
if (flags.only !== 'heuristic') {
  reportGap('Humans search', playAll(GAMES.search, search, heuristic), base);
  reportGap('Traitors search', playAll(GAMES.search, heuristic, search), base);
}
