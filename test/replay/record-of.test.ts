import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { createFinspan, createUnfathomable, history, toGame } from 'bgio-fathom';
import { finspanRules } from 'bgio-fathom/finspan';
import { openReplay, recordOf, replay } from 'bgio-fathom/replay';
import { finspanPosition } from 'bgio-fathom/testing';
import { describe as inWords, talkIn } from 'bgio-fathom/unfathomable';
import { beforeEach, describe, expect, test } from 'vitest';
import { read } from '../../src/text/phrase';
import { ODD_CARDS } from '../finspan/odd-cards';
import { asInProduction } from '../server/support/peer';
import { SLOW_CARDS } from '../stored/slow-cards';
import { startServer, allAt } from '../support/loopback';
import { asJson, playMatch } from './matches';

beforeEach(asInProduction);

const short = { seed: 'short', divers: 2 };
const eventsOf = (record) => [record, ...record.moves].flatMap(({ events }) => events);

describe('a match of the first release', () => {
  /** Played at random with take-backs by that release's own code, as its store held them. */
  const file = new URL('../fixtures/finished-matches-1.json.br', import.meta.url);
  const matches = JSON.parse(brotliDecompressSync(readFileSync(file)).toString());

  test.each(['finspan', 'finspan solo', 'unfathomable', 'unfathomable for six'])(
    'replays, though it had no seed: %s',
    (name) => {
      const record = recordOf(matches[name]);
      const end = [...replay(asJson(record))].at(-1);
      expect(record.revision).toBe(1);
      expect(end.outcome).toMatchObject(matches[name].state.ctx.gameover);
      expect(end.state.chance).toEqual(matches[name].state.G.state.chance);
    },
  );

  test('that began from a position gives its events alone, and is still told', () => {
    const match = matches['finspan from a position'];
    const record = recordOf(match);
    expect(record).toMatchObject({ eventsOnly: true, outcome: match.state.ctx.gameover });
    expect(eventsOf(record)).toEqual(history(match.log));
    expect(JSON.stringify(record)).not.toContain(match.state.G.state.chance.key);
    expect(() => [...replay(record)]).toThrow('it holds only the events of its game');
    expect(openReplay(record).told(record.moves.length, 'open')).not.toEqual([]);
  });
});

test('a house rule that the moves survive still leaves only the events', () => {
  const apply = (state, seat, move) => {
    const result = finspanRules.apply(state, seat, move);
    return result.ok && result.state.outcome
      ? { ok: true, state: { ...result.state, week: 3 } }
      : result;
  };
  const { stored } = playMatch(toGame({ ...finspanRules, apply }, { seed: 'house' }), 2, 'house');
  expect(recordOf(stored).eventsOnly).toBe(true);
});

test('a host’s own moves are left out, and a match that it ends early has no outcome', () => {
  const ours = createFinspan(short);
  const moves = {
    ...ours.moves,
    wave: ({ log }) => log.setMetadata({ events: [{ type: 'waved', text: 'A wave.' }] }),
    resign: ({ events }) => events.endGame({ resigned: true }),
  };
  const { stored, seen } = playMatch({ ...ours, moves }, 2, 'host', {
    after: (client, n) => client.getState().G.prompt && client.moves[n < 9 ? 'wave' : 'resign'](),
  });
  const record = recordOf(stored);
  expect(record.outcome).toBeNull();
  expect(eventsOf(record)).toEqual(history(stored.log));
  expect(eventsOf(record)).toContainEqual({ type: 'waved', text: 'A wave.' });
  expect([...replay(record)].map(({ view }) => view('0').players)).toEqual(
    seen.map(([{ players }]) => players),
  );
});

test.each([
  ['finspan', createFinspan, { ...short, cards: ODD_CARDS }, 2],
  ['unfathomable', createUnfathomable, { seed: 'slow', cards: SLOW_CARDS }, 3],
])('a record of %s from mid-game carries its own cards', (_, create, options, players) => {
  const from = playMatch(create(options), players, 'first', { moves: 12 }).stored.state.G.state;
  const { stored } = playMatch(create({ from }), players, 'second');
  const record = asJson(recordOf(stored));
  expect(record.events[0].cards).toEqual(asJson(options.cards));
  expect([...replay(record)].at(-1).outcome).toEqual(stored.state.ctx.gameover);

  const elsewhere = JSON.parse(JSON.stringify(stored).replaceAll(from.cardSet, 'custom-0'));
  expect(() => recordOf(elsewhere)).toThrow('without the card set custom-0');
});

test('names and bots come from the store’s metadata, or from the caller', () => {
  const { stored } = playMatch(createFinspan(short), 2, 'names');
  const metadata = { players: { 0: { name: 'Ada' }, 1: { name: 'Hal', data: { bot: true } } } };
  const match = { ...stored, metadata };
  expect(recordOf(match)).toMatchObject({ names: ['Ada', 'Hal'], bots: ['', 'bot'] });
  expect(recordOf({ ...match, names: { 1: 'Bo' }, bots: ['search', ''] })).toMatchObject({
    names: ['Ada', 'Bo'],
    bots: ['search', ''],
  });
});

test('talk is kept by the move that it followed, and told there', () => {
  const ours = createUnfathomable({ seed: 'talk', difficulty: 'harder' });
  const { stored } = playMatch({ ...ours, moves: { ...ours.moves, wave() {} } }, 3, 'talk', {
    after: (client, n) => n < 9 && client.getState().G.prompt && client.moves.wave(),
  });
  const moves = stored.log.filter(({ action }) => action.type === 'MAKE_MOVE');
  const { _stateID } = moves.filter(({ action }) => action.payload.type !== 'wave')[20];
  expect(_stateID).toBeGreaterThan(20);
  const line = { says: 'deny', turn: 1, seat: '2' };
  const record = asJson(recordOf({ ...stored, talk: [{ ...line, at: _stateID + 1 }] }));
  expect(record.talk).toEqual([{ ...line, at: 21 }]);

  const game = openReplay(record);
  const heard = (step) => talkIn(game.boardProps(step, '0').chatMessages);
  expect([heard(19), heard(20)]).toEqual([[], record.talk]);
  expect(read(game.told(20, '0').at(-1))).toBe(`Player 2: “${inWords(line)}”`);
  expect(() => recordOf({ ...stored, talk: [{ ...line, says: 'hi', at: 1 }] })).toThrow(
    'talk.0 must',
  );
});

describe('there is no record', () => {
  test('of a match that is not over, and the refusal holds no secret', () => {
    const { stored } = playMatch(createUnfathomable({ seed: 'open' }), 3, 'open', { moves: 20 });
    expect(() => recordOf(stored)).toThrow(
      new Error('This match has no record yet: it is not over, and a record holds every secret.'),
    );
  });

  test('of what a client holds, or of too little', () => {
    const { stored, client } = playMatch(createFinspan(short), 2, 'wrong');
    expect(() => recordOf(client)).toThrow('not a view');
    expect(() => recordOf({ ...stored, log: client.log })).toThrow('A client’s hides');
    expect(() => recordOf({ ...stored, log: stored.log.slice(9) })).toThrow('lacks the deal');
    for (const wrong of [undefined, {}, { state: stored.state }, stored.state]) {
      expect(() => recordOf(wrong)).toThrow('recordOf takes { state, log }');
    }
  });
});

test('no client is sent the key, or the position that is kept for the record', async () => {
  const from = finspanPosition({ week: 3 });
  const game = createFinspan({ from });
  const host = await startServer({ games: [game] });
  try {
    const { seats, spectator, connect, matchID } = await host.openMatch(game, 2);
    seats[0].moves.start();
    await allAt([...seats, spectator], 1);
    const clients = [...seats, spectator, await connect('1')];
    const sent = clients.flatMap(({ received }) => received.map(({ text }) => text)).join();
    const { state } = await host.server.db.fetch(matchID, { state: true });
    const secrets = [from.chance.key, JSON.stringify(from.deck)];
    expect(secrets.filter((each) => JSON.stringify(state.G.from).includes(each))).toEqual(secrets);
    expect(secrets.filter((each) => sent.includes(each))).toEqual([]);
  } finally {
    await host.stop();
  }
});
