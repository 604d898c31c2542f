/** Six seats answer one reaction window of Unfathomable in the same instant, each twice. */
import { createUnfathomable } from 'bgio-fathom';
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { createChance, shuffle } from '../../src/engine/chance';
import { seatsOf } from '../../src/engine/state';
import { mustApply } from '../support/random-play';
import { asInProduction, follow, quiet } from './support/peer';
import { findGame, serveGame } from './support/script';
import { stores } from './support/services';

beforeEach(quiet);
beforeEach(asInProduction);

const SEATS = seatsOf(6);
const optionsAt = (state, seat) => rules.view(state, seat).prompt.options;

/** Each seat plays a reaction if it has one. */
const answerOf = (state, seat) => optionsAt(state, seat).at(-1);
const inSeatOrder = (state) =>
  SEATS.reduce((next, seat) => mustApply(rules, next, seat, answerOf(state, seat)), state);

/** Three have something to play, and the window then opens again, where a repeat could count. */
function isBusyWindow({ state }) {
  if (state.waiting.length < SEATS.length) return false;
  const holders = SEATS.filter((seat) => optionsAt(state, seat).length > 1);
  return holders.length >= 3 && inSeatOrder(state).waiting.length >= 3;
}

const { turns } = findGame(
  (seed) => rules.setup({ players: SEATS.length, seed }),
  (turns) => turns.some(isBusyWindow),
);
const open = turns.find(isBusyWindow).state;
const closed = inSeatOrder(open);

const chance = createChance('orders');
const ORDERS = [SEATS, SEATS.toReversed(), ...SEATS.map(() => shuffle(chance, [...SEATS]))];

async function answerAtOnce({ url, openTable }, order) {
  const { keys } = await openTable(SEATS.length);
  const peers = await Promise.all(keys.map((key) => follow(url, key)));
  peers[0].move('start', []);
  await Promise.all(peers.map((peer) => peer.next('update')));
  for (const seat of order) {
    const { move, args } = answerOf(open, seat);
    peers[seat].move(move, [args]);
    peers[seat].move(move, [args]);
    // As from a second tab, with another mind.
    peers[seat].move(move, [optionsAt(open, seat)[0].args]);
  }
  // A socket's messages are handled in order, so after a first sync each has none under way.
  await Promise.all(peers.map((peer) => peer.sync()));
  await Promise.all(peers.map((peer) => peer.sync()));
  const [, { log }] = peers[0].all('sync').at(-1);
  const answers = log.filter(({ action }) => action.payload.type === 'react');
  for (const peer of peers) peer.socket.close();
  return {
    arrival: answers.map(({ action }) => action.payload.playerID),
    views: peers.map(({ view }) => view),
    refusals: peers.flatMap((peer) => peer.refusals()),
  };
}

for (const { name, lacking, start } of stores) {
  describe.skipIf(lacking())(name, () => {
    test('no answer is lost, a repeat counts once, and their order changes nothing', async () => {
      const database = await start();
      onTestFinished(database.stop);
      const server = await serveGame(createUnfathomable({ from: open }), database.location);
      const arrivals = new Set();
      for (const order of ORDERS) {
        const { arrival, views, refusals } = await answerAtOnce(server, order);
        expect(arrival.toSorted()).toEqual(SEATS);
        expect(views).toEqual(SEATS.map((seat) => rules.view(closed, seat)));
        expect(refusals).toEqual([]);
        arrivals.add(arrival.join());
      }
      expect(arrivals.size).toBeGreaterThan(1);
    });
  });
}
