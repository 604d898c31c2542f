/** A cache for what belongs to one state. */

/** A subclass then puts its private fields on `object`. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class Itself {
  constructor(object: object) {
    return object;
  }
}

/** Unseen by JSON, spreads and comparisons. */
class Notes extends Itself {
  #byOwner: [owner: object, note: unknown][] = [];

  static of(object: object): [owner: object, note: unknown][] | undefined {
    if (#byOwner in object) return object.#byOwner;
    return Object.isExtensible(object) ? new Notes(object).#byOwner : undefined;
  }
}

/**
 * As `cached`, for keys that mostly die young. The value is kept on the key itself, because all that
 * a `WeakMap` holds outlives a minor collection, which took a quarter of a move's time.
 */
export function noted<Key extends object, Value extends object>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const ofFrozen = new WeakMap<Key, Value>();
  return (key) => {
    const notes = Notes.of(key);
    // What is noted under `make` is what it made.
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
    const note = notes?.find(([owner]) => owner === make)?.[1] as Value | undefined;
    const known = notes ? note : ofFrozen.get(key);
    if (known) return known;
    const value = make(key);
    if (notes) notes.push([make, value]);
    else ofFrozen.set(key, value);
    return value;
  };
}
