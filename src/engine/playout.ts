import { randomInt, randomItem, shuffle, type Chance } from './chance';
import type { Seat } from './contract';
import { withPicked } from './picks';
import { advance, pendingPrompts } from './run';
import type { RawOption, Core, Unions } from './state';
import type { Machine, RawPrompt } from './steps';

/**
 * The in-place path, for search and simulation: the same steps as `apply`, on one private copy,
 * with no checks, labels, events or take-backs.
 */
export class Playout<U extends Unions, State extends Core<U>> {
  readonly state: State;
  /** What the waiting seats are asked; empty once the game is over. */
  prompts: readonly RawPrompt<U>[];
  private readonly machine: Machine<U, State>;

  constructor(machine: Machine<U, State>, from: State) {
    this.machine = machine;
    this.state = machine.copy(from);
    this.state.events = null;
    this.state.reversible = false;
    this.prompts = pendingPrompts(machine, this.state);
  }

  /** The option must be one that the seat's prompt offers. */
  choose(seat: Seat, option: U['option']): void {
    this.prompts = advance(this.machine, this.state, this.prompts, seat, option);
  }
}

/** Any of the options, with any legal selection for its pick. */
export function randomOption<C extends RawOption>(chance: Chance, options: readonly C[]): C {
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
