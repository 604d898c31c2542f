import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { isPlainObject } from './match-move';

/** Passed to each parse, as setting zod's global locale would change our users' messages too. */
const english = { error: en().localeError };

/** Parses outside input, or throws one error that names every bad field. */
export function parseOrThrow<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
  what: string,
): z.output<Schema> {
  const result = z.safeParse(schema, input, english);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
  throw new Error(`${what}: ${problems.join('; ')}`);
}

/** A whole number whose every error names the range. */
export function wholeNumber(min: number, max: number): z.ZodMiniInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).check(z.refine((value) => value >= min && value <= max, { error }));
}

/** A field that is there but `undefined` leaves its default standing. */
export function withDefaults(defaults: object, input: unknown): unknown {
  if (!isPlainObject(input)) return input;
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}
