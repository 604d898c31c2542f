/**
 * Home-made decks for Unfathomable. Our cards resolve many effects at once, but a user's card may
 * put any of them behind a question, where it waits on the stack. These do.
 */
import { CHARACTERS, ITEMS, SPELLS, WAYPOINTS } from 'bgio-fathom/unfathomable';

const gain = (resource) => ({ type: 'gain', resource, amount: 1 });
const QUESTION = { type: 'choose', options: [[gain('food')], [gain('fuel')]] };
const later = (...effects) => [QUESTION, ...effects];

const PLAIN = `gainItem gainItem gainItem giveItem stealItem repair rescueNearby surface pushEach
  washOverboard recall dismissMonarch locusts useWeapon rebuildChaos studySpell cast castTop gate
  actNow spreadMisfortune depose discardThis`;

const effects = later(
  {
    type: 'skillCheck',
    target: 1,
    supporting: ['influence', 'lore', 'observation', 'strength'],
    pass: later({ type: 'perMargin', every: 5, effects: [gain('sanity')] }),
    fail: [],
  },
  { type: 'pickCharacter', among: 'otherHumans', effects: later({ type: 'showLoyalty' }) },
  { type: 'pickSpace', among: 'rooms', effects: later({ type: 'scatter' }) },
  { type: 'rollSpace', among: 'deck', effects: [{ type: 'spawn', count: 1, place: 'there' }] },
  { type: 'lose', resource: 'fuel', amount: 1 },
  { type: 'slip', times: 1 },
  { type: 'payRisk', count: 1, effects: [gain('souls')] },
  { type: 'moveMonarchs', to: 'deep' },
  { type: 'scout', deck: 'mythos', count: 2 },
  { type: 'pickItem', count: 2, rest: 'bottom' },
  { type: 'burn', deck: 'spells', count: 1 },
  ...PLAIN.split(/\s+/).map((type) => ({ type })),
  { type: 'defeatAll', victims: ['humans'], place: 'ship', countRoll: [gain('sanity')] },
);

const startingItems = Object.values(CHARACTERS).map(({ item }) => item);

export const SLOW_CARDS = {
  items: ITEMS.map((item) =>
    startingItems.includes(item.id)
      ? { id: item.id, name: item.name, action: { oncePerTurn: true, effects } }
      : item,
  ),
  spells: SPELLS.map((spell) => ({ ...spell, effects: later(...spell.effects) })),
  waypoints: [
    ...WAYPOINTS,
    { id: 'mirage', name: 'Mirage', distance: 2, effects: later({ type: 'replaceWaypoint' }) },
  ],
};
