import { createBot } from 'bgio-fathom/bots';
import { describe, expect, test } from 'vitest';
import { nameOption } from '../support/table';
import { mythos, tableAt, tableFrom } from '../unfathomable/table';

const heuristic = createBot({ game: 'unfathomable' });
const lose = (resource, amount) => ({ type: 'lose', resource, amount });
const [HUMAN, HYBRID, CULTIST] = ['human', 'hybrid', 'cultist'].map((card) => ({
  loyalty: [card],
}));

/** Enough cards that the Galley is no temptation, and none of them has an action. */
const STOCKED = ['I3', 'I4', 'L5', 'O5', 'W3', 'W4'];

const decide = (seat, bot = heuristic) => bot(seat.view, 'seed');
const choice = (seat) => nameOption(decide(seat).option);
const suspicion = (seat, of) => decide(seat).suspects.find((each) => each.seat === of.seat).chance;

function move(seat) {
  const { option, ids } = decide(seat);
  seat.take(option, ids);
  return nameOption(option);
}

/** Seat 0 draws home-made mythos cards with this crisis, and so does each seat after it. */
function facing(crisis, spec) {
  const cards = [...'abcd'].map((letter) => mythos(`trial-${letter}`, { crisis }));
  const decks = { mythos: cards.map(({ id }) => id), ...spec.decks };
  return tableAt({ step: 'mythos', extraCards: { mythos: cards }, ...spec, decks });
}

const check = (target, fail = [lose('sanity', 3)]) => ({
  type: 'skillCheck',
  target,
  supporting: ['influence', 'lore'],
  pass: [],
  fail,
});
const either = (first, second) => ({
  type: 'choice',
  chooser: 'currentPlayer',
  either: { effects: first },
  or: { effects: second },
});

describe('a human', () => {
  test('goes to the Deep One that is about to wreck a room, and attacks it', () => {
    const [ann] = tableAt({
      players: [{ ...HUMAN, hand: STOCKED }],
      deepOnes: { 'boiler-room': 1 },
      titles: { keeper: '1' },
    });
    expect([move(ann), choice(ann)]).toEqual(['move boiler-room', 'attack boiler-room deepOne']);
  });

  test('clears the deck of passengers before the banishment', () => {
    const players = [{ ...HUMAN, space: 'deck-3', hand: STOCKED }];
    const [ann] = tableAt({ players, passengers: { 'deck-3': 1 }, tracks: { ritual: 3 } });
    expect(choice(ann)).toBe('rescue');
  });

  test('repairs a ship that is one room from sinking', () => {
    const rooms = ['bridge', 'chapel', 'galley', 'boiler-room', 'captains-cabin'];
    const skills = ['influence', 'lore', 'will', 'strength', 'observation'];
    const damage = Object.fromEntries(rooms.map((room, n) => [room, `structural-${skills[n]}`]));
    const [ann] = tableAt({ players: [{ ...HUMAN, hand: ['W3'] }], damage });
    expect([move(ann), choice(ann)]).toEqual(['move galley', 'repair']);
  });

  test('drives the ship with its best strength card', () => {
    const [ann] = tableAt({
      players: [{ ...HUMAN, space: 'boiler-room', hand: ['S1', 'S5', ...STOCKED] }],
    });
    expect(move(ann)).toBe('useSpace boiler-room');
    expect(decide(ann).ids).toEqual(['S5']);
  });

  test.each([
    [{ food: 2 }, 'chooseOption 1'],
    [{ sanity: 2 }, 'chooseOption 0'],
  ])('spares the dial that is low, on a home-made card: %o', (dials, expected) => {
    const [ann] = facing(either([lose('food', 1)], [lose('sanity', 1)]), {
      players: [HUMAN],
      dials,
    });
    expect(choice(ann)).toBe(expected);
  });

  test('gives a check enough supporting cards, and none to one that is hopeless or harmless', () => {
    function given(crisis) {
      const [ann, ben, cat] = facing(crisis, {
        players: [{ ...HUMAN, hand: ['I4', 'L2', 'L4', 'W2'] }],
      });
      for (const seat of [ben, cat]) if (seat.prompt) seat.add();
      if (ann.prompt.kind === 'react') ann.pass();
      return decide(ann).ids;
    }
    expect(given(check(6))).toEqual(['I4', 'L2', 'L4']);
    expect(given(check(25))).toEqual([]);
    expect(given(check(6, []))).toEqual([]);
  });

  test.each([
    [4, 'react determination W3 2'],
    [2, 'react pass'],
    [9, 'react pass'],
  ])(
    'plays Determination only if it turns the check: a total of 2 against %i',
    (target, expected) => {
      const players = [{ ...HUMAN, hand: ['W3'] }];
      const [ann] = facing(check(target), { players, decks: { chaos: ['I1', 'L1'] } });
      ann.add();
      expect(choice(ann)).toBe(expected);
    },
  );

  test('gives up its least useful item', () => {
    const players = [{ ...HUMAN, items: ['binoculars', 'kitchen-knife', 'six-shooter'] }];
    const [ann] = facing(either([{ type: 'loseItems', which: 'one' }], []), { players });
    ann.chooseOption({ option: 0 });
    expect(choice(ann)).toBe('chooseItem kitchen-knife');
  });

  test('casts the better of two home-made spells', () => {
    const spells = [
      { id: 'curse', name: 'Curse', effects: [lose('souls', 1)] },
      { id: 'breeze', name: 'Breeze', effects: [{ type: 'advance', track: 'travel', steps: 1 }] },
    ];
    const spec = { extraCards: { spells }, decks: { spells: ['curse', 'breeze'] } };
    const [ann] = tableAt({ players: [HUMAN], titles: { keeper: '0' }, ...spec });
    ann.take('use title keeper');
    const { option, why } = decide(ann);
    expect(nameOption(option)).toBe('takeCard breeze');
    expect(why).toBe('This does the ship the most good.');
  });
});

describe('suspicion', () => {
  /** Ann watches a check of influence and lore, to which Ben and Cat add these cards. */
  function afterCheck(bens, cats, chaos = ['S1', 'O1']) {
    const players = [
      {
        ...HUMAN,
        character: 'svetlana',
        space: 'captains-cabin',
        hand: ['I1', 'I2', 'I5', 'O1', 'O2', 'O2'],
      },
      { ...HUMAN, character: 'jamie', hand: bens },
      { ...HUMAN, character: 'william', hand: cats },
    ];
    const table = facing(check(9), { players, decks: { chaos } });
    const [ann, ben, cat] = table;
    if (bens.length > 0) ben.add(...bens);
    if (cats.length > 0) cat.add(...cats);
    ann.add();
    table.passAll();
    // Only a seat that is asked can answer, so Ann gets a turn with this record behind her,
    // and with the cards to make an accusation stick.
    players[0].hand = ['I3', 'I4', 'I5', 'O3', 'O4', 'O4'];
    return tableFrom({ ...tableAt({ players }).state, record: table.state.record });
  }

  test('U31: starts from the deal, less the seat’s own card', () => {
    const [ann, ben] = tableAt({ players: [HUMAN, HUMAN, HUMAN] });
    expect(suspicion(ann, ben)).toBeCloseTo(1 / 5);
    const [hybrid, other] = tableAt({ players: [HYBRID, HUMAN, HUMAN] });
    expect(suspicion(hybrid, other)).toBeCloseTo(0);
  });

  test('falls on the seat whose skills match the cards that chaos cannot explain', () => {
    const [ann, ben, cat] = afterCheck(['S1', 'S2'], ['L1', 'L2']);
    expect(decide(ann).suspects.map(({ seat }) => seat)).toEqual([ben.seat, cat.seat]);
    expect(suspicion(ann, ben)).toBeGreaterThan(0.9);
    expect(suspicion(ann, cat)).toBeLessThan(0.1);
  });

  test('lifts from a seat whose cards all helped', () => {
    const [ann, ben, cat] = afterCheck([], ['L1', 'L2'], ['I3', 'L3']);
    expect(suspicion(ann, cat)).toBeLessThan(suspicion(ann, ben) / 2);
  });

  test('grows with a plainly bad choice in a crisis', () => {
    const after = (option) => {
      const [ann, ben] = facing(either([lose('food', 1)], [lose('food', 4)]), {
        players: [HUMAN, HUMAN, HUMAN],
      });
      ann.chooseOption({ option });
      return suspicion(ben, ann);
    };
    expect(after(0)).toBeLessThan(1 / 5);
    expect(after(1)).toBeGreaterThan(1 / 4);
  });

  test('is settled by a look at a seat’s loyalty cards', () => {
    const [ann, ben, cat] = tableAt({
      players: [{ ...HUMAN, character: 'ishmael', feat: true }, HYBRID, HUMAN],
    });
    ann.take('use feat ishmael').chooseSeat({ seat: ben.seat });
    expect([suspicion(ann, ben), suspicion(ann, cat)]).toEqual([
      expect.closeTo(1),
      expect.closeTo(0),
    ]);
  });

  test('U126: follows the cards that a traitor gives away', () => {
    const twice = (card) => ({ loyalty: [card, 'human'] });
    const players = [
      { ...twice('hybrid'), character: 'keilani' },
      ...['human', 'human', 'human', 'hybrid'].map(twice),
    ];
    const [ann, ben, cat, dan] = tableAt({ players, waypoints: ['three-a', 'three-b'] });
    ann.reveal({ card: 'hybrid' }).chooseSeat({ seat: cat.seat }).endActions();
    // Of the 13 deals that gave Ann a Hybrid and Ben none, 4 gave the other to each seat but
    // theirs. The last gave Ann both, and so Cat has that one now.
    const chances = [ann, cat, dan].map((seat) => suspicion(ben, seat));
    expect(chances).toEqual([1, expect.closeTo(5 / 13), expect.closeTo(4 / 13)]);
  });

  test('takes a human to the Captain’s Cabin, to send the suspect to the Brig', () => {
    const [ann, ben] = afterCheck(['S1', 'S2'], ['L1', 'L2']);
    expect(move(ann)).toBe('useSpace captains-cabin');
    const { option, why } = decide(ann);
    expect(nameOption(option)).toBe(`chooseSeat ${ben.seat}`);
    expect(why).toMatch(/chance that Player 1 is a traitor at (9\d|100)%/);
  });

  test('accuses nobody without cause', () => {
    const [ann] = afterCheck([], ['L1', 'L2'], ['I3', 'L3']);
    expect(choice(ann)).not.toBe('useSpace captains-cabin');
  });
});

describe('a hidden traitor', () => {
  const HAND = ['S2', 'S3', 'S4', 'W2', 'L1'];

  /** Ben has added three cards to a check, and now it is Cat's chance. */
  function closeCheck(cat, { faceUp = false, ...spec } = {}) {
    const loyal = { loyalty: cat.loyalty.map(() => 'human') };
    const players = [
      loyal,
      { ...loyal, hand: ['I3', 'L1', 'L2', 'L4'] },
      { ...cat, hand: HAND },
      cat.loyalty.length > 1 ? { loyalty: ['hybrid', 'human'] } : loyal,
    ];
    const table = facing(check(6), { players, ...spec });
    if (faceUp) table[1].react({ use: 'nothingToHide', card: 'I3' });
    else table[1].pass();
    table[1].add('L1', 'L2', 'L4');
    return decide(table[2]);
  }

  test('sinks a close check with no more cards than chaos could have added', () => {
    const { ids, why } = closeCheck(HYBRID);
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.length).toBeLessThanOrEqual(2);
    expect(ids).not.toContain('L1');
    expect(why).toMatch(/want this check to fail/);
  });

  test('holds its hand when the cards go in face up', () => {
    expect(closeCheck(HYBRID, { faceUp: true }).ids).toEqual([]);
  });

  test('U148: as the cultist, does no harm to a weak ship until it has gone far enough', () => {
    const weak = { dials: { sanity: 4 } };
    const against = (spec) => closeCheck(CULTIST, spec).ids.filter((card) => card !== 'L1');
    expect(against(weak)).toEqual([]);
    const far = { ...weak, waypoints: ['four-a', 'four-b', 'four-c'] };
    expect(closeCheck({ loyalty: ['cultist', 'human'] }, far).why).toMatch(/to fail/);
  });

  test('takes the worse side of a close crisis, but not of a glaring one', () => {
    const side = (worse) => choice(facing(either([], worse), { players: [HYBRID] })[0]);
    expect(side([{ type: 'taint', count: 1 }])).toBe('chooseOption 1');
    expect(side([lose('food', 3)])).toBe('chooseOption 0');
  });

  test('as Captain, picks the waypoint that a human would not', () => {
    function picked(captain) {
      const spec = {
        titles: { captain: '0' },
        tracks: { travel: 3 },
        decks: { waypoints: ['two-a', 'four-a'] },
      };
      const [ann] = tableAt({
        players: [{ ...captain, space: 'boiler-room', hand: ['S5'] }],
        ...spec,
      });
      ann.take('useSpace boiler-room');
      return choice(ann);
    }
    expect([picked(HUMAN), picked(HYBRID)]).toEqual(['takeCard four-a', 'takeCard two-a']);
  });

  const keilani = { ...HYBRID, character: 'keilani' };

  test('stays hidden while nothing calls for a reveal', () => {
    expect(choice(tableAt({ players: [keilani] })[0])).not.toMatch(/reveal/);
  });

  test.each([
    ['its ability would end the game', { players: [keilani], dials: { sanity: 1 } }, /great harm/],
    ['it is in the Brig', { players: [{ ...keilani, space: 'brig' }] }, /Brig/],
    [
      'the ship is about to arrive',
      {
        players: [{ ...keilani, loyalty: ['hybrid', 'human'] }],
        waypoints: ['four-a', 'four-b', 'four-c'],
        tracks: { travel: 3 },
      },
      /may arrive/,
    ],
  ])('reveals when %s', (_, spec, reason) => {
    const { option, why } = decide(tableAt(spec)[0]);
    expect(nameOption(option)).toBe('reveal hybrid');
    expect(why).toMatch(reason);
  });
});

test('a revealed traitor ransacks the room whose dial is low', () => {
  const players = [{ revealed: 'hybrid', space: 'galley', hand: ['T1', 'T4'] }];
  expect(choice(tableAt({ players, dials: { food: 2 } })[0])).toBe('playCard T4');
});

describe('search', () => {
  const search = createBot({ game: 'unfathomable', level: 'search', iterations: 8 });

  test('sees what follows a choice, which the heuristic prices only part by part', () => {
    // Either loss alone would leave 1 food, so to the heuristic the two sides are alike.
    const [food, sanity] = [lose('food', 1), lose('sanity', 1)];
    const [ann] = facing(either([food, food], [food, sanity]), {
      players: [HUMAN],
      dials: { food: 2, sanity: 2 },
    });
    expect(choice(ann)).toBe('chooseOption 0');
    const { option, playouts } = decide(ann, search);
    expect(nameOption(option)).toBe('chooseOption 1');
    expect(playouts).toBe(4);
  });
});
