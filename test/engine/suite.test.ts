import { describe, expect, test } from 'vitest';
import { playCheckedGame, playRandomGames } from '../support/rules-suite';
import { checkWrongMoves } from '../support/wrong-moves';
import { ALL_CARDS, redealToy, toyRules } from './toy';

function cardsAreConserved({ deck, discards, hands, peeked, stack, outcome }) {
  if (outcome) return;
  const inPlay = stack.filter(({ type }) => type === 'card').map(({ card }) => card);
  const cards = [...deck, ...discards, ...hands.flat(), ...inPlay, ...(peeked ? [peeked] : [])];
  expect(cards.sort().join()).toBe(ALL_CARDS.join());
}

test('the toy game passes the suite, take-backs included', { timeout: 0 }, async () => {
  const seen = new Set();
  await playRandomGames({
    games: 24,
    deal: (number) => ({ rules: toyRules, table: { players: 2 + (number % 3) } }),
    steer: ({ prompt }, { moves }) =>
      moves.length % 2 ? prompt.options.find(({ move }) => move === 'takeBack') : undefined,
    invariants: cardsAreConserved,
    collect: (events) => events.forEach(({ type }) => seen.add(type)),
    redeal: redealToy,
    sampleEvery: 1,
  });
  expect([...seen]).toEqual(expect.arrayContaining(['rerolled', 'bid', 'tookBack', 'scored']));
});

test('wrong moves are refused at every kind of prompt', () => {
  const kinds = checkWrongMoves(toyRules, { players: 3, goal: 9 }, { runs: 120 });
  expect(kinds.sort()).toEqual(['act', 'bid', 'place', 'react']);
});

describe('the suite notices', () => {
  const table = { players: 3, seed: 'faults' };
  const afterApply = (change) => ({
    apply(state, seat, move) {
      const result = toyRules.apply(state, seat, move);
      return result.ok ? (change(result, move, state) ?? result) : result;
    },
  });
  const withFields = (result, fields) => ({ ok: true, state: { ...result.state, ...fields } });

  test.each([
    [
      'an offered option that is refused',
      afterApply((_, { move }) => (move === 'pace' ? { ok: false, code: 'no' } : undefined)),
      /pace .* was refused/,
    ],
    [
      'a changed input',
      afterApply((_, { move }, input) => void (move === 'playCard' && input.deck.reverse())),
      /changed their input/,
    ],
    [
      'undefined in the state',
      afterApply((result, { move }) =>
        move === 'playCard' ? withFields(result, { extra: undefined }) : undefined,
      ),
      /does not survive JSON/,
    ],
    [
      'a take-back that leaves a trace',
      afterApply((result, { move }) =>
        move === 'takeBack' ? withFields(result, { goal: 9 }) : undefined,
      ),
      /did not restore the table, at .goal/,
    ],
    [
      'a prompt id that is used again',
      afterApply((result, { move }) =>
        move === 'playCard' ? withFields(result, { asked: [0, 0, 0] }) : undefined,
      ),
      /follows prompt/,
    ],
    [
      'a sample that differs',
      { sample: (view, seed) => ({ ...toyRules.sample(view, seed), goal: 9 }) },
      /can tell a sample/,
    ],
    [
      'a phase that ctx cannot show',
      { flow: (state) => ({ ...toyRules.flow(state), active: { 0: 'act' } }) },
      /stages are not the prompts/,
    ],
  ])('%s', (_, fault, complaint) => {
    const play = () => playCheckedGame({ rules: { ...toyRules, ...fault }, table });
    expect(play).toThrow(complaint);
    expect(play).toThrow(/"seed":"faults"}, move \d+/);
  });

  test('a leak', () => {
    const view = (state, seat) => ({ ...toyRules.view(state, seat), top: state.deck[0] ?? null });
    const sample = (seen, seed) => ({ ...toyRules.sample(seen, seed), deck: [seen.top] });
    const rules = { ...toyRules, view, sample };
    expect(() => playCheckedGame({ rules, table }, { redeal: redealToy })).toThrow(
      /notices a redeal .* at .view.top/,
    );
  });

  test('a wrong move that is accepted', () => {
    const apply = (state, seat, move) =>
      toyRules.apply(state, seat, { ...move, args: { ...move?.args, prompt: undefined } });
    expect(() => checkWrongMoves({ ...toyRules, apply }, table)).toThrow(/Property failed/);
  });
});
