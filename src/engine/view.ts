/** The engine's part of a view: the prompt with its labels, the events, the hint and `resume`. */
import { read } from '../text/phrase';
import { cached } from './cached';
import { fieldOf } from './fields';
import type { Option, OptionPick, Prompt, Seat } from './contract';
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
  const { key, from, values, min, max, minTotal } = option.pick;
  let label = '';
  const items = from.map((id, n) => {
    if (n === 0 || id !== from[n - 1]) label = read(texts.pickItem(option, id));
    return values ? { id, label, value: values[n] ?? 0 } : { id, label };
  });
  return minTotal === undefined
    ? { key, min, max, from: items }
    : { key, min, max, minTotal, from: items };
}

const labelsOf = /* @__PURE__ */ cached((_texts: object) => new WeakMap<object, string>());

/** The rules freeze the options that they offer again and again, so that each is worded once. */
function labelOf<U extends Unions>(texts: Texts<U>, raw: U['option']): string {
  if (Object.isExtensible(raw)) return read(texts.option(raw));
  const labels = labelsOf(texts);
  let label = labels.get(raw);
  if (label === undefined) labels.set(raw, (label = read(texts.option(raw))));
  return label;
}

function labelOption<U extends Unions>(texts: Texts<U>, raw: U['option'], id: number): Option {
  // `Object.assign`, as a spread that is followed by new fields is several times slower.
  const args: { prompt?: number } = Object.assign({}, raw.args);
  args.prompt = id;
  const option: Option & Record<string, unknown> = {
    move: raw.move,
    args,
    label: labelOf(texts, raw),
  };
  for (const key in raw) {
    if (key !== 'move' && key !== 'args' && key !== 'pick') option[key] = raw[key];
  }
  if (raw.pick) option.pick = labelPick(texts, raw);
  return option;
}

function labelPrompt<U extends Unions>(
  texts: Texts<U>,
  state: Core<U>,
  { seat, fields, options: offered }: RawPrompt<U>,
): PromptOf<U> {
  const id = promptId(state, seat);
  const options = offered.map((raw) => labelOption(texts, raw, id));
  if (state.reversible) {
    options.push({ move: 'takeBack', args: { prompt: id }, label: read(TAKE_BACK_OPTION) });
  }
  // The compiler cannot follow an option's fields through `Labelled`.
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
  const head = {
    hint: state.outcome ? read(texts.outcome(state.outcome)) : hintFor(prompt, state.waiting),
    seat,
    prompt,
    waitingOn: state.waiting,
    events: eventsFor<U>(texts, state, open, seat),
  };
  const resume = {
    cardSet: state.cardSet,
    revision: revisionOf(state),
    stack: state.stack,
    asked: state.asked,
    answered: state.sealed.map((answer) => answer.seat),
    answer: state.sealed.find((answer) => answer.seat === seat)?.choice ?? null,
    reversible: prompt !== null && state.reversible,
    outcome: state.outcome,
    game: game.resume(state, seat),
  };
  return Object.assign(head, game.view(state, seat), { resume });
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
