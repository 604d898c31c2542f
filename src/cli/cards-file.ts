import { FINSPAN_EXPANSIONS, finspanExpansions } from '../catalog/expansions';
import type { FishCard } from '../games/finspan/cards/card';
import { MAX_FILE_BYTES } from '../games/finspan/import/limits';
import { parseFinspanCards } from '../games/finspan/import/parse';
import { isExpansion } from '../games/finspan/rules/given-expansions';
import { readBytes } from './read-bytes';

/** Reads a Finspan card file for a command, with the cards of the expansions named. Warnings go to stderr, to keep the output clean. */
export async function loadCardFile(path: string, names: unknown = []): Promise<FishCard[]> {
  const given = finspanExpansions([names].flat());
  const unknown = given.find((each) => !isExpansion(each));
  if (unknown !== undefined) {
    throw new Error(
      `There is no expansion ${JSON.stringify(unknown)}. Ours: ${FINSPAN_EXPANSIONS.map(({ name }) => name).join(', ')}.`,
    );
  }
  const { cards, warnings } = parseFinspanCards(await readBytes(path, MAX_FILE_BYTES), {
    expansions: given.filter(isExpansion),
  });
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  return cards;
}
