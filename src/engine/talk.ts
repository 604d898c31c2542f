/** Table talk: typed data that travels as boardgame.io's chat, and changes no rule. */
import type { Remark, Seat } from './contract';
import { isPlainObject } from './match-move';

/** A remark as the table heard it. */
export type Talk<Said extends Remark = Remark> = Said & {
  seat: Seat;
  /** How many moves had been made, the deal among them: boardgame.io's `_stateID`. */
  at: number;
};

/** One of a boardgame.io client's `chatMessages`. */
export interface ChatLine {
  id: string;
  sender: string;
  payload?: unknown;
}

/** A game's own check of a remark. It keeps the known fields alone. */
export type RemarkReader<Said extends Remark = Remark> = (input: unknown) => Said | undefined;

/** What is heard and kept of one seat in a match: about ten times what a bot says. */
export const MOST_TALK_A_SEAT = 300;

/** boardgame.io's have 7 characters. */
const LONGEST_ID = 64;

function lineOf<Said extends Remark>(
  seat: unknown,
  input: unknown,
  readRemark: RemarkReader<Said> | undefined,
): Talk<Said> | undefined {
  if (typeof seat !== 'string' || !/^\d$/.test(seat) || !isPlainObject(input)) return undefined;
  const { at } = input;
  if (typeof at !== 'number' || !Number.isSafeInteger(at) || at < 0) return undefined;
  const remark = readRemark?.(input);
  return remark && { ...remark, seat, at };
}

/** The talk in a chat message, if it is any. Its sender is the speaker, whatever it holds. */
const talkOf = <Said extends Remark>(
  { sender, payload }: ChatLine,
  readRemark: RemarkReader<Said> | undefined,
): Talk<Said> | undefined => lineOf(sender, payload, readRemark);

/** The talk among chat messages. A host may send what it has kept again, so each id counts once. */
export function talkAmong<Said extends Remark>(
  chat: readonly ChatLine[],
  readRemark: RemarkReader<Said> | undefined,
): Talk<Said>[] {
  const heard = new Map<Seat, Set<string>>();
  const talk = chat.flatMap((message) => {
    const line = talkOf(message, readRemark);
    if (!line) return [];
    const ids = heard.get(line.seat) ?? new Set();
    if (ids.has(message.id) || ids.size === MOST_TALK_A_SEAT) return [];
    heard.set(line.seat, ids.add(message.id));
    return [line];
  });
  return talk.sort((a, b) => a.at - b.at);
}

/** For a host: the messages to keep with one more, or `undefined` if that is no talk or one too many. */
export function withTalk(
  kept: readonly ChatLine[],
  message: ChatLine,
  readRemark: RemarkReader | undefined,
): ChatLine[] | undefined {
  const line = talkOf(message, readRemark);
  const own = kept.filter(({ sender }) => sender === message.sender);
  if (!line || own.length >= MOST_TALK_A_SEAT || message.id.length > LONGEST_ID) return undefined;
  if (own.some(({ id }) => id === message.id)) return undefined;
  const { seat, ...payload } = line;
  return [...kept, { id: message.id, sender: seat, payload }];
}

/** Checks a list of talk from outside, such as a record's. `what` starts the error. */
export function readTalk<Said extends Remark>(
  input: unknown,
  readRemark: RemarkReader<Said> | undefined,
  what: string,
): Talk<Said>[] {
  if (!Array.isArray(input)) throw new Error(`${what}: talk must be a list.`);
  return input.map((each: unknown, n) => {
    const line = isPlainObject(each) && lineOf(each.seat, each, readRemark);
    if (line) return line;
    throw new Error(`${what}: talk.${n} must be a remark of this game, with its seat and at.`);
  });
}
