/**
 * Home-made decks for Unfathomable. Our cards resolve many effects at once, but a user's card may
 * put any of them behind a question, where it waits on the stack. These do.
 */
import { CHARACTERS, ITEMS, SPELLS, WAYPOINTS } from 'bgio-fathom/unfathomable';
import chunk from 'lodash/chunk.js';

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

const PLAIN_ABYSS = `horrorIcon defeatMonster castOut driveOut sweepBack moveDeepOne banishNow
  dismissAlly removeAlly callAlly raiseAllies passengersOverboard recallPassenger movePassenger
  rescueAnywhere goInside gatherInGalley moveHuman freePrisoner emptyBrig takeTitle
  deposeKeeper freeAbility repairAnywhere providence attackTwo fireFlare orderAttack
  takeFromEach giveToEach loseRandomItem stowItem seekWeapon seekImprovement`;
const COUNTED_ABYSS = `showAllies freeUses burnAllies defeatTopAllies drawFromOne favour
  stackTreachery stealCards`;

const abyssEffects = [
  ...['activateHorror', 'repel'].map((type) => ({ type, horror: 'spirit' })),
  { type: 'spawnHorror', horror: 'shoggoth', place: 'galley' },
  { type: 'confrontHorror', upTo: 1, low: [gain('food')] },
  { type: 'defeatMonsters', most: 2, countRoll: [gain('food')] },
  { type: 'gatherDeepOnes', most: 1 },
  ...['spawnAlly', 'spawnPassenger'].map((type) => ({ type, count: 1, place: 'deck-1' })),
  { type: 'recruit', look: 2, spawn: 1, rest: 'bottom' },
  { type: 'pickOpenSpace', within: 'anywhere', effects: [gain('food')] },
  { type: 'pickHumanHere', effects: [gain('food')] },
  { type: 'pickByHand', holding: 'most', effects: [gain('food')] },
  { type: 'moveToward', goal: 'enemies' },
  { type: 'attackOnShip', bonus: 1 },
  { type: 'drawSkills', skills: ['lore'] },
  { type: 'conjureBoons', countRoll: [gain('food')] },
  { type: 'foreseeChaos', take: 2, giveBack: 1 },
  { type: 'goOutside', allies: true },
  { type: 'discardWorth', total: 3 },
  ...PLAIN_ABYSS.split(/\s+/).map((type) => ({ type })),
  ...COUNTED_ABYSS.split(/\s+/).map((type) => ({ type, count: 1 })),
];

const slowAbyss = chunk(abyssEffects, 16).map((each) => later(...each));

/** The same for From the Abyss. Its items hold all of its effects between them. */
export const SLOW_ABYSS_CARDS = {
  items: ITEMS.map(({ id, name }, n) => ({
    id,
    name,
    action: { oncePerTurn: true, effects: slowAbyss[n % slowAbyss.length] },
  })),
  waypoints: [
    ...WAYPOINTS,
    { id: 'gale', name: 'Gale', distance: 2, effects: later({ type: 'catchWind' }) },
  ],
};

/** A second improvement asks only among three, and a horror card waits only on a cursed draw. */
export const RARE_ABYSS_CARDS = {
  items: ITEMS.map(({ id, name }) => ({
    id,
    name,
    improves: 'lore',
    power: 'twoImprovements',
    action: { effects: [{ type: 'gainItem' }] },
  })),
  mythos: [...'abcdefghijklmnopqrst'].map((id, n) => ({
    id,
    name: id,
    crisis: {
      type: 'choice',
      chooser: 'currentPlayer',
      either: { effects: [n > 0 ? { type: 'keep' } : gain('food')] },
      or: { effects: Array(3).fill({ type: 'horrorIcon' }) },
    },
    activate: 'hydra',
    advance: 'travel',
    ...(n > 0 && { kept: { power: 'whispers' } }),
  })),
};
