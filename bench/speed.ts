/** Moves a second under random legal play, as ratios to an empty move in the same run. */
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { play } from '../src/boardgame';
import { createChance, randomItem } from '../src/engine/chance';
import type { Rules, View } from '../src/engine/contract';
import { randomOption } from '../src/engine/playout';
import { Finspan, finspanRules } from 'bgio-fathom/finspan';
import { Unfathomable, unfathomableRules } from 'bgio-fathom/unfathomable';

const PLAYERS = 4;
const ROUNDS = 9;
const ROUND_MS = 1000;
/** V8 goes on compiling Unfathomable's many steps for several seconds, and the CPU's clock counts that. */
const WARM_UP_ROUNDS = 6;
/** A client copies its log at every move, so a long match would flatter the ratios. */
const EMPTY_MOVES_A_MATCH = 200;

/** Plays one whole match, from its setup, and returns how many moves it took. */
type Workload = () => number;

const chance = createChance('bench');
let matches = 0;

function emptyMoves(): number {
  const game: Game = { moves: { pass: () => undefined } };
  const client = Client({ game, numPlayers: PLAYERS, debug: false });
  for (let n = 0; n < EMPTY_MOVES_A_MATCH; n++) client.moves.pass?.();
  return EMPTY_MOVES_A_MATCH;
}

interface Line {
  name: string;
  target: number;
  workload: Workload;
}

type WithPlayout<State> = Rules<State> & Required<Pick<Rules<State>, 'playout'>>;
type Choose = typeof randomOption;

const deal = <State>(rules: Rules<State>): State =>
  rules.setup({ players: PLAYERS, seed: `${matches++}` });

function inPlace<State>(rules: WithPlayout<State>, choose: Choose): Workload {
  return () => {
    const game = rules.playout(deal(rules));
    let moves = 0;
    for (let next = game.asked[0]; next; next = game.asked[0], moves++) {
      game.play(next.seat, choose(chance, next.options));
    }
    return moves;
  };
}

function viewAndApply<State>(rules: Rules<State>): Workload {
  return () => {
    let state = deal(rules);
    let moves = 0;
    for (let [seat] = rules.waitingOn(state); seat; [seat] = rules.waitingOn(state), moves++) {
      const options = rules.view(state, seat).prompt?.options ?? [];
      const option = randomItem(
        chance,
        options.filter(({ move }) => move !== 'takeBack'),
      );
      const result = rules.apply(state, seat, option);
      if (!result.ok) throw new Error(result.message);
      ({ state } = result);
    }
    return moves;
  };
}

function throughClient<GameView extends View>(game: Game<GameView>): Workload {
  return () => {
    const client = Client({ game, numPlayers: PLAYERS, playerID: '0', debug: false });
    let moves = 0;
    for (let G = client.getState()?.G; G?.waitingOn[0]; G = client.getState()?.G) {
      if (G.prompt) {
        const options = G.prompt.options.filter(({ move }) => move !== 'takeBack');
        play(client.moves, randomItem(chance, options));
        moves += 1;
      } else {
        client.updatePlayerID(G.waitingOn[0]);
      }
    }
    return moves;
  };
}

/** On the CPU's clock, which another program on the machine does not move. */
function movesASecond(workload: Workload): number {
  const start = process.cpuUsage();
  for (let moves = workload(); ; moves += workload()) {
    const { user, system } = process.cpuUsage(start);
    const ms = (user + system) / 1000;
    if (ms >= ROUND_MS) return (1000 * moves) / ms;
  }
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

const linesOf = <State, GameView extends View>(
  name: string,
  rules: WithPlayout<State>,
  game: Game<GameView>,
  viewTarget: number,
): Line[] => [
  { name: `${name}: playout`, target: 10, workload: inPlace(rules, randomItem) },
  { name: `${name}: playout, random picks`, target: 10, workload: inPlace(rules, randomOption) },
  { name: `${name}: view and apply`, target: viewTarget, workload: viewAndApply(rules) },
  { name: `${name}: through the client`, target: 0.1, workload: throughClient(game) },
];

const [only = ''] = process.argv.slice(2);
const lines: Line[] = [
  { name: 'an empty move', target: 1, workload: emptyMoves },
  ...[
    ...linesOf('finspan', finspanRules, Finspan, 1),
    ...linesOf('unfathomable', unfathomableRules, Unfathomable, 0.65),
  ].filter(({ name }) => name.startsWith(only)),
];

// The workloads take turns, so that a busy spell slows all alike.
const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
  lines.map(({ workload }) => movesASecond(workload)),
);
const rates = lines.map((_, n) => median(rounds.slice(-ROUNDS).map((round) => round[n] ?? 0)));

console.table(
  lines.map(({ name, target }, n) => {
    const [baseline = 0, rate = 0] = [rates[0], rates[n]];
    return {
      name,
      'in the first second': Math.round(rounds[0]?.[n] ?? 0),
      'moves a second': Math.round(rate),
      ratio: Number((rate / baseline).toFixed(3)),
      target,
    };
  }),
);
