import { expect, test } from 'vitest';
import { advance, CALM, lose, resolve, tableAt } from './table';

const use = (driver, ally, cards = [], by = 'turn') => driver.useAlly({ ally, by, cards });

test('E17, A21, A22, A25, A26, A28: a rescue and an ally', () => {
  const table = tableAt({
    players: [{ space: 'deck-3', hand: ['S4'] }],
    passengers: { 'deck-3': 2, 'water-3': 2 },
    decks: { allies: ['professor', 'soldier'], lore: ['L1', 'L1', 'L2'], ...CALM },
    rolls: [3],
  });
  const [hero] = table;
  hero.rescue();
  expect(table.allies).toEqual({ professor: 'deck-3' });
  use(hero, 'professor', ['S4']).draw({ skills: ['lore', 'lore', 'lore'] });
  expect(table.allies).toEqual({ professor: 'chapel' });
  hero.rescueFromWater({ space: 'water-3' });
  expect([table.allies.soldier, hero.offered('useAlly'), table.view.supply.passengers]).toEqual([
    'deck-3',
    [],
    8,
  ]);
});

test('A17: missing allies and passengers are skipped, and so is their roll', () => {
  const rolled = (effect) => ({
    type: 'rollSpace',
    among: 'deck',
    effects: [{ ...effect, place: 'there' }],
  });
  const effects = [
    rolled({ type: 'spawnAlly', count: 2 }),
    rolled({ type: 'spawnAlly', count: 1 }),
    rolled({ type: 'spawnPassenger', count: 1 }),
  ];
  const table = resolve(effects, { allyDeck: 1, passengers: { supply: 0 } });
  expect([table.abyss.allies.length, table.eventsOf('rolled').length]).toEqual([1, 1]);
});

test('A20, A23: a Deep One and a revealed traitor reach a passenger in the water', () => {
  const spec = { passengers: { 'water-3': 1 }, decks: { passengers: ['soul'] } };
  const eaten = resolve([{ type: 'activate', icon: 'deepOnes' }], {
    ...spec,
    deepOnes: { 'water-3': 1 },
  });
  expect([eaten.dials.souls, eaten.deepOnes]).toEqual([7, { 'water-3': 1 }]);
  const traitor = { space: 'deck-3', revealed: 'hybrid' };
  expect(
    tableAt({ ...spec, players: [traitor] })[0].defeatInWater({ space: 'water-3' }).view.dials
      .souls,
  ).toBe(7);
  expect(
    tableAt({ ...spec, players: [traitor, { space: 'deck-3' }] })[0].offered('defeatInWater'),
  ).toEqual([]);
});

test('A22: the Speaking Trumpet and the Travel Pharmacy reach the water, and bring one ally', () => {
  const trumpet = tableAt({
    players: [{ space: 'deck-3', items: ['speaking-trumpet'] }],
    passengers: { 'water-3': 2, 'deck-1': 1 },
  });
  trumpet[0].take('use item speaking-trumpet');
  expect([trumpet.passengers, trumpet.abyss.allies.length]).toEqual([{}, 1]);
  const pharmacy = resolve([advance('travel')], {
    players: [{ space: 'deck-7', items: ['travel-pharmacy'] }],
    passengers: { 'water-7': 1 },
  });
  pharmacy[0].react({ use: 'savePassenger', id: 'travel-pharmacy', pay: 'food' });
  expect(Object.values(pharmacy.allies)).toEqual(['deck-7']);
});

test('A24, A25, W19: an ally takes no action, and is still offered when none is left, whatever the hand is worth', () => {
  const at = (hand) => {
    const table = tableAt({
      players: [{ hand }],
      allies: { soldier: 'bridge' },
      decks: { ...CALM },
      rolls: [6],
    });
    table[0].move({ to: 'galley' }).move({ to: 'bridge' });
    return table[0];
  };
  expect(at(['I1']).offered()).toEqual(['endActions']);
  expect(at([]).view.phase).not.toBe('actions');
  expect(use(at(['I1', 'L2']), 'soldier', ['I1', 'L2']).offered()).toEqual([
    'chooseSpace galley',
    'chooseSpace deck-6',
  ]);
});

test('A27, W2, W24: whoever is lent an action by Loyal Assistant may use an ally of their own', () => {
  const spec = {
    players: [{ character: 'raul' }, { hand: ['S3'] }, { space: 'bridge' }],
    allies: { soldier: 'cargo-hold' },
    rolls: [1],
    decks: { ...CALM },
  };
  const table = tableAt(spec);
  table[0].take('use ability raul');
  use(table[1], 'soldier', ['S3']).chooseSpace({ space: 'bridge' }).move({ to: 'galley' });
  expect([table[0].prompt.left, table[0].offered('use')]).toEqual([2, []]);

  const [late] = tableAt(spec);
  expect(late.move({ to: 'bridge' }).offered('use')).toEqual([]);
  expect(late.endActions().offered()).toEqual(['endActions', 'use ability raul']);
});

test('A29, A30: an ally flees when the last human leaves or reveals', () => {
  const spec = {
    players: [{ space: 'bridge', loyalty: ['hybrid'], character: 'keilani' }],
    allies: { host: 'bridge' },
  };
  const left = tableAt({ ...spec, deepOnes: { bridge: 1 } });
  expect(left.allies).toEqual({ host: 'bridge' });
  left[0].move({ to: 'galley' });
  expect([left.allies, left.abyss.allyDeck]).toEqual([{}, 12]);
  const revealed = tableAt(spec);
  revealed[0].reveal({ card: 'hybrid' });
  expect(revealed.events.map(({ type }) => type).slice(1, 4)).toEqual([
    'revealed',
    'allyLeft',
    'dialChanged',
  ]);
});

test('Companion looks at two allies in secret, and its player knows where the other went', () => {
  const table = tableAt({ players: [{ hand: ['B1'] }], decks: { allies: ['host', 'cadet'] } });
  table[0].playCard({ card: 'B1' });
  expect([table[0].offered(), table.abyss.peek]).toEqual([
    ['chooseAlly host', 'chooseAlly cadet'],
    { seat: '0', count: 2, allies: null },
  ]);
  table[0].chooseAlly({ ally: 'cadet' });
  expect(table.slice(0, 2).map(({ view }) => view.expansions.fromTheAbyss.knownAllies)).toEqual([
    [{ ally: 'host', depth: 10 }],
    [],
  ]);
});

test('Avery pays nothing, whistles an ally over, and wins Popular Support', () => {
  const table = tableAt({
    players: [{ character: 'avery', feat: true, items: ['whistle'] }],
    titles: { captain: '0', keeper: '1' },
    allies: { mechanic: 'bridge' },
  });
  table[0].take('use item whistle').chooseAlly({ ally: 'mechanic' });
  expect([table[0].prompt.left, table[0].option('useAlly').pick]).toEqual([2, undefined]);
  table[0].take('use feat avery');
  expect([table.abyss.allies.length, table.view.titles.keeper]).toEqual([3, '0']);
});

test('W2, W28: the Spirit Board feeds Lost Souls, which holds three and uses one outside the limit', () => {
  const table = tableAt({
    players: [
      {
        character: 'guillaume',
        items: ['spirit-board'],
        hand: ['S3'],
        allies: ['host', 'cadet', 'gambler'],
      },
    ],
    decks: { allies: ['soldier'] },
    deepOnes: { bridge: 1 },
  });
  const [medium] = table;
  medium.take('use item spirit-board').chooseAlly({ ally: 'host' }).take('draw');
  use(medium, 'soldier', ['S3'], 'lostSouls');
  expect([
    medium.prompt.left,
    medium.offered('useAlly'),
    table.deepOnes,
    table.abyss.heldAllies.length,
    table.abyss.usedAlly,
  ]).toEqual([2, [], {}, 3, []]);
});

test('Unfinished Business uses allies for nothing, and they leave the game', () => {
  const table = tableAt({
    players: [{ character: 'guillaume', feat: true }],
    decks: { allies: ['soldier', 'host'] },
    deepOnes: { bridge: 1 },
  });
  table[0].take('use feat guillaume').chooseAlly({ ally: 'soldier' }).decline();
  expect(table.abyss).toMatchObject({ goneAllies: ['soldier'], heldAllies: [{ ally: 'host' }] });
  expect(table.deepOnes).toEqual({});
});

test('Instill Bravery gives two free uses beside the usual one', () => {
  const table = resolve([{ type: 'castTop' }], {
    decks: { spells: ['instill-bravery'], allies: ['soldier', 'mechanic', 'host', 'cadet'] },
    rolls: [8, 5, 5],
  });
  const [hero] = table;
  hero.chooseAlly({ ally: 'soldier' }).chooseAlly({ ally: 'mechanic' });
  use(use(hero, 'soldier', [], 'freeUse'), 'mechanic', [], 'freeUse');
  expect(table.abyss).toMatchObject({ usedAlly: [], freeUses: [], allyDeck: 10 });
});

test('Rumors bars rescues and allies, until the distance is 12', () => {
  const spec = {
    players: [{ character: 'ida', space: 'deck-3', mythos: ['M146'], items: ['speaking-trumpet'] }],
    passengers: { 'deck-3': 1, 'water-3': 1 },
    allies: { gambler: 'deck-3' },
  };
  expect(
    tableAt(spec)[0]
      .offered()
      .filter((name) => /rescue|useAlly|trumpet/.test(name)),
  ).toEqual([]);
  expect(tableAt({ ...spec, waypoints: ['four-a', 'four-b', 'four-c'] })[0].me.mythos).toEqual([]);
});

test('Feast gathers in the Galley before any icon, which then goes on', () => {
  const table = resolve([{ type: 'horrorIcon' }, lose('fuel')], {
    players: [{}, { character: 'ida', feat: true, space: 'sick-bay' }, { space: 'brig' }],
    allies: { host: 'deck-1' },
  });
  table[1].react({ use: 'feast' });
  expect(table[1].prompt.options[0].pick.from.map(({ id }) => id)).toEqual(['0', '1', 'host']);
  table[1].choosePieces({ pieces: ['1', 'host'] });
  expect([table.spaces, table.allies, table.dials.food, table.abyss.horrorTrack]).toEqual([
    ['cargo-hold', 'galley', 'brig'],
    { host: 'galley' },
    7,
    1,
  ]);
});
