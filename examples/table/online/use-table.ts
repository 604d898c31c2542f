/** One connection to an online table: the match, the seats and the chat. */
import type { ServerRefusal } from 'bgio-fathom/server';
import { useEffect, useMemo, useState } from 'react';
import type { SeatKey, TableInfo, TableRef } from '../../server/api-client';
import { GAMES } from '../games';
import { messageOf } from '../parts';
import { useMatch, type Match } from '../play/connection';
import { remember } from '../recent';
import { standingOf } from '../standing';
import { dropKey, useKeys } from './keys';
import { api } from './server';

const KEY_REFUSED = 'That private link or stored key opens no seat at this table.';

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
  problem: string | undefined;
  /** Sends a request, and says whether it succeeded. A failure becomes `problem`. */
  attempt(request: () => Promise<unknown>): Promise<boolean>;
  dismissProblem(): void;
}

export function useTable({ game, matchID }: TableRef): OnlineTable | 'connecting' | 'missing' {
  const [key, ...spareKeys] = useKeys({ game, matchID });
  const [heard, setHeard] = useState<{ info: TableInfo; heardAt: number }>();
  const [problem, setProblem] = useState<string>();
  const [missing, setMissing] = useState(false);

  const options = useMemo(() => {
    function onRefused({ code, message }: ServerRefusal): void {
      if (code === 'noSuchMatch') return setMissing(true);
      if (code !== 'unauthorized' || !key) return setProblem(message);
      dropKey(key);
      setProblem(KEY_REFUSED);
    }
    const onTable = (info: TableInfo): void => setHeard({ info, heardAt: Date.now() });
    const multiplayer = api.multiplayer({ game, matchID }, { onTable, onRefused });
    const { playerID, credentials } = key ?? {};
    return { game: GAMES[game].standard, multiplayer, matchID, playerID, credentials };
  }, [game, matchID, key]);
  const match = useMatch(options);

  const names = JSON.stringify(heard?.info.seats.flatMap(({ name }) => name ?? []));
  const over = match?.ctx.gameover !== undefined;
  const standing = match ? standingOf(match.G) : undefined;
  useEffect(() => {
    if (!names) return;
    remember({ where: 'online', game, matchID, names: JSON.parse(names), over, standing });
  }, [game, matchID, names, over, standing]);

  async function attempt(request: () => Promise<unknown>): Promise<boolean> {
    try {
      await request();
      setProblem(undefined);
      return true;
    } catch (error) {
      setProblem(messageOf(error));
      return false;
    }
  }

  if (missing) return 'missing';
  if (!heard || !match) return 'connecting';
  const dismissProblem = (): void => setProblem(undefined);
  return { ...heard, match, key, spareKeys, problem, attempt, dismissProblem };
}
