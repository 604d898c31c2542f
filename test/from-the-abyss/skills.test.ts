import { expect, test } from 'vitest';
import { checking, facing, lose, mythos, resolve, tableAt } from './table';

const ended = (table) => table.eventsOf('checkEnded')[0];
const ROLL = { type: 'roll', upTo: 5, low: [lose('fuel')] };

test('E16, A56, A59, A60, W21: zeros', () => {
  const m74 = (chaos, more = []) => {
    const table = facing('M74', {
      players: [{ hand: ['S5', 'O0', 'B3', ...more] }, { character: 'antar', hand: ['T2', 'L3'] }],
      decks: { chaos },
    });
    table[1].add('T2', 'L3');
    table[0].add('S5', 'O0', 'B3', ...more);
    return table;
  };
  const table = m74(['O3', 'B0']);
  expect(ended(table)).toMatchObject({ total: 10, outcome: 'pass' });
  expect(table[1].offered()).toEqual(['chooseCard L3', 'decline']);
  table[1].chooseCard({ card: 'L3' });
  expect(table[0].offered()).toEqual(
    ['B0', 'B3', 'O3', 'S5', 'T2'].map((card) => `chooseCard ${card}`),
  );
  expect(table[0].chooseCard({ card: 'S5' }).hand).toEqual(['S5']);
  expect([ended(m74(['O3', 'W0'])).total, ended(m74(['O3', 'B0'], ['T0'])).total]).toEqual([6, 4]);
});

test('A60: the current player resolves Direct, Oust, Rumble and Evacuation, in an order of their own', () => {
  const table = checking(['I0', 'L0'], {
    players: [{ hand: ['S0', 'W0'] }, { space: 'bridge' }],
    adds: [['S0', 'W0']],
    deepOnes: { bridge: 2 },
    passengers: { 'water-7': 1 },
    rolls: [4],
  });
  const [current, fighter] = table;
  expect(current.offered()).toEqual(['I0', 'L0', 'S0', 'W0'].map((card) => `chooseCard ${card}`));
  current.chooseCard({ card: 'S0' });
  current.chooseCard({ card: 'L0' }).chooseSpace({ space: 'water-8' });
  current.chooseCard({ card: 'W0' }).chooseSpace({ space: 'deck-1' });
  current.chooseSeat({ seat: '1' }).chooseSpace({ space: 'deck-1' });
  expect([table.deepOnes, table.passengers, fighter.me.space]).toEqual([
    { 'water-8': 1 },
    { 'deck-1': 1 },
    'deck-1',
  ]);
});

test('A55, A57, A61: a human pays with treachery and 0s, plays neither, and each card goes to its own pile', () => {
  const table = tableAt({
    players: [{ hand: ['T5', 'T6', 'I0'] }],
    damage: { 'cargo-hold': 'structural-any' },
  });
  expect(table[0].offered('playCard')).toEqual([]);
  table[0].repair({ cards: ['T5', 'I0'] });
  expect(table.view.discards).toMatchObject({ treachery: 'T5', influence: 'I0', boon: null });
  const traitor = tableAt({ players: [{ hand: ['T6'], revealed: 'hybrid' }], rolls: [1] });
  traitor[0].playCard({ card: 'T6' }).chooseOption({ option: 2 });
  expect(traitor.horrors).toEqual({ tendril: 'water-1' });
});

test('A56, A58: a free choice of deck means a plain one, and a rebuilt chaos deck has seven types', () => {
  const [hero] = tableAt({ players: [{ hand: ['O1'], items: ['cursed-mask'] }] });
  expect(
    new Set(hero.playCard({ card: 'O1' }).prompt.options[0].pick.from.map(({ id }) => id)).size,
  ).toBe(5);
  const { state } = checking(['I1', 'I2'], { deckSizes: { chaos: 2 } });
  expect(
    state.chaos
      .map((card) => card[0])
      .sort()
      .join(''),
  ).toBe('BBIILLOOSSTTWW');
});

test('Ingenuity pays as any type, and whoever may hold a boon may be asked to', () => {
  const table = tableAt({ players: [{ space: 'boiler-room', hand: ['B4'] }], rolls: [3] });
  table[0].useSpace({ action: 'boiler-room' });
  expect([table.dials.fuel, table.view.tracks.travel]).toEqual([8, 1]);
  const asked = resolve([ROLL], {
    reactions: 'discreet',
    players: [{}, { items: ['almanac'], hand: ['B1'] }, { items: ['plimsolls'], hand: ['B3'] }],
  });
  expect([asked.waitingOn, asked[1].offered()]).toEqual([['1'], ['react pass']]);
});

test('W29: Providence softens the next loss, all copies at once, and lapses with the turn', () => {
  const table = resolve([
    { type: 'providence' },
    { type: 'providence' },
    lose('fuel'),
    lose('food', 2),
  ]);
  expect(table.dials).toMatchObject({ fuel: 8, food: 6 });
  const lapsed = tableAt({
    players: [{ hand: ['B5'] }],
    extraCards: { mythos: [mythos('calm')] },
    decks: { mythos: ['calm'] },
  });
  expect(lapsed[0].playCard({ card: 'B5' }).view.expansions.fromTheAbyss.providence).toBe(1);
  lapsed[0].endActions().chooseOption({ option: 0 });
  expect(lapsed.abyss.providence).toBe(0);
});

test('True Grit is once a turn, as a 5 or as a 6', () => {
  expect(
    tableAt({ players: [{ hand: ['W5', 'W6'] }] })[0]
      .playCard({ card: 'W6' })
      .offered('playCard'),
  ).toEqual([]);
});

test('Revelation adds cards face up, and Instinct is spent only by a pass', () => {
  const antar = checking(['I1', 'I1'], {
    players: [{ character: 'antar', feat: true, hand: ['O4', 'S3'] }],
  });
  antar[0].reactAlone({ use: 'revelationFeat' }).chooseCards({ cards: ['O4', 'S3'] });
  expect(ended(antar)).toMatchObject({ total: 5, outcome: 'pass' });
  const kept = (roll) =>
    checking(['I1', 'I1'], {
      players: [{ character: 'mui-choo', feat: true }],
      rolls: [roll],
    })[0].react({ use: 'instinct' }).me.feat;
  expect([kept(6), kept(7)]).toEqual([true, false]);
});

test('W8, W9: Eldritch Influence sets the die, which Maau can still change but nobody reroll', () => {
  const table = resolve([ROLL], {
    players: [
      { character: 'kokoj', hand: ['L1', 'T1'], items: ['maau'] },
      { character: 'edmund', hand: ['I1'] },
    ],
  });
  const [kokoj] = table;
  expect(kokoj.offered()).toEqual([
    'react pass',
    'react eldritchInfluence L1 4',
    'react eldritchInfluence T1 6',
  ]);
  kokoj.react({ use: 'eldritchInfluence', card: 'L1', face: 4 });
  expect(table.waitingOn).toEqual(['0']);
  kokoj.react({ use: 'nudge', id: 'maau', amount: 2 });
  expect(table.dials.fuel).toBe(8);
});

test('Uncanny Luck is judged by its own reroll, even if the die is rolled again', () => {
  const table = resolve([ROLL], {
    players: [{ spells: ['uncanny-luck'] }, { character: 'edmund', hand: ['I1'] }],
    rolls: [4, 2, 7],
  });
  table[0].reactAlone({ use: 'uncannyLuck', id: 'uncanny-luck' });
  table[1].react({ use: 'fortunateSon', card: 'I1' });
  expect([table.dials.sanity, table.dials.fuel, table[0].me.spells]).toEqual([7, 8, []]);
});

test('the Baseball Bat, the Fillet Knife and the Flare Gun', () => {
  const armed = (item, spec) => {
    const table = tableAt({
      players: [{ space: 'bridge', items: [item] }],
      deepOnes: { bridge: 2 },
      ...spec,
    });
    table[0].take(`use item ${item}`);
    return table;
  };
  const bat = armed('baseball-bat', { rolls: [1] });
  expect([bat[0].react({ use: 'lastSwing', id: 'baseball-bat' }).me.items, bat.deepOnes]).toEqual([
    [],
    { bridge: 1 },
  ]);
  expect(armed('fillet-knife', { rolls: [4, 4] }).deepOnes).toEqual({});
  expect(armed('fillet-knife', { rolls: [1, 8], deepOnes: { bridge: 1 } }).deepOnes).toEqual({
    bridge: 1,
  });
  const flare = armed('flare-gun', { rolls: [2] });
  flare[0].accept().accept().chooseSeat({ seat: '2' });
  flare[2].accept();
  expect([
    flare.deepOnes,
    flare.spaces[2],
    flare[0].offered('use').includes('use item flare-gun'),
  ]).toEqual([{ bridge: 1 }, 'bridge', false]);
});

test('W23: Seasoned draws, even for a card with no target, and the Notebook takes the card back', () => {
  const [ida] = tableAt({
    players: [{ character: 'ida', hand: ['L3'], items: ['notebook'] }],
    decks: { lore: ['L1', 'L2'] },
  });
  ida
    .playCard({ card: 'L3' })
    .react({ use: 'notebook', id: 'notebook' })
    .react({ use: 'seasoned' });
  expect([ida.hand, ida.offered('playCard'), ida.me.mayHold.lore]).toEqual([
    ['L1', 'L2', 'L3'],
    [],
    3,
  ]);

  const lent = tableAt({ players: [{ character: 'ida', hand: ['I1'] }] });
  lent[0].playCard({ card: 'I1' }).chooseSeat({ seat: '1' }).react({ use: 'seasoned' });
  expect([lent[0].hand.length, lent.waitingOn]).toEqual([2, ['1']]);
});

test('A71, W1, W17: the Valise, the Cursed Mask and Blessing add to the skill set, and in the Brig only Blessing does', () => {
  const own = {
    character: 'raul',
    items: ['valise', 'fine-clothes', 'binoculars', 'cursed-mask'],
    spells: ['blessing'],
  };
  const extra = (spec) => tableAt({ players: [{ ...own, ...spec }] })[0].me.skillSet.slice(5);
  expect([extra(), extra({ space: 'brig' })]).toEqual([
    ['influence', 'observation', 'treachery', 'boon'],
    ['boon'],
  ]);

  const [raul] = tableAt({ players: [own] });
  raul
    .take('use item valise')
    .takeCard({ card: 'medicine-ball' })
    .chooseItem({ item: 'medicine-ball' })
    .chooseItem({ item: 'binoculars' });
  expect(raul.me.skillSet.slice(5, 7)).toEqual(['strength', 'observation']);

  const [called] = tableAt({
    step: 'receiveSkills',
    players: [{ ...own, feat: true, space: 'sick-bay' }, { space: 'bridge' }],
  });
  expect(called.react({ use: 'beckAndCall', seat: '1' }).me).toMatchObject({
    space: 'bridge',
    handSize: 11,
  });
});

test('W26: the Cursed Mask stays, and gives treachery instead; Ritual Candles give five boons', () => {
  const [kokoj] = resolve([{ type: 'loseItems', which: 'all' }], {
    players: [{ items: ['cursed-mask', 'maau'] }],
  });
  expect([kokoj.me.items, kokoj.me.mayHold.treachery]).toEqual([['cursed-mask'], 1]);
  const trade = tableAt({ players: [{ items: ['cursed-mask'] }] });
  trade[0].trade().offer({ item: 'cursed-mask', to: '1' });
  trade[1].accept();
  expect([trade[0].prompt.kind, trade[0].me.items, trade[0].hand.length]).toEqual([
    'action',
    ['cursed-mask'],
    1,
  ]);
  expect(
    tableAt({ players: [{ items: ['ritual-candles'] }] })[0].take('use item ritual-candles').me,
  ).toMatchObject({ items: [], mayHold: { boon: 5 } });
});

test('W25: Cursed Whispers takes 2 cards from every draw, until an 8 is rolled', () => {
  const [kokoj] = tableAt({
    step: 'receiveSkills',
    players: [{ character: 'kokoj', mythos: ['M147'], hand: ['O1'] }],
    rolls: [7, 8],
  });
  kokoj.draw({ skills: ['lore', 'will', 'will'] });
  expect(kokoj.me).toMatchObject({ handSize: 4, mythos: ['M147'] });
  expect(kokoj.playCard({ card: 'O1' }).pass().me).toMatchObject({ handSize: 3, mythos: [] });
});

test('W27: Sense of Propriety costs 2 cards for each meeting', () => {
  const raul = { character: 'raul', mythos: ['M148'], hand: ['I1', 'I2'], space: 'bridge' };
  expect(tableAt({ players: [raul] })[0].move({ to: 'galley' }).hand).toHaveLength(2);
  expect(tableAt({ players: [raul] })[0].move({ to: 'cargo-hold' }).hand).toEqual([]);
  expect(tableAt({ players: [{}, raul] })[0].move({ to: 'bridge' }).view.players[1].handSize).toBe(
    0,
  );
});

test('Watch and Sea Legs move to where they are needed, and give the action back', () => {
  const spec = {
    passengers: { 'water-7': 1 },
    horrors: { tendril: 'water-2' },
    deepOnes: { galley: 1, 'water-3': 1 },
  };
  const goals = (character) =>
    tableAt({ ...spec, players: [{ character }] })[0].take(`use ability ${character}`);
  expect(goals('sardaana').offered()).toEqual(['chooseSpace deck-7', 'chooseSpace bridge']);
  expect(goals('mui-choo').offered()).toEqual(['chooseSpace deck-2', 'chooseSpace galley']);
  expect(goals('mui-choo').chooseSpace({ space: 'galley' }).prompt.left).toBe(2);
});

test('cards that pass unseen raise the open counts, and only those two seats see them', () => {
  const table = resolve([{ type: 'giveToEach' }], { players: [{ hand: ['I1', 'B2', 'B3'] }] });
  table[0].giveCard({ card: 'B2', to: '1' });
  expect(table.map((seat) => seat.eventsOf('cardsPassed')[0].cards)).toEqual([
    ['B2'],
    ['B2'],
    undefined,
  ]);
  expect(table[1].me.mayHold).toMatchObject({ influence: 1, boon: 1, lore: 0 });
});

test('A69, A70, A72: the Keeper casts from three, the Cabin spares a revealed traitor, and a second feat works', () => {
  const spells = ['heal', 'feed-the-mind', 'foresee'];
  const [keeper] = tableAt({ titles: { keeper: '0' }, decks: { spells } });
  keeper
    .take('use title keeper')
    .takeCard({ card: 'feed-the-mind' })
    .arrange({ top: null, bottom: ['foresee', 'heal'] });
  expect([
    keeper.state.decks.spells.slice(0, 2).map(({ card }) => card),
    keeper.view.dials.sanity,
  ]).toEqual([['heal', 'foresee'], 10]);

  const [captain] = tableAt({
    players: [{ space: 'captains-cabin' }, { revealed: 'hybrid' }, { space: 'brig' }],
  });
  expect(captain.offered('useSpace')).toEqual([]);

  const [second] = resolve([ROLL], { players: [{ feat: true, secondFeat: 'beatrice' }] });
  expect(second.react({ use: 'perfectNumber', face: 8 }).me).toMatchObject({
    feat: true,
    moreFeats: [],
  });
});
