/** Reads the option `expansions`. */
import { isPlainObject } from '../../../engine/match-move';
import { quote } from '../cards/problems';
import type { FinspanExpansion } from '../expansion';

export const isExpansion = (value: unknown): value is FinspanExpansion =>
  isPlainObject(value) && typeof value.name === 'string' && typeof value.setup === 'function';

/** The expansions in some lists, once each and in a fixed order. Names in the lists are passed over. */
export function expansionsIn(...lists: unknown[]): FinspanExpansion[] {
  const given = lists.flatMap((list): unknown[] => {
    if (list === undefined || Array.isArray(list)) return list ?? [];
    throw new Error(`expansions must be a list, not ${quote(list)}.`);
  });
  const odd = given.findIndex((each) => typeof each !== 'string' && !isExpansion(each));
  if (odd >= 0)
    throw new Error(`expansions holds ${quote(given[odd])}, which is no expansion of Finspan.`);
  const byName = new Map(given.filter(isExpansion).map((each) => [each.name, each]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
