import { expect, test } from 'vitest';
import { facing, gain, icon, lose, mythos, resolve, tableAt } from '../table';

const CHECK = {
  type: 'skillCheck',
  target: 4,
  supporting: ['lore'],
  pass: [{ type: 'may', effects: [gain('food')] }],
  fail: [lose('food')],
};
const TRIAL = mythos('trial', { crisis: CHECK });
const EVEN_CHAOS = { chaos: ['L1', 'S1'] };
const ROLL = [{ type: 'roll', upTo: 4, low: [lose('sanity')] }];

function attackBy(players, spec) {
  const table = tableAt({ players, deepOnes: { 'cargo-hold': 1 }, ...spec });
  table[table.view.current].take('attack');
  return table;
}

const keen = (card, amount) => ({ use: 'keenInsight', card, amount });
const played = (table) =>
  table.eventsOf('reacted').map(({ seat, reaction }) => `${seat} ${reaction.use}`);

test.each([
  [8, 2, 8],
  [1, -2, 1],
])('U5, W8: a face of %i with %i is %i', (face, amount, result) => {
  const table = resolve(ROLL, { players: [{ hand: ['O3'] }], rolls: [face] });
  table[0].react(keen('O3', amount));
  expect(table.eventsOf('rolled')).toMatchObject([{ face, result }]);
});

test('U5: the die has eight faces', () => {
  const table = resolve(
    Array(20).fill({ type: 'rollSpace', among: 'deck', effects: [gain('food')] }),
    { seed: 'die' },
  );
  const more = resolve(
    Array(20).fill({ type: 'rollSpace', among: 'deck', effects: [gain('food')] }),
    { seed: 'dice' },
  );
  const faces = [table, more].flatMap((each) => each.eventsOf('rolled').map(({ face }) => face));
  expect([...new Set(faces)].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('U6, W8, W9: a reroll opens both windows again and keeps modifiers; once a roll covers it', () => {
  const table = attackBy([{ items: ['almanac'], hand: ['O1', 'O2', 'O3', 'S1', 'S2'] }], {
    rolls: [1, 2, 3],
  });
  table[0].react({ use: 'addObservation', id: 'almanac', card: 'O1' }).pass();
  table[0].react({ use: 'combatTraining', card: 'S1' });
  expect([table.view.window, table[0].offered()]).toEqual([
    'beforeRoll',
    ['react pass', 'react keenInsight O3 2', 'react keenInsight O3 -2'],
  ]);
  table[0].pass().react({ use: 'combatTraining', card: 'S2' }).pass();
  expect([table.eventsOf('rolled').map(({ result }) => result), table.deepOnes]).toEqual([
    [2, 3, 4],
    {},
  ]);
});

test('W3: Beatrice draws one of the top 2 mythos cards', () => {
  const table = facing('M01', { players: [{ character: 'beatrice' }], decks: { mythos: ['M05'] } });
  table[0].takeCard({ card: 'M05' });
  expect([table.view.mythos, table.state.decks.mythos[0].card]).toEqual(['M05', 'M01']);
});

test('W4: it opens before any of the card resolves, also for a crisis that will be skipped', () => {
  const table = facing('M13', {
    players: [{ space: 'brig' }, { character: 'edmund', feat: true }],
  });
  expect(table.view).toMatchObject({ window: 'mythosDrawn', waitingOn: ['1'], deepOnesInDeep: 0 });
});

test('W4b: it has no round, and stands beside the card’s options', () => {
  const table = facing('M05', { players: [{ character: 'keilani', feat: true }] });
  expect([table.view.window, table[0].offered().length]).toEqual([null, 2 + 4]);
});

test('W6: treachery goes in with the chaos cards for M68, and with the holder’s for M66', () => {
  const table = facing(TRIAL, {
    players: [{ hand: ['L1'] }, { mythos: ['M66'], hand: ['L1'] }, { mythos: ['M68'] }],
  });
  expect(table.view.check.treachery).toBe(1);
  table[1].add('L1');
  expect(table.view.check.treachery).toBe(2);
});

test('W7, W16: the total can change after the pile is shown, and the ring taints before the result', () => {
  const table = facing(TRIAL, {
    players: [{ items: ['lucky-ring'], hand: ['W3'] }],
    decks: EVEN_CHAOS,
  });
  table[0].add();
  expect(table.view).toMatchObject({ window: 'checkTotalled', check: { total: 0, outcome: null } });
  table[0]
    .react({ use: 'determination', card: 'W3', amount: 2 })
    .react({ use: 'luck', id: 'lucky-ring' });
  expect(table[0].view).toMatchObject({
    prompt: { kind: 'may' },
    check: { total: 4, outcome: 'pass' },
    decks: { chaos: 10 },
  });
});

test('W10: it opens once for each victim, and not for a defeat that moves nobody', () => {
  const table = resolve([{ type: 'defeatAll', victims: ['humans'], place: 'board' }], {
    players: [{}, { space: 'sick-bay' }, { character: 'svetlana', hand: ['L1'] }],
  });
  expect(table.view.defeat).toEqual({ victim: 'character', seat: '0' });
  table[2].pass();
  expect(table.view.defeat).toEqual({ victim: 'character', seat: '2' });
});

test('W11, W13: a passenger can be saved unseen, and only a defeat costs the Peacemaker', () => {
  const table = resolve([{ type: 'defeatAll', victims: ['passengers'], place: 'deck' }], {
    players: [{ mythos: ['M62'] }, { character: 'svetlana', feat: true }],
    passengers: { 'deck-1': 2 },
    decks: { passengers: ['blank'] },
  });
  expect(JSON.stringify(table[1].view)).not.toContain('blank');
  table[1].react({ use: 'medicalIntervention' });
  expect([table.passengers, table.view.dials.sanity, table[0].me.mythos]).toEqual([
    { 'deck-1': 1 },
    7,
    [],
  ]);
});

test('W12: it opens once for the icon, not for each Deep One', () => {
  const table = resolve([icon('deepOnes')], {
    players: [{ mythos: ['M03'] }],
    deepOnes: { 'deck-1': 3 },
  });
  table[0].pass();
  expect([table.deepOnes, table[0].prompt.kind]).toEqual([{ bridge: 3 }, 'action']);
});

test('W14: Jeanne may push on once after anyone’s Boiler Room action', () => {
  const table = tableAt({
    players: [{ space: 'boiler-room', hand: ['S4'] }, { character: 'jeanne' }],
    decks: { damage: ['fuel-leak'] },
    rolls: [8],
  });
  table[0].take('useSpace boiler-room');
  table[1].react({ use: 'juryRigger' });
  expect([table.view.tracks.travel, table.view.dials.fuel, table[0].prompt.kind]).toEqual([
    2,
    7,
    'action',
  ]);
});

test('W15: the amulet repeats a lore card once', () => {
  const table = tableAt({
    players: [{ items: ['elder-sign-amulet'], hand: ['L1'] }],
    deepOnes: { bridge: 3 },
    rolls: [4, 4],
  });
  table[0].playCard({ card: 'L1' }).react({ use: 'repeatLore', id: 'elder-sign-amulet' });
  expect([table.deepOnes, table[0].prompt.left]).toEqual([{ bridge: 1 }, 1]);
});

test('in revision 1 a round resolves every answer, from the current player', () => {
  const table = attackBy([{ hand: ['O3', 'O4'] }, { hand: ['O3'] }, { hand: ['O3'] }], {
    current: '1',
    revision: 1,
  });
  table[0].react(keen('O3', 2));
  table[2].react(keen('O3', -2));
  expect([played(table), table.view.players[0].handSize]).toEqual([[], 2]);
  table[1].react(keen('O3', 2));
  expect(played(table)).toEqual(['1 keenInsight', '2 keenInsight', '0 keenInsight']);
  expect(table.view).toMatchObject({
    window: 'beforeRoll',
    waitingOn: ['0'],
    roll: { modifier: 2 },
  });
});

test('an answer that has become pointless is neither spent nor shown', () => {
  const table = facing(TRIAL, { players: [{ hand: ['O5'] }, { hand: ['O5'] }] });
  for (const player of table.waiting) player.react({ use: 'preparation', card: 'O5' });
  expect([played(table), table[1].hand]).toEqual([['0 preparation'], ['O5']]);
});

test('a reroll closes its window, and the answers after it leave no trace', () => {
  const answer = (second) => {
    const table = attackBy([{ hand: ['S1'] }, { hand: ['S2'] }], { rolls: [1, 1] });
    table[0].react({ use: 'combatTraining', card: 'S1' });
    table[1].react(second);
    return table.state;
  };
  expect(answer({ use: 'combatTraining', card: 'S2' })).toEqual(answer({ use: 'pass' }));
});

test('Perfect Number waits for a round in which nothing else is played, and no W9 follows', () => {
  const table = attackBy([{ character: 'beatrice', feat: true }, { hand: ['O3', 'S1'] }]);
  table[0].react({ use: 'perfectNumber', face: 2 });
  table[1].react(keen('O3', 2));
  expect(table[0].me.feat).toBe(true);
  table[0].react({ use: 'perfectNumber', face: 2 });
  expect([table.deepOnes, table[0].prompt.kind]).toEqual([{}, 'action']);
});

test('windows nest: a roll inside W7 has its own, and the next round then asks again', () => {
  const table = facing(TRIAL, {
    players: [{ spells: ['revelation-of-script'] }, { hand: ['W3', 'O3'] }],
    decks: EVEN_CHAOS,
  });
  table[1].add();
  table[0].react({ use: 'revelation', id: 'revelation-of-script', skill: 'will' });
  table[1].react({ use: 'determination', card: 'W3', amount: 2 });
  expect([table.view.window, played(table)]).toEqual(['beforeRoll', ['0 revelation']]);
  expect(JSON.stringify(table[0].view)).not.toContain('determination');
  table[1].pass();
  expect([table.view.window, table.waitingOn, table[1].hand]).toEqual([
    'checkTotalled',
    ['1'],
    ['O3', 'W3'],
  ]);
});

test('discreet mode asks all who may hold the type, and fast mode only the holders', () => {
  const players = [{ hand: ['O1'] }, { hand: ['O3'] }, { hand: ['W3'] }];
  const discreet = resolve(ROLL, { players, reactions: 'discreet' });
  expect([discreet.waitingOn, discreet[0].offered()]).toEqual([['0', '1'], ['react pass']]);
  expect(resolve(ROLL, { players, reactions: 'fast' }).waitingOn).toEqual(['1']);
});

test('"may hold" follows the cards that are drawn, added face down, played and discarded', () => {
  const table = tableAt({
    step: 'receiveSkills',
    extraCards: {
      mythos: [mythos('trial', { crisis: { ...CHECK, fail: [{ type: 'discard', count: 1 }] } })],
    },
    decks: { strength: ['S1', 'S1', 'S1'], will: ['W1', 'W3'], mythos: ['trial'] },
  });
  const counts = () => [table[0].me.mayHold.strength, table[0].me.mayHold.will];
  expect(counts()).toEqual([3, 2]);
  table[0].endActions().add('S1', 'S1', 'W1');
  expect(counts()).toEqual([2, 2]);
  table[0].react({ use: 'determination', card: 'W3', amount: -2 });
  expect(table.eventsOf('discarded')).toMatchObject([{ cards: ['S1'] }]);
  expect(counts()).toEqual([0, 0]);
});

test('a Keeper who may hold lore is asked about M42 even without it', () => {
  const table = tableAt({
    players: [{ space: 'captains-cabin' }, { hand: ['L1', 'W1'] }],
    decks: { mythos: ['M42'], chaos: ['W1', 'W1'] },
  });
  table[0].take('useSpace captains-cabin').chooseSeat({ seat: '2' });
  table[1].add('L1');
  table[0].endActions();
  expect(table[1].offered()).toEqual(['chooseOption 1']);
  expect(facing('M42').view.dials.food).toBe(7);
});
