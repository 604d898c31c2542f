/** Opens a saved match in this tab, and in no other. */
import { play, type View } from 'bgio-fathom';
import { Local } from 'bgio-fathom/client';
import { Client } from 'boardgame.io/client';
import { useEffect, useState } from 'react';
import { GAMES } from '../games';
import { messageOf } from '../problems';
import type { ClientOptions } from '../play/connection';
import { channelOf, DELETED, loadMatch, saveProgress, type LocalTable, type Saved } from './saves';

export interface OpenMatch {
  table: LocalTable;
  /** What each client of the match takes, but for its seat. */
  client: Required<Pick<ClientOptions, 'game' | 'multiplayer' | 'matchID' | 'numPlayers'>>;
}

export type Opening =
  | { stage: 'loading' | 'missing' | 'elsewhere' }
  | { stage: 'failed'; problem: string }
  | { stage: 'open'; match: OpenMatch };

/** Whoever set the table has asked for the deal, so seat 0 is not asked again. */
function deal(options: OpenMatch['client']): void {
  const dealer = Client<View>({ ...options, playerID: '0', debug: false });
  dealer.start();
  const prompt = dealer.getState()?.G.prompt;
  if (prompt?.kind === 'start' && prompt.options[0]) play(dealer.moves, prompt.options[0]);
  dealer.stop();
}

function open(matchID: string, saved: Saved, onSave: (kept: boolean) => void): OpenMatch {
  const { table } = saved;
  const game = GAMES[table.game].create(table);
  const multiplayer = Local({
    persist: {
      get: () => saved.progress,
      set: (_, now) => void saveProgress(matchID, now).then(onSave),
    },
  });
  const client = { game, multiplayer, matchID, numPlayers: table.players };
  deal(client);
  return { table, client };
}

/** `kept` is false while the browser refuses to save the match. */
export function useOpenMatch(matchID: string): Opening & { kept: boolean } {
  const [opening, setOpening] = useState<Opening>({ stage: 'loading' });
  const [kept, setKept] = useState(true);

  useEffect(() => {
    let wanted = true;
    // Two tabs would each play on, and each save over the other's moves. The later one wins.
    const tabs = channelOf(matchID);
    tabs.postMessage(performance.timeOrigin);
    tabs.onmessage = ({ data: tab }) => {
      if (tab === performance.timeOrigin) return;
      wanted = false;
      setOpening({ stage: tab === DELETED ? 'missing' : 'elsewhere' });
    };
    loadMatch(matchID)
      .then((saved) => {
        if (!wanted) return;
        setOpening(
          saved ? { stage: 'open', match: open(matchID, saved, setKept) } : { stage: 'missing' },
        );
      })
      .catch((error: unknown) => setOpening({ stage: 'failed', problem: messageOf(error) }));
    return () => {
      wanted = false;
      tabs.close();
    };
  }, [matchID]);

  return { ...opening, kept };
}
