import { useEffect, useRef } from 'react';

/** Calls the latest `action` once, `ms` after `key` or `ms` last changed. `null` holds it off. */
export function useTimeout(key: unknown, ms: number | null, action: () => void): void {
  const latest = useRef(action);
  useEffect(() => {
    latest.current = action;
  });
  useEffect(() => {
    if (ms === null) return undefined;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [key, ms]);
}
