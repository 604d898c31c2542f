/**
 * All that the table server sends in a game of Unfathomable. Each listener also hears a twin match,
 * in which all that it may not know is dealt anew after every move. The two must sound the same.
 */
import { createUnfathomable, toGame } from 'bgio-fathom';
import { unfathomablePosition } from 'bgio-fathom/testing';
import { unfathomableRules as rules, WAYPOINTS } from 'bgio-fathom/unfathomable';
import once from 'lodash/once.js';
import { beforeEach, describe, expect, test } from 'vitest';
import { createChance } from '../../src/engine/chance';
import { difference } from '../support/difference';
import { redeal } from '../unfathomable/redeal';
import { asInProduction, connectPeer, follow, quiet } from './support/peer';
import { findGame, serveGame } from './support/script';

beforeEach(quiet);
beforeEach(asInProduction);

const SEATS = ['0', '1', '2', '3'];
const LISTENERS = [...SEATS, null];
const START = { seat: '0', move: { move: 'start', args: {} } };

/** Everyone reconnects the first time that each of these holds. */
const MOMENTS = [
  ({ pile }) => pile.length > 2,
  ({ looking }) => looking !== null,
  ({ sealed }) => sealed.some(({ choice }) => choice.args.use !== 'pass'),
  ({ outcome }) => outcome !== null,
];

/** A game in which all those moments come, and these events. */
function gameWith(deal, ...types) {
  const { seed, dealt, turns } = findGame(deal, (turns) => {
    const happened = turns.flatMap(({ next }) => next.events.map(({ open }) => open.type));
    return (
      turns.length < 200 &&
      types.every((type) => happened.includes(type)) &&
      MOMENTS.every((holds) => turns.some(({ next }) => holds(next)))
    );
  });
  const moves = [{ ...START, next: dealt }, ...turns];
  const breaks = MOMENTS.map((holds) => moves.findIndex(({ next }) => holds(next)));
  return { seed, moves, breaks };
}

/** Plays the moves, and gives each listener's events with those of its later connections. */
async function record(game, { moves, breaks }, listeners) {
  const { url, openTable } = await serveGame(game);
  const { table, keys } = await openTable(SEATS.length);
  const connectAll = () => Promise.all(listeners.map((seat) => follow(url, keys[seat] ?? table)));
  const { socket } = await connectPeer(url, 'unfathomable');
  const rounds = [await connectAll()];
  for (const [n, { seat, move }] of moves.entries()) {
    const peers = rounds.at(-1);
    const action = {
      type: 'MAKE_MOVE',
      payload: { type: move.move, args: [move.args], ...keys[seat] },
    };
    (peers[listeners.indexOf(seat)]?.socket ?? socket).emit(
      'update',
      action,
      n,
      table.matchID,
      seat,
    );
    await Promise.all(peers.map((peer) => peer.next('update')));
    if (!breaks.includes(n)) continue;
    for (const peer of peers) peer.socket.close();
    rounds.push(await connectAll());
  }
  const heard = listeners.map((_, n) =>
    rounds.flatMap((peers) =>
      peers[n].got.map(({ event, args }) => ({
        event,
        text: JSON.stringify(args).replaceAll(table.matchID, ''),
      })),
    ),
  );
  return { heard, keys };
}

/** The same game to a listener, but with other secrets, another generator and other arguments. */
function twinOf(script, listener) {
  const chance = createChance(`twin ${listener}`);
  const game = { seats: SEATS };
  const states = script.moves.map(({ next }) => {
    game.state = next;
    const twin = redeal(structuredClone(next), listener, chance, game);
    return next.outcome ? { ...twin, contributions: next.contributions } : twin;
  });
  const scripted = {
    ...rules,
    setup: () => states.shift(),
    apply: () => ({ ok: true, state: states.shift() }),
  };
  const moves = script.moves.map(({ seat, move }, n) => ({
    seat,
    move: seat === listener || n === 0 ? move : { ...move, args: { other: true } },
  }));
  // The real game's `setup` fills in the table options, which are open.
  const { setup } = script.game;
  return { game: { ...toGame(scripted), setup }, script: { ...script, moves } };
}

/** Who is connected differs, as nobody else listens to a twin. It comes from no state. */
const ofTheGame = (heard) =>
  heard
    .filter(({ event }) => event !== 'matchData' && event !== 'table')
    .map(({ text }) => text.replace(/,"isConnected":\w+/g, ''));

async function expectSameInTwin(heard, script, listener, change = (game) => game) {
  const twin = twinOf(script, listener);
  const [real, redealt] = [
    heard,
    (await record(change(twin.game), twin.script, [listener])).heard[0],
  ].map(ofTheGame);
  expect(real).toHaveLength(1 + script.moves.length + new Set(script.breaks).size);
  expect(redealt).toHaveLength(real.length);
  for (const [n, text] of real.entries()) {
    if (text === redealt[n]) continue;
    const where = difference(JSON.parse(text), JSON.parse(redealt[n])) ?? 'the order of keys';
    throw new Error(`Seat ${listener} can tell the twin by message ${n}, at ${where}`);
  }
}

/** A twin has the same open events, so what they name is held against the rules' table. */
const SECRET_EVENTS = ['drew', 'loyaltyDealt', 'loyaltyGiven', 'loyaltySeen', 'looked', 'arranged'];
const OPEN_FIELDS = ['type', 'text', 'seat', 'from', 'to', 'of', 'count', 'skills', 'deck'];

function eventsWithSecrets(heard) {
  const found = [];
  const note = (_key, value) => {
    const isSecret = SECRET_EVENTS.includes(value?.type);
    if (isSecret && Object.keys(value).some((key) => !OPEN_FIELDS.includes(key))) found.push(value);
    return value;
  };
  for (const { text } of heard) JSON.parse(text, note);
  return found;
}

const fromTheDeal = once(() => {
  const script = gameWith((seed) => rules.setup({ players: 4, seed }), 'arranged');
  return { ...script, game: createUnfathomable({ seed: script.seed }) };
});

const afterTheAwakening = () => {
  const waypoints = [2, 4].map((n) => WAYPOINTS.find(({ distance }) => distance === n).id);
  const deal = (seed) => unfathomablePosition({ players: 4, seed, waypoints });
  const script = gameWith(deal, 'loyaltyGiven');
  return { ...script, game: createUnfathomable({ from: script.moves[0].next }) };
};

test.each([
  ['from the deal', fromTheDeal],
  ['in which a traitor reveals and gives a card away', afterTheAwakening],
])('no seat or spectator hears a secret in a game %s', async (_, find) => {
  const script = find();
  const { heard, keys } = await record(script.game, script, LISTENERS);
  for (const [n, listener] of LISTENERS.entries()) {
    await expectSameInTwin(heard[n], script, listener);

    const told = eventsWithSecrets(heard[n]);
    const isParty = ({ seat, from, to, of }) => [seat, from, to, of].includes(listener);
    expect(told.filter((event) => !isParty(event))).toEqual([]);
    if (listener === '0') expect(told).not.toEqual([]);

    const all = heard[n].map(({ text }) => text).join();
    const others = keys.filter(({ playerID }) => playerID !== listener);
    const secrets = [script.seed, script.moves[0].next.chance.key];
    secrets.push(...others.map(({ credentials }) => credentials));
    expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
  }
});

describe('the twin shows up a game that sends', () => {
  const inView = (leak) => (game) => ({
    ...game,
    playerView: (context) => ({
      ...game.playerView(context),
      leak: context.G.state && leak(context.G.state),
    }),
  });
  function unredacted(game) {
    const moves = Object.entries(game.moves).map(([name, move]) => [
      name,
      { ...move, redact: false },
    ]);
    return { ...game, moves: Object.fromEntries(moves) };
  }

  async function compareOpening(leak) {
    const { game, moves } = fromTheDeal();
    const peek = moves.findIndex(({ next }) => next.looking);
    const script = { game, moves: moves.slice(0, Math.max(peek + 1, 15)), breaks: [] };
    const { heard } = await record(leak(game), script, [null]);
    await expectSameInTwin(heard[0], script, null, leak);
  }

  test.each([
    ['another seat’s hand', inView(({ players }) => players[1]?.hand)],
    ['another seat’s loyalty', inView(({ players }) => players[1]?.loyalty)],
    ['a deck’s top card', inView(({ decks }) => decks.mythos.at(-1))],
    ['a peek', inView(({ looking }) => looking)],
    ['the generator’s key', inView(({ chance }) => chance.key)],
    ['the arguments of moves', unredacted],
  ])('%s', async (_, leak) => {
    await expect(compareOpening(leak)).rejects.toThrow(/tell the twin/);
  });

  test('but not one that sends an open fact', () => compareOpening(inView(({ turn }) => turn)));
});
