/** One checked move on a copy of the state, and its take-back. */
import type { Move, Refusal, Result, Seat } from './contract';
import type { Definition, Types } from './definition';
import { matchMove, readMove, whyNoMatch, type SentMove } from './match-move';
import { quote } from './picks';
import { advance, openQuestions } from './run';
import { promptId, type Core, type Words } from './state';
import type { Machine, Question } from './steps';
import { labelPick } from './view';

const refuse = ({ code, message }: Refusal): { ok: false } & Refusal => ({
  ok: false,
  code,
  message,
});

/** Remembers each finished state's questions, as a move and all its views need the same ones. */
export class QuestionCache<W extends Words, State extends Core<W>> {
  private readonly known = new WeakMap<State, readonly Question<W>[]>();
  private readonly machine: Machine<W, State>;

  constructor(machine: Machine<W, State>) {
    this.machine = machine;
  }

  of(state: State): readonly Question<W>[] {
    return this.known.get(state) ?? this.keep(state, openQuestions(this.machine, state));
  }

  keep(state: State, questions: readonly Question<W>[]): readonly Question<W>[] {
    this.known.set(state, questions);
    return questions;
  }
}

function whyNotAsked<W extends Words>(state: Core<W>, seat: unknown): Refusal {
  if (state.outcome) return { code: 'gameOver', message: 'The game is over.' };
  if (typeof seat !== 'string' || !state.seats.includes(seat)) {
    return { code: 'notASeat', message: `The seats are '0' to '${state.seats.length - 1}'.` };
  }
  const message = `You have nothing to decide; the game waits on seat ${state.waiting.join(', ')}.`;
  return { code: 'notYourTurn', message };
}

function makeMove<W extends Words, T extends Types<W>>(
  game: Definition<W, T>,
  cache: QuestionCache<W, T['state']>,
  before: T['state'],
  seat: Seat,
  choice: W['choice'],
): T['state'] {
  const state = game.machine.copy(before);
  state.reversible = before.waiting.length === 1 && before.sealed.length === 0;
  cache.keep(state, advance(game.machine, state, cache.of(before), seat, choice));

  state.reversible &&=
    state.chance.counter === before.chance.counter &&
    state.waiting.length === 1 &&
    state.waiting[0] === seat &&
    (!game.allowsTakeBack || (game.allowsTakeBack(before) && game.allowsTakeBack(state)));
  if (state.reversible) {
    const move = { move: choice.move, args: choice.args };
    state.checkpoint = before.checkpoint
      ? { state: before.checkpoint.state, moves: [...before.checkpoint.moves, move] }
      : { state: { ...before, events: [], reversible: false }, moves: [move] };
  }
  return state;
}

/** Replays all but the last move from the checkpoint. A sample has none, and stays as it is. */
function takeBack<W extends Words, T extends Types<W>>(
  game: Definition<W, T>,
  cache: QuestionCache<W, T['state']>,
  before: T['state'],
  seat: Seat,
): Result<T['state']> {
  let earlier: T['state'] = before.checkpoint?.state ?? { ...before, reversible: false };
  for (const move of before.checkpoint?.moves.slice(0, -1) ?? []) {
    const result = applyMove(game, cache, earlier, seat, move);
    if (!result.ok) return result;
    earlier = result.state;
  }
  const asked = before.asked.map((count, n) => (n === Number(seat) ? count + 1 : count));
  const events = [{ open: { type: 'tookBack', seat } }];
  return { ok: true, state: { ...earlier, asked, events } };
}

function whyNoTakeBack<W extends Words>(state: Core<W>, sent: SentMove): Refusal | undefined {
  if (!state.reversible) {
    return { code: 'notOffered', message: 'There is no move of yours that can be taken back.' };
  }
  if (Object.keys(sent.args).length === 0) return undefined;
  return { code: 'badArguments', message: 'takeBack takes no field but "prompt".' };
}

export function applyMove<W extends Words, T extends Types<W>>(
  game: Definition<W, T>,
  cache: QuestionCache<W, T['state']>,
  state: T['state'],
  seat: Seat,
  move: Move,
): Result<T['state']> {
  const question = cache.of(state).find((each) => each.seat === seat);
  if (!question) return refuse(whyNotAsked<W>(state, seat));
  const sent = readMove(move);
  if ('code' in sent) return refuse(sent);
  if (sent.prompt !== undefined && sent.prompt !== promptId(state, seat)) {
    return refuse({ code: 'stalePrompt', message: 'That prompt is no longer open.' });
  }
  if (sent.move === 'takeBack') {
    const refusal = whyNoTakeBack<W>(state, sent);
    return refusal ? refuse(refusal) : takeBack(game, cache, state, seat);
  }
  if (!game.moves.includes(sent.move)) {
    return refuse({ code: 'unknownMove', message: `There is no move ${quote(sent.move)}.` });
  }

  const match =
    matchMove(question.options, sent, (option) => labelPick(game.texts(state.cardSet), option)) ??
    game.whyNot?.(state, question, sent) ??
    whyNoMatch(question.options, sent);
  if ('code' in match) return refuse(match);
  return { ok: true, state: makeMove(game, cache, state, seat, match.choice) };
}
