/** Reads the options `expansions` and `offers`, for any game that has expansions. */
import { listed } from '../text/english';
import { fieldOf } from './fields';
import { isOneOf } from './lists';
import { isPlainObject } from './match-move';

interface Named {
  readonly name: string;
}

export interface ExpansionReader<Expansion extends Named> {
  isExpansion(value: unknown): value is Expansion;
  /** Checks an option that lists expansions as the values that their entries export. */
  readExpansions(option: string, list: unknown): Expansion[];
  /** All that a factory is given, once each and in a fixed order. `expansions` may name one that is in `known`. */
  expansionsOf(known: readonly Expansion[], expansions: unknown): Expansion[];
  /** The card set for the `expansions` that a table names, by value or by name. */
  setFor<Set extends { expansions: readonly Expansion[] }>(
    sets: readonly Set[],
    table: unknown,
  ): Set;
}

/** `game` and `quote` are for the errors. */
export function expansionReader<Expansion extends Named>(
  game: string,
  quote: (value: unknown) => string,
): ExpansionReader<Expansion> {
  const isExpansion = (value: unknown): value is Expansion =>
    isPlainObject(value) && typeof value.name === 'string' && typeof value.setup === 'function';

  function readExpansions(option: string, list: unknown = []): Expansion[] {
    if (!Array.isArray(list)) throw new Error(`${option} must be a list, not ${quote(list)}.`);
    const odd = list.findIndex((each) => !isExpansion(each));
    if (odd < 0) return list.filter(isExpansion);
    const advice =
      typeof list[odd] === 'string'
        ? ' Import the expansion, and give that value, not its name.'
        : '';
    throw new Error(
      `${option} holds ${quote(list[odd])}, which is no expansion of ${game}.${advice}`,
    );
  }

  return {
    isExpansion,
    readExpansions,
    expansionsOf(known, expansions) {
      const valueOf = (each: unknown): unknown => known.find(({ name }) => name === each) ?? each;
      const inPlay = readExpansions(
        'expansions',
        Array.isArray(expansions) ? expansions.map(valueOf) : expansions,
      );
      const byName = new Map([...known, ...inPlay].map((each) => [each.name, each]));
      return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
    setFor(sets, table) {
      const given = isPlainObject(table) ? (fieldOf(table, 'expansions') ?? []) : [];
      const names = [given].flat().map((each) => (isExpansion(each) ? each.name : each));
      const found = sets.find(
        ({ expansions }) =>
          expansions.length === new Set(names).size &&
          expansions.every(({ name }) => names.includes(name)),
      );
      if (found && Array.isArray(given)) return found;
      const known = sets.at(-1)?.expansions.map(({ name }) => name) ?? [];
      const strange = names.find((name) => !isOneOf(known, name));
      const problem = !Array.isArray(given)
        ? `must be a list, not ${quote(given)}`
        : strange === undefined
          ? `the cards need ${listed(known)}`
          : `${quote(strange)} is not on offer. The game was given ${listed(known)}`;
      throw new Error(`This table of ${game} cannot be set up: expansions: ${problem}`);
    },
  };
}

/** Every choice among the expansions, from none to all. */
export function choicesAmong<Expansion>(expansions: readonly Expansion[]): Expansion[][] {
  return expansions.reduce<Expansion[][]>(
    (some, next) => [...some, ...some.map((choice) => [...choice, next])],
    [[]],
  );
}

/** The name of an expansion that a state or a view uses, and that is not among `known`. */
export function missingExpansion(
  { expansions }: { expansions?: object | undefined },
  known: readonly { name: string }[],
): string | undefined {
  return Object.keys(expansions ?? {}).find((name) => known.every((each) => each.name !== name));
}
