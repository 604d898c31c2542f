import { useEffect, useState, useSyncExternalStore } from 'react';
import type { PromptProps } from '../client/options';
import type { PromptState } from '../client/prompt-state';
import { PromptStore } from '../client/prompt-store';
import type { WordedProps } from '../client/wording';
import type { Outcome, View } from '../engine/contract';

/** For our own boards, which bring their game's words. */
export const useBoardPrompt: <GameView extends View, GameOutcome extends Outcome>(
  props: WordedProps<GameView, GameOutcome>,
) => PromptState<GameView> = usePrompt;

/** Turns a board's props into a prompt to show and the means to answer it, for either game. */
export function usePrompt<GameView extends View, GameOutcome extends Outcome = Outcome>(
  props: PromptProps<GameView, GameOutcome>,
): PromptState<GameView> {
  const [store] = useState(() => new PromptStore<GameView, GameOutcome>());
  useSyncExternalStore(store.subscribe, store.version, store.version);
  useEffect(() => store.update(props));
  useEffect(() => () => store.stop(), [store]);
  return store.stateOf(props);
}
