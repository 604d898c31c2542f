import { expect, test } from 'vitest';
import { facing, lose, mythos, resolve, tableAt } from '../table';

const JAIL = [{ type: 'jail' }];
const LULL = { extraCards: { mythos: [mythos('lull')] }, decks: { mythos: ['lull'] } };
const SEVEN = ['four-a', 'three-a'];
const initials = ({ hand }) => hand.map(([initial]) => initial).join('');

/** Keilani's reveal effect is the plainest: it costs 1 sanity. */
const keilani = (spec) => ({ character: 'keilani', loyalty: ['hybrid'], ...spec });

test('U115: once a turn the Keeper resolves one of the top 2 spells', () => {
  const table = tableAt({ current: '1', decks: { spells: ['heal', 'raise-the-dead'] } });
  table[1].take('use title keeper').takeCard({ card: 'raise-the-dead' });
  expect([table.view.dials.souls, table.state.decks.spells[0].card]).toEqual([10, 'heal']);
  expect(table[1].offered()).not.toContain('use title keeper');
  expect(tableAt()[0].offered()).not.toContain('use title keeper');
});

test('U116: a last spell may be put back, and with none there is no action', () => {
  const keeper = (spells) => tableAt({ current: '1', deckSizes: { spells } })[1];
  expect(keeper(1).take('use title keeper').decline().view.decks.spells).toBe(1);
  expect(keeper(0).offered()).not.toContain('use title keeper');
});

test('U117: titles pass to the highest free human in each line', () => {
  const players = [
    { character: 'keilani' },
    { character: 'arjun', space: 'brig' },
    { character: 'jamie' },
    { character: 'samira' },
  ];
  const table = resolve(JAIL, { players, titles: { captain: '0', keeper: '0' } });
  expect(table.view.titles).toEqual({ captain: '2', keeper: '3' });
});

test('U118: with no other free human, a free loser keeps the title, or the highest prisoner gets it', () => {
  const players = [
    { character: 'jamie' },
    { character: 'william', space: 'brig' },
    { character: 'keilani', revealed: 'hybrid' },
  ];
  expect(resolve([{ type: 'loseTitle', title: 'keeper' }], { players }).view.titles.keeper).toBe(
    '0',
  );
  expect(resolve(JAIL, { players }).view.titles).toEqual({ captain: '0', keeper: '1' });
});

test('U119: leaving the Brig moves no title', () => {
  const table = tableAt({ players: [{ space: 'brig' }], decks: { chaos: ['L4', 'S4'] } });
  table[0].take('useSpace brig').chooseSpace({ space: 'bridge' });
  expect([table.spaces[0], table.view.titles.captain]).toEqual(['bridge', '2']);
});

test('U120: in the Sick Bay a player draws 1 card of their skill set, and walks out', () => {
  const table = tableAt({
    step: 'receiveSkills',
    players: [{ space: 'sick-bay', items: ['binoculars'] }],
  });
  const { pick } = table[0].option('draw');
  expect([pick.from.map(({ id }) => id), pick.max]).toEqual([
    ['strength', 'will', 'observation'],
    1,
  ]);
  table[0].draw({ skills: ['observation'] }).move({ to: 'galley' });
  expect([initials(table[0]), table.spaces[0]]).toEqual(['O', 'galley']);
});

test('U121: neither a move nor an effect takes a human out of the Brig', () => {
  expect(tableAt({ players: [{ space: 'brig' }] })[0].offered('move')).toEqual([]);
  const toGalley = {
    type: 'as',
    who: 'eachCharacter',
    effects: [{ type: 'moveTo', place: 'galley' }],
  };
  expect(resolve([toGalley], { players: [{}, { space: 'brig' }] }).spaces).toEqual([
    'galley',
    'brig',
    'galley',
  ]);
});

test('U122: in the Brig items do nothing, while skill cards work', () => {
  const players = [{ space: 'brig', items: ['binoculars', 'jam-tin-grenade'], hand: ['I5'] }];
  const table = tableAt({ step: 'receiveSkills', players });
  expect(initials(table[0])).toBe('ISSSWW');
  expect(table[0].offered('use')).toEqual([]);
  expect(table[0].offered('playCard')).toContain('playCard I5');
});

test('U123: a prisoner skips the crisis and resolves both icons, of a card that is not dead', () => {
  const table = facing('M61', { players: [{ space: 'brig' }], decks: { mythos: ['M13'] } });
  expect(table.eventsOf('crisisSkipped')).toMatchObject([{ card: 'M13' }]);
  expect(table.view).toMatchObject({ deepOnesInDeep: 2, tracks: { travel: 1 }, current: '1' });
});

test('U124, U125, U126, U127, U128, U129, W18: the six steps of a reveal, in order', () => {
  const table = tableAt({
    players: [
      keilani({
        loyalty: ['human', 'hybrid'],
        feat: true,
        hand: ['I1', 'W1', 'W2'],
        items: ['shotgun'],
        mythos: ['M03'],
        spells: ['flesh-ward'],
      }),
    ],
    waypoints: SEVEN,
  });
  const traitor = table[0].reveal({ card: 'hybrid' });
  expect(traitor.me).toMatchObject({ revealed: 'hybrid', feat: false, space: 'cargo-hold' });
  expect(table.view).toMatchObject({ dials: { sanity: 7 }, titles: { captain: '0' } });
  traitor.chooseSeat({ seat: '2' });
  expect(table.view.players.map(({ loyaltyCount }) => loyaltyCount)).toEqual([0, 2, 3]);
  expect(table.view).toMatchObject({ titles: { captain: '1' }, discards: { mythos: 'M03' } });
  traitor.discard({ cards: ['W1', 'W2'] });
  expect(initials(traitor)).toBe('ITT');
  expect(traitor.me).toMatchObject({ mythos: [], items: ['shotgun'], spells: ['flesh-ward'] });
});

test('U124, U125, U129: in the Brig a reveal has no effect and swaps no card', () => {
  const table = tableAt({ players: [keilani({ space: 'brig', hand: ['I1'] })] });
  table[0].reveal({ card: 'hybrid' });
  expect([table.view.dials.sanity, table.spaces[0], table[0].prompt.kind]).toEqual([
    8,
    'brig',
    'action',
  ]);
});

test('U126: the other cards may go to a revealed traitor, and stay hidden from distance 12', () => {
  const players = [keilani({ loyalty: ['human', 'hybrid'] }), { revealed: 'cultist' }, {}, {}];
  const reveal = (waypoints) => tableAt({ players, waypoints })[0].reveal({ card: 'hybrid' });
  expect(reveal(SEVEN).offered()).toEqual(['chooseSeat 1', 'chooseSeat 2', 'chooseSeat 3']);
  expect(reveal(['four-a', 'four-b', 'four-c']).view).toMatchObject({
    loyaltyCards: ['human'],
    prompt: { kind: 'action' },
  });
});

test('U130: after a reveal on another’s turn, that turn goes on to its mythos card', () => {
  const table = tableAt({ ...LULL, players: [{ hand: ['I1'] }, keilani()] });
  table[0].playCard({ card: 'I1' }).chooseSeat({ seat: '1' });
  table[1].reveal({ card: 'hybrid' });
  expect(table[0].endActions().prompt).toMatchObject({ kind: 'crisis', card: 'lull' });
});

test('U131, U132: a revealed traitor swaps any draws for treachery, and has no mythos step', () => {
  const table = tableAt({
    step: 'receiveSkills',
    players: [{ character: 'jamie', revealed: 'hybrid' }],
  });
  table[0].refused('draw', { skills: ['will', 'will', 'will', 'treachery', 'treachery'] });
  table[0]
    .draw({ skills: ['strength', 'treachery', 'treachery', 'treachery', 'will'] })
    .endActions();
  expect([initials(table[0]), table.view.current, table.eventsOf('mythosDrawn')]).toEqual([
    'STTTW',
    '1',
    [],
  ]);
});

test('U132: the one card of the Sick Bay may be treachery too', () => {
  const table = tableAt({
    step: 'receiveSkills',
    players: [{ space: 'sick-bay', revealed: 'hybrid' }],
  });
  expect(initials(table[0].draw({ skills: ['treachery'] }))).toBe('T');
});

test('U133: a revealed traitor attacks humans, and defeats an unguarded passenger with no roll', () => {
  const players = [{ space: 'deck-2', revealed: 'hybrid' }, { space: 'deck-1' }];
  const table = tableAt({ players, passengers: { 'deck-2': 1 }, decks: { passengers: ['soul'] } });
  table[0].defeatPassenger();
  expect([table.view.dials.souls, table.eventsOf('rolled')]).toEqual([7, []]);
  expect(tableAt({ players: [{ revealed: 'hybrid' }] })[0].offered('attack')).toEqual([
    'attack cargo-hold 1',
    'attack cargo-hold 2',
  ]);
});

test('U134: they have no sheet, space, repair, rescue or trade, but their items work', () => {
  const traitor = {
    character: 'arjun',
    revealed: 'hybrid',
    hand: ['W4'],
    items: ['speaking-trumpet'],
  };
  const offered = (space) => {
    const table = tableAt({
      players: [{ ...traitor, space }, { space, revealed: 'cultist' }, {}, {}].map((each) => ({
        space: 'bridge',
        ...each,
      })),
      damage: { galley: 'structural-will' },
      passengers: { 'deck-6': 1 },
      deepOnes: { 'deck-6': 1 },
    });
    return table[0].offered().filter((name) => !/^(move|endActions)/.test(name));
  };
  expect(offered('cargo-hold')).toEqual([]);
  expect(offered('galley')).toEqual(['use item speaking-trumpet']);
  expect(offered('deck-6')).toEqual(['defeatPassenger', 'use item speaking-trumpet']);
});

test('U135: they leave the Brig for cards worth 12, in one action', () => {
  const inBrig = (hand) => tableAt({ players: [{ space: 'brig', revealed: 'hybrid', hand }] })[0];
  expect(inBrig(['I5', 'T5', 'W1']).offered('escape')).toEqual([]);
  const traitor = inBrig(['I5', 'T5', 'W1', 'W2']);
  traitor.refused('escape', { cards: ['I5', 'T5', 'W1'] });
  traitor.escape({ cards: ['I5', 'T5', 'W2'] }).chooseSpace({ space: 'bridge' });
  expect([traitor.me.space, traitor.hand, traitor.prompt.left]).toEqual(['bridge', ['W1'], 1]);
});

test('U137, W2: Ransack comes before any action, and ends the step', () => {
  const raider = () =>
    tableAt({ players: [{ space: 'galley', revealed: 'hybrid', hand: ['T4', 'T4', 'T5'] }] })[0];
  expect(raider().move({ to: 'chapel' }).offered('playCard')).toEqual([]);
  expect(raider().playCard({ card: 'T4' }).view).toMatchObject({
    dials: { food: 7 },
    current: '1',
    hand: ['T4', 'T5'],
  });
});

test('E11: the jailed Keeper loses the title, and the Captain picks their track', () => {
  const fork = mythos('fork', { advance: 'either' });
  const table = tableAt({
    current: '1',
    players: [
      { character: 'samira', hand: ['I2'] },
      { character: 'jamie', space: 'captains-cabin', hand: ['O2'] },
      { hand: ['I2'] },
      { character: 'william', hand: ['W1'] },
    ],
    extraCards: { mythos: [mythos('a'), mythos('b', { activate: 'hydra' }), fork] },
    decks: { chaos: ['I1', 'O1'], mythos: ['a', 'b', 'fork'] },
    deepOnes: { deep: 0 },
  });
  expect(table.view.titles).toEqual({ captain: '1', keeper: '3' });
  table[1].take('useSpace captains-cabin').chooseSeat({ seat: '3' });
  table[2].add('I2');
  table[3].add();
  table[0].add('I2');
  table[1].add('O2');
  expect([table.spaces[3], table.view.titles.keeper]).toEqual(['brig', '2']);
  expect(table.view.record.at(-1)).toMatchObject({ type: 'jailing', seat: '3', by: '1' });
  for (const seat of [1, 2]) table[seat].endActions().chooseOption({ option: 0 });
  table.passAll()[3].endActions();
  expect(table.passAll().eventsOf('crisisSkipped')).toMatchObject([{ card: 'fork' }]);
  expect(table.flow.active).toEqual({ 1: 'track' });
});

test('E12, U130: the cultist passes the Hybrid on, and the receiver wins alone', () => {
  const famine = { id: 'famine', name: 'Famine', action: { effects: [lose('food', 8)] } };
  const table = tableAt({
    players: [keilani({ loyalty: ['cultist', 'hybrid'] }), { items: ['famine'] }, {}, {}],
    extraCards: { items: [famine] },
    waypoints: SEVEN,
  });
  table[0].reveal({ card: 'cultist' }).chooseSeat({ seat: '2' }).move({ to: 'bridge' });
  expect([table.eventsOf('mythosDrawn'), table[2].view.loyalty]).toEqual([[], 'hybrid']);
  table[1].take('use item famine');
  expect(table.outcome.winners).toEqual(['2']);
});

test('E12: at distance 12 the revealed cultist wins as well', () => {
  const players = [{ revealed: 'cultist' }, {}, { loyalty: ['human', 'human', 'hybrid'] }, {}];
  const table = resolve([lose('food', 8)], { players, waypoints: ['four-a', 'four-b', 'four-c'] });
  expect(table.outcome.winners).toEqual(['0', '2']);
});
