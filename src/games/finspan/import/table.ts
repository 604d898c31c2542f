/** Finds the header in a grid of cells, and names the cells below it. */

import { someOf } from '../cards/problems';
import { refuse } from './card-file-error';
import { COLUMNS, NEEDED, UNPLAYED, columnOf, isHeader } from './columns';
import type { Column, Entry } from './columns';

/** A row that is not blank. */
export interface TableRow {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  /** The filled cells, by their column from 0. */
  readonly cells: Map<number, unknown>;
  /** How many cells a CSV row has, the empty ones too. */
  readonly width?: number;
}

export const HEADER_HINT = `a header row that names the columns ${NEEDED.join(', ')}`;

export function hasHeader(rows: readonly TableRow[]): boolean {
  return rows.some(({ cells }) => isHeader(cells.values()));
}

/** A misspelt header would otherwise make every card free, or take its tags, without a word. */
function checkHeader({ cells }: TableRow, place: string, warnings: string[]): void {
  const headers = [...cells.values()];
  const present = new Set(headers.map(columnOf));
  const unknown = headers.filter((header) => !columnOf(header)).map(String);
  const lacking = NEEDED.filter((column) => !present.has(column));
  if (lacking.length > 0) {
    const others = unknown.length > 0 ? `. It has the unknown columns ${someOf(unknown)}` : '';
    refuse(`the header in ${place} has no column ${lacking.join(' or ')}${others}`);
  }
  const absent = COLUMNS.filter((column) => !present.has(column) && !UNPLAYED.includes(column));
  if (unknown.length > 0) warnings.push(`Ignored the unknown columns ${someOf(unknown)}.`);
  if (absent.length > 0)
    warnings.push(`Read as empty, for lack of a column: ${absent.join(', ')}.`);
}

function entryOf(row: TableRow, header: TableRow, place: string): Entry {
  const cells: [Column, unknown][] = [];
  let overflows = false;
  for (const [at, value] of row.cells) {
    const column = columnOf(header.cells.get(at));
    if (column) cells.push([column, value]);
    overflows ||= at >= (header.width ?? Infinity);
  }
  const problem = 'has more cells than the header; put quotes round a value that holds a separator';
  return overflows ? { place, cells, problem } : { place, cells };
}

function looksLikeCard({ cells }: TableRow): boolean {
  return [...cells.values()].some((cell) => /^(WhenPlayed|IfActivated|GameEnd)$/i.test(`${cell}`));
}

/** Rows above the header are a title. A second header starts a second table, with its own order. */
export function entriesOf(rows: readonly TableRow[], warnings: string[], sheet?: string): Entry[] {
  const entries: Entry[] = [];
  let header: TableRow | undefined;
  for (const row of rows) {
    const place = `${sheet === undefined ? '' : `sheet ${sheet} `}row ${row.number}`;
    if (isHeader(row.cells.values())) {
      checkHeader(row, place, warnings);
      header = row;
    } else if (header) entries.push(entryOf(row, header, place));
    else if (looksLikeCard(row)) {
      // Sorting a sheet together with its header leaves cards above it.
      warnings.push(`Skipped ${place}, which looks like a card but stands above the header.`);
    }
  }
  return entries;
}
