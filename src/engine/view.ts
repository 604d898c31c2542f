/** The engine's part of a view: the prompt with its labels, the events, the hint and `resume`. */
import type { OptionPick, Prompt, Seat } from './contract';
import type { Definition, Texts, Types } from './definition';
import { promptId, type Core, type TookBack, type Words } from './state';
import type { Question } from './steps';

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
export type OptionOf<W extends Words> = Labelled<W['choice'] | TakeBack | Start>;

/** A game's prompts, as a union by `kind`. */
export type PromptOf<W extends Words> = (W['topic'] | { kind: 'start' }) & {
  id: number;
  text: string;
  options: OptionOf<W>[];
};

/** A game's events, as a union by `type`. */
export type EventOf<W extends Words> = (W['fact'] | TookBack) & { text: string };

/** The open part of the core, and the viewing seat's own sealed answer. */
export interface Resume<W extends Words, Extra> {
  cardSet: string;
  stack: W['step'][];
  asked: number[];
  answered: Seat[];
  answer: W['choice'] | null;
  reversible: boolean;
  outcome: W['outcome'] | null;
  game: Extra;
}

/** The fields that every view has, with one game's types. */
export interface ViewOf<W extends Words, Extra> {
  hint: string;
  seat: Seat | null;
  prompt: PromptOf<W> | null;
  waitingOn: Seat[];
  events: EventOf<W>[];
  /** For `sample` alone, and `null` before the deal. Its shape is not stable. */
  resume: Resume<W, Extra> | null;
}

export type FullView<W extends Words, T extends Types<W>> = ViewOf<W, T['resume']> & T['view'];

export const TAKE_BACK_LABEL = 'Take back my last move';
export const START_LABEL = 'Deal the cards';
export const START_TEXT = 'The table is ready.';

/** What to call each seat: names by seat, as a list or a record. */
export type Names = Readonly<Record<Seat, string | undefined>> | readonly (string | undefined)[];

/** A seat's name in a text. Seats count from 0, as the Debug Panel's buttons do. */
export function nameOf(seat: Seat, names: Names = []): string {
  const name: unknown = Reflect.get(names, seat);
  return typeof name === 'string' && name !== '' ? name : `Player ${seat}`;
}

export function tookBackText({ seat }: TookBack, names?: Names): string {
  return `${nameOf(seat, names)} takes back a move.`;
}

export function labelPick<W extends Words>(
  texts: Texts<W>,
  choice: W['choice'],
): OptionPick | undefined {
  if (!choice.pick) return undefined;
  const { from, values, ...limits } = choice.pick;
  const items = from.map((id, n) => {
    const label = texts.pickItem(choice, id);
    return values ? { id, label, value: values[n] ?? 0 } : { id, label };
  });
  return { ...limits, from: items };
}

// The compiler cannot follow a spread through `Labelled`, so the loose signature does the work.
function labelPrompt<W extends Words>(
  texts: Texts<W>,
  state: Core<W>,
  question: Question<W>,
): PromptOf<W>;
function labelPrompt<W extends Words>(
  texts: Texts<W>,
  state: Core<W>,
  { seat, topic, options: choices }: Question<W>,
): Prompt {
  const id = promptId(state, seat);
  const options: Prompt['options'] = choices.map((choice) => {
    const { pick: _, ...fields } = choice;
    // `Object.assign`, as a spread that is followed by new fields is several times slower.
    const args = Object.assign({}, choice.args, { prompt: id });
    const option = Object.assign(fields, { args, label: texts.choice(choice) });
    const pick = labelPick(texts, choice);
    return pick ? { ...option, pick } : option;
  });
  if (state.reversible) {
    options.push({ move: 'takeBack', args: { prompt: id }, label: TAKE_BACK_LABEL });
  }
  return { id, ...topic, text: texts.topic(topic), options };
}

function hintFor(prompt: Prompt | null, waitingOn: Seat[]): string {
  if (!prompt) {
    const seats = `seat${waitingOn.length > 1 ? 's' : ''} ${waitingOn.join(', ')}`;
    return `Waiting on ${seats}. In the Debug Panel, click ${waitingOn[0]} under Players.`;
  }
  const calls = prompt.options.map(({ label, pick, args }, n) => {
    if (!pick) return `choose(${n}) ${label}`;
    const ids = JSON.stringify(Reflect.get(args, pick.key));
    return `choose(${n}, ${ids}) ${label}, from ${pick.from.map(({ id }) => id).join(' ')}`;
  });
  return `${prompt.text} ${calls.join(' | ')}`;
}

function isTookBack(fact: { type: string }): fact is TookBack {
  return fact.type === 'tookBack';
}

function withText<W extends Words>(texts: Texts<W>, fact: W['fact'] | TookBack): EventOf<W> {
  const text = isTookBack(fact) ? tookBackText(fact) : texts.fact(fact);
  return Object.assign({}, fact, { text });
}

/** What the last move caused, as everyone may know it. */
export function openEvents<W extends Words>(texts: Texts<W>, state: Core<W>): EventOf<W>[] {
  return (state.events ?? []).map(({ open }) => withText(texts, open));
}

function eventsFor<W extends Words>(
  texts: Texts<W>,
  state: Core<W>,
  open: EventOf<W>[],
  seat: Seat | null,
): EventOf<W>[] {
  return open.map((event, n) => {
    const secret = state.events?.[n]?.secret;
    return seat !== null && secret?.seats.includes(seat) ? withText(texts, secret.fact) : event;
  });
}

export function buildView<W extends Words, T extends Types<W>>(
  game: Definition<W, T>,
  state: T['state'],
  questions: readonly Question<W>[],
  open: EventOf<W>[],
  seat: Seat | null,
): FullView<W, T> {
  const texts = game.texts(state.cardSet);
  const question = questions.find((each) => each.seat === seat);
  const prompt = question ? labelPrompt<W>(texts, state, question) : null;
  return {
    hint: state.outcome ? texts.outcome(state.outcome) : hintFor(prompt, state.waiting),
    seat,
    prompt,
    waitingOn: state.waiting,
    events: eventsFor<W>(texts, state, open, seat),
    ...game.view(state, seat),
    resume: {
      cardSet: state.cardSet,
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

function startPrompt<W extends Words>(): PromptOf<W>;
function startPrompt(): Prompt {
  const start = { move: 'start', args: { prompt: 0 }, label: START_LABEL };
  return { id: 0, kind: 'start', text: START_TEXT, options: [start] };
}

export function buildPreview<W extends Words, T extends Types<W>>(
  game: Definition<W, T>,
  table: T['table'],
  seat: Seat | null,
): FullView<W, T> {
  const prompt = seat === '0' ? startPrompt<W>() : null;
  const waitingOn = ['0'];
  const hint = hintFor(prompt, waitingOn);
  return { hint, seat, prompt, waitingOn, events: [], ...game.preview(table, seat), resume: null };
}
