/** The keys to the seats that this browser holds. Every tab shares them. */
import { useMemo, useSyncExternalStore } from 'react';
import { isCutLink, readLink, tableLink, type SeatKey, type TableRef } from '../../tables/links';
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

/** A private link that was opened, until the player has said whose it is. One that was cut has no key. */
type Offer = { matchID: string; key: SeatKey | undefined } | undefined;

let offer: Offer;
const listeners = new Set<() => void>();

export function setOffer(next: Offer): void {
  offer = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOffer({ matchID }: TableRef): Offer {
  return useSyncExternalStore(subscribe, () => (offer?.matchID === matchID ? offer : undefined));
}

/** Tidies the address, and takes a private link's key out of it, where it might be shared by mistake. */
export function pocketLink(): void {
  const { search, hash, pathname } = location;
  const link = readLink();
  // The server sends the visitor of an unknown path here, and the browser keeps the fragment.
  if (search === '?lost') history.replaceState(null, '', pathname + (hash || '#lost'));
  if (!link) return;
  const { table, key } = link;
  const inUse = key && recall(table.matchID)?.keys[0]?.credentials === key.credentials;
  if (!inUse && (key || isCutLink(location.href))) setOffer({ matchID: table.matchID, key });
  history.replaceState(null, '', tableLink(table));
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
