import { useState, useSyncExternalStore } from 'react';

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // A browser may forbid storage. The setting then lasts as long as the page.
    return null;
  }
}

const subscribe = () => (): void => undefined;

/** A switch of the player's own, which outlasts a reload. Until they set it, `byDefault` holds. */
export function useSetting(name: string, byDefault: boolean): [boolean, (on: boolean) => void] {
  const key = `bgio-fathom:${name}`;
  const saved = useSyncExternalStore(
    subscribe,
    () => stored(key),
    () => null,
  );
  const [chosen, setChosen] = useState<boolean>();
  function choose(on: boolean): void {
    setChosen(on);
    try {
      localStorage.setItem(key, String(on));
    } catch {
      // As above.
    }
  }
  return [chosen ?? (saved === null ? byDefault : saved === 'true'), choose];
}
