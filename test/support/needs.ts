import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * For `describe.skipIf(lacks(...))`: says what is missing. In CI nothing may be skipped, so a
 * missing thing is an error there.
 */
export function lacks(thing, what) {
  if (thing) return false;
  if (process.env.CI) throw new Error(`CI must provide ${what}.`);
  process.stderr.write(`Skipping the tests that need ${what}.\n`);
  return true;
}

export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath =
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
export const lacksChromium = () => lacks(chromiumPath, 'Chromium (on PATH, or named by CHROMIUM)');

/** The retail cards are the publisher's design, so they lie outside the project. */
export const retailCardsPath =
  process.env.FINSPAN_RETAIL_CARDS ??
  fileURLToPath(new URL('../../../shared/finspan/retail-cards.json', import.meta.url));
export const lacksRetailCards = () =>
  lacks(existsSync(retailCardsPath), 'the retail Finspan cards (named by FINSPAN_RETAIL_CARDS)');
export const retailCardsWithExpansionText = () =>
  readFileSync(join(retailCardsPath, '../retail-cards-with-expansion.json'), 'utf8');
export const retailCardsText = () => readFileSync(retailCardsPath, 'utf8');
