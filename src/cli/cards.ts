/** `bgio-fathom cards FILE`. */

import type { Command } from 'commander';
import { FINSPAN_EXPANSIONS } from '../catalog/expansions';
import { counted } from '../text/english';
import type { FishCard } from '../games/finspan/cards/card';
import type { FinspanExpansion } from '../games/finspan/expansion';
import { toOurCardFile } from '../games/finspan/import/format';
import { loadCardSet } from '../games/finspan/rules/load-cards';
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  checkEnoughCards,
  readTable,
} from '../games/finspan/rules/table';
import { loadCardFile } from './cards-file';
import { profileTable } from './cards-profile';
import { listOf } from './simulate-flags';

/** Asks the rules for the smallest table that the set cannot be dealt to. */
function dealText(cards: readonly FishCard[], expansions: readonly FinspanExpansion[]): string {
  const set = loadCardSet(cards, expansions);
  for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
    try {
      checkEnoughCards(readTable({ players }, set), set);
    } catch (error) {
      return `Too few for ${players} players.\n${error instanceof Error ? error.message : ''}`;
    }
  }
  return `Enough for ${MAX_PLAYERS} players.`;
}

function report(path: string, cards: readonly FishCard[]): string {
  const expansions = FINSPAN_EXPANSIONS.filter(({ name }) =>
    cards.some(({ expansion }) => expansion === name),
  );
  const table = profileTable(
    [
      ['this file', cards],
      ['our deck', loadCardSet(undefined, expansions).cards],
    ],
    expansions,
  );
  return `${path}: ${counted(cards.length, 'card')}, no errors.\n${dealText(cards, expansions)}\n\n${table}`;
}

export function addCardsCommand(program: Command): void {
  program
    .command('cards')
    .description('check a Finspan card file, and print its profile beside that of our deck')
    .argument('<file>', 'a JSON, CSV, TSV or xlsx file')
    .option('--expansions <list>', 'read the cards of these expansions too', listOf)
    .option('--json', 'print the cards in our format instead')
    .action(async (path: string, { json, expansions }: { json?: true; expansions?: unknown }) => {
      const cards = await loadCardFile(path, expansions);
      console.log(json ? JSON.stringify(toOurCardFile(cards), null, 2) : report(path, cards));
    });
}
