/** The least that a store takes for a match. */
import { createStore } from 'bgio-fathom/server';
import { onTestFinished } from 'vitest';

export const ALL = { state: true, log: true, metadata: true, initialState: true };
export const stateAt = (_stateID, ctx = {}) => ({ G: { z: _stateID, a: 1 }, ctx, _stateID });
export const entry = (_stateID, text = 'move') => ({ _stateID, action: { text } });

export function open(location) {
  const store = createStore(location);
  onTestFinished(() => store.close());
  return store;
}

export async function create(store, matchID, fields = {}) {
  const players = { 0: { id: 0, name: 'Ann' }, 1: { id: 1 } };
  const metadata = {
    gameName: 'game',
    players,
    unlisted: false,
    createdAt: 5,
    updatedAt: 5,
    ...fields,
  };
  await store.createMatch(matchID, { initialState: stateAt(0), metadata });
  return metadata;
}
