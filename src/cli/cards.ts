/** `bgio-fathom cards FILE`. */

import type { Command } from 'commander';
import { counted } from '../engine/english';
import type { FishCard } from '../games/finspan/cards/card';
import { FINSPAN_CARDS } from '../games/finspan/cards/deck';
import { toOurCardFile } from '../games/finspan/import/format';
import { loadCardSet } from '../games/finspan/rules/card-set';
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  checkEnoughCards,
  readTable,
} from '../games/finspan/rules/table';
import { loadCardFile } from './cards-file';
import { profileTable } from './cards-profile';

/** Asks the rules for the smallest table that the set cannot be dealt to. */
function dealText(cards: readonly FishCard[]): string {
  const set = loadCardSet(cards);
  for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
    try {
      checkEnoughCards(readTable({ players }), set);
    } catch (error) {
      return `Too few for ${players} players.\n${error instanceof Error ? error.message : ''}`;
    }
  }
  return `Enough for ${MAX_PLAYERS} players.`;
}

function report(path: string, cards: readonly FishCard[]): string {
  const table = profileTable([
    ['this file', cards],
    ['our deck', FINSPAN_CARDS],
  ]);
  return `${path}: ${counted(cards.length, 'card')}, no errors.\n${dealText(cards)}\n\n${table}`;
}

export function addCardsCommand(program: Command): void {
  program
    .command('cards')
    .description('check a Finspan card file, and print its profile beside that of our deck')
    .argument('<file>', 'a JSON, CSV, TSV or xlsx file')
    .option('--json', 'print the cards in our format instead')
    .action(async (path: string, { json }: { json?: true }) => {
      const cards = await loadCardFile(path);
      console.log(json ? JSON.stringify(toOurCardFile(cards), null, 2) : report(path, cards));
    });
}
