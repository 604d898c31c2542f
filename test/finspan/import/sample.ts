import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CardFileError, parseFinspanCards } from 'bgio-fathom/finspan/import';

export const fixturePath = (name) =>
  fileURLToPath(new URL(`../../fixtures/card-files/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name));

/** What every sample file holds, and the same as the community's rows. */
export const CARDS = JSON.parse(fixture('format-1.json')).cards;
export const ROWS = JSON.parse(fixture('community.json'));

/** The first sample card, changed, as a file. */
export const fileWith = (change) => JSON.stringify([{ ...ROWS[0], ...change }]);

export function errorOf(file) {
  try {
    parseFinspanCards(file);
  } catch (error) {
    if (error instanceof CardFileError) return error;
    throw error;
  }
  throw new Error('The file was accepted.');
}
