/** Reads a card file that the player has picked. */
import type { CustomCards } from 'bgio-fathom/bots';
import { GAMES } from '../../catalog/games';
import { isPlainObject } from '../../engine/match-move';
import type { GameName } from '../../tables/api';
import { EXPANSIONS } from '../games';
import { messageOf } from '../problems';

const MAX_MB = 5;

export interface CardFile {
  name: string;
  /** Whole decks, also where the file only adds to ours. */
  cards: CustomCards;
  warnings: string[];
  /** What the file holds. One that was kept by an earlier release lacks it, and the two below. */
  given?: unknown;
  /** Whether its cards join ours. Else they replace them. */
  adds?: boolean;
  /** Those that are not ours as they stand. */
  own?: { id: string; name: string }[];
}

type Contents = Pick<CardFile, 'given' | 'warnings'>;
type Reader = (bytes: ArrayBuffer) => Promise<Contents>;

const readFinspan: Reader = async (bytes) => {
  // The parsers are large, and most games need none.
  const { parseFinspanCards } = await import('bgio-fathom/finspan/import');
  const { cards, warnings } = parseFinspanCards(bytes, { expansions: EXPANSIONS });
  return { given: cards, warnings };
};

/** Windows programs save "Unicode" as UTF-16, behind a mark of its byte order. */
function textOf(bytes: ArrayBuffer): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

const readUnfathomable: Reader = async (bytes) => {
  let given: unknown;
  try {
    given = JSON.parse(textOf(bytes));
  } catch (cause) {
    throw new Error(`The file is not JSON in UTF-8 or UTF-16: ${messageOf(cause)}`, { cause });
  }
  if (isPlainObject(given) && Object.keys(given).length === 0)
    throw new Error('The file has no mythos, items, spells or waypoints.');
  return { given, warnings: [] };
};

const READERS: Record<GameName, Reader> = { finspan: readFinspan, unfathomable: readUnfathomable };

function opened(game: GameName, cards: unknown): ReturnType<(typeof GAMES)[GameName]['open']> {
  try {
    return GAMES[game].open(cards);
  } catch (error) {
    if (game !== 'unfathomable') throw error;
    // They may be written for the expansion.
    return GAMES[game].open(cards, { expansions: ['fromTheAbyss'] });
  }
}

/** The file with its cards added to ours, or in their place. Throws if they will not do for that. */
export function cardFileOf(
  game: GameName,
  file: Contents & { name: string },
  adding: boolean,
): CardFile {
  const { name, warnings, given } = file;
  const saysHow = isPlainObject(given) && ('add' in given || 'remove' in given);
  const { cards = [], cardNames } = opened(game, adding && !saysHow ? { add: given } : given);
  const own = cardNames
    .filter((card) => card.own)
    .map((card) => ({ id: card.id, name: card.name }));
  return { name, cards, warnings, given, adds: adding || saysHow, own };
}

/** Throws an error that lists all that is wrong with the file. */
export async function readCardFile(game: GameName, file: File, adding: boolean): Promise<CardFile> {
  if (file.size > MAX_MB * 2 ** 20) throw new Error(`The file is over the limit of ${MAX_MB} MB.`);
  const contents = await READERS[game](await file.arrayBuffer());
  return cardFileOf(game, { name: file.name, ...contents }, adding);
}
