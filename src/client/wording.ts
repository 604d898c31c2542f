/** Words prompts, options and events anew, with the players' names and in the reader's language. */
import type {
  GameEvent,
  Option,
  OptionPick,
  Outcome,
  Refusal,
  Seat,
  View,
} from '../engine/contract';
import { checkPick } from '../engine/picks';
import { eventIn, findTexts, optionIn, promptIn, refusalText, type Texts } from '../engine/texts';
import { sumOf } from '../engine/lists';
import { nameOf, seatNames } from '../text/names';
import { read, readerOf, type Locale, type Text } from '../text/phrase';
import { say } from './messages';
import type { EventIn, PromptIn, PromptProps, Worded } from './options';

/** Our boards bring their own words, as a page may show one without having made its game. */
export interface WordedProps<
  GameView extends View,
  GameOutcome extends Outcome,
> extends PromptProps<GameView, GameOutcome> {
  gameTexts?: Texts;
}

/** The words for one reader. It words each thing once, so that what it gives stays the same. */
export class Wording<GameView extends View, GameOutcome extends Outcome> {
  private readonly prompts = new WeakMap<PromptIn<GameView>, PromptIn<GameView>>();
  private readonly events = new WeakMap<GameEvent, EventIn<GameView>>();
  private readonly refusals = new WeakMap<Refusal, Refusal>();

  private constructor(
    readonly names: readonly string[],
    readonly locale: Locale | undefined,
    private readonly describe: PromptProps<GameView, GameOutcome>['describe'],
    private readonly texts: Texts | undefined,
  ) {}

  /** `before` is kept if the names are the same by value, as a list written in JSX is always new. */
  static of<GameView extends View, GameOutcome extends Outcome>(
    props: WordedProps<GameView, GameOutcome>,
    before?: Wording<GameView, GameOutcome>,
  ): Wording<GameView, GameOutcome> {
    const { G, log, names, matchData = [], describe } = props;
    const { locale } = readerOf(props);
    const joined = matchData.map(({ id, name }) => [id, name]);
    const given = Object.entries(names ?? {}).filter(([, name]) => name);
    const all = seatNames({ names: Object.fromEntries([...joined, ...given]), locale });
    const deal = log?.find(({ metadata }) => metadata?.events?.[0]);
    const texts = props.gameTexts ?? findTexts(G, deal?.metadata.events[0]);
    const same =
      before?.names.every((name, n) => name === all[n]) &&
      before.describe === describe &&
      before.locale === locale &&
      before.texts === texts;
    return before && same ? before : new Wording(all, locale, describe, texts);
  }

  readonly nameOf = (seat: Seat): string => nameOf(seat, this);

  read(text: Text): string {
    return read(text, { names: this.names, locale: this.locale });
  }

  private described(thing: Worded<GameView, GameOutcome>): string | undefined {
    return this.describe?.(thing, { names: this.names, locale: this.locale });
  }

  /** A text that is not the game's own English was put there by a house rule, and stays. */
  private anew(plain: string, word: (texts: Texts) => Text): string {
    const text = this.texts && word(this.texts);
    return text && read(text) === plain ? this.read(text) : plain;
  }

  private option(plain: Option): Option {
    const label =
      this.described(plain) ?? this.anew(plain.label, (texts) => optionIn(texts, plain));
    if (!plain.pick) return { ...plain, label };
    const from = plain.pick.from.map((item) => ({
      ...item,
      label: this.anew(item.label, (texts) => texts.pickItem(plain, item.id)),
    }));
    return { ...plain, label, pick: { ...plain.pick, from } };
  }

  prompt(plain: PromptIn<GameView>): PromptIn<GameView> {
    const worded = this.prompts.get(plain) ?? {
      ...plain,
      text: this.described(plain) ?? this.anew(plain.text, (texts) => promptIn(texts, plain)),
      options: plain.options.map((each) => this.option(each)),
    };
    this.prompts.set(plain, worded);
    return worded;
  }

  /** A stored event may hold the English of an earlier release, so each is worded from its fields. */
  event(plain: EventIn<GameView>): EventIn<GameView> {
    const worded = this.events.get(plain) ?? {
      ...plain,
      text:
        this.described(plain) ?? this.read(this.texts ? eventIn(this.texts, plain) : plain.text),
    };
    this.events.set(plain, worded);
    return worded;
  }

  outcome(outcome: GameOutcome, plain: string): string {
    return this.described(outcome) ?? this.anew(plain, (texts) => texts.outcome(outcome));
  }

  refusal(plain: Refusal): Refusal {
    if (!this.locale) return plain;
    const text = plain.code === 'noAnswer' ? say('noAnswer') : refusalText(plain, this.texts);
    const worded = this.refusals.get(plain) ?? { ...plain, message: this.read(text) };
    this.refusals.set(plain, worded);
    return worded;
  }

  /** Why a selection that was made from the pick's own items will not do yet. */
  pickProblem(pick: OptionPick, ids: readonly string[]): Refusal | null {
    const problem = checkPick(pick, ids);
    if (!problem) return null;
    const { min, max, minTotal = 0, from } = pick;
    const total = sumOf(ids, (id) => from.find((item) => item.id === id)?.value ?? 0);
    const text =
      problem.code === 'totalTooLow'
        ? say('pick.total', { needed: minTotal, total })
        : say(min === max ? 'pick.exactly' : 'pick.between', { min, max, count: ids.length });
    return { code: problem.code, message: this.read(text) };
  }
}
