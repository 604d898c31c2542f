/** Whose view the one screen shows. */
import type { Seat, View } from 'bgio-fathom';
import { useState } from 'react';

export interface Viewer {
  /** `null` is the open table: what a spectator sees. */
  seat: Seat | null;
  /** The person who must decide next, if it is not a bot. */
  due: Seat | undefined;
  sit(seat: Seat | null): void;
}

/**
 * Without a curtain the screen follows the prompt. With one, a person's view comes only when they
 * ask for it, and goes as soon as a move leaves the table waiting for somebody else.
 */
export function useViewer(
  people: readonly Seat[],
  curtained: boolean,
  { waitingOn }: Pick<View, 'waitingOn'>,
  stateID: number,
): Viewer {
  const [held, setHeld] = useState({ seat: curtained ? null : (people[0] ?? null), stateID });
  const waiting = people.filter((seat) => waitingOn.includes(seat));
  const due = waiting.find((seat) => seat === held.seat) ?? waiting[0];

  let { seat } = held;
  if (due !== undefined && due !== seat) {
    if (!curtained) seat = due;
    else if (stateID !== held.stateID) seat = null;
  }
  if (seat !== held.seat) setHeld({ seat, stateID });
  return { seat, due, sit: (next) => setHeld({ seat: next, stateID }) };
}
