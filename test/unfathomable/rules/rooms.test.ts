import { expect, test } from 'vitest';
import { tableAt } from '../table';

const inRoom = (space, player = {}, spec = {}) =>
  tableAt({ ...spec, players: [{ space, ...player }, ...(spec.players ?? [])] });

test('U14: a room works only undamaged, with no Deep One and no revealed traitor', () => {
  const offered = (spec) => inRoom('galley', {}, spec)[0].offered('useSpace');
  expect(offered()).toEqual(['useSpace galley']);
  expect(offered({ damage: { galley: 'structural-any' } })).toEqual([]);
  expect(offered({ deepOnes: { galley: 1 } })).toEqual([]);
  expect(offered({ players: [{ space: 'galley', revealed: 'hybrid' }] })).toEqual([]);
  expect(offered({ players: [{ space: 'galley', loyalty: ['hybrid'] }] })).toHaveLength(1);
});

test('U14: the Brig ignores revealed traitors', () => {
  const table = inRoom('brig', {}, { players: [{ space: 'brig', revealed: 'hybrid' }] });
  expect(table[0].offered('useSpace')).toEqual(['useSpace brig']);
});

test('U15, U47: a space works once a turn, whoever uses it; the deck and Sick Bay have no action', () => {
  const table = inRoom('galley', { hand: ['I1'] }, { players: [{ space: 'galley' }] });
  table[0].take('useSpace galley').draw({ skills: ['will'] });
  expect(table[0].offered('useSpace')).toEqual([]);
  table[0].playCard({ card: 'I1' }).chooseSeat({ seat: '1' });
  expect(table[1].prompt.kind).toBe('action');
  expect(table[1].offered('useSpace')).toEqual([]);
  for (const space of ['deck-1', 'sick-bay'])
    expect(inRoom(space)[0].offered('useSpace')).toEqual([]);
});

test('U16: the Bridge risks a passenger, then sorts the top 2 of a deck in secret', () => {
  const table = inRoom('bridge', {}, { rolls: [6], decks: { waypoints: ['reef', 'iceberg'] } });
  table[0].take('useSpace bridge');
  expect(table.passengers).toEqual({ 'deck-6': 1 });
  table[0].chooseOption({ option: 1 });
  expect(table[0].view.looking.cards).toEqual(['reef', 'iceberg']);
  expect(table[1].view.looking).toEqual({ seat: '0', deck: 'waypoints', count: 2, cards: null });
  table[0].arrange({ top: 'iceberg', bottom: ['reef'] });
  const deck = table.state.decks.waypoints.map(({ card }) => card);
  expect([deck.at(-1), deck[0]]).toEqual(['iceberg', 'reef']);
  expect(table[0].view.known).toEqual([
    { type: 'deckCard', deck: 'waypoints', card: 'iceberg', depth: 0 },
    { type: 'deckCard', deck: 'waypoints', card: 'reef', depth: deck.length - 1 },
  ]);
  expect(table[1].view.known).toEqual([]);
});

test('U16, U101: with no passenger to risk, the Bridge does not work', () => {
  expect(inRoom('bridge', {}, { passengers: { supply: 0 } })[0].offered('useSpace')).toEqual([]);
});

test.each([
  ['U17', 'chapel', 'L2', 'sanity', 'ritual'],
  ['U21', 'boiler-room', 'S2', 'fuel', 'travel'],
])(
  'U17, U21: by %s the %s adds a card to a roll, costs on 6, and advances',
  (_id, room, card, dial, track) => {
    for (const [roll, left] of [
      [4, 7],
      [5, 8],
    ]) {
      const table = inRoom(room, { hand: [card, 'W1'] }, { rolls: [roll] });
      table[0].take(`useSpace ${room}`);
      expect([table.view.dials[dial], table.view.tracks[track], table[0].hand]).toEqual([
        left,
        1,
        ['W1'],
      ]);
    }
    expect(inRoom(room, { hand: ['W1'] })[0].offered('useSpace')).toEqual([]);
  },
);

test('U17: the Chapel may retreat the ritual instead, but not from 0, and not do both', () => {
  expect(inRoom('chapel', { hand: ['L1'] })[0].offered('useSpace')).toEqual(['useSpace chapel']);
  const table = inRoom('chapel', { hand: ['L1'] }, { tracks: { ritual: 2 } });
  table[0].take('useSpace chapel-retreat');
  expect([table.view.tracks.ritual, table[0].offered('useSpace')]).toEqual([1, []]);
});

test.each([
  [['I5', 'O2'], 'brig'],
  [['I5', 'O1'], 'cargo-hold'],
])(
  'U18: the Cabin accuses a free character, revealed too; %j leaves them in the %s',
  (hand, space) => {
    const players = [{ revealed: 'hybrid' }, { space: 'brig' }, {}];
    const table = inRoom('captains-cabin', { hand }, { players, decks: { chaos: ['I2', 'W1'] } });
    table[0].take('useSpace captains-cabin');
    expect(table[0].offered()).toEqual(['chooseSeat 1', 'chooseSeat 3']);
    table[0].chooseSeat({ seat: '1' });
    expect(table.view.check).toMatchObject({ target: 8, supporting: ['influence', 'observation'] });
    table[0].add(...hand);
    expect([table.spaces[1], table.eventsOf('defeated')]).toEqual([space, []]);
  },
);

test('U19: the Cargo Hold keeps one of the top 2 items, and puts the other on the bottom', () => {
  const table = inRoom('cargo-hold', {}, { decks: { items: ['shotgun', 'almanac'] } });
  table[0].take('useSpace cargo-hold');
  expect(table[0].offered()).toEqual(['takeCard shotgun', 'takeCard almanac']);
  table[0].takeCard({ card: 'almanac' });
  expect([table.view.players[0].items, table.state.decks.items[0].card]).toEqual([
    ['almanac'],
    'shotgun',
  ]);
});

test('U19: a last item may be put back, and with none there is no action', () => {
  const table = inRoom('cargo-hold', {}, { deckSizes: { items: 1 } });
  table[0].take('useSpace cargo-hold').decline();
  expect([table[0].me.items, table.view.decks.items]).toEqual([[], 1]);
  expect(inRoom('cargo-hold', {}, { deckSizes: { items: 0 } })[0].offered('useSpace')).toEqual([]);
});

test.each([
  [4, 3, 7],
  [4, 4, 8],
  [2, 1, 7],
])('U20: %i cards in the Galley and a roll of %i leave %i food', (count, roll, food) => {
  const table = inRoom('galley', {}, { rolls: [roll] });
  const skills = ['lore', 'lore', 'influence', 'will'].slice(0, count);
  table[0].take('useSpace galley').draw({ skills });
  expect([table[0].hand.length, table.view.dials.food]).toEqual([count, food]);
});

test('U20, U136: the Galley gives 1 to 5 plain cards, and one card needs no roll', () => {
  const table = inRoom('galley');
  const { pick } = table[0].take('useSpace galley').option('draw');
  expect(pick).toMatchObject({ min: 1, max: 5 });
  expect(pick.from.map(({ id }) => id)).not.toContain('treachery');
  table[0].draw({ skills: ['will'] });
  expect(table.eventsOf('rolled')).toEqual([]);
});

test('U22, U60: the Brig’s check lets a prisoner out on a pass, and not on a fail', () => {
  const tryWith = (card) => {
    const table = inRoom('brig', { hand: ['L4', 'L3'] }, { decks: { chaos: ['S2', 'L2'] } });
    table[0].take('useSpace brig');
    expect(table.view.check).toMatchObject({ target: 8, supporting: ['lore', 'strength'] });
    return table[0].add(card);
  };
  expect(tryWith('L4').chooseSpace({ space: 'deck-8' }).me.space).toBe('deck-8');
  expect(tryWith('L3').prompt.kind).toBe('action');
});

test('U47, U98, U99: a repair is paid in full, and leaves the room’s action free', () => {
  const spec = { damage: { galley: 'structural-will' } };
  const table = inRoom('galley', { hand: ['W1', 'W2', 'S5'] }, spec);
  expect(table[0].refused('repair', { cards: ['W2'] }).message).toMatch(/3/);
  table[0].refused('repair', { cards: ['S5'] });
  table[0].repair({ cards: ['W1', 'W2'] });
  expect([table.damage, table.view.decks.damage, table[0].hand]).toEqual([{}, 9, ['S5']]);
  expect(table[0].offered('useSpace')).toEqual(['useSpace galley']);
});

test('U51, U98: a repair may be overpaid, and no enemy may be there', () => {
  const at = (spec) =>
    inRoom('galley', { hand: ['W4', 'S4'] }, { damage: { galley: 'structural-any' }, ...spec });
  expect(at()[0].repair({ cards: ['W4', 'S4'] }).hand).toEqual([]);
  expect(at({ deepOnes: { galley: 1 } })[0].offered('repair')).toEqual([]);
  expect(at({ players: [{ space: 'galley', revealed: 'hybrid' }] })[0].offered('repair')).toEqual(
    [],
  );
});
