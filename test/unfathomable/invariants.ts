import assert from 'node:assert/strict';
import { cardSetOf } from '../../src/games/unfathomable/rules/card-set';

const times = (count, item) => Array.from({ length: count }, () => item);
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

const VALUES = [...times(7, 1), ...times(5, 2), ...times(4, 3), ...times(3, 4), ...times(2, 5)];
const SKILL_CARDS = [...'ILOSWT'].flatMap((initial) => VALUES.map((value) => initial + value));
const ABYSS_SKILL_CARDS = [...'ILOSWTB'].flatMap((initial) =>
  [0, ...VALUES, 6].map((value) => initial + value),
);
const FACES = [...times(5, 'soul'), 'twoSouls', 'soulAndSanity', 'blank', 'blank'];
const REPAIRS = ['influence', 'lore', 'observation', 'strength', 'will', 'any'];
const DAMAGE = [
  ...REPAIRS.map((skill) => `structural-${skill}`),
  'fuel-leak',
  'flooded-food-stores',
  'fleeing-passengers',
];

/** `I`, `L`, ... of a skill type: the first letter of its cards' ids. */
export const initialOf = (type) => type[0].toUpperCase();

function assertAll(found, all, what) {
  assert.equal(found.toSorted().join(), all.toSorted().join(), `The ${what} do not add up.`);
}

function checkNamedCards(state, deck) {
  const cardsOf = (slots) => slots.map(({ card }) => card);
  const found = [
    ...cardsOf(state.decks[deck]),
    ...cardsOf(state.burned[deck]),
    ...state.gone[deck],
    ...(state.looking?.deck === deck ? state.looking.cards : []),
    ...(deck === 'waypoints' ? state.waypoints : state.players.flatMap((player) => player[deck])),
    ...(deck === 'mythos' ? [...state.mythosDiscards, ...state.inPlay.mythos] : []),
  ];
  const all = cardSetOf(state).cards[deck].flatMap(({ id, copies = 1 }) => times(copies, id));
  assertAll(found, all, deck);
}

function checkAllies({ open, allyDeck, burnedAllies, peek }) {
  const placed = [...allyDeck, ...open.allies, ...open.heldAllies].map(({ ally }) => ally);
  const all = [...placed, ...burnedAllies, ...open.goneAllies, ...(peek?.allies ?? [])];
  assert.deepEqual([all.length, new Set(all).size], [12, 12], 'The allies do not add up.');
  for (const { ally, space } of open.allies)
    assert(!/water|brig$|sick/.test(space), `${ally} is in ${space}.`);
  for (const [horror, space] of Object.entries(open.horrors)) {
    const allowed = horror === 'tendril' ? /^(water|null)/.test(space) : !/brig$|sick/.test(space);
    assert(allowed, `${horror} is in ${space}.`);
  }
}

/** U1-U3: every card, figure and token is in exactly one place. */
export function checkConserved(state) {
  const { players, inPlay, gone } = state;
  const piles = [state.skillDecks, state.skillDiscards].flatMap(Object.values).flat();
  const held = players.flatMap(({ hand }) => hand);
  const skills = [...piles, ...held, ...state.chaos, ...state.pile, ...inPlay.skills];
  const abyss = state.expansions?.fromTheAbyss;
  if (abyss) checkAllies(abyss);
  assertAll(skills, abyss ? ABYSS_SKILL_CARDS : SKILL_CARDS, 'skill cards');
  for (const deck of ['mythos', 'items', 'spells', 'waypoints']) checkNamedCards(state, deck);
  const placed = Object.values(state.damage).filter(Boolean);
  assertAll(
    [...state.damageDeck, ...placed, ...inPlay.damage, ...gone.damage],
    abyss ? [...DAMAGE, 'structural-minor', 'false-alarm'] : DAMAGE,
    'damage',
  );
  assertAll([...state.passengerFaces, ...gone.passengers], FACES, 'passengers');
  assert.equal(sum(state.passengers), state.passengerFaces.length);
  assert.equal(sum(state.deepOnes), 20);

  const dealt = players.flatMap((p) => [p.loyalty, p.passing ?? [], p.revealed ?? []].flat());
  const kinds = Object.entries(state.settings.loyaltyDeck);
  const loyalty = kinds.flatMap(([kind, count]) => times(count, kind));
  assertAll([...dealt, ...state.loyaltyDeck], loyalty, 'loyalty cards');
}

/** U4, U7, U12, U118, U136, and that "may hold" is never too low. */
export function checkLimits(state) {
  const { deepOnes, passengers, players } = state;
  for (const dial of Object.values(state.dials)) assert(dial <= 10 && (dial > 0 || state.outcome));
  for (const track of Object.values(state.tracks)) assert(track >= 0 && track <= 4);
  for (const count of [deepOnes, passengers].flatMap(Object.values)) assert(count >= 0);
  assert.equal(deepOnes['sick-bay'] + deepOnes.brig, 0);
  for (const [place, count] of Object.entries(passengers)) {
    const allowed = state.expansions ? /^(deck-|water-|supply)/ : /^(deck-|supply)/;
    assert(count === 0 || allowed.test(place), `A passenger is in ${place}.`);
  }
  for (const { seat, space, hand, mayHold, revealed } of players) {
    assert(!space.startsWith('water'), `Seat ${seat} is in the water.`);
    assert(
      revealed || state.expansions || mayHold.treachery === 0,
      `Seat ${seat} may hold treachery.`,
    );
    for (const [type, most] of Object.entries(mayHold)) {
      const count = hand.filter((card) => card[0] === initialOf(type)).length;
      assert(
        count <= most && most <= hand.length,
        `Seat ${seat} holds ${count} of ${most} ${type}.`,
      );
    }
    const revealing = state.outcome || state.stack.some(({ type }) => type === 'shedHumanity');
    assert(!revealed || revealing || !Object.values(state.titles).includes(seat));
  }
}
