import { LIMITS } from '../cards/schema-parts';
import { refuse } from './card-file-error';

const MB = 1024 * 1024;
export const MAX_FILE_BYTES = 5 * MB;
export const MAX_UNPACKED_BYTES = 50 * MB;
/** Rows and cells that hold no card count too, so these leave room for notes and unfilled rows. */
const MAX_ROWS = 50_000;
const MAX_CELLS = 1_000_000;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse(`the file is over the limit of ${MAX_FILE_BYTES / MB} MB`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) {
    refuse(`the workbook unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MB} MB`);
  }
}

export function checkCardCount(count: number): void {
  if (count > LIMITS.cards) refuse(`the file holds more than the limit of ${LIMITS.cards} cards`);
}

export function occurrences(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** Spares the parser millions of tiny lists and objects. A card has about 20 brackets at most. */
export function checkBrackets(json: string): void {
  if (occurrences('{', json) + occurrences('[', json) > 50 * LIMITS.cards) {
    refuse(`the JSON has more lists and objects than fit the limit of ${LIMITS.cards} cards`);
  }
}

/** Counts a file's rows and cells as they are read, and stops one that has too many. */
export class TableBudget {
  private rows = 0;
  private cells = 0;

  addRows(count: number): void {
    this.rows += count;
    if (this.rows > MAX_ROWS) {
      refuse(`the file has over ${MAX_ROWS} rows, and the limit is ${LIMITS.cards} cards`);
    }
  }

  addCells(count: number): void {
    this.cells += count;
    if (this.cells > MAX_CELLS) refuse(`the file has more than the limit of ${MAX_CELLS} cells`);
  }
}
