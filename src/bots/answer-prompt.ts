/** One prompt of a seated bot: it thinks, keeps its pace, and sends until the move is taken. */
import type { Move, Refusal, View } from '../engine/contract';
import { moveOf, promptOf, type Bot, type Decision } from './bot';
import { randomBot } from './random';

export interface AnswerOptions<GameView extends View> {
  bot: Bot<GameView>;
  /** Calls a bot with all that it takes. */
  think: (bot: Bot<GameView>) => ReturnType<Bot<GameView>>;
  pace: number;
  send: (move: Move) => void;
  onDecision: (decision: Decision<GameView>) => void;
  onError: (error: Error) => void;
}

export interface Answering {
  prompt: number;
  /** Sends the move again, if it has been sent. */
  resend(): void;
  /** Something was said: it thinks again, and the new answer stands if it comes in time. */
  rethink(): void;
  refused(why: Refusal): void;
  cancel(): void;
}

/** So that a chatterbox cannot keep a search running. */
const MOST_RETHINKS = 2;

/** In a reaction window, the answer that does nothing. No other prompt has one. */
function passOf<GameView extends View>(view: GameView): Decision<GameView> | undefined {
  const prompt = promptOf(view);
  const option = prompt.options.find(({ args }) => 'use' in args && args.use === 'pass');
  return prompt.kind === 'react' && option ? { option } : undefined;
}

export function answerPrompt<GameView extends View>(
  view: GameView,
  { bot, think, pace, send, onDecision, onError }: AnswerOptions<GameView>,
): Answering {
  const prompt = promptOf(view);
  let open = true;
  let due = false;
  let decision: Decision<GameView> | undefined;
  let sent: Move | undefined;
  let refusals = 0;
  let thoughts = 0;

  function sendIfReady(): void {
    if (!open || !due || !decision || sent) return;
    sent = moveOf(prompt, decision);
    send(sent);
    onDecision(decision);
  }

  async function decide(): Promise<Decision<GameView>> {
    try {
      const answer = await think(bot);
      moveOf(prompt, answer);
      return answer;
    } catch (error) {
      if (open) onError(error instanceof Error ? error : new Error(String(error)));
      return passOf(view) ?? think(randomBot);
    }
  }

  async function thinkNow(): Promise<void> {
    thinking = undefined;
    thoughts += 1;
    const answer = await decide();
    if (!sent && refusals === 0) decision = answer;
    sendIfReady();
  }

  // Thinking must not show. So it waits until this bot's clock has started, and also those of the
  // other bots on this thread, which would else start late by as long as this one thought.
  let thinking: ReturnType<typeof setTimeout> | undefined = setTimeout(thinkNow);
  const clock = setTimeout(() => {
    due = true;
    if (pace > 0) decision ??= passOf(view);
    sendIfReady();
  }, pace);

  return {
    prompt: prompt.id,
    resend() {
      if (refusals > 0 && !sent) decision = randomBot(view, `${prompt.id}/${refusals}`);
      if (sent) send(sent);
      else sendIfReady();
    },
    rethink() {
      if (sent || due || thinking || thoughts > MOST_RETHINKS || passOf(view)) return;
      thinking = setTimeout(thinkNow);
    },
    refused({ code, message }) {
      // A stale prompt is the echo of a move that was sent twice.
      if (!sent || code === 'stalePrompt') return;
      onError(new Error(`${sent.move} was refused (${code}): ${message}`));
      refusals += 1;
      sent = decision = undefined;
    },
    cancel() {
      open = false;
      clearTimeout(thinking);
      clearTimeout(clock);
    },
  };
}
