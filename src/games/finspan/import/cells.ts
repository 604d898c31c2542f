/** Reads one value as people and spreadsheets write it. */

import type { Entry } from './columns';

/** What people, databases and data frames write for an empty cell. */
const NOTHING = /^([-–—]*|null|none|nil|nan|n\/?a|\\n)$/i;
/** What a spreadsheet shows for a formula that failed. */
const FORMULA_ERROR = /^(#[\p{L}/0]+[!?]|#N\/?[AVD]|#{3,}|Err:\d+)$/u;

/** Stands for a workbook's formula that has never been calculated. */
export const UNCALCULATED = '#UNCALCULATED!';

/** Longer than any field may be, so a value that is cut here is still refused. */
const LONGEST_CELL = 1001;

export function tidyCell(value: unknown): unknown {
  if (Number.isNaN(value)) return '';
  if (typeof value !== 'string') return value ?? '';
  const text = value
    .replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, '')
    // Full-width letters and digits, as East Asian keyboards type them.
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_CELL)
    .normalize();
  // Exports write ="12" to keep a spreadsheet from changing the value.
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

export function isNothing(value: unknown): boolean {
  return value === undefined || (typeof value === 'string' && NOTHING.test(value));
}

export function isFormulaError(value: unknown): boolean {
  return typeof value === 'string' && FORMULA_ERROR.test(value);
}

/** A number with a point or a comma for decimals. Any other value is returned as it came. */
export function numberOf(value: unknown): unknown {
  if (typeof value !== 'string' || !/^'?[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(value)) {
    return value;
  }
  return Number(value.replace("'", '').replace(',', '.'));
}

/** As `numberOf`, but an empty cell is 0 and a tick is 1. */
export function countOf(value: unknown): unknown {
  if (isNothing(value)) return 0;
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string') return value;
  if (/^(true|yes|y|x|✓|✔)$/i.test(value)) return 1;
  return /^(false|no|n)$/i.test(value) ? 0 : numberOf(value);
}

/** One such value alone could be 1200 or 1.2. */
const THOUSANDS_OR_DECIMALS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

/** What the rest of a file shows of the way in which it writes numbers. */
export interface NumberStyle {
  readonly decimalMark: string | undefined;
  /** Lengths are not all written with three decimals, so a last 0 is no padding. */
  readonly isUnpadded: boolean;
}

function withoutUnit(length: string): string {
  return length.replace(/ ?cm$/i, '');
}

export function numberStyleOf(entries: readonly Entry[]): NumberStyle {
  const marks = new Set<string>();
  let isUnpadded = false;
  for (const [column, value] of entries.flatMap(({ cells }) => cells)) {
    const text = typeof value === 'string' ? withoutUnit(value) : '';
    const mayBeLarge = column === 'length' || column === 'id';
    if (mayBeLarge && THOUSANDS_OR_DECIMALS.test(text)) continue;
    isUnpadded ||= column === 'length';
    const mark = /^\d+([.,])\d+$/.exec(text)?.[1];
    if (mark) marks.add(mark);
  }
  return { decimalMark: marks.size === 1 ? [...marks][0] : undefined, isUnpadded };
}

/** A length, and `unsure` if "1,200" had to be settled by the rest of the file. */
type Length = { value: unknown; unsure?: true } | { ambiguous: true };

/** A length is the one number that is large enough to have its thousands marked. */
export function lengthOf(cell: unknown, { decimalMark, isUnpadded }: NumberStyle): Length {
  if (typeof cell !== 'string') return { value: cell };
  const text = withoutUnit(cell).replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/, '');
  const [, whole, mark, rest] = THOUSANDS_OR_DECIMALS.exec(text) ?? [];
  if (rest === undefined) {
    const grouped = /^\d+(,\d{3}\.|\.\d{3},)\d+$/.test(text);
    const value = numberOf(grouped ? text.replace(/[.,]/, '') : text);
    return { value: typeof value === 'number' ? value : cell };
  }
  if (mark === decimalMark) return { value: Number(`${whole}.${rest}`), unsure: true };
  const isThousands = decimalMark !== undefined || (isUnpadded && rest.endsWith('0'));
  return isThousands ? { value: Number(`${whole}${rest}`), unsure: true } : { ambiguous: true };
}
