import { klona } from 'klona/json';
import * as z from 'zod/mini';
import { shuffle } from '../../../src/engine/chance';
import { defineRules } from '../../../src/engine/define-rules';
import { repeat, without } from '../../../src/engine/lists';
import { parseOrThrow, wholeNumber } from '../../../src/engine/parse';
import { copyCore, createCore, seatsOf } from '../../../src/engine/state';
import { findFrame } from '../../../src/engine/steps';
import { COPIES, KINDS, steps } from './steps';

export const ALL_CARDS = KINDS.flatMap((card) => repeat(card, COPIES));

const tableSchema = z.strictObject({
  players: wholeNumber(2, 4),
  seed: z.optional(z.string()),
  goal: z._default(wholeNumber(1, 9), 4),
  luck: z._default(wholeNumber(0, 9), 2),
});

const words = ({ text, ...thing }) => Object.values(thing).flat().join(' ');
const texts = {
  event: words,
  prompt: (fields) => `${words(fields)}?`,
  option: ({ move, args }) => words({ move, ...args }),
  pickItem: (_option, id) => `a ${id}`,
  outcome: ({ winners }) => `Seat ${winners} wins.`,
};

const openPart = ({ goal, current, paces, points, luck, discards }) =>
  klona({ goal, current, paces, points, luck, discards });

function bareTable({ players, goal, luck }) {
  const each = (value) => repeat(value, players);
  return { goal, current: '0', paces: 0, points: each(0), luck: each(luck), discards: [] };
}

export const toyMachine = {
  steps,
  copy: (state) => ({
    ...copyCore(state),
    ...openPart(state),
    hands: klona(state.hands),
    deck: [...state.deck],
    peeked: state.peeked,
  }),
};

export const toyDefinition = {
  name: 'raid',
  minPlayers: 2,
  maxPlayers: 4,
  stages: {
    phases: { setup: ['start'], acting: ['act', 'place', 'bid'], rolling: ['react'] },
    moves: {
      start: ['start'],
      act: ['pace', 'playCard'],
      react: ['react'],
      place: ['place'],
      bid: ['bid'],
    },
  },
  factoryOnly: ['luck'],
  cardSets: ['toy'],
  machine: toyMachine,
  readTable: (input) => parseOrThrow(tableSchema, input, 'Bad table'),
  deal(table) {
    const core = createCore(table.players, 'toy', table.seed);
    const deck = shuffle(core.chance, [...ALL_CARDS]);
    const hands = core.seats.map(() => deck.splice(0, 2));
    const stack = [{ type: 'turn', seat: '0' }];
    return { ...core, stack, ...bareTable(table), hands, deck, peeked: null };
  },
  phase: (state) => (findFrame(state, 'roll') ? 'rolling' : 'acting'),
  current: (state) => state.current,
  view: (state, seat) => ({
    ...openPart(state),
    hand: seat === null ? null : state.hands[seat].toSorted(),
    handSizes: state.hands.map((hand) => hand.length),
  }),
  preview: (table, seat) => ({
    ...bareTable(table),
    hand: seat === null ? null : [],
    handSizes: seatsOf(table.players).map(() => 0),
  }),
  resume: (state) => ({ peeking: state.peeked !== null }),
  sample(view, { peeking }, core) {
    const inPlay = core.stack.filter(({ type }) => type === 'card').map(({ card }) => card);
    const seen = view.prompt?.card;
    const known = [...view.discards, ...inPlay, ...(view.hand ?? []), ...(seen ? [seen] : [])];
    const deck = shuffle(core.chance, without(ALL_CARDS, known));
    const hands = view.handSizes.map((size, n) =>
      String(n) === view.seat ? [...view.hand] : deck.splice(0, size),
    );
    const peeked = peeking ? (seen ?? deck.pop()) : null;
    return { ...core, ...openPart(view), hands, deck, peeked };
  },
  texts: () => texts,
};

export const toyRules = defineRules(toyDefinition);

/** A new game in which seat 0 is to act, with the given fields in place of the dealt ones. */
export function toyPosition({ players = 3, seed = 'toy', ...fields } = {}) {
  return { ...toyRules.setup({ players, seed }), events: [], ...fields };
}

/** Deals anew all that a seat may not know: other hands and peeks, the deck, chance, answers. */
export function redealToy(state, seat, chance) {
  const others = state.seats.filter((other) => other !== seat);
  const hidesPeek = state.peeked !== null && state.current !== seat;
  const hidden = [...state.deck, ...others.flatMap((other) => state.hands[other])];
  const deck = shuffle(chance, hidesPeek ? [...hidden, state.peeked] : hidden);
  for (const other of others) state.hands[other] = deck.splice(0, state.hands[other].length);
  if (hidesPeek) state.peeked = deck.pop();
  for (const answer of state.sealed) if (answer.seat !== seat) answer.choice = { move: 'other' };
  for (const { secret } of state.events) {
    if (secret && !secret.seats.includes(seat)) secret.fact = { type: 'other' };
  }
  return { ...state, deck, chance: createCore(1, 'toy', 'another key').chance };
}
