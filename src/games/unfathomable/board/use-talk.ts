import { useMemo } from 'react';
import type { UnfathomableBoardProps } from '../game';
import { talkIn, type Saying, type UnfathomableTalk } from '../talk/remarks';

/** The table talk, as the board's parts get it. */
export interface TableTalk {
  lines: readonly UnfathomableTalk[];
  /** `null` for a spectator, outside the voyage, and on a client that has no chat. */
  speak: ((saying: Saying) => void) | null;
}

export function useTalk(props: UnfathomableBoardProps): TableTalk {
  const { G, chatMessages, sendChatMessage, isMultiplayer, _stateID: at } = props;
  const lines = useMemo(() => talkIn(chatMessages), [chatMessages]);
  const maySpeak = isMultiplayer && G.seat !== null && G.turn > 0 && !G.resume?.outcome;
  return {
    lines,
    speak: maySpeak ? (saying) => sendChatMessage({ ...saying, turn: G.turn, at }) : null,
  };
}
