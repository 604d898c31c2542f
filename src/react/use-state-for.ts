import { useCallback, useState } from 'react';

type Update<Value> = (change: Value | ((value: Value) => Value)) => void;

function isChange<Value>(
  change: Value | ((value: Value) => Value),
): change is (value: Value) => Value {
  return typeof change === 'function';
}

/**
 * State that starts afresh whenever `key` changes, in the very render that sees the new key. A
 * late update, made for an earlier key, does nothing.
 */
export function useStateFor<Value>(key: unknown, initial: Value): [Value, Update<Value>] {
  const [kept, keep] = useState({ key, value: initial });
  const update = useCallback<Update<Value>>(
    (change) =>
      keep((now) =>
        now.key === key ? { key, value: isChange(change) ? change(now.value) : change } : now,
      ),
    [key],
  );
  if (kept.key === key) return [kept.value, update];
  keep({ key, value: initial });
  return [initial, update];
}
