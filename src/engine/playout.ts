import { randomInt, randomItem, shuffle, type Chance } from './chance';
import type { Seat } from './contract';
import { withPicked } from './picks';
import { advance, openQuestions } from './run';
import type { Choice, Core, Words } from './state';
import type { Machine, Question } from './steps';

/**
 * The in-place path, for search and simulation: the same steps as `apply`, on one private copy,
 * with no checks, labels, events or take-backs.
 */
export class Playout<W extends Words, State extends Core<W>> {
  readonly state: State;
  /** What the waiting seats are asked; empty once the game is over. */
  questions: readonly Question<W>[];
  private readonly machine: Machine<W, State>;

  constructor(machine: Machine<W, State>, from: State) {
    this.machine = machine;
    this.state = machine.copy(from);
    this.state.events = null;
    this.state.reversible = false;
    this.questions = openQuestions(machine, this.state);
  }

  /** The choice must be one that the seat's question offers. */
  choose(seat: Seat, choice: W['choice']): void {
    this.questions = advance(this.machine, this.state, this.questions, seat, choice);
  }
}

/** Any of the options, with any legal selection for its pick. */
export function randomChoice<C extends Choice>(chance: Chance, options: readonly C[]): C {
  const option = randomItem(chance, options);
  if (!option.pick) return option;
  const { from, values, min, max, minTotal = 0 } = option.pick;
  const count = min + randomInt(chance, Math.min(max, from.length) - min + 1);
  const order = shuffle(
    chance,
    from.map((_, n) => n),
  );
  const ids: string[] = [];
  let total = 0;
  for (const n of order) {
    if (ids.length >= count && total >= minTotal) break;
    ids.push(from[n] ?? '');
    total += values?.[n] ?? 0;
  }
  return ids.length <= max ? withPicked(option, option.pick.key, ids) : option;
}
