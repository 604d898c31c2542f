import { createFinspan, toGame } from 'bgio-fathom';
import { finspanRules } from 'bgio-fathom/finspan';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createChance } from '../../src/engine/chance';
import { allAt, startServer } from '../support/loopback';
import { randomPlay } from '../support/random-play';

const SEED = 'a secret seed';
const dealt = finspanRules.setup({ players: 2, seed: SEED });
const turns = [...randomPlay(finspanRules, dealt, SEED)];

/** The cards that nobody drew in the whole game lie in another order, and the generator differs. */
function twinOf(state) {
  const { deck: undrawn, chance } = turns.at(-1).next;
  expect(undrawn.length).toBeGreaterThan(20);
  expect(chance, 'no chance was used after the deal').toEqual(state.chance);
  const reversed = undrawn.toReversed();
  const deck = state.deck.map((card) => reversed[undrawn.indexOf(card)] ?? card);
  return { ...state, deck, chance: createChance('another key') };
}

const real = createFinspan({ seed: SEED });
const twin = toGame(
  { ...finspanRules, setup: () => twinOf(dealt) },
  { name: 'twin', seed: 'other' },
);

let loopback;
beforeAll(async () => void (loopback = await startServer({ games: [real, twin] })));
afterAll(() => loopback.stop());

async function allThatIsReceived(game) {
  const { matchID, seats, spectator, connect } = await loopback.openMatch(game, 2);
  const moves = [{ seat: '0', move: { move: 'start', args: {} } }, ...turns];
  for (const [n, { seat, move }] of moves.entries()) {
    seats[seat].moves[move.move](move.args);
    await allAt([...seats, spectator], n + 1);
  }
  expect(spectator.getState().ctx.gameover).toBeDefined();
  return [...seats, spectator, await connect('1')].flatMap(({ received }) =>
    received
      .filter(({ type }) => type !== 'matchData')
      .map(({ text }) => text.replaceAll(matchID, '')),
  );
}

test('nothing that a Finspan client receives, the first sync included, tells the deck’s order', async () => {
  const [heard, heardInTwin] = [await allThatIsReceived(real), await allThatIsReceived(twin)];
  expect(heard).toHaveLength(3 * (turns.length + 2) + 1);
  heard.forEach((text, n) => expect(heardInTwin[n]).toBe(text));
  expect(heard.filter((text) => text.includes(SEED) || text.includes(dealt.chance.key))).toEqual(
    [],
  );
});
