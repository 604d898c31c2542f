/** Games of Unfathomable that are worked out beforehand, and a table server at which to play them. */
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { onTestFinished } from 'vitest';
import { TableApi } from '../../../src/tables/api-client';
import { startTableServer } from '../../../src/tables/table-server';
import { randomPlay } from '../../support/random-play';

/** The first random game that will do. It is searched for, so that no change of a rule spoils it. */
export function findGame(deal, willDo) {
  for (let n = 0; n < 500; n++) {
    const seed = `a secret seed ${n}`;
    const dealt = deal(seed);
    const turns = [...randomPlay(rules, dealt, seed)];
    if (willDo(turns)) return { seed, dealt, turns };
  }
  throw new Error(`No game met ${willDo}`);
}

/** `openTable` gives a full table's keys, by seat. */
export async function serveGame(unfathomable, database = ':memory:') {
  const options = { port: 0, database, games: { unfathomable }, messagesPerSecond: Infinity };
  const { url, stop } = await startTableServer(options);
  onTestFinished(stop);
  const api = new TableApi(url);
  async function openTable(players) {
    const table = await api.createTable('unfathomable', players);
    const keys = [];
    for (let n = 0; n < players; n++) keys.push(await api.takeSeat(table, `Player ${n}`));
    return { table, keys };
  }
  return { url, openTable };
}
