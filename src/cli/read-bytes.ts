import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const REASONS = new Map<unknown, string>([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
]);

/** Reads one byte past the limit at most, which is enough for the parser to refuse a huge file. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limit }));
  } catch (cause) {
    const reason = cause instanceof Error && 'code' in cause && REASONS.get(cause.code);
    throw new Error(`Cannot open ${path}: ${reason || String(cause)}.`, { cause });
  }
}
