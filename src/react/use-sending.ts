import { useEffect, useRef } from 'react';
import { play } from '../boardgame/client';
import type { Option, Refusal } from '../engine/contract';
import { useStateFor } from './use-state-for';
import { useTimeout } from './use-timeout';

/** How long a move may go unanswered before it counts as dropped. */
const PATIENCE_MS = 8000;

const DROPPED: Refusal = { code: 'noAnswer', message: 'No answer came to that move. Try again.' };

interface Link {
  moves: object;
  /** Stands for the open prompt. */
  promptKey: string;
  refusal: Refusal | null;
  linkLost: boolean;
}

export interface Sending {
  sending: boolean;
  refusal: Refusal | null;
  /** Whether the rules refused a move for this prompt, so that sending it again is of no use. */
  refused: boolean;
  send(option: Option, ids?: readonly string[]): void;
}

interface Attempt {
  /** The refusal that was showing when the move left. Any other is this move's. */
  before: Refusal | null;
  end: 'dropped' | 'cutOff' | null;
}

/**
 * One move at a time. A move is on its way until its prompt closes, it is refused, the link breaks
 * or patience runs out. It is then safe to send again, as an option carries its prompt's id.
 */
export function useSending({ moves, promptKey, refusal, linkLost }: Link): Sending {
  const [attempt, setAttempt] = useStateFor<Attempt | null>(promptKey, null);
  const refused = attempt !== null && refusal !== null && refusal !== attempt.before;
  const sending = attempt?.end === null && !refused;
  if (sending && linkLost) setAttempt({ ...attempt, end: 'cutOff' });
  useTimeout(attempt, sending ? PATIENCE_MS : null, () =>
    setAttempt((now) => now && { ...now, end: 'dropped' }),
  );

  // Two calls can come before the next render, when `sending` is still false.
  const justSent = useRef(false);
  useEffect(() => {
    justSent.current = false;
  });

  function send(option: Option, ids?: readonly string[]): void {
    if (sending || linkLost || justSent.current) return;
    justSent.current = true;
    setAttempt({ before: refusal, end: null });
    play(moves, option, ids);
  }

  const dropped = attempt?.end === 'dropped' && !refused;
  return { sending, refused, refusal: dropped ? DROPPED : sending ? null : refusal, send };
}
