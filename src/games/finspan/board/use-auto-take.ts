import type { FinspanView } from '../types/view';
import { useTimeout, type PromptState } from '../../../react';

/** The pause before an answer, as a share of an event's time: enough to see where the diver is. */
const PAUSE = 0.45;

/** Takes plain draws and egg-on-each. Says whether it is about to, or has just done so. */
export function useAutoTake(
  state: PromptState<FinspanView>,
  on: boolean,
  eventMs: number,
): boolean {
  const { prompt, history, refusal, sending, linkLost } = state;
  const option =
    prompt?.kind === 'draw' || prompt?.kind === 'eggOnEach' ? prompt.options[0] : undefined;
  // After a take-back the player answers, or could never go back past this prompt.
  const taking = on && option !== undefined && !refusal && history.at(-1)?.type !== 'tookBack';
  useTimeout(state.key, taking && !sending && !linkLost ? eventMs * PAUSE : null, () => {
    if (option)
      state.send(
        option,
        option.pick?.from.map(({ id }) => id),
      );
  });
  return taking;
}
