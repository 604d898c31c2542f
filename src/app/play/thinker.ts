/** Bots think in a worker, so that a search never holds up the board. */
import type { Remark } from 'bgio-fathom';
import type { Decision } from 'bgio-fathom/bots';
import { wrap } from 'comlink';
import type { default as think, RawPrompt, speak } from '../../tables/think';
import type { Text } from '../../text/phrase';
import { say } from '../messages';
import { messageOf } from '../problems';

interface Ask {
  (question: RawPrompt): Promise<Decision>;
  speak(question: RawPrompt): Promise<readonly Remark[]>;
}

class NoWorker extends Error {}

export const reasonOf = (error: unknown): Text =>
  error instanceof NoWorker || (error instanceof Error && error.cause instanceof NoWorker)
    ? say('bot.noWorker')
    : messageOf(error);

let running: Ask | undefined;

function start(): Ask {
  const worker = new Worker(new URL('./think.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<{ think: typeof think; speak: typeof speak }>(worker);
  const waiting = new Set<(error: Error) => void>();
  // A worker that does not load answers nothing. The next question tries a new one.
  worker.addEventListener('error', () => {
    running = undefined;
    worker.terminate();
    for (const reject of waiting) reject(new NoWorker());
  });
  const unlessLost = <Answer>(answer: Promise<Answer>): Promise<Answer> =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      answer.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  return Object.assign((question: RawPrompt) => unlessLost(remote.think(question)), {
    speak: (question: RawPrompt) => unlessLost(remote.speak(question)),
  });
}

/** Starts the worker if need be. Call it early, so that the first question need not wait. */
export function thinker(): Ask {
  return (running ??= start());
}
