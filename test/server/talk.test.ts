/** Table talk at the table server. */
import { join } from 'node:path';
import { Unfathomable } from 'bgio-fathom';
import { talkIn } from 'bgio-fathom/unfathomable';
import { beforeEach, expect, test } from 'vitest';
import { asInProduction, eventually, quiet } from './support/peer';
import { playAtRandom } from './support/players';
import { scratchFolder, shows, start, visit } from './support/tables';

beforeEach(quiet);
beforeEach(asInProduction);

test('bots answer a person, and the talk reaches a latecomer, another process and the record', async () => {
  const database = join(scratchFolder(), 'talk.sqlite');
  const { url, api } = await start({ database });
  const setupData = { difficulty: 'harder', reactions: 'fast' };
  const key = await api.hostTable('unfathomable', 3, 'Ann', { setupData });
  const table = { game: key.game, matchID: key.matchID };
  await api.addBots(key, { level: 'heuristic' });
  const ann = await visit(url, key, Unfathomable);
  let lastTurn = 0;
  const playOn = playAtRandom(ann, () => ann.getState().G.turn <= lastTurn);
  await eventually(() => expect(ann.getState().G.turn).toBeGreaterThan(0));

  const { G, _stateID: at } = ann.getState();
  ann.sendChatMessage('Free chat is not kept here.');
  for (const of of ['1', '2']) ann.sendChatMessage({ says: 'suspect', of, turn: G.turn, at });
  const denies = (client) => talkIn(client.chatMessages).some(({ says }) => says === 'deny');
  await eventually(() => expect(denies(ann)).toBe(true));

  lastTurn = Infinity;
  playOn();
  await shows(ann, { over: true });
  const { talk } = await api.record(table);
  expect(talk).toContainEqual({ says: 'suspect', of: '1', seat: '0', turn: G.turn, at });
  expect(talk).toEqual(talkIn(ann.chatMessages).slice(0, talk.length));

  const watcher = await visit((await start({ database })).url, table, Unfathomable);
  expect(talkIn(watcher.chatMessages)).toEqual(talkIn(ann.chatMessages));
  expect(watcher.chatMessages).toHaveLength(talkIn(ann.chatMessages).length);
});
