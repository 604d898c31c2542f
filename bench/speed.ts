/** Moves a second under random legal play, as ratios to an empty move in the same run. */
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { play } from '../src/boardgame';
import { createChance, randomItem } from '../src/engine/chance';
import type { Rules, View } from '../src/engine/contract';
import { Playout, randomOption } from '../src/engine/playout';
import type { Core, Unions } from '../src/engine/state';
import type { Machine } from '../src/engine/steps';
import { Finspan, finspanRules } from 'bgio-fathom/finspan';
import { finspanMachine } from '../src/games/finspan/rules/machine';
import { Unfathomable, unfathomableRules } from 'bgio-fathom/unfathomable';
import { unfathomableMachine } from '../src/games/unfathomable/rules/machine';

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

function inPlace<U extends Unions, State extends Core<U>>(
  rules: Pick<Rules<State>, 'setup'>,
  machine: Machine<U, State>,
): Workload {
  return () => {
    const playout = new Playout(machine, rules.setup({ players: PLAYERS, seed: `${matches++}` }));
    let moves = 0;
    for (let next = playout.prompts[0]; next; next = playout.prompts[0], moves++) {
      playout.choose(next.seat, randomOption(chance, next.options));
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

const lines = [
  { name: 'an empty move', target: 1, workload: emptyMoves },
  { name: 'Finspan in place', target: 8, workload: inPlace(finspanRules, finspanMachine) },
  {
    name: 'Unfathomable in place',
    target: 8,
    workload: inPlace(unfathomableRules, unfathomableMachine),
  },
  { name: 'Finspan through the client', target: 0.1, workload: throughClient(Finspan) },
  { name: 'Unfathomable through the client', target: 0.1, workload: throughClient(Unfathomable) },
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
