/** The limits of a card from outside, and the small schemas that its fields are made of. */
import * as z from 'zod/mini';

/** Far past any printed card, yet small enough to keep every prompt and every turn short. */
export const LIMITS = {
  cards: 5000,
  cost: 9,
  icons: 12,
  tags: 10,
  points: 99,
  lengthCm: 10_000,
  name: 100,
} as const;

export function count(max: number, min = 0): z.ZodMiniInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word> {
  return z.enum(words, { error: `must be one of ${words.join(', ')}` });
}

/** The length is checked first, so that a huge list is one problem and not one for each item. */
export function listOf<Item>(
  item: z.ZodMiniType<Item>,
  min: number,
  max: number,
): z.ZodMiniType<Item[]> {
  const error = `must be a list of ${min} to ${max}`;
  const length = [z.minLength(min, { error }), z.maxLength(max, { error })];
  return z.pipe(z.array(z.unknown(), { error }).check(...length), z.array(item).check(...length));
}

export function flag(): z.ZodMiniOptional<z.ZodMiniBoolean> {
  return z.optional(z.boolean({ error: 'must be true or false' }));
}
