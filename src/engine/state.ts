import { createChance, type Chance } from './chance';
import type { Move, Outcome, PickRule, RawOption, Seat } from './contract';

/** The stored format. It covers the state, every step record and the generator. */
export const FORMAT = 1;

export type { PickRule, RawOption };

/** The unions in which one game speaks. None of them holds text. */
export interface Unions {
  /** A record on the stack. */
  step: { type: string };
  /** An event before it has text. */
  event: { type: string };
  /** A prompt's kind and typed fields. */
  fields: { kind: string };
  option: RawOption;
  outcome: Outcome;
}

/** A seat undid its last move: the events of that move no longer hold. */
export interface TookBack {
  type: 'tookBack';
  seat: Seat;
}

/** An event in its open form, and in the form in which `seats` know it. */
export interface EventForms<RawEvent> {
  open: RawEvent;
  secret?: { seats: Seat[]; fact: RawEvent };
}

export interface Answer<C> {
  seat: Seat;
  choice: C;
}

/** The last state that no take-back can pass, and the moves that lead from it to the present. */
export interface Checkpoint<State> {
  state: State;
  moves: Move[];
}

/** The engine's part of a state. A game's state extends it. */
export interface Core<U extends Unions> {
  format: number;
  /** Of the game's rules: see `revisionOf`. */
  revision?: number;
  /** The id of the cards in play. */
  cardSet: string;
  seats: Seat[];
  /** What remains to be done; the last step is next. Steps hold open facts only. */
  stack: U['step'][];
  chance: Chance;
  /** By seat, how many prompts it has had. */
  asked: number[];
  /** The seats that have yet to answer the top step. */
  waiting: Seat[];
  /** Answers to the top step, kept secret until the last seat has answered. */
  sealed: Answer<U['option']>[];
  /** What the last move caused; `null` in a playout, where nobody reads it. */
  events: EventForms<U['event'] | TookBack>[] | null;
  /** Whether the waiting seat may take back its last move. */
  reversible: boolean;
  checkpoint: Checkpoint<this> | null;
  outcome: U['outcome'] | null;
}

/** The core's fields, as a game spreads them into a new state. */
export type CoreFields<U extends Unions> = Required<Omit<Core<U>, 'checkpoint'>> & {
  checkpoint: null;
};

/**
 * A match keeps the rules that it began under, so that its moves can always be replayed. What was
 * stored without a revision has the first.
 */
export const revisionOf = ({ revision = 1 }: { revision?: number }): number => revision;

/** A seat's place in a list by seat. No game has more than ten, and `Number` is slower. */
export const seatIndex = (seat: Seat): number => seat.charCodeAt(0) - 48;

export function seatsOf(players: number): Seat[] {
  const seats: Seat[] = [];
  for (let n = 0; n < players; n++) seats.push(String(n));
  return seats;
}

export function createCore<U extends Unions>(
  players: number,
  cardSet: string,
  seed: string | undefined,
  revision = 1,
): CoreFields<U> {
  const seats = seatsOf(players);
  return {
    format: FORMAT,
    revision,
    cardSet,
    seats,
    stack: [],
    chance: createChance(seed),
    asked: seats.map(() => 0),
    waiting: [],
    sealed: [],
    events: [],
    reversible: false,
    checkpoint: null,
    outcome: null,
  };
}

/** A step may change its own fields and lists. What lies deeper, such as a card's effects, is shared. */
function copyStep<Step extends object>(step: Step): Step {
  const copy = { ...step };
  for (const key in copy) {
    const value = copy[key];
    if (Array.isArray(value)) Reflect.set(copy, key, value.slice());
  }
  return copy;
}

/** The core of a copy that is about to take a move: it has no events and no checkpoint yet. */
export function copyCore<U extends Unions>(core: Core<U>): CoreFields<U> {
  return {
    format: core.format,
    revision: revisionOf(core),
    cardSet: core.cardSet,
    seats: core.seats,
    stack: core.stack.map(copyStep),
    chance: { key: core.chance.key, counter: core.chance.counter },
    asked: core.asked.slice(),
    waiting: core.waiting.slice(),
    sealed: core.sealed.slice(),
    events: [],
    reversible: core.reversible,
    checkpoint: null,
    outcome: core.outcome,
  };
}

/** The id of a seat's latest prompt. No two seats share an id, and none is 0 once it is asked. */
export function promptId(core: { seats: Seat[]; asked: number[] }, seat: Seat): number {
  const index = Number(seat);
  return (core.asked[index] ?? 0) * core.seats.length + index;
}

/** The seat to the left. */
export function nextSeat(core: { seats: Seat[] }, seat: Seat): Seat {
  return core.seats[seatIndex(seat) + 1] ?? '0';
}

/** Every seat once, in rising order from `first` and round. */
export function clockwiseFrom(core: { seats: Seat[] }, first: Seat): Seat[] {
  const order = [first];
  for (let seat = nextSeat(core, first); seat !== first; seat = nextSeat(core, seat)) {
    order.push(seat);
  }
  return order;
}

/** Tells everyone. The event must not share a list or object that a later step changes. */
export function emit<RawEvent>(
  state: { events: EventForms<RawEvent>[] | null },
  event: NoInfer<RawEvent>,
): void {
  state.events?.push({ open: event });
}

/** Tells `seats` the secret form of an event, and everyone else its open form. */
export function emitSecret<RawEvent>(
  state: { events: EventForms<RawEvent>[] | null },
  seats: Seat[],
  secret: NoInfer<RawEvent>,
  open: NoInfer<RawEvent>,
): void {
  state.events?.push({ open, secret: { seats, fact: secret } });
}

/** Tells everyone an event, and `seats` its `secret` fields too. */
export function emitWith<RawEvent, Open extends RawEvent & object>(
  state: { events: EventForms<RawEvent>[] | null },
  seats: Seat[],
  open: Open,
  secret: NoInfer<Partial<Extract<RawEvent, Pick<Open, keyof Open & 'type'>>>>,
): void {
  // `Object.assign`, as a spread that is followed by new fields is several times slower.
  state.events?.push({ open, secret: { seats, fact: Object.assign({}, open, secret) } });
}

/** Bars any take-back of the move in hand. Using chance or prompting another seat does so too. */
export function makeFinal(state: { reversible: boolean }): void {
  state.reversible = false;
}
