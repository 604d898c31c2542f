import { useState } from 'react';
import type { Seat } from '../../../engine/contract';
import { useTimeout } from '../../../react';

/**
 * When a shared screen turns to another seat, it gives the seat before for a moment, and a way to
 * cut that short. Its player sees their move land, and a late tap of theirs finds nothing lit.
 */
export function useLastSeat(seat: Seat | null, ms: number): [Seat | null, () => void] {
  const [seats, setSeats] = useState<{ now: Seat | null; last: Seat | null }>({
    now: seat,
    last: null,
  });
  if (seat !== null && seat !== seats.now) setSeats({ now: seat, last: ms > 0 ? seats.now : null });
  const moveOn = (): void => setSeats(({ now }) => ({ now, last: null }));
  useTimeout(seats, seats.last === null ? null : ms, moveOn);
  return [seats.last, moveOn];
}
