/** Reads the records in a file that a person has chosen. */
import { isPlainObject } from '../../engine/match-move';
import { textOf } from '../../games/finspan/import/decode';
import { say } from '../../react/replay/messages';
import { read, readerOf, type Locale, type Phrase } from '../../text/phrase';
import { readRecord, RECORD_FORMAT, type GameRecord } from '../record';

const MEGABYTES = 32;
/** Ten times a long game. A viewer keeps the state after each move. */
const MOST_MOVES = 20_000;
const LONGEST_DETAIL = 200;

/** A browser's `File`, or a `Blob`. */
interface ChosenFile {
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

type Refuse = (problem: Phrase) => never;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One value, a list of them, or one on each line. */
function valuesIn(text: string, refuse: Refuse): unknown[] {
  const whole = parsed(text);
  if (whole !== undefined) return [whole].flat();
  const values: unknown[] = [];
  for (const [n, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const value = parsed(line.trim());
    if (!isPlainObject(value)) {
      refuse(values.length === 0 ? say('file.notJson') : say('file.badLine', { line: n + 1 }));
    }
    values.push(value);
  }
  return values;
}

function checked(value: unknown, number: number, refuse: Refuse): GameRecord {
  if (!isPlainObject(value) || !('format' in value && 'game' in value && 'moves' in value)) {
    return refuse(say('file.notRecord'));
  }
  if (typeof value.format === 'number' && value.format > RECORD_FORMAT) refuse(say('file.newer'));
  if (Array.isArray(value.moves) && value.moves.length > MOST_MOVES) {
    refuse(say('file.tooLong', { number, most: MOST_MOVES }));
  }
  try {
    return readRecord(value, '');
  } catch (error) {
    const detail = error instanceof Error ? error.message.slice(2, LONGEST_DETAIL) : '';
    return refuse(say('file.damaged', { number, detail }));
  }
}

/**
 * The records in a saved game's file, or in the simulator's, which has one on each line. It rejects
 * with a message for the player, and reads nothing of a file that is too large.
 */
export async function readRecords(
  file: ChosenFile,
  options: { locale?: Locale | undefined } = {},
): Promise<[GameRecord, ...GameRecord[]]> {
  const refuse: Refuse = (problem) => {
    throw new Error(read(problem, readerOf(options)));
  };
  if (file.size > MEGABYTES * 2 ** 20) refuse(say('file.tooLarge', { most: MEGABYTES }));
  const text = textOf(new Uint8Array(await file.arrayBuffer()), []).trim();
  const [first, ...rest] = valuesIn(text, refuse).map((value, n) => checked(value, n + 1, refuse));
  return first ? [first, ...rest] : refuse(say('file.empty'));
}
