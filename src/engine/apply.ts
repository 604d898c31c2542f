/** One checked move on a copy of the state, and its take-back. */
import type { Move, Refusal, Result, Seat } from './contract';
import type { Definition, Types } from './definition';
import { matchMove, readMove, whyNoMatch, type SentMove } from './match-move';
import { quote } from './picks';
import { advance, type Runner } from './run';
import { movesOf } from './stages';
import { promptId, type Core, type Unions } from './state';
import type { RawPrompt } from './steps';
import { labelPick } from './view';

const refuse = ({ code, message, problem }: Refusal): { ok: false } & Refusal => ({
  ok: false,
  code,
  message,
  ...(problem && { problem }),
});

/** Remembers each finished state's prompts, as a move and all its views need the same ones. */
export interface PromptCache<U extends Unions, State extends Core<U>> {
  runner: Runner<U, State>;
  of(state: State): readonly RawPrompt<U>[];
  keep(state: State, prompts: readonly RawPrompt<U>[]): void;
}

function whyNotAsked<U extends Unions>(state: Core<U>, seat: unknown): Refusal {
  if (state.outcome) return { code: 'gameOver', message: 'The game is over.' };
  if (typeof seat !== 'string' || !state.seats.includes(seat)) {
    return { code: 'notASeat', message: `The seats are '0' to '${state.seats.length - 1}'.` };
  }
  const message = `You have nothing to decide; the game waits on seat ${state.waiting.join(', ')}.`;
  return { code: 'notYourTurn', message };
}

function makeMove<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
  cache: PromptCache<U, T['state']>,
  before: T['state'],
  seat: Seat,
  option: U['option'],
): T['state'] {
  const state = game.machine.copy(before);
  state.reversible = before.waiting.length === 1 && before.sealed.length === 0;
  cache.keep(state, advance(cache.runner, state, cache.of(before), seat, option));

  state.reversible &&=
    state.chance.counter === before.chance.counter &&
    state.waiting.length === 1 &&
    state.waiting[0] === seat &&
    (!game.allowsTakeBack || (game.allowsTakeBack(before) && game.allowsTakeBack(state)));
  if (state.reversible) {
    const move = { move: option.move, args: option.args };
    state.checkpoint = before.checkpoint
      ? { state: before.checkpoint.state, moves: [...before.checkpoint.moves, move] }
      : { state: { ...before, events: [], reversible: false }, moves: [move] };
  }
  return state;
}

/** Replays all but the last move from the checkpoint. A sample has none, and stays as it is. */
function takeBack<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
  cache: PromptCache<U, T['state']>,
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

function whyNoTakeBack<U extends Unions>(state: Core<U>, sent: SentMove): Refusal | undefined {
  if (!state.reversible) {
    return { code: 'notOffered', message: 'There is no move of yours that can be taken back.' };
  }
  if (Object.keys(sent.args).length === 0) return undefined;
  return { code: 'badArguments', message: 'takeBack takes no field but "prompt".' };
}

export function applyMove<U extends Unions, T extends Types<U>>(
  game: Definition<U, T>,
  cache: PromptCache<U, T['state']>,
  state: T['state'],
  seat: Seat,
  move: Move,
): Result<T['state']> {
  const prompt = cache.of(state).find((each) => each.seat === seat);
  if (!prompt) return refuse(whyNotAsked<U>(state, seat));
  const sent = readMove(move);
  if ('code' in sent) return refuse(sent);
  if (sent.prompt !== undefined && sent.prompt !== promptId(state, seat)) {
    return refuse({ code: 'stalePrompt', message: 'That prompt is no longer open.' });
  }
  if (sent.move === 'takeBack') {
    const refusal = whyNoTakeBack<U>(state, sent);
    return refusal ? refuse(refusal) : takeBack(game, cache, state, seat);
  }
  const isOffered = prompt.options.some((option) => option.move === sent.move);
  if (!isOffered && !movesOf(game.stages).includes(sent.move)) {
    return refuse({ code: 'unknownMove', message: `There is no move ${quote(sent.move)}.` });
  }

  const match =
    matchMove(prompt.options, sent, (option) => labelPick(game.texts(state.cardSet), option)) ??
    game.whyNot?.(state, prompt, sent) ??
    whyNoMatch(prompt.options, sent);
  if ('code' in match) return refuse(match);
  return { ok: true, state: makeMove(game, cache, state, seat, match.option) };
}
