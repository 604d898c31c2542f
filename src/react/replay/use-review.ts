import { useEffect, useRef, useState } from 'react';
import type { Review, ReviewAnswer, ReviewQuestion, Timeline } from '../../client/timeline';
import { seatNames } from '../../text/names';
import type { Reader } from '../../text/phrase';

/** Starts a new worker, which the viewer ends when the review is whole or no longer wanted. */
export type Reviewer = () => Pick<Worker, 'postMessage' | 'addEventListener' | 'terminate'>;

export interface ReviewState {
  review: Review;
  failed: boolean;
  retry(): void;
}

const NOT_BEGUN = { review: { progress: 0, charts: [], seats: [] }, failed: false };

/** Has a review worked out, once there is a `reviewer`, and anew for another language. */
export function useReview(
  { record }: Timeline,
  reviewer: Reviewer | undefined,
  reader: Reader,
): ReviewState {
  const [state, setState] = useState<Omit<ReviewState, 'retry'>>(NOT_BEGUN);
  const [attempt, setAttempt] = useState(0);
  // A function or a list that is written in place is new at each render, and must not start it anew.
  const latest = useRef(reviewer);
  useEffect(() => {
    latest.current = reviewer;
  });
  const names = JSON.stringify(seatNames(reader));
  const [wanted, { locale }] = [reviewer !== undefined, reader];

  useEffect(() => {
    if (!wanted) return undefined;
    let worker: ReturnType<Reviewer> | undefined;
    function fail(cause: unknown): void {
      console.warn('The review failed:', cause);
      worker?.terminate();
      setState(({ review }) => ({ review, failed: true }));
    }
    setState(NOT_BEGUN);
    try {
      worker = latest.current?.();
      worker?.addEventListener('error', fail);
      worker?.addEventListener('message', ({ data }: MessageEvent<ReviewAnswer>) => {
        if ('error' in data) return fail(data.error);
        if (data.review.progress === 1) worker?.terminate();
        setState({ review: data.review, failed: false });
      });
      const language = locale && { tag: locale.tag, messages: locale.messages };
      worker?.postMessage({ record, names: JSON.parse(names), language } satisfies ReviewQuestion);
    } catch (error) {
      fail(error);
    }
    return () => worker?.terminate();
  }, [record, wanted, names, locale, attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
