import { expect, test } from 'vitest';
import {
  CHARACTER_IDS,
  DAMAGE_CARDS,
  TITLES,
} from '../../../src/games/unfathomable/cards/components';
import { ITEMS } from '../../../src/games/unfathomable/cards/items';
import { MYTHOS } from '../../../src/games/unfathomable/cards/mythos';
import { SKILL_CARDS } from '../../../src/games/unfathomable/cards/skill-cards';
import { SPACE_ACTIONS } from '../../../src/games/unfathomable/cards/space-actions';
import { SPELLS } from '../../../src/games/unfathomable/cards/spells';
import { WAYPOINTS } from '../../../src/games/unfathomable/cards/waypoints';
import { cardFace, describe, displayName } from '../../../src/games/unfathomable/text';

const refs = (type, cards) => cards.map((card) => ({ type, id: card.id ?? card }));
const partsOf = (type, id) =>
  Object.fromEntries(cardFace({ type, id }).parts.map(({ role, text }) => [role, text]));

test('every card has a name, a caption and whole sentences', () => {
  const all = [
    ...refs('mythos', MYTHOS),
    ...refs('item', ITEMS),
    ...refs('spell', SPELLS),
    ...refs('waypoint', WAYPOINTS),
    ...refs('skillCard', Object.keys(SKILL_CARDS)),
    ...refs('space', Object.keys(SPACE_ACTIONS)),
    ...refs('damage', DAMAGE_CARDS),
    ...refs('title', TITLES),
    ...['character', 'ability', 'feat', 'revealEffect'].flatMap((type) =>
      refs(type, CHARACTER_IDS),
    ),
  ];
  for (const ref of all) {
    const { name, caption, parts } = cardFace(ref);
    expect(Boolean(name && caption && parts.length), ref.id).toBe(true);
    for (const { text } of parts) expect(text, ref.id).toMatch(/^[A-Z\d].*\.$/);
    expect(JSON.stringify(parts), ref.id).not.toMatch(
      /undefined|null|false|NaN|\[object| {2}| [,.]/,
    );
  }
});

test('a check is laid out in its results, and the icons follow', () => {
  expect(cardFace({ type: 'mythos', id: 'M50' })).toEqual({
    name: 'Shipboard Fire',
    caption: 'Mythos',
    parts: [
      { role: 'check', heading: 'Skill check', text: 'Target 11, observation and strength.' },
      { role: 'pass', heading: 'Pass', text: 'Damage the ship.' },
      { role: 'partial', heading: '8 or more', text: 'Damage the ship twice.' },
      { role: 'fail', heading: 'Fail', text: 'Damage the ship 3 times.' },
      {
        role: 'icons',
        heading: 'Then',
        text: 'Activate the Deep Ones. Advance the ritual track by 1.',
      },
    ],
  });
});

test('a choice names its chooser, and what a side needs', () => {
  expect(cardFace({ type: 'mythos', id: 'M61' }).caption).toBe('Keilani Tatupu chooses');
  expect(partsOf('mythos', 'M61').or).toBe(
    'Only if you are the Captain. Lose 1 sanity. Go to the Brig.',
  );
});

test('an effect on others speaks of them', () => {
  expect(partsOf('mythos', 'M54').either).toContain(
    'Each human outside the Brig may move to the Galley.',
  );
  expect(partsOf('mythos', 'M09').fail).toContain(
    'Each human with at least 2 items must lose all but one of their items.',
  );
});

test('a roll that only hits high gives its lowest result', () => {
  expect(partsOf('waypoint', 'abandoned-depot').effect).toBe(
    'You may risk 3 passengers to roll the die: on 5 or more, gain 2 fuel.',
  );
});

test('brackets show where a branch ends', () => {
  const [food, fuel] = ['food', 'fuel'].map((resource) => ({ type: 'lose', resource, amount: 1 }));
  const may = (...effects) => describe([{ type: 'may', effects }]);
  expect(may({ type: 'roll', upTo: 4, low: [food, fuel] })).toBe(
    'You may roll the die: on 4 or less, lose 1 food and 1 fuel.',
  );
  expect(may({ type: 'roll', upTo: 4, low: [food] }, fuel)).toBe(
    'You may (roll the die: on 4 or less, lose 1 food), then lose 1 fuel.',
  );
});

test('a home-made card is found in its deck, and goes by its id without it', () => {
  const flute = { id: 'flute', name: 'Bone Flute', improves: 'will' };
  const source = { type: 'item', id: 'flute' };
  expect(cardFace(source, { cards: { items: [flute] } })).toEqual(cardFace(flute));
  expect(describe(source, { cards: { items: [flute] } })).toBe('Bone Flute');
  expect(cardFace(source)).toEqual({ name: 'flute', caption: '', parts: [] });
});

test.each([
  ['deck-3', 'Deck 3'],
  ['captains-cabin', 'Captain’s Cabin'],
  ['keeper', 'Keeper of the Tome'],
  ['jeanne', 'Jeanne Lafarge'],
  ['structural-lore', 'Structural Damage (lore)'],
])('%s is called %s', (id, name) => {
  expect(displayName(id)).toBe(name);
});

test.each([
  [
    { type: 'moved', seat: '1', from: 'deck-3', to: 'galley' },
    'Bo moves from Deck 3 to the Galley.',
  ],
  [
    { type: 'drew', seat: '2', skills: ['lore', 'lore', 'will'] },
    'Player 2 draws 2 lore and 1 will.',
  ],
  [{ type: 'drew', seat: '0', skills: ['lore'], cards: ['L3'] }, 'Al draws lore 3.'],
  [
    { type: 'rolled', for: 'test', face: 5, modifier: -2, result: 3 },
    'The die shows 5; with −2 the result is 3.',
  ],
  [{ type: 'tookBack', seat: '0' }, 'Al takes back a move.'],
  [{ kind: 'answerOffer', id: 4, from: '1', item: 'shotgun' }, 'Bo offers you Shotgun.'],
  [{ move: 'attack', args: { space: 'bridge', target: '1' } }, 'Attack Bo on the Bridge'],
  [
    { reason: 'food', winners: [], distance: 3, loyalties: [] },
    'The ship runs out of food. Nobody wins.',
  ],
  [{ type: 'gift', turn: 9, from: '0', to: '1', count: 1 }, 'Turn 9: Al gives Bo 1 loyalty card.'],
  [{ type: 'gift', turn: 9, from: '0', to: '1', cards: ['hybrid'] }, 'Turn 9: Al gives Bo Hybrid.'],
  [
    { type: 'deckCard', deck: 'waypoints', card: 'reef', depth: 0 },
    'Reef lies on top of the waypoint deck.',
  ],
  [
    { for: 'attack', attacker: 'deepOne', target: '0', space: 'galley', needs: 6 },
    'On 6 or more, a Deep One defeats Al in the Galley.',
  ],
  [{ type: 'feat', id: 'jamie' }, 'Arrest Order'],
  [SPACE_ACTIONS['chapel-retreat'], 'Move the ritual track back by 1.'],
  [[], 'Nothing happens.'],
])('describe tells its arguments apart (%#): $1', (thing, text) => {
  expect(describe(thing, { names: ['Al', 'Bo'] })).toBe(text);
});
