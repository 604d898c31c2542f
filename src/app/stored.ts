/** Small values that outlast a reload, and that every tab shares. */
import { useSyncExternalStore } from 'react';
import type * as z from 'zod/mini';

export interface Stored<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/** Where a browser forbids storage, the value lasts as long as the page. */
export function stored<Value>(
  name: string,
  schema: z.ZodMiniType<Value>,
  fallback: Value,
): Stored<Value> {
  const key = `bgio-fathom:table:${name}`;
  const listeners = new Set<() => void>();

  function read(): Value {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
    } catch {
      return fallback;
    }
  }

  let value = read();
  function show(next: Value): void {
    value = next;
    for (const listener of listeners) listener();
  }
  addEventListener('storage', (event) => event.key === key && show(read()));

  return {
    get: () => value,
    set(next) {
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // See above.
      }
      show(next);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStored<Value>(store: Pick<Stored<Value>, 'get' | 'subscribe'>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
