/** `format-<n>/<game>.json.br`: a list of matches as a store gives them, packed with Brotli. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

const folderOf = (format) => new URL(`format-${format}/`, import.meta.url);
const fileOf = (format, game) => new URL(`${game}.json.br`, folderOf(format));

export const storedFormats = () =>
  readdirSync(new URL('.', import.meta.url)).flatMap((name) =>
    name.startsWith('format-') ? [Number(name.slice('format-'.length))] : [],
  );

export const readMatches = (format, game) =>
  JSON.parse(brotliDecompressSync(readFileSync(fileOf(format, game))).toString());

/** Returns the file's size in bytes. */
export function writeMatches(format, game, matches) {
  const packed = brotliCompressSync(JSON.stringify(matches));
  mkdirSync(folderOf(format), { recursive: true });
  writeFileSync(fileOf(format, game), packed);
  return packed.length;
}
