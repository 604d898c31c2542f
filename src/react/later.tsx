import { createContext, useContext, useDeferredValue, type ReactNode } from 'react';

/** Whether the board has just jumped in a replay. */
export const Jumped = /* @__PURE__ */ createContext(false);

/**
 * For a costly side of a board. After a jump in a replay it follows a frame later, and a quick drag
 * passes it by. In play it is never late.
 */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const deferred = useDeferredValue(children);
  return useContext(Jumped) ? deferred : children;
}
