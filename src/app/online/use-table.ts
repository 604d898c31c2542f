/** One connection to an online table: the match, the seats and the chat. */
import type { ServerRefusal } from 'bgio-fathom/server';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { refusalText } from '../../engine/texts';
import type { TableInfo } from '../../tables/api-client';
import type { SeatKey, TableRef } from '../../tables/links';
import type { Text } from '../../text/phrase';
import { GAMES } from '../games';
import { say } from '../messages';
import { isOutage, problemOf } from '../problems';
import { useMatch, type Match } from '../play/connection';
import { remember } from '../recent';
import { useStanding } from '../standing';
import { dropKey, useKeys } from './keys';
import { api, askServer } from './server';

export interface OnlineTable {
  info: TableInfo;
  /** When `info` came, by this device's clock. Its waiting times count from then. */
  heardAt: number;
  match: Match;
  /** `undefined` for a spectator. */
  key: SeatKey | undefined;
  /** Further seats that this browser holds. */
  spareKeys: SeatKey[];
  /** Why the last request or message failed. */
  problem: Text | undefined;
  /** Sends a request, and says whether it succeeded. A failure becomes `problem`. */
  attempt(request: () => Promise<unknown>): Promise<boolean>;
  /** Shows a problem, or takes it away. */
  report(problem: Text | undefined): void;
}

export function useTable({ game, matchID }: TableRef): OnlineTable | 'connecting' | 'missing' {
  const [key, ...spareKeys] = useKeys({ game, matchID });
  const [heard, setHeard] = useState<{ info: TableInfo; heardAt: number }>();
  const [problem, setProblem] = useState<{ text: Text; outage?: boolean }>();
  const report = useCallback(
    (text: Text | undefined) => setProblem(text ? { text } : undefined),
    [],
  );
  const [missing, setMissing] = useState(false);

  const options = useMemo(() => {
    function onRefused(refusal: ServerRefusal): void {
      const { code } = refusal;
      if (code === 'noSuchMatch') return setMissing(true);
      if (code !== 'unauthorized' || !key) return report(refusalText(refusal));
      dropKey(key);
      report(say('link.refused'));
    }
    const onTable = (info: TableInfo): void => setHeard({ info, heardAt: Date.now() });
    const multiplayer = api.multiplayer({ game, matchID }, { onTable, onRefused });
    const { playerID, credentials } = key ?? {};
    return { game: GAMES[game].standard, multiplayer, matchID, playerID, credentials };
  }, [game, matchID, key, report]);
  const match = useMatch(options);

  const names = JSON.stringify(heard?.info.seats.flatMap(({ name }) => name ?? []));
  const over = match?.ctx.gameover !== undefined;
  const standing = useStanding(match?.G);
  useEffect(() => {
    if (!names) return;
    remember({ where: 'online', game, matchID, names: JSON.parse(names), over, standing });
  }, [game, matchID, names, over, standing]);

  async function attempt(request: () => Promise<unknown>): Promise<boolean> {
    try {
      await request();
      report(undefined);
      return true;
    } catch (error) {
      setProblem({ text: problemOf(error), outage: isOutage(error) });
      if (isOutage(error))
        void askServer(() => setProblem((now) => (now?.outage ? undefined : now)));
      return false;
    }
  }

  if (missing) return 'missing';
  if (!heard || !match) return 'connecting';
  // A move is no change of the table, so the server does not tell of the deal or the end.
  const info = { ...heard.info, dealt: match._stateID > 0, over };
  return { ...heard, info, match, key, spareKeys, problem: problem?.text, attempt, report };
}
