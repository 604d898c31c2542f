/** Finspan as its users meet it: through boardgame.io's client, and in words. */
import { history, play } from 'bgio-fathom';
import { cardsOf, createFinspan, createFinspanRules, describe } from 'bgio-fathom/finspan';
import { Finspan, FINSPAN_CARDS, finspanRules } from 'bgio-fathom/finspan';
import { expect, test } from 'vitest';
import { finspanPosition } from '../../src/games/finspan/position/position';
import { startClient } from '../support/clients';
import { randomPlay } from '../support/random-play';
import { ODD_CARDS } from './odd-cards';
import { finspanTable, fish, forAll, icons, whenPlayed } from './table';

function playOut(options, numPlayers) {
  const client = startClient({ game: createFinspan({ hotseat: true, ...options }), numPlayers });
  for (let n = 0; !client.getState().ctx.gameover; n++) {
    const options = client.getState().G.prompt.options.filter(({ move }) => move !== 'takeBack');
    play(client.moves, options[n % options.length]);
  }
  return client.getState();
}

test('before the deal the table is bare, and seat 0 is asked to start', () => {
  const { G } = startClient({ game: Finspan, numPlayers: 3, playerID: '0' }).getState();
  expect(G).toMatchObject({ phase: 'setup', deckSize: 0, prompt: { kind: 'start' } });
  expect(G.players.map(({ hand }) => hand)).toEqual([[], [], []]);
  expect(
    finspanRules.preview(finspanRules.readTable({ players: 2, side: 'B' }), null).goals,
  ).toEqual([]);
});

test('a custom set is told once, in the first event, and cardsOf finds it', () => {
  const { log, ctx } = playOut({ cards: ODD_CARDS, seed: 'a' }, 2);
  expect(Object.values(cardsOf(log))).toEqual(ODD_CARDS);
  expect(history(log).filter((event) => event.cards?.[0]?.name)).toMatchObject([
    { type: 'gameStarted' },
  ]);
  expect(history(log).at(-1).outcome).toEqual(ctx.gameover);
  expect(Object.values(cardsOf([]))).toEqual(FINSPAN_CARDS);
});

test('solo is for the factory alone, and seats one', () => {
  expect(playOut({ solo: 5, seed: 'a' }, 1).ctx.gameover.reason).toBe('nautomaWon');
  expect(createFinspan({ solo: 1 })).toMatchObject({ minPlayers: 1, maxPlayers: 1 });
  expect(Finspan).toMatchObject({ name: 'finspan', minPlayers: 2, maxPlayers: 5 });
  expect(Finspan.validateSetupData({ solo: 2 }, 1)).toMatch(/may not set solo/);
  expect(Finspan.validateSetupData({ side: 'B' }, 2)).toBeUndefined();
});

test('a game starts from a position, with the cards and the Nautoma that it brings', () => {
  const cards = [fish('only')];
  const from = finspanPosition({ cards, solo: 1, week: 4, turn: 6, players: [{ hand: ['only'] }] });
  const { log, ctx } = playOut({ from }, 1);
  expect(Object.keys(cardsOf(log))).toEqual(['only']);
  expect(ctx.gameover.nautoma).not.toBeNull();
});

test('rules with custom cards open our set’s matches too, but ours do not open theirs', () => {
  const custom = createFinspanRules({ cards: ODD_CARDS });
  const dive = { move: 'dive', args: { site: 'blue' } };
  expect(custom.apply(finspanPosition(), '0', dive).ok).toBe(true);
  const refusal = finspanRules.apply(custom.setup({ players: 2 }), '0', dive);
  expect(refusal.code).toBe('unknownCardSet');
});

test('F84: all seats see the same table, and no card of the deck or undealt starter', () => {
  const state = finspanRules.setup({ players: 2, seed: 'secret' });
  const dealt = state.players.flatMap(({ hand }) => hand);
  for (const seat of ['0', '1', null]) {
    const view = finspanRules.view(state, seat);
    const text = JSON.stringify(view);
    const shown = FINSPAN_CARDS.map(({ id }) => id).filter((id) => text.includes(`"${id}"`));
    expect(shown.sort()).toEqual(dealt.toSorted());
    expect(text).not.toContain(state.chance.key);
  }
});

test('a sample holds the very cards of the real deck, also after a reshuffle', () => {
  const rules = createFinspanRules({ cards: ODD_CARDS });
  let reshuffles = 0;
  for (const { next } of randomPlay(rules, rules.setup({ players: 2, seed: 'a' }), 'a')) {
    const view = rules.view(next, null);
    if (view.events.some(({ type }) => type === 'reshuffled')) reshuffles += 1;
    expect(rules.sample(view, 'b').deck.sort()).toEqual(next.deck.toSorted());
  }
  expect(reshuffles).toBeGreaterThan(0);
});

test('the views of the last week of a game for five stay under 25 KB', () => {
  const start = finspanRules.setup({ players: 5, seed: 'late' });
  const sizes = [...randomPlay(finspanRules, start, 'late')]
    .filter(({ state }) => state.week === 4)
    .map(({ state, seat }) => JSON.stringify(finspanRules.view(state, seat)).length);
  expect(sizes.length).toBeGreaterThan(30);
  expect(Math.max(...sizes)).toBeLessThan(25_000);
});

test('describe gives the texts of a view again, from their typed fields alone', () => {
  const rules = createFinspanRules({ cards: ODD_CARDS, solo: 5, ravel: 2 });
  const again = (thing) => describe({ ...thing, text: '', label: '' }, { cards: ODD_CARDS });
  for (const { next } of randomPlay(rules, rules.setup({ players: 1, seed: 'a' }), 'a')) {
    const { events, prompt, unplayable } = rules.view(next, '0');
    for (const thing of [...events, prompt ?? [], prompt?.options ?? [], unplayable].flat()) {
      expect(again(thing)).toBe(thing.text ?? thing.label ?? thing.message);
    }
  }
});

test('describe uses the players’ names', () => {
  const sprat = forAll(whenPlayed(icons('hatch', 'hatch'), { name: 'Lantern Sprat' }));
  const table = finspanTable([{ hand: ['sprat'] }], { fish: { sprat } });
  const words = { names: ['Ann', 'Bo'], cards: [fish('sprat', sprat)] };
  table[0].play('sprat', 'green1').skip();
  expect(describe(table[0].eventsOf('fishPlayed')[0], words)).toBe(
    'Ann plays Lantern Sprat at green 1, consuming Catalina Goby.',
  );
  expect(describe(table[1].prompt, words)).toBe("Ann's Lantern Sprat: you may hatch 2 eggs.");
  expect(describe(words.cards[0])).toMatch(/^Lantern Sprat: 1 point/);
  const { outcome } = finspanTable([{}, {}], { step: 'gameEnd' });
  expect(describe(outcome, words)).toBe('Ann and Bo share the win with 3 points.');
  expect(() => describe({})).toThrow(/describe takes an event/);
});
