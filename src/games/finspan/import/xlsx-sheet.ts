/**
 * The cells of one sheet. Whole-workbook readers drop error cells and pad a sheet out to its
 * farthest cell: the first misreads a card, and the second lets one stray cell fill the memory.
 */

import { UNCALCULATED, tidyCell } from './cells';
import type { TableBudget } from './limits';
import type { TableRow } from './table';
import { refuseDamaged, walkXml } from './xlsx-parts';

interface Address {
  readonly row: number;
  readonly column: number;
}

interface Cell extends Address {
  readonly type: string | undefined;
  text: string | undefined;
  hasFormula: boolean;
}

/** "B7" is row 7, column 1. */
function addressOf(reference: string | undefined): Address | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference ?? '') ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits), column: column - 1 };
}

/** A string's text lies in `t` tags. Those in `rPh` are a guide to its pronunciation. */
function isStringText(inside: readonly string[]): boolean {
  return inside.at(-1) === 't' && inside.at(-2) !== 'rPh';
}

/** A workbook writes a carriage return as `_x000D_`. */
function cellText(text: string): unknown {
  return tidyCell(
    text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))),
  );
}

export function readSharedStrings(part: Uint8Array, budget: TableBudget): unknown[] {
  const strings: unknown[] = [];
  let current = '';
  walkXml(part, {
    text(text, inside) {
      if (isStringText(inside)) current += text;
    },
    close(tag) {
      if (tag !== 'si') return;
      budget.addCells(1);
      strings.push(cellText(current));
      current = '';
    },
  });
  return strings;
}

/** What a sheet needs of its workbook. */
interface Workbook {
  strings: readonly unknown[];
  /** Its writer could not calculate, and asks the next program to. It leaves a 0 for each result. */
  stale: boolean;
}

function valueOf({ type, text, hasFormula }: Cell, { strings, stale }: Workbook): unknown {
  if (stale && hasFormula && text === '0') return UNCALCULATED;
  if (!text) return hasFormula && type !== 'str' ? UNCALCULATED : '';
  if (type === 's') return strings[Number(text)] ?? refuseDamaged();
  if (type === 'b') return text === '1' || text === 'true';
  // A formula's result may be off in its last digits: a spreadsheet shows 15.
  const number = type === undefined || type === 'n' ? Number(Number(text).toPrecision(15)) : NaN;
  return Number.isNaN(number) ? cellText(text) : number;
}

/** A cell that is merged down over several cards shows its value for each of them. */
function fillMerged(rows: Map<number, TableRow>, range: string, budget: TableBudget): void {
  const [from, to] = range.split(':').map(addressOf);
  const value = from && rows.get(from.row)?.cells.get(from.column);
  if (!from || !to || value === undefined) return;
  for (let number = from.row + 1; number <= to.row; number++) {
    budget.addCells(1);
    rows.get(number)?.cells.set(from.column, value);
  }
}

export function readSheet(
  part: Uint8Array | undefined,
  workbook: Workbook,
  budget: TableBudget,
): TableRow[] {
  const rows = new Map<number, TableRow>();
  let next: Address = { row: 0, column: 0 };
  let cell: Cell | undefined;
  const keep = ({ row: number, column }: Address, value: unknown): void => {
    const row = rows.get(number) ?? { number, cells: new Map() };
    if (row.cells.size === 0) budget.addRows(1);
    budget.addCells(1);
    rows.set(number, row);
    row.cells.set(column, value);
  };
  walkXml(part, {
    open(tag, { r, t, ref }) {
      if (tag === 'row') next = { row: r ? Number(r) : next.row + 1, column: 0 };
      if (tag === 'f' && cell) cell.hasFormula = true;
      if (tag === 'mergeCell' && ref) fillMerged(rows, ref, budget);
      if (tag !== 'c') return;
      const { row, column } = addressOf(r) ?? next;
      cell = { row, column, type: t, text: undefined, hasFormula: false };
      next = { row, column: column + 1 };
    },
    text(text, inside) {
      if (cell && (inside.at(-1) === 'v' || isStringText(inside)))
        cell.text = (cell.text ?? '') + text;
    },
    close(tag) {
      if (tag !== 'c' || !cell) return;
      const value = valueOf(cell, workbook);
      if (value !== '') keep(cell, value);
      cell = undefined;
    },
  });
  return [...rows.values()];
}
