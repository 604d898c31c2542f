/** The keys to the seats that this browser holds. Every tab shares them. */
import { useMemo } from 'react';
import { readLink, tableLink, type SeatKey, type TableRef } from '../../server/api-client';
import { recall, recent, remember, type Recent } from '../recent';
import { useStored } from '../stored';

function otherKeys({ matchID, credentials }: SeatKey): Recent['keys'] {
  return recall(matchID)?.keys.filter((key) => key.credentials !== credentials) ?? [];
}

/** Plays this seat from now on. Other keys are kept, in case this one turns out not to fit. */
export function holdKey(key: SeatKey): void {
  const { game, matchID, playerID, credentials } = key;
  remember({
    where: 'online',
    game,
    matchID,
    keys: [{ playerID, credentials }, ...otherKeys(key)],
  });
}

export function dropKey(key: SeatKey): void {
  remember({ where: 'online', game: key.game, matchID: key.matchID, keys: otherKeys(key) });
}

/** Takes a private link's key out of the address, where it might be shared by mistake. */
export function pocketKey(): void {
  const key = readLink()?.key;
  if (!key) return;
  holdKey(key);
  history.replaceState(null, '', tableLink(key));
}

/** The key that is in use comes first. The list changes only when the keys do. */
export function useKeys({ game, matchID }: TableRef): SeatKey[] {
  const keys = JSON.stringify(
    useStored(recent).find((each) => each.matchID === matchID)?.keys ?? [],
  );
  return useMemo(() => {
    const held: Recent['keys'] = JSON.parse(keys);
    return held.map((key) => ({ game, matchID, ...key }));
  }, [game, matchID, keys]);
}
