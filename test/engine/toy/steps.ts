/**
 * Raid, a toy that uses all of the engine. On a turn a seat takes steps (which can be taken back),
 * then plays a card from its secret hand. A raid attacks twice, and before each roll counts, every
 * seat with a luck token may secretly ask for a reroll. A scry peeks at the deck, and a toll asks
 * every seat for a sealed bid. The first seat to reach the goal wins at once.
 */
import { randomInt, shuffle } from '../../../src/engine/chance';
import { removeOne } from '../../../src/engine/lists';
import { clockwiseFrom, emit, emitSecret, makeFinal, nextSeat } from '../../../src/engine/state';
import { endGame, frameOf, unwindTo } from '../../../src/engine/steps';

export const KINDS = ['raid', 'scry', 'toll'];
export const COPIES = 6;
export const HITS_ON = 4;
const PASS = { move: 'react', args: { reroll: false } };
const REROLL = { move: 'react', args: { reroll: true } };

function score(state, seat) {
  state.points[seat] += 1;
  emit(state, { type: 'scored', seat });
  if (state.points[seat] >= state.goal) endGame(state, { winners: [seat], reason: 'goal' });
}

function refill(state) {
  if (state.deck.length === 0) state.deck = shuffle(state.chance, state.discards.splice(0));
}

function draw(state, seat) {
  refill(state);
  const card = state.deck.pop();
  state.hands[seat].push(card);
  makeFinal(state);
  emitSecret(state, [seat], { type: 'drew', seat, card }, { type: 'drew', seat });
}

const EFFECTS = {
  raid: (seat) => [
    { type: 'attack', seat },
    { type: 'attack', seat },
  ],
  scry: (seat) => [{ type: 'peek', seat }],
  toll: () => [{ type: 'bid' }],
};

export const steps = {
  turn: {
    run(state, { seat }) {
      state.current = seat;
      state.paces = 0;
      draw(state, seat);
      return [
        { type: 'act', seat },
        { type: 'turn', seat: nextSeat(state, seat) },
      ];
    },
  },
  act: {
    ask(state, { seat }) {
      const cards = KINDS.filter((card) => state.hands[seat].includes(card));
      const options = cards.map((card) => ({ move: 'playCard', args: { card } }));
      if (state.paces < 3) options.push({ move: 'pace', args: {} });
      return [{ seat, fields: { kind: 'act' }, options, secret: true }];
    },
    answer(state, step, { move, args }, seat) {
      if (move === 'pace') {
        state.paces += 1;
        emit(state, { type: 'paced', seat });
        return [step];
      }
      removeOne(state.hands[seat], args.card);
      makeFinal(state);
      emit(state, { type: 'played', seat, card: args.card });
      return [...EFFECTS[args.card](seat), { type: 'card', card: args.card }];
    },
  },
  card: {
    run(state, { card }) {
      state.discards.push(card);
      return [];
    },
  },
  attack: {
    run: (_state, { seat }) => [{ type: 'throw' }, { type: 'roll', seat, value: 0 }],
  },
  throw: {
    run(state) {
      const value = 1 + randomInt(state.chance, 6);
      frameOf(state, 'roll').value = value;
      emit(state, { type: 'rolled', value });
      return [{ type: 'window' }, { type: 'settled' }];
    },
  },
  window: {
    ask: (state) =>
      clockwiseFrom(state, state.current)
        .filter((seat) => state.luck[seat] > 0)
        .map((seat) => ({ seat, fields: { kind: 'react' }, options: [PASS, REROLL] })),
    answerAll(state, _step, answers) {
      const first = answers.find(({ choice }) => choice.args.reroll);
      if (!first) return [];
      state.luck[first.seat] -= 1;
      emit(state, { type: 'rerolled', seat: first.seat });
      unwindTo(state, 'roll');
      return [{ type: 'throw' }];
    },
  },
  settled: {
    run(state) {
      emit(state, { type: 'settled', card: frameOf(state, 'card').card });
      return [];
    },
  },
  roll: {
    run(state, { seat, value }) {
      if (value >= HITS_ON) {
        score(state, seat);
        emit(state, { type: 'cheered', seat });
      }
      return [];
    },
  },
  peek: {
    run(state, { seat }) {
      refill(state);
      state.peeked = state.deck.pop();
      return [{ type: 'place', seat }];
    },
  },
  place: {
    ask(state, { seat }) {
      const options = ['top', 'bottom'].map((where) => ({ move: 'place', args: { where } }));
      return [{ seat, fields: { kind: 'place', card: state.peeked }, options }];
    },
    answer(state, _step, { args }) {
      state.deck[args.where === 'top' ? 'push' : 'unshift'](state.peeked);
      state.peeked = null;
      return [];
    },
  },
  bid: {
    ask: (state) =>
      state.seats.map((seat) => {
        const from = state.hands[seat].toSorted();
        const pick = { key: 'cards', from, min: 0, max: Math.min(2, from.length) };
        const options = [{ move: 'bid', args: { cards: [] }, pick }];
        return { seat, fields: { kind: 'bid' }, options, secret: true };
      }),
    answerAll(state, _step, answers) {
      for (const { seat, choice } of answers) {
        const cards = choice.args.cards.toSorted();
        for (const card of cards) removeOne(state.hands[seat], card);
        state.discards.push(...cards);
        emit(state, { type: 'bid', seat, cards });
        if (cards.length === 2) score(state, seat);
      }
      return [];
    },
  },
};
