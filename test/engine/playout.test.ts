import { createFinspanRules, finspanRules } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { describe, expect, test } from 'vitest';
import { randomPlay } from '../support/random-play';

const json = (value) => JSON.parse(JSON.stringify(value));

/** A playout has no events and no take-backs. */
function bare({ hint, events, prompt, resume, ...table }) {
  const options = prompt?.options.filter(({ move }) => move !== 'takeBack');
  return json({ ...table, options, stack: resume.stack });
}

describe.each([
  ['Finspan', finspanRules, 1],
  ['Sharks & Reefs', createFinspanRules({ expansions: [sharksAndReefs] }), 1],
  ['Unfathomable', unfathomableRules, 4],
])('a playout of %s', (_, rules, games) => {
  const deal = (seed) => rules.setup({ players: 3, seed });

  test('plays as apply does, given the moves of a view, and leaves its start alone', () => {
    for (let n = 0; n < games; n++) {
      const start = deal(`same ${n}`);
      const before = JSON.stringify(start);
      const game = rules.playout(start);
      for (const { seat, move, next } of randomPlay(rules, start, `same ${n}`)) {
        game.play(seat, move);
        expect(game.asked.map((each) => each.seat)).toEqual(rules.waitingOn(next));
        expect(bare(game.view(seat))).toEqual(bare(rules.view(next, seat)));
        expect(game.outcome).toEqual(rules.outcome(next));
      }
      expect(game.outcome.winners).toBeDefined();
      expect(JSON.stringify(start)).toBe(before);
    }
  });

  test('lists only options that apply takes as they stand', () => {
    const game = rules.playout(deal('legal'));
    for (let n = 0; game.asked.length > 0 && n < 60; n++) {
      const { seat, options } = game.asked[0];
      const refused = options.filter((option) => !rules.apply(game.state, seat, option).ok);
      expect(refused).toEqual([]);
      game.play(seat, options[n % options.length]);
    }
  });

  test('leaves a view and a branch as they were, and rules.view follows its state', () => {
    const game = rules.playout(deal('branch'));
    const [view, branch] = [rules.view(game.state, '0'), rules.playout(game.state)];
    const before = JSON.stringify([view, branch.state]);
    while (game.asked.length > 0) game.play(game.asked[0].seat, game.asked[0].options.at(-1));
    expect(JSON.stringify([view, branch.state])).toBe(before);
    expect(rules.view(game.state, '0').waitingOn).toEqual([]);
  });

  test('names a wrong seat, a wrong option and a state that it cannot open', () => {
    const start = deal('wrong');
    const game = rules.playout(start);
    const { seat, options } = game.asked[0];
    expect(() => game.play('7', options[0])).toThrow(`the game waits on seat ${seat}`);
    expect(() => game.play(seat, { move: 'fly', args: {} })).toThrow('No option is "fly"');
    expect(() => rules.playout({ ...start, format: 99 })).toThrow('stored in format 99');
  });

  test('a view is made once for a state, frozen or not, and leaves no mark on it', () => {
    for (const state of [deal('once'), Object.freeze(json(deal('once')))]) {
      const keys = Reflect.ownKeys(state);
      expect(rules.view(state, '1')).toBe(rules.view(state, '1'));
      expect(Reflect.ownKeys(state)).toEqual(keys);
    }
  });
});
