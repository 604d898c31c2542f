/** The property that no wrong move, whatever its shape, does anything but get refused. */
import fc from 'fast-check';
import { dequal } from 'dequal/lite';
import { expect } from 'vitest';
import { checkPick } from '../../src/boardgame';
import { seatsOf } from '../../src/engine/state';
import { dealtClient, quietErrors } from './clients';
import { randomPlay } from './random-play';

const INHERITED = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'length'];
const LONG_TEXT = 'x'.repeat(200_000);

/** Made on demand and named, so that a report need not print them. */
const AWKWARD = {
  longText: () => LONG_TEXT,
  longList: () => Array(50_000).fill('x'),
  manyFields: () => Object.fromEntries(seatsOf(2000).map((key) => [key, 1])),
  deep: () => seatsOf(6000).reduce((inner) => ({ inner }), {}),
  unprintable: () => ({ toString: 1, valueOf: 1 }),
  ownPrototype: () => JSON.parse('{"__proto__":{"polluted":true}}'),
};

const junk = fc.oneof(
  fc.constantFrom(...INHERITED).map((value) => ({ value })),
  fc.constantFrom(...INHERITED).map((id) => ({ value: [id] })),
  fc.constantFrom(...Object.keys(AWKWARD)).map((awkward) => ({ awkward })),
  fc.anything({ maxDepth: 1 }).map((value) => ({ value })),
);
const valueOf = ({ awkward, value }) => (awkward ? AWKWARD[awkward]() : value);
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function isOffered(options, move, key, value) {
  return options.some(
    (option) =>
      option.move === move &&
      (option.pick?.key === key
        ? checkPick(option.pick, value) === null
        : dequal(option.args[key], value)),
  );
}

/** Each spoils a legal move in one way, or gives nothing where that would leave it legal. */
const SPOILERS = {
  otherSeat: ({ seat, seats, option }, n) => {
    const others = seats.filter((other) => other !== seat);
    return others.length > 0 && { ...option, seat: others[n % others.length] };
  },
  noSeat: ({ option }, n) => ({ ...option, seat: [...INHERITED, '99', '-1', '00', '0 '][n % 9] }),
  oldPrompt: ({ option, seats }, n) => ({
    ...option,
    args: { ...option.args, prompt: option.args.prompt - 1 - (n % (2 * seats.length)) },
  }),
  mistyped: ({ option, options }, n, value) => {
    const keys = Object.keys(option.args);
    const key = keys[n % keys.length];
    if (value === undefined || isOffered(options, option.move, key, value)) return false;
    return { ...option, args: { ...option.args, [key]: value } };
  },
  unknownField: ({ option }, n, value) => ({
    ...option,
    args: { ...option.args, [[...INHERITED, 'unknown', LONG_TEXT][n % 7]]: value ?? null },
  }),
  junkArgument: ({ option }, _n, value) => {
    const legal = value === undefined || (isObject(value) && Object.keys(value).length === 0);
    return !legal && { ...option, args: value };
  },
  unknownName: ({ option }, n) => ({ ...option, move: [...INHERITED, '', LONG_TEXT][n % 7] }),
  notOffered: ({ option, options, rules }, n) => {
    const names = [...rules.moves, 'start'].filter((name) => !options.some((o) => o.move === name));
    return { move: names[n % names.length], args: option.args };
  },
};

function expectRefused(rules, state, seat, move) {
  const result = rules.apply(state, seat, move);
  expect(result.ok).toBe(false);
  expect(result.code).toMatch(/^[a-z][A-Za-z]+$/);
  expect(result.message).toMatch(/^[^]{5,400}$/);
}

function expectNoChange(client, seat, { move, args }) {
  const before = client.store.getState();
  const logged = client.log.length;
  // The raw action, as `client.moves` has no entry for an unknown name.
  client.store.dispatch({
    type: 'MAKE_MOVE',
    payload: { type: move, args: [args], playerID: seat },
  });
  const after = client.store.getState();
  expect(after.G === before.G && after.ctx === before.ctx, 'G and ctx stay').toBe(true);
  expect([after._stateID, client.log.length]).toEqual([before._stateID, logged]);
}

function tryWrongMoves(rules, client, seats, { state, seat }, parameters) {
  const { options } = rules.view(state, seat).prompt;
  const before = JSON.stringify(state);
  const spoilers = fc.constantFrom(...Object.keys(SPOILERS));
  const property = fc.property(spoilers, fc.nat(999), fc.nat(999), junk, (how, which, n, bad) => {
    const { move, args } = options[which % options.length];
    const value = valueOf(bad);
    const wrong = SPOILERS[how]({ rules, seat, seats, options, option: { move, args } }, n, value);
    fc.pre(Boolean(wrong));
    const { seat: sender = seat, ...sent } = wrong;
    expectRefused(rules, state, sender, sent);
    expectRefused(rules, state, seat, value);
    expectNoChange(client, sender, sent);
  });
  fc.assert(property, parameters);
  expect(JSON.stringify(state) === before, 'the state stays').toBe(true);
  expect({}.polluted).toBeUndefined();
}

/**
 * Plays one random game, and sends wrong moves to `rules.apply` and through a client: `runs` of them
 * at the first prompt of each kind, and at every `every`th prompt. Returns the kinds that it met.
 */
export function checkWrongMoves(rules, table, { runs = 25, every = 25 } = {}) {
  const seeded = { seed: 'wrong moves', ...table };
  const seats = seatsOf(table.players);
  const client = dealtClient(rules, seeded);
  const kinds = new Set();
  const errors = quietErrors();
  try {
    let count = 0;
    for (const turn of randomPlay(rules, rules.setup(seeded), seeded.seed)) {
      const { kind } = rules.view(turn.state, turn.seat).prompt;
      if (++count % every === 0 || !kinds.has(kind)) {
        tryWrongMoves(rules, client, seats, turn, { numRuns: runs, seed: count });
      }
      kinds.add(kind);
      client.updatePlayerID(turn.seat);
      client.moves[turn.move.move](turn.move.args);
    }
    expect(client.getState().ctx.gameover).toBeDefined();
  } finally {
    errors.mockRestore();
    client.stop();
  }
  return [...kinds];
}
