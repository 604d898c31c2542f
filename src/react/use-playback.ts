import { useState } from 'react';
import { findLast } from '../engine/lists';
import type { GameEvent } from '../engine/contract';
import { useTimeout } from './use-timeout';

export const EVENT_MS = 1100;
/** The more events wait, the less time each gets, down to this share of the usual. */
const FASTEST = 0.12;
const UNHURRIED_BACKLOG = 3;

/** New events, one at a time. It only says what to point at: the table is always up to date. */
export interface Playback<Event extends GameEvent = GameEvent> {
  /** The event that is being shown, or `null` when all have been. */
  event: Event | null;
  /** Its place in the history: a key that restarts an animation. */
  index: number;
  /** How many more wait behind it. */
  left: number;
  /** The newest event that is worth showing and has had its turn, or is having it. */
  latest: Event | null;
  skip(): void;
}

/** For a part that stands alone, and so shows no events. */
export const NO_PLAYBACK: Playback<never> = {
  event: null,
  index: 0,
  left: 0,
  latest: null,
  skip: () => undefined,
};

/**
 * Plays out what is added to `history` after the first render, so a reload replays nothing. While a
 * seat is `asked` it plays nothing out: nobody may decide on an old event.
 */
export function usePlayback<Event extends GameEvent>(
  history: readonly Event[],
  eventMs: number = EVENT_MS,
  worthShowing: (event: Event, next: Event | undefined) => boolean = () => true,
  asked = false,
): Playback<Event> {
  const [shown, setShown] = useState(history.length);
  if (shown > history.length || ((asked || eventMs <= 0) && shown < history.length))
    setShown(history.length);

  const shows = (event: Event, n: number): boolean => worthShowing(event, history[n + 1]);
  const waiting = history
    .slice(shown)
    .flatMap((each, n) => (shows(each, shown + n) ? shown + n : []));
  const index = waiting[0] ?? history.length;
  const event = history[index] ?? null;
  // The pace is fixed as an event comes up. Else a stream of new ones would keep restarting its timer.
  const [pace, setPace] = useState({ index: -1, share: 1 });
  if (event && pace.index !== index) {
    setPace({ index, share: Math.max(FASTEST, Math.min(1, UNHURRIED_BACKLOG / waiting.length)) });
  }
  useTimeout(index, event ? eventMs * pace.share : null, () => setShown(index + 1));

  return {
    event,
    index,
    left: Math.max(0, waiting.length - 1),
    latest: event ?? findLast(history, shows) ?? null,
    skip: () => setShown(history.length),
  };
}
