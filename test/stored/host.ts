import { createStore } from 'bgio-fathom/server';
import { Master } from 'boardgame.io/master';

const MATCH = 'stored';
const ALL = { metadata: true, initialState: true, state: true, log: true };

/** One match in a SQLite store, moved by the part of boardgame.io's server that lies behind sockets. */
export async function hostMatch(game, { metadata, initialState, state, log }) {
  const store = createStore(':memory:');
  await store.createMatch(MATCH, { metadata, initialState });
  if (state) await store.setState(MATCH, state, log);
  let latest = state ?? initialState;
  const sendAll = ({ args }) => (latest = args[1]);
  const master = new Master(game, store, { send: sendAll, sendAll });
  return {
    state: () => latest,
    view: (playerID) => game.playerView({ G: latest.G, ctx: latest.ctx, playerID }),
    async move(playerID, { move, args }) {
      const { _stateID } = latest;
      const action = { type: 'MAKE_MOVE', payload: { type: move, args: [args], playerID } };
      await master.onUpdate(action, _stateID, MATCH, playerID);
      if (latest._stateID === _stateID) throw new Error(`${move} by seat ${playerID} was refused.`);
    },
    /** Gives all that the store holds of the match. */
    async close() {
      const stored = await store.fetch(MATCH, ALL);
      await store.close();
      return stored;
    },
  };
}
