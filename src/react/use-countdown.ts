import type { Option, Prompt } from '../engine/contract';
import type { Sending } from './use-sending';
import { useStateFor } from './use-state-for';
import { useTimeout } from './use-timeout';

/** A reaction window's countdown. No answer leaves before it ends, so its timing tells nothing. */
export interface Countdown<GameOption extends Option = Option> {
  /** Its whole length. */
  ms: number;
  ended: boolean;
  /** What will be sent: at first the pass. It is `null` after `wait`, until the player chooses. */
  answer: GameOption | null;
  /** Holds back the pass, for as long as the player needs. */
  wait(): void;
}

/** The stage, and the kind of prompt, of a reaction window. */
export const WINDOW = 'react';

function isPass({ move, args }: Option): boolean {
  return move === 'react' && Reflect.get(args, 'use') === 'pass';
}

interface Held<GameOption> {
  option: GameOption;
  ids?: readonly string[] | undefined;
}

export function useCountdown<GameOption extends Option>(
  promptKey: string,
  prompt: (Pick<Prompt, 'kind'> & { options: readonly GameOption[] }) | null,
  ms: number | null,
  link: Sending & { linkLost: boolean },
): {
  countdown: Countdown<GameOption> | null;
  send: (option: GameOption, ids?: readonly string[]) => void;
} {
  const pass = prompt?.kind === WINDOW && ms !== null ? prompt.options.find(isPass) : undefined;
  const [ended, setEnded] = useStateFor(promptKey, false);
  const [chosen, setChosen] = useStateFor<Held<GameOption> | 'wait' | null>(promptKey, null);
  const held = chosen === 'wait' ? undefined : (chosen ?? (pass && { option: pass }));
  // After a refusal the player answers by hand. An answer that was only lost goes again by itself.
  const due = ended && held && !link.sending && !link.linkLost && !link.refused;

  useTimeout(promptKey, pass ? ms : null, () => setEnded(true));
  useTimeout(promptKey, due ? 0 : null, () => held && link.send(held.option, held.ids));

  if (!pass || ms === null || link.refused) return { countdown: null, send: link.send };
  const hold = (answer: Held<GameOption> | 'wait'): void => {
    if (!link.sending) setChosen(answer);
  };
  return {
    countdown: { ms, ended, answer: held?.option ?? null, wait: () => hold('wait') },
    send: (option, ids) => hold({ option, ids }),
  };
}
