/** `npx tsx bench/import.ts`: a card file of ten times the size should take about ten times as long. */

import { FINSPAN_CARDS } from '../src/games/finspan/cards/deck';
import { parseFinspanCards } from 'bgio-fathom/finspan/import';
import { toOurCardFile } from '../src/games/finspan/import/format';
import { communityRow, csvOf, gridOf, sheetOf, workbookOf } from './card-files';

const ROUNDS = 15;
/** Work that grew with the square of the size would show a ratio near 100. */
const WORST_RATIO = 15;

function filesOf(copies: number): Map<string, string | Uint8Array> {
  const cards = Array.from({ length: copies }, (_, copy) =>
    FINSPAN_CARDS.map((card) => ({ ...card, id: `${card.id}-${copy}` })),
  ).flat();
  const rows = cards.map(communityRow);
  return new Map<string, string | Uint8Array>([
    ['our JSON', JSON.stringify(toOurCardFile(cards))],
    ['community JSON', JSON.stringify(rows)],
    ['CSV', csvOf(gridOf(rows))],
    ['xlsx', workbookOf({ Master: sheetOf(gridOf(rows)) })],
  ]);
}

function millisecondsFor(file: string | Uint8Array): number {
  const start = performance.now();
  parseFinspanCards(file);
  return performance.now() - start;
}

const larger = filesOf(10);
const results = [...filesOf(1)].map(([form, usual]) => {
  // The best of several rounds, taken in turns, so that a busy machine slows both sizes alike.
  let [small, large] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    small = Math.min(small, millisecondsFor(usual));
    large = Math.min(large, millisecondsFor(larger.get(form) ?? ''));
  }
  const rounded = (value: number): number => Number(value.toFixed(1));
  return {
    form,
    '135 cards, ms': rounded(small),
    '1,350 cards, ms': rounded(large),
    ratio: rounded(large / small),
  };
});

console.table(results);
if (results.some(({ ratio }) => ratio > WORST_RATIO)) {
  console.error(`A ratio is over ${WORST_RATIO}.`);
  process.exitCode = 1;
}
