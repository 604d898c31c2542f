/** Unwraps a value that the rules guarantee. If it is missing, an invariant is broken. */
export function must<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw new Error(`The state lacks ${what}.`);
  return value;
}

/** Takes one copy of an item out of a list, in place. */
export function removeOne<Item>(list: Item[], item: Item): void {
  const at = list.indexOf(item);
  if (at < 0) throw new Error(`${String(item)} is not where a step expects it.`);
  // `splice` would make a list of what it took.
  for (let n = at + 1; n < list.length; n++) list[n - 1] = list[n] ?? item;
  list.pop();
}

/** `list` less one copy for each entry of `gone`. */
export function without<Item>(list: readonly Item[], gone: readonly Item[]): Item[] {
  const left = list.slice();
  for (const item of gone) removeOne(left, item);
  return left;
}

export function repeat<Item>(item: Item, count: number): Item[] {
  const list: Item[] = [];
  for (let n = 0; n < count; n++) list.push(item);
  return list;
}

/** Adds an id to a sorted list, in place. For a short list it is far quicker than `sort`. */
export function insertSorted<Id extends string>(list: Id[], id: Id): void {
  let at = list.push(id) - 1;
  for (; at > 0; at--) {
    const before = list[at - 1];
    if (before === undefined || before <= id) break;
    list[at] = before;
  }
  list[at] = id;
}

/** A type guard for a fixed list of ids. */
export function isOneOf<Id extends string>(ids: readonly Id[], value: unknown): value is Id {
  const known: readonly unknown[] = ids;
  return known.includes(value);
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** `findLast`, which is newer than the ES2022 that the games keep to. */
export function findLast<Item, Found extends Item>(
  items: readonly Item[],
  fits: (item: Item) => item is Found,
): Found | undefined;
export function findLast<Item>(
  items: readonly Item[],
  fits: (item: Item, at: number) => unknown,
): Item | undefined;
export function findLast<Item>(
  items: readonly Item[],
  fits: (item: Item, at: number) => unknown,
): Item | undefined {
  return items[lastIndexWhere(items, fits)];
}

/** The place of the last item that fits, or -1. */
export function lastIndexWhere<Item>(
  items: readonly Item[],
  fits: (item: Item, at: number) => unknown,
): number {
  for (let at = items.length - 1; at >= 0; at--) {
    const item = items[at];
    if (item !== undefined && fits(item, at)) return at;
  }
  return -1;
}

/** A copy of a list with another item in one place. */
export function replaced<Item>(items: readonly Item[], at: number, item: NoInfer<Item>): Item[] {
  const copy = items.slice();
  copy[at] = item;
  return copy;
}

/** The first thing that `find` finds in any of the items. */
export function firstFound<Item, Found>(
  items: readonly Item[],
  find: (item: Item) => Found | null | undefined,
): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined && found !== null) return found;
  }
  return undefined;
}
