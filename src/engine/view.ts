/** The engine's part of a view: the prompt with its labels, the events, the hint and `resume`. */
import { read } from '../text/phrase';
import { fieldOf } from './fields';
import type { OptionPick, Prompt, Seat } from './contract';
import type { Definition, Types } from './definition';
import { promptId, revisionOf, type Core, type TookBack, type Unions } from './state';
import type { RawPrompt } from './steps';
import { eventIn, START_OPTION, START_PROMPT, TAKE_BACK_OPTION, type Texts } from './texts';

/** The `args` of a move that takes none. */
export type NoArgs = Record<never, never>;

type Labelled<C> = C extends { args: infer Args }
  ? Omit<C, 'args' | 'pick'> & { args: Args & { prompt: number }; label: string; pick?: OptionPick }
  : never;

export interface TakeBack {
  move: 'takeBack';
  args: NoArgs;
}
export interface Start {
  move: 'start';
  args: NoArgs;
}

/** A game's options, as a union by `move`. */
export type OptionOf<U extends Unions> = Labelled<U['option'] | TakeBack | Start>;

/** A game's prompts, as a union by `kind`. */
export type PromptOf<U extends Unions> = (U['fields'] | { kind: 'start' }) & {
  id: number;
  text: string;
  options: OptionOf<U>[];
};

/** A game's events, as a union by `type`. */
export type EventOf<U extends Unions> = (U['event'] | TookBack) & { text: string };

/** The open part of the core, and the viewing seat's own sealed answer. */
export interface Resume<U extends Unions, Extra> {
  cardSet: string;
  revision: number;
  stack: U['step'][];
  asked: number[];
  answered: Seat[];
  answer: U['option'] | null;
  reversible: boolean;
  outcome: U['outcome'] | null;
  game: Extra;
}

/** The fields that every view has, with one game's types. */
export interface ViewOf<U extends Unions, Extra> {
  hint: string;
  seat: Seat | null;
  prompt: PromptOf<U> | null;
  waitingOn: Seat[];
  events: EventOf<U>[];
  /** For `sample` alone, and `null` before the deal. Its shape is not stable. */
  resume: Resume<U, Extra> | null;
}

export type FullView<U extends Unions, T extends Types<U>> = ViewOf<U, T['resume']> & T['view'];

export function labelPick<U extends Unions>(
  texts: Texts<U>,
  option: U['option'],
): OptionPick | undefined {
  if (!option.pick) return undefined;
  const { from, values, ...limits } = option.pick;
  const items = from.map((id, n) => {
    const label = read(texts.pickItem(option, id));
    return values ? { id, label, value: values[n] ?? 0 } : { id, label };
  });
  return { ...limits, from: items };
}

function labelPrompt<U extends Unions>(
  texts: Texts<U>,
  state: Core<U>,
  { seat, fields, options: offered }: RawPrompt<U>,
): PromptOf<U> {
  const id = promptId(state, seat);
  const options: Prompt['options'] = offered.map((raw) => {
    const { pick: _, ...rest } = raw;
    // `Object.assign`, as a spread that is followed by new fields is several times slower.
    const args = Object.assign({}, raw.args, { prompt: id });
    const option = Object.assign(rest, { args, label: read(texts.option(raw)) });
    const pick = labelPick(texts, raw);
    return pick ? { ...option, pick } : option;
  });
  if (state.reversible) {
    options.push({ move: 'takeBack', args: { prompt: id }, label: read(TAKE_BACK_OPTION) });
  }
  // The compiler cannot follow an option's spread through `Labelled`.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return { id, ...fields, text: read(texts.prompt(fields)), options } as PromptOf<U>;
}

/** About eight lines of the Debug Panel. A turn can have sixty options. */
const HINT_LENGTH = 240;

function hintFor(prompt: Prompt | null, waitingOn: Seat[]): string {
  if (!prompt) {
    const seats = `seat${waitingOn.length > 1 ? 's' : ''} ${waitingOn.join(', ')}`;
    return `Waiting on ${seats}. In the Debug Panel, click ${waitingOn[0]} under Players.`;
  }
  let hint = prompt.text;
  for (const [n, { label, pick, args }] of prompt.options.entries()) {
    const ids = pick ? `, ${JSON.stringify(fieldOf(args, pick.key))}` : '';
    const call = `${n > 0 ? ' | ' : ' '}choose(${n}${ids}) ${label}`;
    if (n > 1 && hint.length + call.length > HINT_LENGTH) {
      return `${hint} | and so on to choose(${prompt.options.length - 1}): open prompt.options`;
    }
    hint += call;
  }
  return hint;
}

function withText<U extends Unions>(texts: Texts<U>, event: U['event'] | TookBack): EventOf<U> {
  return Object.assign({}, event, { text: read(eventIn(texts, event)) });
}

/** What the last move caused, as everyone may know it. */
export function openEvents<U extends Unions>(texts: Texts<U>, state: Core<U>): EventOf<U>[] {
  return (state.events ?? []).map(({ open }) => withText(texts, open));
}

function eventsFor<U extends Unions>(
  texts: Texts<U>,
  state: Core<U>,
  open: EventOf<U>[],
  seat: Seat | null,
): EventOf<U>[] {
  return open.map((event, n) => {
    const secret = state.events?.[n]?.secret;
    return seat !== null && secret?.seats.includes(seat) ? withText(texts, secret.fact) : event;
  });
}

export function buildView<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
  state: T['state'],
  prompts: readonly RawPrompt<U>[],
  open: EventOf<U>[],
  seat: Seat | null,
): FullView<U, T> {
  const texts = game.texts(state.cardSet);
  const raw = prompts.find((each) => each.seat === seat);
  const prompt = raw ? labelPrompt<U>(texts, state, raw) : null;
  return {
    hint: state.outcome ? read(texts.outcome(state.outcome)) : hintFor(prompt, state.waiting),
    seat,
    prompt,
    waitingOn: state.waiting,
    events: eventsFor<U>(texts, state, open, seat),
    ...game.view(state, seat),
    resume: {
      cardSet: state.cardSet,
      revision: revisionOf(state),
      stack: state.stack,
      asked: state.asked,
      answered: state.sealed.map((answer) => answer.seat),
      answer: state.sealed.find((answer) => answer.seat === seat)?.choice ?? null,
      reversible: prompt !== null && state.reversible,
      outcome: state.outcome,
      game: game.resume(state, seat),
    },
  };
}

function startPrompt<U extends Unions>(): PromptOf<U> {
  const start: Labelled<Start> = { move: 'start', args: { prompt: 0 }, label: read(START_OPTION) };
  return { id: 0, kind: 'start', text: read(START_PROMPT), options: [start] };
}

export function buildPreview<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
  table: T['table'],
  seat: Seat | null,
): FullView<U, T> {
  const prompt = seat === '0' ? startPrompt<U>() : null;
  const waitingOn = ['0'];
  const hint = hintFor(prompt, waitingOn);
  return { hint, seat, prompt, waitingOn, events: [], ...game.preview(table, seat), resume: null };
}
