import { dequal } from 'dequal/lite';
import { randomInt, randomItem, shuffle, type Chance } from './chance';
import type { Move, Seat } from './contract';
import { fieldOf } from './fields';
import { isIdList, quote, withPicked } from './picks';
import { advance, pendingPrompts, type Runner } from './run';
import type { Core, RawOption, Unions } from './state';
import type { RawPrompt } from './steps';

function hasArgs({ args, pick }: RawOption, sent: object): boolean {
  for (const key in args) {
    if (key !== pick?.key && !dequal(fieldOf(args, key), fieldOf(sent, key))) return false;
  }
  return true;
}

/**
 * The rules' own option for a move. A step may read more of an option than its arguments, so one
 * from a view, from another sample or written by hand cannot be handed to it as it is.
 */
function ownOption<C extends RawOption>(options: readonly C[], sent: Move): C {
  for (const option of options) if (option === sent) return option;
  for (const option of options) {
    if (option.move !== sent.move || !hasArgs(option, sent.args)) continue;
    if (!option.pick) return option;
    const ids = fieldOf(sent.args, option.pick.key);
    if (isIdList(ids)) return withPicked(option, option.pick.key, ids);
  }
  throw new Error(`No option is ${quote(String(sent.move))} with ${JSON.stringify(sent.args)}.`);
}

/** A `Playout`: the same steps as `apply` runs, on one private copy. */
export class InPlace<U extends Unions, State extends Core<U>, GameView> {
  readonly state: State;
  asked: readonly RawPrompt<U>[];
  private readonly runner: Runner<U, State>;
  private readonly viewOf: (state: State, seat: Seat | null) => GameView;

  constructor(
    runner: Runner<U, State>,
    from: State,
    viewOf: (state: State, seat: Seat | null) => GameView,
  ) {
    this.runner = runner;
    this.viewOf = viewOf;
    this.state = runner.copy(from);
    this.state.events = null;
    this.state.reversible = false;
    this.asked = pendingPrompts(runner, this.state);
  }

  get outcome(): U['outcome'] | undefined {
    return this.state.outcome ?? undefined;
  }

  play(seat: Seat, option: Move): void {
    const { runner, state, asked } = this;
    for (const prompt of asked) {
      if (prompt.seat !== seat) continue;
      this.asked = advance(runner, state, asked, seat, ownOption(prompt.options, option));
      return;
    }
    const waiting = state.outcome ? 'is over' : `waits on seat ${state.waiting.join(', ')}`;
    throw new Error(`Seat ${JSON.stringify(seat)} has nothing to decide: the game ${waiting}.`);
  }

  view(seat: Seat | null): GameView {
    return this.viewOf(this.state, seat);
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
