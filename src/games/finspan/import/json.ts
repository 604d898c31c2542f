/** JSON: the community's list, or our own format. */

import JSON5 from 'json5';
import type { FishCard } from '../cards/card';
import { ownField, printable, quote, someOf } from '../cards/problems';
import { checkFishCards } from '../cards/schema';
import type { FinspanExpansion } from '../expansion';
import { CardFileError, refuse } from './card-file-error';
import { tidyCell } from './cells';
import type { Column, Entry } from './columns';
import { columnOf } from './columns';
import { readCommunityCards } from './community';
import { FORMAT, VERSION } from './format';
import { checkBrackets, checkCardCount } from './limits';

/** JSON5 reads what is nearly JSON: Python's NaN, comments, a last comma. It is slower, so second. */
export function parseJson(text: string): unknown {
  checkBrackets(text);
  try {
    return JSON.parse(text);
  } catch {
    return parseJson5(text);
  }
}

function parseJson5(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const reason = (error instanceof Error ? error.message : '')
      .replace('JSON5: ', '')
      .replace(/(\d+):(\d+)$/, 'line $1, column $2');
    return refuse(`the file is not valid JSON: ${printable(reason)}`);
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function readOurCards(
  records: readonly unknown[],
  expansions: readonly FinspanExpansion[],
): FishCard[] {
  const { cards, problems } = checkFishCards(records, (index) => `card ${index + 1}`, expansions);
  if (problems.length > 0) throw new CardFileError(problems);
  return cards;
}

function communityEntries(records: readonly unknown[], warnings: string[]): Entry[] {
  const unknown = new Set<string>();
  const entries = records.map((record, index): Entry => {
    const place = `row ${index + 1}`;
    if (!isObject(record)) {
      return { place, cells: [], problem: `must be an object (found ${quote(record)})` };
    }
    const cells: [Column, unknown][] = [];
    for (const [key, given] of Object.entries(record)) {
      const column = columnOf(key);
      const value = tidyCell(given);
      if (!column) unknown.add(key);
      else if (value !== '') cells.push([column, value]);
    }
    return { place, cells };
  });
  if (unknown.size > 0) warnings.push(`Ignored the unknown fields ${someOf([...unknown])}.`);
  return entries;
}

/** The list itself, or the one list in an object such as `{ "Master": [...] }`. */
function listOf(json: unknown): unknown[] {
  const cards = ownField(json, 'cards') ?? json;
  if (Array.isArray(cards)) return cards;
  const [list, ...others] = isObject(json) ? Object.values(json).filter(Array.isArray) : [];
  if (list?.some(isObject) && others.length === 0) return list;
  return refuse('the JSON must be a list of cards, or an object with that list as `cards`');
}

function isOurFormat(json: unknown): boolean {
  if (ownField(json, 'format') !== FORMAT) return false;
  const version = ownField(json, 'version');
  if (version === VERSION) return true;
  return refuse(`this release reads version ${VERSION} of ${FORMAT}, not ${quote(version)}`);
}

const UNFATHOMABLE_DECKS = ['mythos', 'items', 'spells', 'waypoints'];
const UNFATHOMABLE = 'these are cards for Unfathomable, not fish. Use them with that game';
/** Fields that any program's records may have. */
const COMMONPLACE: readonly (Column | undefined)[] = ['id', 'name', 'group', undefined];

/** One line about a file that holds something else, in place of one for each of its rows. */
function checkHoldsFish(records: readonly unknown[]): void {
  const keys = [
    ...new Set(records.flatMap((record) => (isObject(record) ? Object.keys(record) : []))),
  ];
  if (keys.includes('crisis')) refuse(UNFATHOMABLE);
  if (keys.length === 0 || keys.some((key) => !COMMONPLACE.includes(columnOf(key)))) return;
  refuse(
    `this JSON holds no fish: none has a length, points or an ability. Its records have only ${someOf(keys)}`,
  );
}

export function readJson(
  json: unknown,
  warnings: string[],
  expansions: readonly FinspanExpansion[],
): FishCard[] {
  const declared = isOurFormat(json);
  const keys = isObject(json) ? Object.keys(json) : [];
  const hasDecks = keys.every((key) => UNFATHOMABLE_DECKS.includes(key));
  // A lone `items` is what many programs call their list.
  if (hasDecks && keys.some((key) => key !== 'items')) refuse(UNFATHOMABLE);
  const records = listOf(json);
  checkCardCount(records.length);
  const looksOurs = (record: unknown): boolean => isObject(ownField(record, 'ability'));
  const ours = declared || records.filter(looksOurs).length > records.length / 2;
  if (ours) return readOurCards(records, expansions);
  checkHoldsFish(records);
  return readCommunityCards(communityEntries(records, warnings), warnings, expansions);
}
