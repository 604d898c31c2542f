/** CSV and TSV, whichever separator the spreadsheet's country uses. */

// The Node build needs Buffer. This one runs everywhere.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { refuse } from './card-file-error';
import { tidyCell } from './cells';
import { isHeader } from './columns';
import { TableBudget, occurrences } from './limits';
import type { TableRow } from './table';

const SEPARATORS = ['\t', ';', ',', '|'];
/** The header is looked for in this many characters at the top. */
const TOP = 100_000;

/** Counting separators goes wrong on titles and decimal commas. The header row cannot mislead. */
export function separatorOf(text: string): string | undefined {
  for (const line of text.slice(0, TOP).split(/[\r\n]+/)) {
    const separator = SEPARATORS.find((each) => isHeader(line.split(each)));
    if (separator) return separator;
  }
  return undefined;
}

function rowOf(record: readonly string[], number: number): TableRow {
  const cells = new Map<number, unknown>();
  for (const [at, text] of record.entries()) {
    const value = text && tidyCell(text);
    if (value !== '') cells.set(at, value);
  }
  return { number, cells, width: record.length };
}

/** A sheet that is formatted down to its last row is saved with thousands of rows of separators. */
function withoutBlankEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `${separator}\n `.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

export function readCsv(file: string, separator: string, warnings: string[]): TableRow[] {
  const text = withoutBlankEnd(file.replace(/\r\r?\n|\r/g, '\n'), separator);
  const budget = new TableBudget();
  budget.addRows(occurrences('\n', text));
  budget.addCells(occurrences(separator, text));
  const rows: TableRow[] = [];
  let number = 0;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      // For `a, "b, c"`. In TSV it would swallow the tabs of empty cells.
      trim: separator !== '\t',
      max_record_size: TOP,
      on_record(record: string[]) {
        const row = rowOf(record, ++number);
        if (row.cells.size > 0) rows.push(row);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(`row ${number + 1} has a quote that is not closed, or is too long (${error.code})`);
  }
  const [before, last] = rows.slice(-2).map(({ width = 0 }) => width);
  if (before && last && last < before && !text.endsWith('\n')) {
    warnings.push(`Row ${number} is shorter than the one above it: the file may be cut off.`);
  }
  return rows;
}
