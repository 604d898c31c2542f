import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { createChance, randomInt, shuffle } from '../../src/engine/chance';

const draw = (chance, count, bound = 2 ** 32) =>
  Array.from({ length: count }, () => randomInt(chance, bound));

function asHex(words) {
  const bytes = Buffer.alloc(words.length * 4);
  words.forEach((word, n) => bytes.writeUInt32LE(word, n * 4));
  return bytes.toString('hex');
}

test('the stream is ChaCha20: test vectors 1 and 2 of RFC 8439, appendix A.1', () => {
  const key = '00'.repeat(32);
  expect(asHex(draw({ key, counter: 0 }, 4))).toBe('76b8e0ada0f13d90405d6ae55386bd28');
  expect(asHex(draw({ key, counter: 16 }, 4))).toBe('9f07e7be5551387a98ba977c732d080d');
});

test('a long stream equals OpenSSL’s, while many other games draw in between', () => {
  const chance = createChance('long');
  const others = Array.from({ length: 12 }, (_, n) => createChance(`other ${n}`));
  const words = Array.from({ length: 600 }, (_, n) => {
    randomInt(others[n % others.length], 6);
    return randomInt(chance, 2 ** 32);
  });
  const cipher = createCipheriv('chacha20', Buffer.from(chance.key, 'hex'), Buffer.alloc(16));
  expect(asHex(words)).toBe(cipher.update(Buffer.alloc(2400)).toString('hex'));
});

test('the key is the SHA-256 of the seed, and without a seed it is fresh', () => {
  expect(createChance('abc').key).toBe(
    'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
  expect(createChance(undefined).key).toMatch(/^[0-9a-f]{64}$/);
  expect(createChance(undefined).key).not.toBe(createChance(undefined).key);
});

test('a bound that does not divide 2^32 favours no part of its range', () => {
  // Taking the remainder alone would put half of all draws in the lowest third.
  const low = draw(createChance('bias'), 3000, 3 * 2 ** 30).filter((value) => value < 2 ** 30);
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});

test('a shuffle gives every order equally often', () => {
  const chance = createChance('shuffle');
  const counts = {};
  for (let n = 0; n < 24_000; n++) {
    const order = shuffle(chance, [...'abcd']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  const chiSquare = Object.values(counts).reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  expect(Object.keys(counts)).toHaveLength(24);
  expect(chiSquare, 'the 99.9th percentile for 23 degrees of freedom').toBeLessThan(49.7);
});

test('a draw from nothing is an error, not a loop', () => {
  expect(() => randomInt(createChance('none'), 0)).toThrow('no random number below 0');
});
