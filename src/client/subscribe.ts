import { isPlainObject } from '../engine/match-move';

/** What following a boardgame.io client takes. */
export interface Subscribable {
  subscribe(listener: () => void): () => void;
}

let subscriptions = 0;

/**
 * `client.subscribe`, made safe, and with no first call. boardgame.io 0.50.2 numbers subscribers by
 * their count, so once one has left, as the Debug Panel's tabs do, the next overwrites another.
 */
export function subscribe(client: Subscribable, listener: () => void): () => void {
  let subscribed = false;
  const heard = (): void => {
    if (subscribed) listener();
  };
  const insides: Subscribable & { subscribers?: unknown } = client;
  const { subscribers } = insides;
  if (!isPlainObject(subscribers)) {
    const unsubscribe = client.subscribe(heard);
    subscribed = true;
    return unsubscribe;
  }
  // The stock call also turns on news of the connection. It gets a list that it cannot harm.
  insides.subscribers = {};
  client.subscribe(heard);
  insides.subscribers = subscribers;
  const key = `bgio-fathom ${subscriptions++}`;
  subscribers[key] = heard;
  subscribed = true;
  // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- the list is boardgame.io's
  return () => void delete subscribers[key];
}
