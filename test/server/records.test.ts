/** The table server's route for a finished game's record. */
import { Finspan, Unfathomable } from 'bgio-fathom';
import { FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { replay } from 'bgio-fathom/replay';
import { beforeEach, expect, test } from 'vitest';
import { asInProduction, eventually, quiet } from './support/peer';
import { playAtRandom } from './support/players';
import { refusal, shows, start, visit } from './support/tables';

beforeEach(quiet);
beforeEach(asInProduction);

/** All that a client's socket is sent from now on. */
function listenTo(client) {
  const heard = [];
  client.transport.socket.onAny((...message) => heard.push(JSON.stringify(message)));
  return heard;
}

test('nothing gives the record or its key before the end, and then the link alone does', async () => {
  const { url, api } = await start();
  const setupData = { difficulty: 'harder', reactions: 'fast' };
  const key = await api.hostTable('unfathomable', 3, 'Ann', { setupData });
  const table = { game: key.game, matchID: key.matchID };
  await api.addBots(key, { level: 'random' });
  const [ann, watcher] = [
    await visit(url, key, Unfathomable),
    await visit(url, table, Unfathomable),
  ];
  const heard = [ann, watcher].map(listenTo);
  const path = `${url}/games/unfathomable/${key.matchID}`;
  const addresses = [
    `${url}/about`,
    `${url}/games/unfathomable`,
    path,
    `${path}/table`,
    `${path}/record`,
  ];
  const answers = [];

  async function lookEverywhere() {
    expect(await refusal(api.record(key))).toMatch(/^403 This game is not over/);
    for (const address of addresses) answers.push(await (await fetch(address)).text());
    // A sync, as after a reload.
    ann.updateCredentials(key.credentials);
  }
  await lookEverywhere();
  let [paused, pausedOnce] = [false, false];
  const playOn = playAtRandom(ann, () => {
    if (!pausedOnce && ann.getState().G.turn >= 2) paused = pausedOnce = true;
    return !paused;
  });
  await eventually(() => expect(paused).toBe(true));
  await lookEverywhere();
  paused = false;
  playOn();
  await shows(ann, { over: true });

  const record = await api.record(table);
  expect(record).toMatchObject({
    names: ['Ann', 'Bot 2', 'Bot 3'],
    bots: ['', 'random', 'random'],
  });
  const { state, view } = [...replay(record)].at(-1);
  await eventually(() => expect(view('0')).toEqual(ann.getState().G));
  expect(JSON.stringify(record)).toContain(state.chance.key);
  expect(JSON.stringify(record)).not.toContain(key.credentials);
  expect(heard.map((each) => each.length > record.moves.length)).toEqual([true, true]);
  expect([...heard.flat(), ...answers].filter((text) => text.includes(state.chance.key))).toEqual(
    [],
  );

  expect(await refusal(api.record({ ...table, game: 'finspan' }))).toMatch(/^404/);
  expect(await refusal(api.record({ ...table, matchID: 'none' }))).toMatch(/^404/);
});

test('the record of a table with its host’s cards replays with them', async () => {
  const { url, api } = await start();
  const cards = FINSPAN_CARDS.map((card) => ({ ...card, name: `Boxed ${card.name}` }));
  const options = { setupData: { divers: 1 }, cardFile: { name: 'box.json', cards } };
  const key = await api.hostTable('finspan', 2, 'Ann', options);
  await api.addBots(key, { level: 'random' });
  const ann = await visit(url, key, Finspan);
  playAtRandom(ann);
  await shows(ann, { over: true });
  const steps = [...replay(await api.record(key))];
  expect(steps[0].events[0].cards).toEqual(cards);
  await eventually(() => expect(steps.at(-1).outcome).toEqual(ann.getState().ctx.gameover));
});
