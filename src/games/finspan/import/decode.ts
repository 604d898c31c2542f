/** From what the caller gave us to text, or to a workbook's bytes. */

import { quote } from '../cards/problems';
import { refuse } from './card-file-error';
import { checkFileSize } from './limits';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of the old .xls format, and of an .xlsx with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** How files start that people pick by mistake. */
const FOREIGN: readonly (readonly [what: string, start: RegExp])[] = [
  ['a picture', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|avif|mif1))/s],
  ['a PDF document', /^%PDF-/],
];

function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, at) => bytes[at] === byte);
}

/** `instanceof` fails for a buffer from another realm, such as an iframe or a test runner's. */
function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === '[object ArrayBuffer]';
}

function bytesOf(input: unknown): Uint8Array {
  if (isArrayBuffer(input)) return new Uint8Array(input);
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  return refuse(
    `expected the file's text or bytes, not ${quote(input)}. ` +
      'For a File, pass `await file.arrayBuffer()`; for parsed JSON, `JSON.stringify(value)`',
  );
}

/** Without a byte order mark, UTF-16 shows by the zero half of each ASCII character. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  const zero = bytes.subarray(0, 200).indexOf(0);
  if (zero < 0) return undefined;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

export function textOf(bytes: Uint8Array, warnings: string[]): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    warnings.push(
      'The file is not UTF-8, so it was read as Windows-1252. If a name looks wrong, save it as UTF-8.',
    );
    // Without `stream`, some releases of Node read Latin-1 here and lose ’ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function checkedText(text: string, warnings: string[], remedy = ''): string {
  if (text.includes('\0')) {
    refuse(
      `the file is not JSON, CSV, TSV or xlsx in a known encoding (UTF-8, UTF-16 or Windows-1252)${remedy}`,
    );
  }
  if (text.includes('\ufffd')) {
    warnings.push(
      'Some characters were lost (\ufffd) before the text got here. Pass the bytes of the original file.',
    );
  }
  // A file that is joined from two, or saved twice, can hold more than one byte order mark.
  return text.replaceAll('\ufeff', '');
}

export function decode(
  input: unknown,
  warnings: string[],
): { text: string } | { workbook: Uint8Array } {
  if (typeof input === 'string') {
    checkFileSize(input.length);
    checkFileSize(new TextEncoder().encode(input).length);
    return {
      text: checkedText(input, warnings, '. If you read it as text, pass its bytes instead'),
    };
  }
  const bytes = bytesOf(input);
  checkFileSize(bytes.length);
  if (startsWith(bytes, ZIP)) return { workbook: bytes };
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const [foreign] = FOREIGN.find(([, start]) => start.test(head)) ?? [];
  if (foreign) refuse(`this is ${foreign}. A card file is JSON, CSV, TSV or xlsx`);
  if (startsWith(bytes, COMPOUND_FILE)) {
    refuse('this is an old .xls workbook, or one with a password. Save it as a plain .xlsx or CSV');
  }
  return { text: checkedText(textOf(bytes, warnings), warnings) };
}
