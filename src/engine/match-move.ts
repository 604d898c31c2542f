/** Reads a move from outside, and finds the option that it means. */
import { dequal } from 'dequal/lite';
import type { OptionPick, Refusal } from './contract';
import { fieldOf } from './fields';
import { checkPick, isIdList, quote, withPicked } from './picks';
import type { RawOption } from './state';

/** A move of the right shape, whose arguments are still unchecked. */
export interface SentMove {
  move: string;
  /** Without `prompt`. */
  args: Record<string, unknown>;
  prompt: number | undefined;
}

/** No move has nearly so many, so a huge argument is refused before it is copied. */
const MOST_FIELDS = 16;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function readMove(input: unknown): SentMove | Refusal {
  if (!isPlainObject(input) || typeof input.move !== 'string') {
    return { code: 'unknownMove', message: 'A move is { move, args }, with its name as text.' };
  }
  const sent = input.args === undefined ? {} : input.args;
  if (!isPlainObject(sent) || Object.keys(sent).length > MOST_FIELDS) {
    return { code: 'badArguments', message: 'A move takes one small object as its argument.' };
  }
  const { prompt, ...args } = sent;
  if (prompt !== undefined && typeof prompt !== 'number') {
    return { code: 'badArguments', message: '"prompt" must be the number of the open prompt.' };
  }
  return { move: input.move, args, prompt };
}

function fits(option: RawOption, args: Record<string, unknown>): boolean {
  let fields = 0;
  for (const key in option.args) {
    const isPick = key === option.pick?.key;
    if (!(isPick ? Object.hasOwn(args, key) : dequal(fieldOf(option.args, key), args[key])))
      return false;
    fields += 1;
  }
  return fields === Object.keys(args).length;
}

/** The option that a move names, with the move's own selection; `undefined` if it names none. */
export function matchMove<C extends RawOption>(
  options: readonly C[],
  { move, args }: SentMove,
  pickOf: (option: C) => OptionPick | undefined,
): { option: C } | Refusal | undefined {
  const option = options.find((each) => each.move === move && fits(each, args));
  if (!option) return undefined;
  const pick = pickOf(option);
  if (!pick) return { option };
  const ids = args[pick.key];
  if (!isIdList(ids)) {
    return { code: 'badArguments', message: `"${pick.key}" must be a list of ids.` };
  }
  return checkPick(pick, ids) ?? { option: withPicked(option, pick.key, [...ids]) };
}

/** Why a move fits no option, as far as can be said without knowing the game. */
export function whyNoMatch(options: readonly RawOption[], { move, args }: SentMove): Refusal {
  const named = options.filter((option) => option.move === move);
  if (named.length === 0) {
    const offered = [...new Set(options.map((option) => option.move))].join(', ');
    return { code: 'notOffered', message: `You cannot ${move} now. You can: ${offered}.` };
  }
  const known = new Set(named.flatMap((option) => Object.keys(option.args)));
  const unknown = Object.keys(args).find((key) => !known.has(key));
  if (unknown !== undefined) {
    return { code: 'badArguments', message: `${move} takes no field ${quote(unknown)} here.` };
  }
  const missing = [...known].find(
    (key) => !Object.hasOwn(args, key) && named.every((option) => key in option.args),
  );
  if (missing !== undefined) {
    return { code: 'badArguments', message: `${move} needs the field "${missing}".` };
  }
  const example = JSON.stringify(named[0]?.args);
  return {
    code: 'notOffered',
    message: `No option is ${move} with those arguments. One that is offered: ${example}.`,
  };
}
