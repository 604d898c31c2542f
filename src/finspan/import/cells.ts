/** Reads one value as people and spreadsheets write it. */

/** What people, databases and data frames write for an empty cell. */
const NOTHING = /^([-–—]*|null|none|nil|nan|n\/?a|\\n)$/i;
/** What a spreadsheet shows for a formula that failed. */
const FORMULA_ERROR = /^(#[\p{L}/0]+[!?]|#N\/?[AVD]|#{3,}|Err:\d+)$/u;

/** Stands for a workbook's formula that has never been calculated. */
export const UNCALCULATED = '#UNCALCULATED!';

export function tidyCell(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? '';
  const text = value
    .replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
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

export type DecimalMark = '.' | ',';

/** The mark that a file's numbers use for decimals, if they show one and agree. */
export function decimalMarkOf(values: readonly unknown[]): DecimalMark | undefined {
  const shows = (pattern: RegExp): boolean =>
    values.some((value) => typeof value === 'string' && pattern.test(value));
  const point = shows(/^(\d+\.\d\d?|0\.\d+)( ?cm)?$/i);
  const comma = shows(/^(\d+,\d\d?|0,\d+)( ?cm)?$/i);
  if (point === comma) return undefined;
  return point ? '.' : ',';
}

/** A length, and `unsure` if "1,200" had to be settled by the rest of the file. */
type Length = { value: unknown; unsure?: true } | { ambiguous: true };

/** A length is the one number that is large enough to have its thousands marked. */
export function lengthOf(cell: unknown, decimalMark: DecimalMark | undefined): Length {
  if (typeof cell !== 'string') return { value: cell };
  const text = cell.replace(/ ?cm$/i, '').replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/, '');
  const [, whole, mark, rest] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(text) ?? [];
  if (rest === undefined) {
    const grouped = /^\d+(,\d{3}\.|\.\d{3},)\d+$/.test(text);
    const value = numberOf(grouped ? text.replace(/[.,]/, '') : text);
    return { value: typeof value === 'number' ? value : cell };
  }
  if (!decimalMark) return { ambiguous: true };
  return {
    value: Number(mark === decimalMark ? `${whole}.${rest}` : `${whole}${rest}`),
    unsure: true,
  };
}
