/** An object's field whose name is known only at run time, or that its type hides. */
export function fieldOf(object: object, key: string): unknown {
  // Any object can be read by a string key, and the result is still unknown.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return (object as Record<string, unknown>)[key];
}
