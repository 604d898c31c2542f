import { unfathomablePosition, unfathomableRulesFor } from 'bgio-fathom/testing';
import { SPACES } from 'bgio-fathom/unfathomable';
import { tableOf } from '../support/table';

/** Those whose abilities never open a window or change a draw come first. */
const BYSTANDERS = ['jamie', 'william', 'ishmael', 'samira', 'arjun', 'keilani'];

/** A mythos card whose crisis does nothing on its first side, with the fields that a test gives it. */
export function mythos(id, fields = {}) {
  const or = { effects: [{ type: 'lose', resource: 'food', amount: 1 }] };
  const crisis = { type: 'choice', chooser: 'currentPlayer', either: { effects: [] }, or };
  return { id, name: id, activate: 'dagon', advance: 'ritual', crisis, ...fields };
}

/** Waypoints that do nothing, named for their distance: `two-a`, `three-b`, `four-c`. */
export const CALM_SEAS = ['two', 'three', 'four'].flatMap((word, n) =>
  [...'abcd'].map((letter) => {
    const id = `${word}-${letter}`;
    return { id, name: id, distance: n + 2, effects: [] };
  }),
);

function seatAll(players) {
  const specs = typeof players === 'number' ? Array.from({ length: players }, () => ({})) : players;
  const all = [...specs, {}, {}, {}].slice(0, Math.max(3, specs.length));
  const free = BYSTANDERS.filter((id) => !all.some(({ character }) => character === id));
  return all.map(({ character = free.shift(), ...spec }) => ({
    character,
    space: 'cargo-hold',
    hand: [],
    items: [],
    feat: false,
    ...spec,
  }));
}

/** The seat's own ways to play and to look, beside those of every game. */
function seatWords(driver, table) {
  return {
    get me() {
      return driver.view.players[driver.seat];
    },
    get hand() {
      return driver.view.hand;
    },
    pass: () => driver.react({ use: 'pass' }),
    add: (...cards) => driver.contribute({ cards }),
    /** Reacts, while all others in the round pass. */
    reactAlone(reaction) {
      for (const other of table.waiting) if (other !== driver) other.pass();
      return driver.react(reaction);
    },
  };
}

const countsOf = (view, piece) =>
  Object.fromEntries(
    SPACES.map((space) => [space, view.spaces[space][piece]]).filter(([, count]) => count),
  );

/** Seats drivers at a state. See `tableAt`. */
export function tableFrom(state) {
  const table = tableOf(unfathomableRulesFor(state), state, seatWords);
  const asked = (kind) => table.waiting.find(({ prompt }) => prompt.kind === kind);
  return Object.defineProperties(table, {
    view: { get: () => table.spectator.view },
    /** Pieces by space, without the empty ones. */
    deepOnes: { get: () => countsOf(table.view, 'deepOnes') },
    passengers: { get: () => countsOf(table.view, 'passengers') },
    damage: { get: () => countsOf(table.view, 'damage') },
    spaces: { get: () => table.view.players.map(({ space }) => space) },
    eventsOf: { value: (type) => table.spectator.eventsOf(type) },
    /** Everyone passes in every window, and adds nothing to a check, until something else is asked. */
    passAll: {
      value() {
        while (asked('react') ?? asked('contribute')) {
          if (asked('react')) asked('react').pass();
          else asked('contribute').add();
        }
        return table;
      },
    },
  });
}

/**
 * A position with nothing in it but what the spec names: an empty sea and deck, and at least three
 * seats, each in the Cargo Hold with no card, item or feat. Only seats that can react are asked.
 * The waypoints of `CALM_SEAS` are in the deck too.
 */
export function tableAt({ players = 3, extraCards, ...spec } = {}) {
  return tableFrom(
    unfathomablePosition({
      reactions: 'fast',
      deepOnes: {},
      passengers: {},
      players: seatAll(players),
      extraCards: { waypoints: CALM_SEAS, ...extraCards },
      ...spec,
    }),
  );
}

/** The table once the current player has begun these effects, as their first action. */
export function resolve(effects, { players = [], current = '0', extraCards, ...spec } = {}) {
  const charm = { id: 'charm', name: 'Charm', action: { effects } };
  const seats = seatAll(players);
  seats[current].items = [...seats[current].items, charm.id];
  const table = tableAt({
    players: seats,
    current,
    extraCards: { items: [charm], ...extraCards },
    ...spec,
  });
  table[current].take('use item charm');
  return table;
}

/** The table once the current player has drawn this mythos card: an id, or a made-up record. */
export function facing(card, { decks, extraCards, ...spec } = {}) {
  return tableAt({
    step: 'mythos',
    extraCards: { ...(card.id && { mythos: [card] }), ...extraCards },
    decks: { ...decks, mythos: [card.id ?? card, ...(decks?.mythos ?? [])] },
    ...spec,
  });
}

export const lose = (resource, amount = 1) => ({ type: 'lose', resource, amount });
export const gain = (resource, amount = 1) => ({ type: 'gain', resource, amount });
export const advance = (track, steps = 1) => ({ type: 'advance', track, steps });
export const icon = (name) => ({ type: 'activate', icon: name });
