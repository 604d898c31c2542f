import { describe, expect, test } from 'vitest';
import { createChance, randomInt } from '../../src/engine/chance';
import { defineRules } from '../../src/engine/define-rules';
import { customSetId } from '../../src/engine/card-sets';
import { randomPlay } from '../support/random-play';
import { tableOf } from '../support/table';
import { toyDefinition, toyMachine, toyPosition, toyRules } from './toy';

const HANDS = [
  ['raid', 'scry', 'toll'],
  ['raid', 'raid'],
  ['scry', 'toll'],
];
const toyTable = (fields) => tableOf(toyRules, toyPosition({ hands: HANDS, ...fields }));
const types = (events) => events.map(({ type }) => type);

/** A generator whose next throws of the die are these. */
function rolling(...values) {
  for (let n = 0; ; n++) {
    const chance = createChance(`dice ${n}`);
    if (values.every((value) => 1 + randomInt(chance, 6) === value)) {
      return createChance(`dice ${n}`);
    }
  }
}

/** The toy with some of its steps replaced. */
const withSteps = (steps) =>
  defineRules({
    ...toyDefinition,
    machine: { ...toyMachine, steps: { ...toyMachine.steps, ...steps } },
  });

describe('frames', () => {
  test('a reroll inside an attack inside a card changes that roll alone', () => {
    const table = toyTable({ luck: [0, 1, 0], chance: rolling(1, 6, 2) });
    const [raider, friend] = table;
    raider.playCard({ card: 'raid' });
    expect(table.flow).toEqual({ phase: 'rolling', current: '0', active: { 1: 'react' } });
    friend.react({ reroll: true });

    expect(table.events.map(({ text }) => text)).toEqual([
      'played 0 raid',
      'rolled 1',
      'rerolled 1',
      'rolled 6',
      'settled raid',
      'scored 0',
      'cheered 0',
      'rolled 2',
      'settled raid',
      'drew 1',
    ]);
    expect(raider.view).toMatchObject({ points: [1, 0, 0], discards: ['raid'] });
  });

  test('the game ends in the middle of a step, and nothing that was pending happens', () => {
    const table = toyTable({ goal: 1, luck: [0, 0, 0], chance: rolling(5) });
    table[0].playCard({ card: 'raid' });

    expect(types(table.events)).toEqual(['played', 'rolled', 'settled', 'scored']);
    expect(table.outcome).toEqual({ winners: ['0'], reason: 'goal' });
    expect(table[0].view).toMatchObject({ prompt: null, waitingOn: [], hint: 'Seat 0 wins.' });
    expect(table.state.stack).toEqual([]);
    expect(table[0].refused('takeBack').code).toBe('gameOver');
  });
});

describe('sealed answers', () => {
  const BIDS = [['raid'], ['raid', 'raid'], []];
  function bidInOrder(order) {
    const table = toyTable();
    table[0].playCard({ card: 'toll' });
    for (const seat of order) table[seat].bid({ cards: BIDS[seat] });
    return table;
  }

  test('three seats are asked at once, and each keeps its prompt until it answers', () => {
    const before = bidInOrder([]);
    const after = bidInOrder([1]);
    expect(before.waitingOn).toEqual(['0', '1', '2']);
    expect(after.waitingOn).toEqual(['0', '2']);
    expect(after[2].prompt).toEqual(before[2].prompt);
    expect(after[1].refused('bid', { cards: [] }).code).toBe('notYourTurn');
  });

  test('an answer shows in no other view until all are in', () => {
    const [bold, meek] = [bidInOrder([1]), bidInOrder([])];
    meek[1].bid({ cards: [] });
    expect(bold[0].view).toEqual(meek[0].view);
    expect(bold.spectator.view).toEqual(meek.spectator.view);
  });

  test('the order of arrival leaves no trace', () => {
    const states = ['012', '021', '102', '120', '201', '210'].map((order) =>
      JSON.stringify(bidInOrder(order).state),
    );
    expect(new Set(states).size).toBe(1);
    expect(bidInOrder('210')[0].view.points).toEqual([0, 1, 0]);
  });

  test('a sample keeps the seat’s own answer, and makes up the others', () => {
    const table = bidInOrder([0, 1]);
    const bidsOf = (seed) => {
      const sampled = tableOf(toyRules, toyRules.sample(table[1].view, seed));
      sampled[2].bid({ cards: [] });
      return sampled.spectator.eventsOf('bid').map(({ cards }) => cards.join());
    };
    const bids = [...'abcdefgh'].map(bidsOf);
    expect(new Set(bids.map((each) => each[1]))).toEqual(new Set(['raid,raid']));
    expect(new Set(bids.map((each) => each[0])).size).toBeGreaterThan(1);
  });
});

describe('secrets', () => {
  test('a peek shows in one seat’s prompt, and a sample for that seat keeps the card', () => {
    const table = toyTable({ deck: ['raid', 'raid', 'toll'] });
    const [seer, other] = table;
    seer.playCard({ card: 'scry' });

    expect(seer.prompt).toMatchObject({ kind: 'place', card: 'toll' });
    const peeks = ({ view }) =>
      new Set([...'abcdefgh'].map((s) => toyRules.sample(view, s).peeked));
    expect(peeks(seer)).toEqual(new Set(['toll']));
    expect(peeks(other).size).toBeGreaterThan(1);
  });

  test('an event has its private form for its seats, and its open form for the rest', () => {
    const table = toyTable({ deck: ['raid', 'toll'] });
    table[0].playCard({ card: 'scry' }).place({ where: 'top' });
    const open = { type: 'drew', seat: '1', text: 'drew 1' };

    expect(table[1].view.events).toEqual([{ ...open, card: 'toll', text: 'drew 1 toll' }]);
    expect(table[0].view.events).toEqual([open]);
    expect(toyRules.openEvents(table.state)).toEqual([open]);
  });

  test.each(['7', 'null', '__proto__', undefined])('the viewer %s is a spectator', (viewer) => {
    const state = toyPosition();
    expect(toyRules.view(state, viewer)).toEqual(toyRules.view(state, null));
  });

  test('a question with one answer is skipped, unless that would tell a secret', () => {
    const ask = (secret) => ({
      ...toyMachine.steps.place,
      ask: (_state, { seat }) => {
        const options = [{ move: 'place', args: { where: 'top' } }];
        return [{ seat, fields: { kind: 'place' }, options, secret }];
      },
    });
    const askedAfterScry = (secret) => {
      const table = tableOf(withSteps({ place: ask(secret) }), toyPosition({ hands: HANDS }));
      table[0].playCard({ card: 'scry' });
      return table.flow.active;
    };
    expect(askedAfterScry(false)).toEqual({ 1: 'act' });
    expect(askedAfterScry(true)).toEqual({ 0: 'place' });
  });
});

describe('take-backs', () => {
  test('go back one move at a time, each to a prompt with a new id', () => {
    const [seat] = toyTable();
    const ids = [seat.prompt.id];
    for (const move of ['pace', 'pace', 'takeBack', 'pace', 'takeBack']) {
      ids.push(seat[move]().prompt.id);
    }
    expect(ids).toEqual([3, 6, 9, 12, 15, 18]);
    expect(seat.view.paces).toBe(1);
    expect(seat.view.events).toEqual([
      { type: 'tookBack', seat: '0', text: 'Player 0 takes back a move.' },
    ]);
    expect(seat.takeBack().view.paces).toBe(0);
    expect(seat.refused('takeBack').code).toBe('notOffered');
  });

  test('a double click takes back one move', () => {
    const [seat] = toyTable();
    const option = seat.pace().pace().option('takeBack');
    expect(seat.take(option).refused('takeBack', option.args).code).toBe('stalePrompt');
  });

  test('do not reach past a move that the game made final', () => {
    const [seat] = toyTable();
    expect(seat.pace().playCard({ card: 'scry' }).canTakeBack()).toBe(false);
  });

  test.each([
    ['a use of chance', (state, step) => (randomInt(state.chance, 6), [step])],
    ['a prompt to another seat', (_state, step) => [{ ...step, seat: '1' }]],
  ])('do not reach past %s', (_, answer) => {
    const rules = withSteps({ act: { ...toyMachine.steps.act, answer } });
    const table = tableOf(rules, toyPosition());
    table[0].pace();
    expect(table.map((seat) => seat.canTakeBack())).toEqual([false, false, false]);
  });

  test('are offered only where the game allows them', () => {
    const rules = defineRules({ ...toyDefinition, allowsTakeBack: ({ paces }) => paces > 0 });
    const [seat] = tableOf(rules, toyPosition());
    expect(seat.pace().canTakeBack()).toBe(false);
    expect(seat.pace().takeBack().canTakeBack()).toBe(false);
  });

  test('are offered by a sample, where they undo nothing', () => {
    const { view } = toyTable()[0].pace();
    const [seat] = tableOf(toyRules, toyRules.sample(view, 'any'));
    expect(seat.takeBack().view.paces).toBe(1);
  });
});

describe('refusals', () => {
  test.each([
    ['1', 'pace', {}, 'notYourTurn', 'waits on seat 0'],
    ['9', 'pace', {}, 'notASeat', "'0' to '2'"],
    ['0', 'fly', {}, 'unknownMove', '"fly"'],
    ['0', 'bid', {}, 'notOffered', 'You can: playCard, pace'],
    ['0', 'pace', { prompt: 4 }, 'stalePrompt', 'no longer open'],
    ['0', 'pace', { far: true }, 'badArguments', 'no field "far"'],
    ['0', 'playCard', {}, 'badArguments', 'needs the field "card"'],
    ['0', 'playCard', { card: 'ace' }, 'notOffered', '{"card":"raid"}'],
  ])('seat %s, %s %j: %s', (seat, move, args, code, words) => {
    const result = toyRules.apply(toyPosition({ hands: HANDS }), seat, { move, args });
    expect(result).toEqual({ ok: false, code, message: expect.stringContaining(words) });
  });

  test('a bad selection is refused in the pick’s own labels', () => {
    const table = toyTable();
    table[0].playCard({ card: 'toll' });
    expect(table[2].refused('bid', { cards: ['scry', 'scry'] })).toEqual({
      code: 'notInPick',
      message: 'You picked a scry more often than it is offered.',
    });
  });

  test('a bad table is an error that names each field and its range', () => {
    expect(() => toyRules.setup({ players: 5, goal: 1.5 })).toThrow(
      'players: must be a whole number from 2 to 4; goal: must be a whole number from 1 to 9',
    );
  });
});

describe('stored states', () => {
  test.each([
    [{ format: 2, stack: null }, 'unknownFormat', 'format 2'],
    [{ cardSet: 'custom-1' }, 'unknownCardSet', 'custom-1'],
  ])('%j gives a refusal and a view that name it', (fields, code, words) => {
    const state = toyPosition(fields);
    const refusal = { ok: false, code, message: expect.stringContaining(words) };
    expect(toyRules.migrate(state)).toEqual(refusal);
    expect(toyRules.apply(state, '0', { move: 'pace', args: {} })).toEqual(refusal);
    expect(toyRules.view(state, '0')).toMatchObject({ hint: refusal.message, prompt: null });
    expect(toyRules.flow(state).active).toEqual({});
    expect([toyRules.waitingOn(state), toyRules.openEvents(state)]).toEqual([[], []]);
  });

  test('a custom set’s id depends on its records, not on the order of their fields', () => {
    expect(customSetId([{ a: 1, b: 2 }])).toBe(customSetId([{ b: 2, a: 1 }]));
    expect(customSetId([{ a: 1, b: 2 }])).not.toBe(customSetId([{ a: 2, b: 1 }]));
  });
});

describe('a faulty game is an error that names the step', () => {
  test.each([
    [{ run: (_state, step) => [step] }, 'turn is part of a loop'],
    [{ run: () => [{ type: 'nap' }] }, 'No rule knows the step nap'],
    [{ ask: () => [{ seat: '0', fields: { kind: 'none' }, options: [] }] }, 'turn offers nothing'],
  ])('%#', (turn, message) => {
    expect(() => withSteps({ turn }).setup({ players: 2 })).toThrow(message);
  });
});

test('a playout plays the same game as apply, and leaves its start alone', () => {
  const start = toyRules.setup({ players: 4, seed: 'in place' });
  const before = JSON.stringify(start);
  const playout = toyRules.playout(start);
  for (const { seat, move, next } of randomPlay(toyRules, start, 'in place')) {
    playout.play(seat, move);
    const { events, reversible, checkpoint, sealed, ...table } = next;
    expect(playout.state).toMatchObject(table);
  }
  expect(playout.asked).toEqual([]);
  expect(JSON.stringify(start)).toBe(before);
});
