/** An object's field whose name is known only at run time, or that its type hides. */
export function fieldOf(object: object, key: string): unknown {
  // Any object can be read by a string key, and the result is still unknown.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return (object as Record<string, unknown>)[key];
}

/** The keys of a table of kinds, in its order. */
export function keysOf<Key extends string>(table: Readonly<Partial<Record<Key, unknown>>>): Key[] {
  // `Object.keys` allows for keys that the type does not name. Our tables are literals, with none.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return Object.keys(table) as Key[];
}
