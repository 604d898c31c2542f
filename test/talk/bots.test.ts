/** What the bots say, and what they make of what they hear. */
import { createBot } from 'bgio-fathom/bots';
import { describe, expect, test } from 'vitest';
import { nameOption } from '../support/table';
import { mythos, tableAt, tableFrom } from '../unfathomable/table';

const bot = createBot({ game: 'unfathomable' });
const [HUMAN, HYBRID] = ['human', 'hybrid'].map((card) => ({ loyalty: [card] }));
const TARGETS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
const SEEDS = [...'abcdefghijkl'];

const decide = (seat, talk = [], by = bot) => by(seat.view, 'seed', undefined, talk);
const choice = (seat, talk) => nameOption(decide(seat, talk).option);
const says = (seat, talk = [], seed = 'seed') => bot.speak(seat.view, seed, undefined, talk);
const said = (seat, saying) => ({ seat: seat.seat, at: 1, turn: seat.view.turn, ...saying });
const suspicion = (seat, of, talk) =>
  decide(seat, talk).suspects.find((each) => each.seat === of.seat).chance;

/** Ann ends her actions and meets a check of influence and lore. Ben adds first, and she last. */
function check(target, players, spec = {}) {
  const fail = [{ type: 'lose', resource: 'sanity', amount: 3 }];
  const crisis = { type: 'skillCheck', target, supporting: ['influence', 'lore'], pass: [], fail };
  const cards = [...'ab'].map((letter) => mythos(`trial-${letter}`, { crisis }));
  const decks = { mythos: cards.map(({ id }) => id), ...spec.decks };
  return tableAt({ step: 'mythos', players, extraCards: { mythos: cards }, ...spec, decks });
}

describe('a bot that listens', () => {
  const players = [
    { ...HUMAN, hand: ['S1'] },
    { ...HUMAN, hand: ['L3', 'L4'] },
    { ...HUMAN, hand: ['L1', 'L2', 'I1', 'I2'] },
  ];

  test('plans a check on what a later seat promises', () => {
    // Ben's two cards are worth 7, and are thrown away unless Cat adds to them.
    const given = (amount) =>
      TARGETS.filter((target) => {
        const [, ben, cat] = check(target, players);
        return decide(ben, [said(cat, { says: 'promise', check: 0, amount })]).ids.length > 0;
      });
    expect(Math.max(...given('lot'))).toBeGreaterThan(Math.max(...given('none')) + 2);
  });

  test('adds less after a seat that says it has helped a lot', () => {
    const stocked = { ...HUMAN, hand: ['L1', 'L2', 'L2', 'L3', 'L4', 'I1', 'I2'] };
    const given = (amount) =>
      [2, 3, 4, 5].flatMap((target) => {
        const [, ben, cat] = check(target, [players[0], players[1], stocked]);
        ben.add('L3', 'L4');
        return decide(cat, [said(ben, { says: 'help', check: 0, amount })]).ids;
      });
    expect(given('lot').length).toBeLessThan(given('little').length);
  });

  test('holds a claim against the pile that followed', () => {
    const table = check(9, [players[0], { ...HUMAN, hand: ['L1', 'L1'] }, HUMAN], {
      decks: { chaos: ['S1', 'O1'] },
    });
    table[1].add('L1', 'L1');
    table[0].add();
    table.passAll();
    const [ann, ben] = tableFrom({ ...tableAt({ players }).state, record: table.state.record });
    const after = (amount) => suspicion(ann, ben, [said(ben, { says: 'help', check: 0, amount })]);
    expect(after('lot')).toBeGreaterThan(1.5 * suspicion(ann, ben));
    expect(after('little')).toBeLessThan(suspicion(ann, ben));
  });

  test('is swayed a little by an opinion, however often it is repeated, and a lot by a look', () => {
    const [ann, ben, cat] = tableAt({ players: [HUMAN, HUMAN, HUMAN] });
    const opinion = () => said(ben, { says: 'suspect', of: cat.seat });
    const once = suspicion(ann, cat, [opinion()]);
    expect(once).toBeGreaterThan(suspicion(ann, cat));
    expect(suspicion(ann, cat, SEEDS.map(opinion))).toBe(once);
    const look = said(ben, { says: 'sawLoyalty', of: cat.seat, good: false });
    expect(suspicion(ann, cat, [look])).toBeGreaterThan(2 * once);
  });

  test('does the job that it is asked to, of two that are alike', () => {
    const [ann, ben] = tableAt({
      players: [
        { ...HUMAN, space: 'deck-8', hand: ['I3', 'I4', 'L5', 'O5', 'W3', 'W4'] },
        HUMAN,
        HUMAN,
      ],
      passengers: { 'deck-3': 1, 'deck-4': 1 },
      dials: { souls: 3 },
      titles: { keeper: '1' },
    });
    for (const space of ['deck-3', 'deck-4'])
      expect(choice(ann, [said(ben, { says: 'rescue', space })])).toBe(`move ${space}`);
  });

  test('takes no notice of talk about seats that are not at the table', () => {
    const [ann, ben] = tableAt({ players: [HUMAN, HUMAN, HUMAN] });
    const talk = [
      said(ben, { says: 'jail', of: '5' }),
      { ...said(ben, { says: 'deny' }), seat: '4' },
    ];
    expect(decide(ann, talk)).toEqual(decide(ann));
  });

  test('with talks: false, neither listens nor speaks', () => {
    const silent = createBot({ game: 'unfathomable', talks: false });
    const [, ben, cat] = check(7, players);
    const promise = said(cat, { says: 'promise', check: 0, amount: 'none' });
    expect(decide(ben, [promise], silent)).toEqual(decide(ben));
    expect(silent.speak).toBeUndefined();
  });
});

describe('a bot that speaks', () => {
  /** What Ben says, under many seeds, after he has added these cards. */
  function claims(loyalty, cards) {
    const hand = ['L1'];
    const [, ben] = check(9, [
      { ...HUMAN, hand },
      { ...loyalty, hand: cards },
      { ...HUMAN, hand },
    ]);
    ben.add(...cards);
    return new Set(
      SEEDS.flatMap((seed) => says(ben, [], seed).map((each) => `${each.says} ${each.amount}`)),
    );
  }

  test('tells the truth about its cards if it is loyal', () => {
    expect(claims(HUMAN, ['L3', 'L4'])).toEqual(new Set(['help lot']));
    expect(claims(HUMAN, ['L1', 'L2'])).toEqual(new Set(['help little']));
  });

  test('passes its sabotage off as help if it is a traitor', () => {
    expect(claims(HYBRID, ['S3', 'S4'])).toEqual(new Set(['help lot', 'help little']));
  });

  test.each([HUMAN, HYBRID])('answers an accusation, once: %j', (loyalty) => {
    const [ann, ben] = tableAt({ players: [HUMAN, loyalty, HUMAN] });
    const talk = [said(ann, { says: 'suspect', of: ben.seat })];
    expect(says(ben, talk)).toEqual([{ says: 'deny', turn: ben.view.turn }]);
    expect(says(ben, [...talk, said(ben, { says: 'deny' }), ...talk])).toEqual([]);
  });

  test('tells what a look at loyalty cards showed; a traitor may frame the innocent', () => {
    function reports(own, theirs) {
      const players = [{ ...own, character: 'ishmael', feat: true }, theirs, HUMAN];
      const [ann, ben] = tableAt({ players });
      ann.take('use feat ishmael').chooseSeat({ seat: ben.seat });
      return new Set(SEEDS.map((seed) => says(ann, [], seed)[0].good));
    }
    expect(reports(HUMAN, HUMAN)).toEqual(new Set([true]));
    expect(reports(HUMAN, HYBRID)).toEqual(new Set([false]));
    expect(reports(HYBRID, HUMAN)).toEqual(new Set([true, false]));
  });
});

describe('deeds', () => {
  test('a wasted action counts against a seat', () => {
    const table = tableAt({ players: [HUMAN, HUMAN, HUMAN] });
    const wasted = [{ type: 'wasted', turn: 1, seat: '1' }];
    const [ann, ben, cat] = tableFrom({ ...table.state, wasted });
    expect(suspicion(ann, ben)).toBeGreaterThan(2 * suspicion(ann, cat));
  });

  test('a traitor helps a check that it cannot stop, to be trusted', () => {
    const others = { ...HUMAN, hand: ['L2', 'L3', 'L4', 'I1', 'I2'] };
    const hand = ['L1', 'L1', 'L2', 'L3', 'L3', 'I1', 'I2', 'I2'];
    const helped = TARGETS.flatMap((target) => {
      const [, ben] = check(target, [others, { ...HYBRID, hand }, others]);
      const { ids, why } = decide(ben);
      return ids.length > 0 ? `${ids}: ${why}` : [];
    });
    expect(helped.length).toBeGreaterThan(0);
    for (const each of helped) expect(each).toMatch(/^[IL]1: .*wins trust/);
  });

  const together = (anns, bens) =>
    tableAt({
      players: [anns, bens].map((items) => ({ ...HUMAN, space: 'deck-5', items })),
      titles: { keeper: '2' },
    });

  test('a bot trades away an improvement that it cannot use, and keeps the other', () => {
    const [ann, ben] = together(['binoculars', 'fine-clothes'], []);
    ann.trade();
    const { option } = decide(ann);
    expect(option).toMatchObject({ move: 'offer', args: { to: ben.seat } });
    ann.take(option);
    expect(choice(ben)).toBe('accept');
    ben.accept();
    expect(choice(ann)).toBe('decline');
  });

  test('a bot refuses a gift that would leave a friend unarmed, and itself no better off', () => {
    const [ann, ben] = together(['shotgun'], ['six-shooter']);
    ann.trade().offer({ item: 'shotgun', to: ben.seat });
    expect(choice(ben)).toBe('decline');
  });
});
