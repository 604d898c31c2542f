/** Puts the players' names into prompts, options and events. */
import type { GameEvent, Outcome, Seat, View } from '../engine/contract';
import { nameOf, seatNames } from '../engine/names';
import type { EventIn, PromptIn, PromptProps, Worded } from './options';

/** The words of one set of names. It words each thing once, so that what it gives stays the same. */
export class Wording<GameView extends View, GameOutcome extends Outcome> {
  private readonly prompts = new WeakMap<PromptIn<GameView>, PromptIn<GameView>>();
  private readonly events = new WeakMap<GameEvent, EventIn<GameView>>();

  private constructor(
    readonly names: readonly string[],
    private readonly describe: PromptProps<GameView, GameOutcome>['describe'],
  ) {}

  /** `before` is kept if the names are the same by value, as a list written in JSX is always new. */
  static of<GameView extends View, GameOutcome extends Outcome>(
    { names, matchData = [], describe }: PromptProps<GameView, GameOutcome>,
    before?: Wording<GameView, GameOutcome>,
  ): Wording<GameView, GameOutcome> {
    const joined = matchData.map(({ id, name }) => [id, name]);
    const given = Object.entries(names ?? {}).filter(([, name]) => name);
    const all = seatNames(Object.fromEntries([...joined, ...given]));
    const same = before?.describe === describe && before?.names.every((name, n) => name === all[n]);
    return before && same ? before : new Wording(all, describe);
  }

  readonly nameOf = (seat: Seat): string => nameOf(seat, this.names);

  /** `plain` is the view's own text for the thing, which calls the seats "Player 0" and so on. */
  textOf(thing: Worded<GameView, GameOutcome>, plain: string): string {
    return (
      this.describe?.(thing, { names: this.names }) ??
      plain.replace(/\bPlayer (\d)\b/g, (_, seat: Seat) => this.nameOf(seat))
    );
  }

  prompt(plain: PromptIn<GameView>): PromptIn<GameView> {
    const worded = this.prompts.get(plain) ?? {
      ...plain,
      text: this.textOf(plain, plain.text),
      options: plain.options.map((each) => ({ ...each, label: this.textOf(each, each.label) })),
    };
    this.prompts.set(plain, worded);
    return worded;
  }

  event(plain: EventIn<GameView>): EventIn<GameView> {
    const worded = this.events.get(plain) ?? { ...plain, text: this.textOf(plain, plain.text) };
    this.events.set(plain, worded);
    return worded;
  }
}
