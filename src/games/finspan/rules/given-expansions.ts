/** Reads the option `expansions`. */
import { isPlainObject } from '../../../engine/match-move';
import { quote } from '../cards/problems';
import type { FinspanExpansion } from '../expansion';

export const isExpansion = (value: unknown): value is FinspanExpansion =>
  isPlainObject(value) && typeof value.name === 'string' && typeof value.setup === 'function';

/** Checks an option that lists expansions as the values that their entries export. */
export function readExpansions(option: string, list: unknown = []): FinspanExpansion[] {
  if (!Array.isArray(list)) throw new Error(`${option} must be a list, not ${quote(list)}.`);
  const odd = list.findIndex((each) => !isExpansion(each));
  if (odd < 0) return list.filter(isExpansion);
  const advice =
    typeof list[odd] === 'string'
      ? ' Import the expansion, and give that value, not its name.'
      : '';
  throw new Error(
    `${option} holds ${quote(list[odd])}, which is no expansion of Finspan.${advice}`,
  );
}

/** All that a factory is given, once each and in a fixed order. `expansions` may name one that is in `known`. */
export function expansionsOf(
  known: readonly FinspanExpansion[],
  expansions: unknown,
): FinspanExpansion[] {
  const valueOf = (each: unknown): unknown => known.find(({ name }) => name === each) ?? each;
  const inPlay = readExpansions(
    'expansions',
    Array.isArray(expansions) ? expansions.map(valueOf) : expansions,
  );
  const byName = new Map([...known, ...inPlay].map((each) => [each.name, each]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
