/** CSV and TSV, whichever separator the spreadsheet's country uses. */

// The Node build needs Buffer. This one runs everywhere.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { refuse } from './card-file-error';
import { tidyCell } from './cells';
import { isHeader } from './columns';
import { TableBudget } from './limits';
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

export function readCsv(text: string, separator: string, warnings: string[]): TableRow[] {
  const budget = new TableBudget();
  const rows: TableRow[] = [];
  let number = 0;
  try {
    parse(text.replace(/\r+\n|\r/g, '\n'), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      // For `a, "b, c"`. In TSV it would swallow the tabs of empty cells.
      trim: separator !== '\t',
      max_record_size: TOP,
      on_record(record: string[]) {
        budget.addRow();
        budget.addCells(record.length);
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
  if (before && last && last < before && !/[\r\n]$/.test(text)) {
    warnings.push(`Row ${number} is shorter than the one above it: the file may be cut off.`);
  }
  return rows;
}
