import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FINSPAN_EXPANSIONS, finspanExpansions } from '../catalog/expansions';
import type { FishCard } from '../games/finspan/cards/card';
import { MAX_FILE_BYTES } from '../games/finspan/import/limits';
import { parseFinspanCards } from '../games/finspan/import/parse';
import { isExpansion } from '../games/finspan/rules/given-expansions';

const REASONS = new Map<unknown, string>([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
]);

/** Reads one byte past the limit at most, which is enough for the parser to refuse a huge file. */
async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (cause) {
    const reason = cause instanceof Error && 'code' in cause && REASONS.get(cause.code);
    throw new Error(`Cannot open ${path}: ${reason || String(cause)}.`, { cause });
  }
}

/** Reads a Finspan card file for a command, with the cards of the expansions named. Warnings go to stderr, to keep the output clean. */
export async function loadCardFile(path: string, names: unknown = []): Promise<FishCard[]> {
  const given = finspanExpansions([names].flat());
  const unknown = given.find((each) => !isExpansion(each));
  if (unknown !== undefined) {
    throw new Error(
      `There is no expansion ${JSON.stringify(unknown)}. Ours: ${FINSPAN_EXPANSIONS.map(({ name }) => name).join(', ')}.`,
    );
  }
  const { cards, warnings } = parseFinspanCards(await readBytes(path), {
    expansions: given.filter(isExpansion),
  });
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  return cards;
}
