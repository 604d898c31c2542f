/** Reads a translation's files, and keeps the line of each message. */
import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { checkedLocale, checkTag } from '../text/locale';
import { readBytes } from './read-bytes';

/** Our largest file is a tenth of this. */
const MAX_BYTES = 1_000_000;

export interface Entry {
  /** The file and the line. */
  place: string;
  id: string;
  /** `undefined` if the value is not a string. */
  message: string | undefined;
}

/** A folder's JSON files, or the one file that is named. */
export function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /^[^.].*\.json$/i.test(name));
  if (names.length === 0) throw new Error(`${path} holds no .json file.`);
  return names.sort().map((name) => join(path, name));
}

function textOf(file: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_BYTES) throw new Error(`${file} is larger than the limit of 1 MB.`);
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // The error below says more.
  }
  throw new Error(`${file} is not UTF-8. Save it in that encoding.`);
}

/** Throws, with the line, unless the file is one JSON object. */
export async function entriesIn(file: string): Promise<Entry[]> {
  const text = textOf(file, await readBytes(file, MAX_BYTES));
  // Offsets are asked for in rising order, so each line break is counted once.
  let [line, counted] = [1, 0];
  const placeOf = (offset: number): string => {
    line += text.slice(counted, offset).split(/\r\n|\r|\n/).length - 1;
    counted = offset;
    return `${file}:${line}`;
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  if (errors[0]) {
    const why = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    throw new Error(`${placeOf(errors[0].offset)}: This is not JSON: ${why.toLowerCase()}.`);
  }
  if (root?.type !== 'object')
    throw new Error(`${file}:1: It must be one object of messages by id.`);
  return (root.children ?? []).map(({ offset, children: [key, value] = [] }) => ({
    place: placeOf(offset),
    id: String(key?.value),
    message: value?.type === 'string' ? String(value.value) : undefined,
  }));
}

export function tagFor(folder: string, given: string | undefined): string {
  if (given !== undefined) return checkTag(given);
  const name = basename(resolve(folder));
  if (/^[a-z]{2,3}(-\w+)*$/.test(name) && Intl.PluralRules.supportedLocalesOf(name).length > 0)
    return name;
  throw new Error(
    `The folder's name, ${name}, is no language tag. Name the language, as in --tag pl.`,
  );
}

/** A folder's language tag, and all its messages. Throws on one that cannot be parsed. */
export async function loadLocale(folder: string): Promise<[string, Record<string, string>]> {
  const tag = checkTag(basename(resolve(folder)));
  const entries = (await Promise.all(filesAt(folder).map(entriesIn))).flat();
  const messages = Object.fromEntries(entries.map(({ id, message = '' }) => [id, message]));
  checkedLocale(tag, messages);
  return [tag, messages];
}
