/** A boardgame.io client as React state. */
import type { View } from 'bgio-fathom';
import { Client } from 'boardgame.io/client';
import type { BoardProps } from 'boardgame.io/react';
import { useLayoutEffect, useState } from 'react';

export type ClientOptions = Parameters<typeof Client<View>>[0];
export type Match = BoardProps<View>;

/**
 * A board's props for the client that `options` describe, or `null` until it has synced. Other
 * options make a new client, and nothing that the old one saw is ever returned for them.
 */
export function useMatch(options: ClientOptions): Match | null {
  const [latest, setLatest] = useState<{ options: ClientOptions; match: Match }>();

  // A host in the page syncs at once, so a change of seat then shows no frame between the two.
  useLayoutEffect(() => {
    const client = Client<View>({ debug: false, ...options });
    const unsubscribe = client.subscribe((state) => {
      if (!state) return;
      const { moves, events, reset, undo, redo, playerID, matchID, matchData } = client;
      const { sendChatMessage, chatMessages } = client;
      const controls = { moves, events, reset, undo, redo, sendChatMessage, chatMessages };
      const match = { ...state, ...controls, playerID, matchID, matchData, isMultiplayer: true };
      setLatest({ options, match });
    });
    client.start();
    return () => {
      unsubscribe();
      client.stop();
    };
  }, [options]);

  return latest?.options === options ? latest.match : null;
}
