import { useState, useSyncExternalStore } from 'react';
import type { FinspanView } from '../types/view';
import { useTimeout, type PromptState } from '../../../react';

const SETTING = 'bgio-fathom:finspan:autoTake';
/** The pause before an answer, as a share of an event's time: enough to see where the diver is. */
const PAUSE = 0.45;

function stored(): string | null {
  try {
    return localStorage.getItem(SETTING);
  } catch {
    // A browser may forbid storage. The setting then lasts as long as the page.
    return null;
  }
}

const subscribe = () => (): void => undefined;

/** The player's own setting, which outlasts a reload. Until there is one, `byDefault` holds. */
export function useAutoTakeSetting(byDefault: boolean): [boolean, (on: boolean) => void] {
  const saved = useSyncExternalStore(subscribe, stored, () => null);
  const [chosen, setChosen] = useState<boolean>();
  function choose(on: boolean): void {
    setChosen(on);
    try {
      localStorage.setItem(SETTING, String(on));
    } catch {
      // As above.
    }
  }
  return [chosen ?? (saved === null ? byDefault : saved === 'true'), choose];
}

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
      state.choose(
        option,
        option.pick?.from.map(({ id }) => id),
      );
  });
  return taking;
}
