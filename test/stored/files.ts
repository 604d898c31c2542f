/** `<folder>/<game>.json.br`: a list of matches as a store gives them, packed with Brotli. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

/** Holds what no released folder does. At a release it is renamed, and from then on must stay. */
export const UNRELEASED = 'unreleased';

const fileOf = (folder, game) => new URL(`${folder}/${game}.json.br`, import.meta.url);

export const storedFolders = () =>
  readdirSync(new URL('.', import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export const readMatches = (folder, game) =>
  existsSync(fileOf(folder, game))
    ? JSON.parse(brotliDecompressSync(readFileSync(fileOf(folder, game))).toString())
    : [];

/** Returns the file's size in bytes. */
export function writeMatches(folder, game, matches) {
  const packed = brotliCompressSync(JSON.stringify(matches));
  mkdirSync(new URL(`${folder}/`, import.meta.url), { recursive: true });
  writeFileSync(fileOf(folder, game), packed);
  return packed.length;
}
