import {
  createUnfathomable,
  createUnfathomableRules,
  ITEMS,
  MYTHOS,
  SPELLS,
  unfathomableRules,
  WAYPOINTS,
} from 'bgio-fathom/unfathomable';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomPlay } from '../support/random-play';
import { SQUALL } from './squall';

const decksOf = (cards) => {
  const rules = createUnfathomableRules({ cards });
  return rules.openEvents(rules.setup({ players: 3, seed: 'a' }))[0].cards;
};

function* eventsOf(rules, table) {
  const start = rules.setup(table);
  yield* rules.openEvents(start);
  for (const { next } of randomPlay(rules, start, table.seed)) yield* rules.openEvents(next);
}

function first(type, rules, table) {
  for (const event of eventsOf(rules, table)) if (event.type === type) return event;
}

afterEach(() => vi.restoreAllMocks());

describe('changing a deck', () => {
  test('add keeps our cards, and the other decks', () => {
    expect(decksOf({ add: { mythos: [SQUALL] } })).toEqual({ mythos: [...MYTHOS, SQUALL] });
  });

  test('remove and add together replace one card', () => {
    const easier = { ...SQUALL, id: MYTHOS[0].id };
    const cards = { remove: { mythos: [easier.id] }, add: { mythos: [easier] } };
    expect(decksOf(cards).mythos).toEqual([...MYTHOS.slice(1), easier]);
  });

  test.each([
    [
      { add: { mythos: [{ ...SQUALL, id: 'M01' }] } },
      'add.mythos[0] "M01": id: M01 in the deck has the same one',
    ],
    [{ add: { mythos: [{ ...SQUALL, advance: 'up' }] } }, 'add.mythos[0] "squall": advance'],
    [{ add: [SQUALL] }, 'add: '],
    [{ remove: { items: ['spoon'] } }, 'remove.items[0] "spoon": is not the id of a card'],
    [{ remove: { waypoints: WAYPOINTS.map(({ id }) => id) } }, 'the voyage needs 12'],
  ])('a mistake is named: %#', (cards, message) => {
    expect(() => createUnfathomableRules({ cards })).toThrow(message);
  });

  test('a factory warns once of a deck that is far too small, and not of an added card', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    createUnfathomable({ cards: { add: { mythos: [{ ...SQUALL, name: 'Gale' }] } } });
    expect(warn).not.toHaveBeenCalled();
    createUnfathomable({ cards: { mythos: [SQUALL] } });
    createUnfathomableRules({ cards: { mythos: [SQUALL] } });
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining(`mythos deck has only 1 card, where ours has ${MYTHOS.length}`)],
    ]);
  });
});

describe('force', () => {
  const seeds = ['a', 'b', 'c', 'd'];

  test('a mythos card is the first to be drawn', () => {
    const rules = createUnfathomableRules({ cards: { add: { mythos: [SQUALL] } } });
    for (const seed of seeds)
      expect(first('mythosDrawn', rules, { players: 4, seed, force: ['squall'] }).card).toBe(
        'squall',
      );
  });

  test('a mythos card that names a character brings that character aboard', () => {
    const { id, crisis } = MYTHOS.find((card) => card.crisis.chooser === 'jeanne');
    for (const seed of seeds) {
      const events = [...eventsOf(unfathomableRules, { players: 3, seed, force: [id] })];
      const crew = events.filter(({ type }) => type === 'characterChosen');
      expect(new Set(crew.map(({ seat }) => seat)).size).toBe(3);
      expect(crew.filter(({ character }) => character === crisis.chooser)).toHaveLength(1);
    }
  });

  test('an item starts with the first player, and all of a table can be forced', () => {
    const item = ITEMS.at(-1).id;
    const state = unfathomableRules.setup({
      players: 3,
      seed: 'a',
      force: [item, 'arjun', 'jamie', 'samira'],
    });
    const { players, current } = unfathomableRules.view(state, null);
    expect(players[current].items).toContain(item);
    expect(players.map(({ character }) => character).sort()).toEqual(['arjun', 'jamie', 'samira']);
  });

  test.each([
    ['spellCast', SPELLS[3].id],
    ['waypointPlaced', WAYPOINTS[2].id],
  ])('the first %s is the forced card, whoever chooses', (type, id) => {
    const table = { players: 4, force: [id], difficulty: 'easier' };
    const met = Array.from(
      { length: 12 },
      (_, n) => first(type, unfathomableRules, { ...table, seed: `${n}` })?.card,
    );
    expect(new Set(met.filter(Boolean))).toEqual(new Set([id]));
  });

  test('the rest of the deal is as it was', () => {
    const deal = (force) => unfathomableRules.setup({ players: 4, seed: 'a', force });
    const [usual, forced] = [deal(), deal(['M05'])];
    const order = ({ decks }) => decks.mythos.map(({ card }) => card);
    expect(order(forced)).toEqual([...order(usual).filter((id) => id !== 'M05'), 'M05']);
    expect(forced.chance).toEqual(usual.chance);
  });

  test.each([
    [{ force: ['kraken'] }, 'force: "kraken" is not the id of a card or a character'],
    [{ force: ['arjun', 'jamie', 'samira', 'jeanne'] }, 'force: needs 4 characters, for 3 players'],
    [{ force: ['jeanne'], characters: ['arjun', 'jamie', 'samira'] }, 'force: needs jeanne'],
  ])('a mistake is named: %j', (table, message) => {
    expect(() => unfathomableRules.setup({ players: 3, ...table })).toThrow(message);
  });
});
