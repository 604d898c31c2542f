/** Matches that play themselves at random through real clients, and remember all that they saw. */
import { play } from 'bgio-fathom';
import { Client } from 'boardgame.io/client';
import { expect } from 'vitest';
import { TableApi } from '../../../src/tables/api-client';
import { createChance } from '../../../src/engine/chance';
import { randomMove } from '../../support/random-play';
import { eventually } from './peer';

/** A started client, made as the table app makes it. `table` is what the server last said. */
export function connectTo(url, game, { matchID, playerID, credentials }) {
  const multiplayer = new TableApi(url).multiplayer(
    { game: game.name, matchID },
    {
      onTable: (table) => (client.table = table),
      onRefused: ({ code }) => client.refusals.push(code),
    },
  );
  const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
  client.refusals = [];
  client.start();
  client.transport.socket.io.reconnectionDelay(50).reconnectionDelayMax(200);
  return client;
}

/** Answers each prompt once, and once more after each sync, as its move may have been lost. */
export function playAtRandom(client, mayMove = () => true) {
  const chance = createChance(`${client.matchID} ${client.playerID}`);
  let answered;
  function look() {
    const prompt = client.getState()?.G.prompt;
    if (!prompt || prompt.id === answered || !client.transport.socket || !mayMove()) return;
    answered = prompt.id;
    play(client.moves, randomMove(chance, prompt.options));
  }
  client.transport.socket.on('sync', () => (answered = undefined));
  client.subscribe(() => queueMicrotask(look));
  return look;
}

const describeMove = ({ _stateID, action: { payload }, metadata }) =>
  JSON.stringify([_stateID, payload.playerID, payload.type, metadata]);
const movesIn = (log) => log.filter(({ action }) => action.type === 'MAKE_MOVE');

/** Fills a new table, or the one given, unless `keys` are its seats. Its players stop at move `limit`, until `playUpTo`. */
export async function startMatch(url, game, players, { table, keys = [], limit = Infinity } = {}) {
  const api = new TableApi(url);
  const ref = table ?? (await api.createTable(game.name, players));
  const match = { ...ref, clients: [], seen: new Set(), stateID: 0, setbacks: [] };
  for (let n = keys.length; n < players; n++) keys.push(await api.takeSeat(ref, `Player ${n}`));
  const looks = keys.map((key) => {
    const client = connectTo(url, game, key);
    match.clients.push(client);
    watch(client, match);
    return playAtRandom(client, () => match.stateID < limit);
  });
  return Object.assign(match, {
    isOver: () => match.clients.every((client) => client.getState()?.ctx.gameover),
    stop: () => match.clients.forEach((client) => client.stop()),
    playUpTo(moves) {
      limit = moves;
      for (const look of looks) look();
    },
  });
}

function watch({ transport: { socket } }, match) {
  let newest = 0;
  const note = (state, log) => {
    if (state._stateID < newest) match.setbacks.push(`from ${newest} to ${state._stateID}`);
    newest = state._stateID;
    match.stateID = Math.max(match.stateID, newest);
    for (const entry of movesIn(log ?? [])) match.seen.add(describeMove(entry));
  };
  socket.on('update', (_, state, log) => note(state, log));
  socket.on('sync', (_, { state, log }) => note(state, log));
}

/** The store holds each move that any client saw, and each move once. */
export async function expectWhole(store, match) {
  const seen = [...match.seen];
  const { state, log, metadata } = await store.fetch(match.matchID, {
    state: true,
    log: true,
    metadata: true,
  });
  const moves = movesIn(log);
  const stored = new Set(moves.map(describeMove));
  expect(seen.filter((move) => !stored.has(move))).toEqual([]);
  expect(moves.map(({ _stateID }) => _stateID)).toEqual([...Array(state._stateID).keys()]);
  expect(metadata.gameover).toEqual(state.ctx.gameover);
  expect(match.setbacks).toEqual([]);
  return state;
}

/** Waits for the end of every match, however long it takes, but fails if they stop moving. */
export async function playedOut(matches) {
  const progress = () => matches.map(({ stateID }) => stateID).join();
  while (!matches.every((match) => match.isOver())) {
    const before = progress();
    await eventually(() =>
      expect(progress() !== before || matches.every((match) => match.isOver())).toBe(true),
    );
  }
}
