import type { ReviewAnswer, ReviewQuestion } from '../../client/timeline';
import { localeOf } from '../../text/locale';
import { review } from './review';

/** A worker's global scope, or a message port. */
interface Port {
  addEventListener(type: 'message', listener: (event: { data: ReviewQuestion }) => void): void;
  postMessage(answer: ReviewAnswer): void;
}

/** Call it in a worker's module, and that worker can be a `ReplayViewer`'s `reviewer`. */
export function serveReviews(port: Port = globalThis): void {
  port.addEventListener('message', ({ data: { record, names, language } }) => {
    try {
      const locale = language && localeOf(language.tag, [language.messages]);
      for (const soFar of review(record, { names, locale })) port.postMessage({ review: soFar });
    } catch (error) {
      port.postMessage({ error: error instanceof Error ? error.message : String(error) });
    }
  });
}
