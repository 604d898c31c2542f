/** A match as boardgame.io stores it, and what a seat sees and does in it. */
import type { Ctx } from 'boardgame.io';
import type { Flow, Move, Refusal, Result, Rules, Seat, Table, View } from '../engine/contract';
import { readMove } from '../engine/match-move';
import { isIdList, withPicked } from '../engine/picks';

/** The stored `G`. Before the deal it reaches every client unfiltered, so it holds no seed. */
export interface Match<State = unknown, GameTable extends Table = Table> {
  table: GameTable;
  hotseat: boolean;
  /** `null` until `start`. */
  state: State | null;
  /** The position that `start` set out, for the match's record. No seed can deal it again. */
  from?: State;
}

const BEFORE_THE_DEAL: Flow = { phase: 'setup', current: '0', active: { '0': 'start' } };

const refuse = (code: string, message: string): { ok: false } & Refusal => ({
  ok: false,
  code,
  message,
});

/** A client without a seat has the id `undefined`, `null` or `'null'`, by its transport. */
export function seatOf(ctx: Ctx, playerID: unknown): Seat | null {
  return ctx.playOrder.find((seat) => seat === playerID) ?? null;
}

/** Whose view a client gets. */
export function viewerOf(match: Match, ctx: Ctx, playerID: unknown): Seat | null {
  return seatOf(ctx, playerID) ?? (match.hotseat ? ctx.currentPlayer : null);
}

export function viewOfMatch<State, GameView extends View, GameTable extends Table>(
  rules: Rules<State, GameView, GameTable>,
  { state, table }: Match<State, GameTable>,
  seat: Seat | null,
): GameView {
  if (state === null) return rules.preview(table, seat);
  const opened = rules.migrate(state);
  // The view of a state that cannot be opened says why.
  return rules.view(opened.ok ? opened.state : state, seat);
}

/** A host's own move or `endIf` can end a match that the rules would play on. */
export function closedView<GameView extends View>(view: GameView): GameView {
  if (view.waitingOn.length === 0) return view;
  return { ...view, hint: 'The game was ended early.', prompt: null, waitingOn: [] };
}

/** What `ctx` must show. On one screen the current seat is the one that the client answers for. */
export function flowOf<State>(rules: Rules<State>, match: Omit<Match<State>, 'table'>): Flow {
  if (match.state === null) return BEFORE_THE_DEAL;
  const flow = rules.flow(match.state);
  if (!match.hotseat) return flow;
  return { ...flow, current: rules.waitingOn(match.state)[0] ?? flow.current };
}

/** The move that `choose(n, ids)` stands for. */
function chosen({ prompt, hint }: View, [n, ids, ...more]: unknown[]): Move | Refusal {
  if (!prompt) return { code: 'notYourTurn', message: hint };
  const option = typeof n === 'number' ? prompt.options[n] : undefined;
  if (!option || more.length > 0) {
    const message = `choose takes a number from 0 to ${prompt.options.length - 1}, and for a pick a list of ids.`;
    return { code: 'badArguments', message };
  }
  // A socket turns a missing argument into null.
  if (ids === undefined || ids === null) return option;
  if (!option.pick) return { code: 'badArguments', message: 'That option has nothing to pick.' };
  if (!isIdList(ids)) return { code: 'badArguments', message: 'A pick takes a list of ids.' };
  return withPicked(option, option.pick.key, ids);
}

/** An accepted move is logged with all that was sent, so further arguments are refused. */
function named(move: string, [args = {}, ...more]: unknown[]): Move | Refusal {
  return more.length === 0 && typeof args === 'object' && args !== null
    ? { move, args }
    : { code: 'badArguments', message: 'A move takes one small object as its argument.' };
}

/** The move that a client's call stands for. `view` is its sender's, which only `choose` needs. */
export function moveSent(name: string, args: unknown[], view: () => View): Move | Refusal {
  return name === 'choose' ? chosen(view(), args) : named(name, args);
}

/** These messages can land in the public initial state, so none repeats what was sent. */
function start<State>(seat: Seat, move: Move, deal: () => Result<State>): Result<State> {
  if (seat !== '0') return refuse('notYourTurn', 'The game waits on seat 0 to deal.');
  if (move.move !== 'start') return refuse('notOffered', 'The cards are not dealt: start first.');
  const sent = readMove(move);
  if ('code' in sent) return refuse(sent.code, sent.message);
  if (Object.keys(sent.args).length > 0) {
    return refuse('badArguments', 'start takes no field but "prompt".');
  }
  return sent.prompt ? refuse('stalePrompt', 'That prompt is not open.') : deal();
}

export interface Sent {
  seat: Seat;
  name: string;
  args: unknown[];
}

/** The state after a client's move, or the reason why there is none. */
export function takeMove<State, GameTable extends Table>(
  rules: Rules<State, View, GameTable>,
  match: Match<State, GameTable>,
  { seat, name, args }: Sent,
  deal: (table: GameTable) => Result<State>,
): Result<State> {
  const opened = match.state === null ? null : rules.migrate(match.state);
  if (opened && !opened.ok) return opened;
  const move = moveSent(name, args, () => viewOfMatch(rules, match, seat));
  if ('code' in move) return refuse(move.code, move.message);
  if (!opened) return start(seat, move, () => deal(match.table));
  if (name === 'start') return refuse('stalePrompt', 'The cards are already dealt.');
  return rules.apply(opened.state, seat, { move: move.move, args: move.args });
}
