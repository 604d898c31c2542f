import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/** The bytes that `TextEncoder` gives, which a lean runtime such as React Native may lack. */
function utf8(text: string): Uint8Array {
  const binary = /^[ -~]*$/.test(text)
    ? text
    : encodeURIComponent(text.replace(/[\ud800-\udfff]/gu, '\ufffd')).replace(
        /%(..)/g,
        (_, hex: string) => String.fromCharCode(parseInt(hex, 16)),
      );
  const bytes = new Uint8Array(binary.length);
  for (let n = 0; n < binary.length; n++) bytes[n] = binary.charCodeAt(n);
  return bytes;
}

/** The SHA-256 of a text, in hexadecimal. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8(text)));
}
