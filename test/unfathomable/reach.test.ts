import { CHARACTER_IDS, unfathomableRules as rules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { createChance, randomItem, shuffle } from '../../src/engine/chance';
import { mustApply, randomMove } from '../support/random-play';
import { everything, reachedBy } from './coverage';
import { checkConserved } from './invariants';
import { steer, tableFor } from './steer';

const MOST_GAMES = 600;

/** Deals a game in which the cards that the run still lacks lie on top of their decks. */
function deal(number, chance, missing) {
  const { table } = tableFor(number);
  const characters = shuffle(chance, [...CHARACTER_IDS]).slice(0, table.players);
  const state = rules.setup({ ...table, characters, reactions: 'fast', seed: `reach ${number}` });
  const words = new Set([...missing].flatMap((name) => name.split(' ')));
  if (missing.has('weaponReroll')) words.add('pocket-pistol');
  const lacked = ({ card }) => Number(words.has(card));
  const stacked = Object.entries(state.decks).map(([name, deck]) => [
    name,
    deck.toSorted((a, b) => lacked(a) - lacked(b)),
  ]);
  return { ...state, decks: Object.fromEntries(stacked) };
}

test('steered games reach every ending, mythos outcome, card and ability', () => {
  const missing = everything();
  const chance = createChance('reach');
  for (let number = 0; number < MOST_GAMES && missing.size > 0; number++) {
    let state = deal(number, chance, missing);
    while (!state.outcome) {
      const view = rules.view(state, randomItem(chance, state.waiting));
      const steered = number % 4 > 0 ? steer(view, { state, chance }, missing) : undefined;
      state = mustApply(
        rules,
        state,
        view.seat,
        steered ?? randomMove(chance, view.prompt.options),
      );
      const reached = reachedBy(rules.openEvents(state), state, rules.view(state, null));
      for (const name of reached) missing.delete(name);
    }
    checkConserved(state);
  }
  expect([...missing]).toEqual([]);
});
