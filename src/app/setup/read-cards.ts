/** Reads a card file that the player has picked. */
import type { CustomCards } from 'bgio-fathom/bots';
import { createUnfathomableRules, type Cards } from 'bgio-fathom/unfathomable';
import type { GameName } from '../../tables/api';
import { EXPANSIONS } from '../games';
import { messageOf } from '../problems';

const MAX_MB = 5;

export interface CardFile {
  name: string;
  cards: CustomCards;
  warnings: string[];
}

type Reader = (bytes: ArrayBuffer) => Promise<Omit<CardFile, 'name'>>;

const readFinspan: Reader = async (bytes) => {
  // The parsers are large, and most games need none.
  const { parseFinspanCards } = await import('bgio-fathom/finspan/import');
  const { cards, warnings } = parseFinspanCards(bytes, { expansions: EXPANSIONS });
  return { cards, warnings };
};

/** Windows programs save "Unicode" as UTF-16, behind a mark of its byte order. */
function textOf(bytes: ArrayBuffer): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

const readUnfathomable: Reader = async (bytes) => {
  let cards: Partial<Cards>;
  try {
    cards = JSON.parse(textOf(bytes));
  } catch (cause) {
    throw new Error(`The file is not JSON in UTF-8 or UTF-16: ${messageOf(cause)}`, { cause });
  }
  createUnfathomableRules({ cards });
  if (Object.keys(cards).length === 0)
    throw new Error('The file has no mythos, items, spells or waypoints.');
  return { cards, warnings: [] };
};

const READERS: Record<GameName, Reader> = { finspan: readFinspan, unfathomable: readUnfathomable };

/** Throws an error that lists all that is wrong with the file. */
export async function readCardFile(game: GameName, file: File): Promise<CardFile> {
  if (file.size > MAX_MB * 2 ** 20) throw new Error(`The file is over the limit of ${MAX_MB} MB.`);
  return { name: file.name, ...(await READERS[game](await file.arrayBuffer())) };
}
