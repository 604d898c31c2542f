import { chacha20 } from '@noble/ciphers/chacha';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { hashOf } from './hash';

/**
 * A place in a ChaCha20 key stream, counted in 32-bit words. A cipher, because with a plain
 * generator the cards and dice already seen would predict the rest.
 */
export interface Chance {
  key: string;
  counter: number;
}

const WORDS_PER_BLOCK = 16;
const BLOCKS_PER_PAGE = 32;
const WORDS_PER_PAGE = WORDS_PER_BLOCK * BLOCKS_PER_PAGE;
const NONCE = new Uint8Array(12);
const ZEROS = new Uint8Array(WORDS_PER_PAGE * 4);

interface Page {
  key: string;
  number: number;
  bytes: Uint8Array;
  words: DataView;
}

/** Enciphering is cheap only in bulk. A few pages serve a game and the bots that play it. */
const pages: Page[] = [];
const PAGES_KEPT = 8;

function randomKey(): string {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    throw new Error(
      'A game with no seed needs crypto.getRandomValues, which this runtime lacks. In React Native, ' +
        'install react-native-get-random-values and import it first. Or give the game a seed.',
    );
  }
  return bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
}

/** A state keeps only its key. This is a seed that gives that key again. */
export const seedOfKey = (key: string): string => `key:${key}`;

export function createChance(seed: string | undefined): Chance {
  if (seed === undefined) return { key: randomKey(), counter: 0 };
  return { key: /^key:([0-9a-f]{64})$/.exec(seed)?.[1] ?? hashOf(seed), counter: 0 };
}

function pageOf(key: string, number: number): DataView {
  for (const page of pages) {
    if (page.number === number && page.key === key) return page.words;
  }
  // The oldest page's memory is used again: new memory costs more than the cipher does.
  const oldest = pages.length < PAGES_KEPT ? undefined : pages.pop();
  const bytes = oldest?.bytes ?? new Uint8Array(ZEROS.length);
  const words = oldest?.words ?? new DataView(bytes.buffer);
  chacha20(hexToBytes(key), NONCE, ZEROS, bytes, number * BLOCKS_PER_PAGE);
  pages.unshift({ key, number, bytes, words });
  return words;
}

function nextWord(chance: Chance): number {
  const at = chance.counter++;
  const page = pageOf(chance.key, Math.floor(at / WORDS_PER_PAGE));
  return page.getUint32((at % WORDS_PER_PAGE) * 4, true);
}

/** A whole number from 0 up to, but not including, `bound`; each is equally likely. */
export function randomInt(chance: Chance, bound: number): number {
  if (!(bound >= 1)) throw new Error(`There is no random number below ${bound}.`);
  let word = nextWord(chance);
  // The first test spares nearly every word the second's slow division.
  while (word >= 2 ** 32 - bound && word >= 2 ** 32 - (2 ** 32 % bound)) word = nextWord(chance);
  return word % bound;
}

/** A number from 0 up to, but not including, 1. */
export function randomFraction(chance: Chance): number {
  return nextWord(chance) / 2 ** 32;
}

export function randomItem<Item>(chance: Chance, items: readonly Item[]): Item {
  const item = items[randomInt(chance, items.length)];
  if (item === undefined) throw new Error('A list to draw from has a gap.');
  return item;
}

/** Shuffles in place, and returns the same list. */
export function shuffle<Item>(chance: Chance, items: Item[]): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = randomInt(chance, last + 1);
    const [a, b] = [items[last], items[other]];
    if (a === undefined || b === undefined) throw new Error('A list to shuffle has a gap.');
    items[last] = b;
    items[other] = a;
  }
  return items;
}
