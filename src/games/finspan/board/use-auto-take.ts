import { useTimeout, type PromptState } from '../../../react';
import { isFinal } from '../final';
import type { FinspanOption, FinspanView } from '../types/view';

/** The pause before an answer, as a share of an event's time: enough to see where the diver is. */
const PAUSE = 0.45;

interface Habits {
  /** Takes plain draws and egg-on-each. */
  autoTake: boolean;
  /** Never gives up a take-back by itself. */
  confirm: boolean;
}

function dueOption(G: FinspanView, { autoTake, confirm }: Habits): FinspanOption | undefined {
  const { prompt } = G;
  const [option] = prompt?.options ?? [];
  if (!prompt || !option) return undefined;
  const isChore =
    prompt.kind === 'endTurn' || (autoTake && ['draw', 'eggOnEach'].includes(prompt.kind));
  if (!isChore) return undefined;
  const canTakeBack = prompt.options.some(({ move }) => move === 'takeBack');
  return confirm && canTakeBack && isFinal(option, G) ? undefined : option;
}

/** Answers prompts that leave nothing to decide. Says whether it is about to, or has just done so. */
export function useAutoTake(
  G: FinspanView,
  state: PromptState<FinspanView>,
  habits: Habits,
  eventMs: number,
): boolean {
  const { history, refusal, sending, linkLost } = state;
  const option = dueOption(G, habits);
  // After a take-back the player answers, or could never go back past this prompt.
  const taking = option !== undefined && !refusal && history.at(-1)?.type !== 'tookBack';
  useTimeout(state.key, taking && !sending && !linkLost ? eventMs * PAUSE : null, () => {
    if (option) state.send(option);
  });
  return taking;
}
