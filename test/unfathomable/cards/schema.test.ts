import { describe, expect, test } from 'vitest';
import { CHARACTERS } from '../../../src/games/unfathomable/cards/characters';
import { ITEMS } from '../../../src/games/unfathomable/cards/items';
import { MYTHOS } from '../../../src/games/unfathomable/cards/mythos';
import { readCards } from '../../../src/games/unfathomable/cards/schema';
import { SKILL_CARDS } from '../../../src/games/unfathomable/cards/skill-cards';
import { SPACE_ACTIONS } from '../../../src/games/unfathomable/cards/space-actions';
import { SPELLS } from '../../../src/games/unfathomable/cards/spells';
import { WAYPOINTS } from '../../../src/games/unfathomable/cards/waypoints';

const loseFood = { type: 'lose', resource: 'food', amount: 1 };
const check = (results) => ({
  type: 'skillCheck',
  target: 9,
  supporting: ['lore'],
  pass: [],
  fail: [],
  ...results,
});
const choice = (either, or = { effects: [loseFood] }, chooser = 'captain') => ({
  type: 'choice',
  chooser,
  either,
  or,
});
const head = { id: 'mine', name: 'Mine' };
const mythosCard = (crisis, more) => ({
  ...head,
  crisis,
  activate: 'dagon',
  advance: 'travel',
  ...more,
});

const mythos = (crisis, more) => ({ mythos: [mythosCard(crisis, more), MYTHOS[0]] });
const crisis = (...effects) => mythos(choice({ effects }));
const item = (fields) => ({ items: [{ ...head, ...fields }] });
const action = (...effects) => item({ action: { effects } });
const spell = (...effects) => ({ spells: [{ ...head, effects }] });
const waypoint = (...effects) => ({ waypoints: [{ ...head, distance: 2, effects }, ...WAYPOINTS] });

const pickSpace = (among, ...effects) => ({ type: 'pickSpace', among, effects });
const eachHuman = (...effects) => ({ type: 'as', who: 'eachHuman', effects });
const spawn = (place) => ({ type: 'spawn', count: 1, place });
const nested = (depth) => (depth === 0 ? loseFood : { type: 'may', effects: [nested(depth - 1)] });
const extraAction = { type: 'extraActions', count: 1 };
const needs = [{ type: 'holdsItems', atLeast: 1 }];

describe('what is accepted', () => {
  test('our own decks come back equal, as a copy', () => {
    const ours = { mythos: MYTHOS, items: ITEMS, spells: SPELLS, waypoints: WAYPOINTS };
    expect(readCards(ours)).toStrictEqual(ours);
    expect(readCards(ours).items[0]).not.toBe(ITEMS[0]);
  });

  test('what our characters, skill cards and spaces do can be put on an item', () => {
    const actions = [
      ...Object.values(CHARACTERS).flatMap(({ ability, feat, reveal }) => [
        ability.action,
        feat.action,
        { effects: reveal.effects },
      ]),
      ...Object.values(SKILL_CARDS).map((card) => card.action),
      ...Object.values(SPACE_ACTIONS),
    ].filter(Boolean);
    const items = actions.map((each, n) => ({
      id: `i${n}`,
      name: `I${n}`,
      action: { ...each, oncePerTurn: true },
    }));
    expect(readCards({ items })).toEqual({ items });
  });

  test('a deck that is left out, or undefined, is not in the result', () => {
    expect(readCards({ spells: [], items: undefined })).toStrictEqual({ spells: [] });
    expect(readCards(item({ weapon: undefined }))).toStrictEqual({ items: [head] });
  });

  test.each([
    ['effects six deep', spell(nested(5))],
    ['an extra action from an item that is used up', action({ type: 'discardThis' }, extraAction)],
    [
      'keep on both sides',
      mythos(choice({ effects: [{ type: 'keep' }] }, { effects: [loseFood, { type: 'keep' }] }), {
        kept: { power: 'pacifist' },
      }),
    ],
    [
      'destroying a home-made item',
      { ...item({}), ...spell({ type: 'destroyItem', item: 'mine' }) },
    ],
  ])('%s', (_, cards) => {
    expect(readCards(cards)).toEqual(cards);
  });
});

describe('what is refused', () => {
  test.each([
    [null, 'expected object'],
    [{ skills: [] }, 'Unrecognized key: "skills"'],
    [{ items: {} }, 'items: must be a list of at most 200 cards'],
    [{ items: Array(1e8) }, 'items: must be a list of at most 200 cards'],
    [{ items: ['knife'] }, 'items[0]: Invalid input: expected object'],
    [item({ colour: 'red' }), 'items[0] "mine": Unrecognized key: "colour"'],
    [item({ id: '__proto__' }), 'id: must be 1 to 40 letters'],
    [item({ id: 'constructor' }), 'id: must be 1 to 40 letters'],
    [item({ name: ' ' }), 'name: must be 1 to 60 characters'],
    [item({ name: 'a\nb' }), 'name: must be 1 to 60 characters'],
    [
      { items: [head, { ...head, name: 'Other' }] },
      'items[1] "mine": id: an earlier card has the same one',
    ],
    [
      { items: [head, { ...head, id: 'other' }] },
      'items[1] "other": name: an earlier card has the same one',
    ],
    [spell({ type: 'explode' }), 'effects.0.type: there is no effect "explode"'],
    [spell('risk'), 'effects.0: must be an object whose type names the effect'],
    [spell({ ...loseFood, amount: 1e9 }), 'effects.0.amount: must be a whole number from 1 to 10'],
    [
      spell({ type: 'discard', count: 1.5 }),
      'effects.0.count: must be a whole number from 1 to 10',
    ],
    [
      spell({ type: 'if', condition: { type: 'holdsSkill', skill: 'lore' }, yes: [] }),
      'there is no condition "holdsSkill"',
    ],
    [spell(nested(6)), 'effects nest at most 6 deep'],
    [mythos(check({ supporting: ['treachery'] })), 'crisis.supporting.0: Invalid option'],
    [mythos(check({ supporting: [] })), 'crisis.supporting: must name at least one'],
  ])('a wrong shape (%#): $1', (cards, message) => {
    expect(() => readCards(cards)).toThrow(message);
  });

  test.each([
    [spell(spawn('there')), 'spells[0] "mine": effects.0: spawn has no "there"'],
    [spell(pickSpace('rooms', loseFood), spawn('there')), 'effects.1: spawn has no "there"'],
    [spell({ type: 'scatter' }), 'scatter has no "there"'],
    [
      item({ action: { needs: [{ type: 'undamagedRoom' }], effects: [loseFood] } }),
      'action.needs.0: undamagedRoom has no "there"',
    ],
    [spell(spawn('brig')), 'Deep Ones never spawn'],
    [spell(spawn('board')), 'Deep Ones never spawn'],
    [spell(pickSpace('adjacent', spawn('there'))), 'could reach sick-bay'],
    [
      spell(pickSpace('water', { type: 'moveTo', place: 'there' })),
      'characters never move to water',
    ],
    [spell({ type: 'moveTo', place: 'brig' }), 'only "jail"'],
    [spell({ type: 'damage', room: 'deck-1' }), 'only rooms can be damaged'],
    [
      spell(pickSpace('rooms', { type: 'moveMonarchs', to: 'there' })),
      'monarchs stay in the water',
    ],
  ])('U12: a wrong place (%#): $1', (cards, message) => {
    expect(() => readCards(cards)).toThrow(message);
  });

  test.each([
    [waypoint({ type: 'keep' }), 'keep belongs in a crisis or a spell'],
    [crisis({ type: 'keep' }), 'kept: is missing'],
    [mythos(check(), { kept: { power: 'pacifist' } }), 'kept: never applies'],
    [spell({ type: 'keep' }), 'power: is missing'],
    [spell(eachHuman({ type: 'keep' })), 'keep could happen twice'],
    [spell({ type: 'discardThis' }), 'discardThis belongs in an action'],
    [action({ type: 'discardThis' }, { type: 'discardThis' }), 'discardThis could happen twice'],
    [
      mythos(check({ fail: [{ type: 'perMargin', every: 1, effects: [loseFood] }] })),
      'crisis.fail.0: perMargin belongs in the pass',
    ],
    [spell({ type: 'replaceWaypoint' }), 'belongs on a waypoint'],
    [spell({ type: 'showLoyalty' }), 'belongs inside pickCharacter'],
    [crisis({ type: 'spreadMisfortune' }), 'spreadMisfortune belongs in an action'],
    [spell({ type: 'destroyItem', item: 'lucky-rign' }), '"lucky-rign", which is no item'],
    [mythos(check({ partial: { from: 9, effects: [] } })), 'partial.from below its target'],
    [spell({ type: 'choose', options: [[loseFood], [loseFood]] }), 'the same option twice'],
    [crisis(loseFood), 'both sides are the same'],
    [spell({ type: 'roll', upTo: 4 }), 'needs an effect in low or high'],
    [spell({ type: 'may', effects: [] }), 'needs at least one effect'],
    [action(), 'an action needs at least one effect'],
    [item({ weapon: true }), 'a weapon needs one'],
  ])('an effect without meaning (%#): $1', (cards, message) => {
    expect(() => readCards(cards)).toThrow(message);
  });

  test.each([
    [
      mythos(choice({ needs, effects: [] }, { needs, effects: [loseFood] })),
      'only one side may have needs',
    ],
    [
      item({ weapon: true, action: { oncePerTurn: true, effects: [{ type: 'useWeapon' }] } }),
      'use itself without end',
    ],
    [
      action(loseFood, { type: 'may', effects: [extraAction] }),
      'with extraActions a turn might never end',
    ],
    [action({ type: 'actNow' }), 'with actNow a turn might never end'],
    [spell(eachHuman(eachHuman(loseFood))), 'repeats inside an effect that repeats'],
    [mythos(check({ pass: [check()] })), 'could start a skill check during another'],
    [spell(extraAction), 'could start a skill check during another'],
    [waypoint({ type: 'gate' }), 'could move the travel track'],
    [waypoint({ type: 'advance', track: 'travel', steps: 4 }), 'could move the travel track'],
    [{ mythos: [] }, 'mythos: needs a card that names no character and is never kept'],
    [{ mythos: MYTHOS.filter((card) => card.kept || card.id > 'M60') }, 'mythos: needs a card'],
    [{ waypoints: WAYPOINTS.slice(0, 5) }, 'add up to a distance of 10, and the voyage needs 12'],
    [
      { waypoints: WAYPOINTS.filter((card, n) => n < 5 || card.id === 'fog-bank') },
      'a distance of 10',
    ],
  ])('what could stall a match (%#): $1', (cards, message) => {
    expect(() => readCards(cards)).toThrow(message);
  });

  test('a cycle, a deep record and one that doubles at each level', () => {
    const cycle = { type: 'may', effects: [] };
    cycle.effects.push(cycle);
    let [deep, doubling] = [loseFood, loseFood];
    for (let n = 0; n < 50_000; n++) deep = { type: 'may', effects: [deep] };
    for (let n = 0; n < 60; n++) doubling = { type: 'may', effects: [doubling, doubling] };
    for (const effect of [cycle, deep, doubling]) {
      expect(() => readCards(spell(effect))).toThrow(
        'spells[0] "mine": holds more than 500 values',
      );
    }
  });

  test('every problem is listed at once', () => {
    const cards = {
      ...item({ weapon: 'yes' }),
      ...spell(spawn('brig'), { type: 'discardThis' }),
      waypoints: [],
    };
    expect(() => readCards(cards)).toThrow(
      /^Bad Unfathomable cards:\n- items\[0\] "mine": weapon: .*\n- spells\[0\] "mine": effects.0: .*\n- spells\[0\] "mine": effects.1: .*\n- waypoints: .*$/,
    );
  });
});
