import { CHARACTERS, createUnfathomable, createUnfathomableRules } from 'bgio-fathom/unfathomable';
import { unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { Client } from 'boardgame.io/client';
import { expect, test } from 'vitest';
import { checkConserved } from '../invariants';
import { advance, mythos, resolve, tableAt, tableFrom } from '../table';

const CREW = ['samira', 'jamie', 'beatrice', 'jeanne', 'arjun', 'keilani'];

const newGame = (options) => tableFrom(rules.setup({ players: 3, seed: 'setup', ...options }));
const withCrew = (players, options) =>
  newGame({ players, characters: CREW.slice(0, players), ...options });

function untilFirstTurn(table) {
  while (table.view.turn === 0) table.waiting[0].take(table.waiting[0].prompt.options[0]);
  return table;
}

const loyaltyDeckOf = ({ state }) => [
  ...state.loyaltyDeck,
  ...state.players.flatMap(({ loyalty }) => loyalty),
];
const countOf = (cards, kind) => cards.filter((card) => card === kind).length;

test('U1, U2, U3, U23, U26: every component is in play, the dials at 8 and the tracks at 0', () => {
  const { view, state } = newGame();
  checkConserved(state);
  expect(view.dials).toEqual({ fuel: 8, food: 8, sanity: 8, souls: 8 });
  expect(view.tracks).toEqual({ travel: 0, ritual: 0 });
  expect(view.decks).toEqual({
    ...{ influence: 19, lore: 19, observation: 19, strength: 19, will: 19, treachery: 21 },
    ...{ chaos: 10, mythos: 70, waypoints: 20, spells: 20, items: 20, damage: 9, loyalty: 6 },
  });
  expect(
    state.chaos
      .map(([initial]) => initial)
      .sort()
      .join(''),
  ).toBe('IILLOOSSWW');
});

test('U24, U25: the monsters and the passengers', () => {
  const table = newGame();
  expect(table.deepOnes).toEqual({ 'water-1': 2, 'water-2': 2, 'deck-1': 1, 'deck-2': 1 });
  expect(table.passengers).toEqual({ 'deck-3': 1, 'deck-4': 1 });
  expect(table.view).toMatchObject({
    monarchs: { dagon: 'deep', hydra: 'deep' },
    supply: { deepOnes: 14, passengers: 7 },
  });
});

test('U27: from a random first player clockwise, each picks a different character', () => {
  const firsts = Array.from({ length: 20 }, (_, n) => newGame({ seed: `${n}` }).view.current);
  expect(new Set(firsts)).toEqual(new Set(['0', '1', '2']));

  const table = newGame({ seed: `${firsts.indexOf('2')}` });
  expect(table[2].offered()).toHaveLength(10);
  table[2].chooseCharacter({ character: 'edmund' });
  expect(table.view.players.map(({ character }) => character)).toEqual([null, null, 'edmund']);
  expect(table[0].offered()).not.toContain('chooseCharacter edmund');
  table[0].chooseCharacter({ character: 'arjun' });
  expect(table.waitingOn).toEqual(['1']);
});

test('U28, U30: feats, starting items and spaces, and the titles by succession', () => {
  const { view } = withCrew(3);
  expect(view.players).toMatchObject([
    { feat: true, items: ['starbuck'], space: 'cargo-hold' },
    { feat: true, items: ['repeating-rifle'], space: 'bridge' },
    { feat: true, items: ['almanac'], space: 'chapel' },
  ]);
  expect(view.decks.items).toBe(17);
  expect(view.titles).toEqual({ captain: '1', keeper: '2' });
  const both = newGame({ characters: ['samira', 'beatrice', 'edmund'] });
  expect(both.view.titles).toEqual({ captain: '1', keeper: '1' });
});

test('U29: all but the first player name 3 cards of their skill set, from the left', () => {
  const table = withCrew(4);
  for (let n = 1; n < 4; n++) {
    const player = table[(Number(table.view.current) + n) % 4];
    const { pick } = player.option('draw');
    expect(pick).toMatchObject({ min: 3, max: 3 });
    expect(pick.from.map(({ id }) => id)).toEqual(CHARACTERS[CREW[player.seat]].skills);
    expect(table[table.view.current].hand).toEqual([]);
    player.take('draw');
    expect(player.hand).toHaveLength(3);
  }
  expect(table.view.turn).toBe(1);
});

test.each([
  [3, 1, 0, 5],
  [4, 1, 1, 6],
  [5, 2, 0, 8],
  [6, 2, 1, 9],
])('U31: %i players have %i hybrid, %i cultist and %i human cards', (players, ...counts) => {
  const table = untilFirstTurn(withCrew(players));
  const cards = loyaltyDeckOf(table);
  expect(['hybrid', 'cultist', 'human'].map((kind) => countOf(cards, kind))).toEqual(counts);
  for (const { view } of table) expect(view.loyaltyCards).toHaveLength(1);
});

test('U32, U33: a learning game starts with 5 cards, no cultist, and everyone loyal', () => {
  const table = untilFirstTurn(withCrew(4, { setup: 'learning' }));
  expect(table.view.players.map(({ handSize }) => handSize)).toEqual([5, 5, 5, 5]);
  expect(loyaltyDeckOf(table).sort()).toEqual([...Array(7).fill('human'), 'hybrid']);
  expect(table.view.dials).toEqual({ fuel: 8, food: 8, sanity: 8, souls: 8 });
  for (const { view } of table) expect(view).toMatchObject({ loyaltyCards: [], loyalty: 'human' });
});

test('U32: the first loyalty cards come once every player has had a turn', () => {
  const endTurn = (turn) => tableAt({ setup: 'learning', step: 'discard', turn });
  expect(endTurn(2)[0].view.loyaltyCards).toHaveLength(0);
  expect(endTurn(3)[0].view.loyaltyCards).toHaveLength(1);
  expect(endTurn(4).view.decks.loyalty).toBe(3);
});

test('U33: an awakening that comes first makes the first deal too', () => {
  const table = resolve([advance('travel')], {
    setup: 'learning',
    tracks: { travel: 3 },
    waypoints: ['four-a'],
    decks: { waypoints: ['two-a'] },
  });
  table[0].takeCard({ card: 'two-a' });
  for (const { view } of table) expect(view.loyaltyCards).toHaveLength(2);
});

test.each([
  [3, 'jeanne svetlana william'],
  [4, 'arjun jeanne samira william'],
  [5, 'arjun jamie samira svetlana william'],
  [6, 'arjun jamie jeanne samira svetlana william'],
])('U34: a learning game for %i suggests %s, and allows any', (players, names) => {
  const { options } = newGame({ players, setup: 'learning' }).waiting[0].prompt;
  const suggested = options.filter((option) => option.suggested).map(({ args }) => args.character);
  expect(suggested.sort().join(' ')).toBe(names);
  expect(options).toHaveLength(10);
});

test('U150: without a cultist, the dials start lower', () => {
  const table = withCrew(6, { noCultist: true });
  expect(table.view.settings.loyaltyDeck).toEqual({ human: 10, hybrid: 2, cultist: 0 });
  expect(table.view.dials).toEqual({ fuel: 7, food: 6, sanity: 6, souls: 7 });
  expect(() => withCrew(5, { noCultist: true })).toThrow(/4 or 6 players/);
  expect(() => withCrew(4, { noCultist: true, setup: 'learning' })).toThrow(/standard setup/);
});

test('U151: easier and harder move every dial by 2, in any setup', () => {
  const dials = (options) => Object.values(withCrew(4, options).view.dials);
  expect(dials({ difficulty: 'easier' })).toEqual([10, 10, 10, 10]);
  expect(dials({ difficulty: 'harder', setup: 'learning' })).toEqual([6, 6, 6, 6]);
  expect(dials({ difficulty: 'harder', noCultist: true })).toEqual([5, 4, 4, 5]);
});

test('house rules set the dials, the hand limit and the starting cards', () => {
  const table = untilFirstTurn(withCrew(3, { dials: { fuel: 3 }, handLimit: 4, startingCards: 1 }));
  expect(table.view.dials).toMatchObject({ fuel: 3, food: 8 });
  expect(table.view.players.map(({ handSize }) => handSize).sort()).toEqual([1, 1, 5]);
  const over = tableAt({ handLimit: 1, step: 'discard', players: [{ hand: ['I1', 'I2', 'I3'] }] });
  expect(over[0].option('discard').pick).toMatchObject({ min: 2, max: 2 });
});

test.each([
  [{ players: 2 }, /players.*3 to 6/],
  [{ players: 7 }, /players.*3 to 6/],
  [{ characters: ['arjun', 'arjun', 'jamie'] }, /must all differ/],
  [{ characters: ['arjun'] }, /each of the 3 players/],
  [{ dials: { fuel: 11 } }, /fuel.*1 to 10/],
  [{ reactions: 'slow' }, /discreet/],
  [{ side: 'B' }, /side/],
])('a wrong table is an error that names the cause: %j', (options, why) => {
  expect(() => newGame(options)).toThrow(why);
});

test('a factory checks its options at once, and fixed characters fix the player count', () => {
  expect(() => createUnfathomableRules({ handLimit: -1 })).toThrow(/handLimit/);
  expect(() => createUnfathomable({ cards: { mythos: [mythos('x', { advance: 'up' })] } })).toThrow(
    /advance/,
  );
  expect(createUnfathomable({ characters: CREW.slice(0, 4) })).toMatchObject({
    minPlayers: 4,
    maxPlayers: 4,
  });
});

test.each([
  [{}, 'discreet'],
  [{ hotseat: true }, 'fast'],
  [{ hotseat: true, reactions: 'discreet' }, 'discreet'],
])('with %j, reactions are %s', (options, reactions) => {
  const client = Client({ game: createUnfathomable(options), numPlayers: 3, debug: false });
  expect(client.getState().G.settings.reactions).toBe(reactions);
});
