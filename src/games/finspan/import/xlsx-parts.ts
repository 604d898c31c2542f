/** An xlsx workbook is a zip of XML parts. This opens them, within the limits. */

import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { CardFileError, refuse } from './card-file-error';
import { utf16Of } from './decode';
import { checkUnpackedSize } from './limits';

/** Deflate packs at most 1,032 to 1, so one such piece unpacks to about 4 MB at worst. */
const PIECE = 4096;
const DEEPEST_XML = 64;

export function refuseDamaged(): never {
  return refuse('the workbook is damaged or cut off. Open it and save it again, as .xlsx or CSV');
}

/** The sizes that a zip states may be wrong, so count the bytes too, and keep none. */
function checkSize(zip: Uint8Array): void {
  let stated = 0;
  unzipSync(zip, {
    filter({ originalSize, size }) {
      checkUnpackedSize((stated += Math.max(originalSize, size)));
      return false;
    },
  });
  let counted = 0;
  const stream = new Unzip((part) => {
    part.ondata = (error, piece) => void (counted += error ? 0 : piece.length);
    part.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE) {
    stream.push(zip.subarray(at, at + PIECE));
    checkUnpackedSize(counted);
  }
}

/** The XML parts, by their path in lower case. */
export function unpack(zip: Uint8Array): Map<string, Uint8Array> {
  try {
    checkSize(zip);
    const parts = unzipSync(zip, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
    return new Map(
      Object.entries(parts).map(([path, part]) => [path.replaceAll('\\', '/').toLowerCase(), part]),
    );
  } catch (error) {
    if (error instanceof CardFileError) throw error;
    return refuseDamaged();
  }
}

export type Attributes = Readonly<Record<string, string>>;

/** Tags come without their namespace prefix. */
interface XmlVisitor {
  open?(tag: string, attributes: Attributes): void;
  text?(text: string, inside: readonly string[]): void;
  close?(tag: string): void;
}

export function walkXml(part: Uint8Array | undefined, visitor: XmlVisitor): void {
  if (!part) refuseDamaged();
  const inside: string[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = name.slice(name.indexOf(':') + 1);
        if (inside.push(tag) > DEEPEST_XML) refuseDamaged();
        visitor.open?.(tag, attributes);
      },
      ontext: (text) => visitor.text?.(text, inside),
      onclosetag() {
        const tag = inside.pop();
        if (tag !== undefined) visitor.close?.(tag);
      },
    },
    { xmlMode: true },
  );
  parser.write(new TextDecoder(utf16Of(part)).decode(part));
  // Ending the parser would close the open tags for us, and so hide a part that is cut off.
  if (inside.length > 0) refuseDamaged();
}
