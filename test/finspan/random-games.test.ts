import assert from 'node:assert/strict';
import { createFinspanRules, FINSPAN_CARDS, finspanRules } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs';
import { describe, expect, test } from 'vitest';
import { randomInt, shuffle } from '../../src/engine/chance';
import { lacksRetailCards } from '../support/needs';
import { playRandomGames } from '../support/rules-suite';
import { checkWrongMoves } from '../support/wrong-moves';
import { ODD_CARDS } from './odd-cards';
import { retailReefCards } from './sharks-and-reefs/table';
import { retailCards } from './table';

/** Below this, chance alone leaves some card unplayed; every-card.test.ts plays each one. */
const GAMES_THAT_REACH_EVERY_CARD = 1000;

/** Every ten games cover each player count on each side; solo takes its levels in turn. */
function tableFor(number) {
  const players = (number % 5) + 1;
  const round = Math.floor(number / 5);
  const solo = { solo: (round % 5) + 1, ...(round % 3 === 0 && { ravel: 2 + (round % 9) / 3 }) };
  return { players, side: round % 2 === 0 ? 'A' : 'B', ...(players === 1 && solo) };
}

function checkCards(state, cards, dealtStarters) {
  const found = [...state.deck, ...(state.nautoma?.fish ?? [])];
  for (const { hand, discards, ocean } of state.players) {
    found.push(...hand, ...discards, ...ocean.flatMap((s) => [s.fish ?? [], s.consumed].flat()));
  }
  const forage = state.seats.flatMap(() => ['goby', 'bristlemouth', 'grenadier']);
  const main = cards.filter(({ starter }) => !starter).map(({ id }) => id);
  const all = [...main, ...dealtStarters, ...forage.map((name) => `forage-${name}`)];
  assert.equal(found.sort().join(), all.sort().join(), 'The cards are not all accounted for.');
}

/** F56-F58. */
function checkSpaces(state) {
  for (const { id, fish, eggs, young, school } of state.players.flatMap(({ ocean }) => ocean)) {
    assert(eggs === 0 || (eggs === 1 && fish !== null), `${id} holds ${eggs} eggs.`);
    assert(young >= 0 && (school || young < 3), `${id} holds ${young} young.`);
  }
}

/** A card in hand is either offered or explained. */
function checkView(view) {
  if (!['turn', 'playAnother', 'extraPlay'].includes(view.prompt.kind)) return;
  const offered = new Set(view.prompt.options.flatMap(({ args }) => args.card ?? []));
  const accounted = [...offered, ...view.unplayable.map(({ card }) => card)];
  assert.deepEqual(accounted.sort(), view.players[view.seat].hand.toSorted());
}

/** F84: the deck's order, the Nautoma's unturned cards, and all that chance will bring. */
function redeal(state, _seat, chance) {
  shuffle(chance, state.deck);
  if (state.nautoma) shuffle(chance, state.nautoma.unturned);
  return { ...state, chance: { ...chance } };
}

/** Plays the games, and checks that they resolve the abilities of the cards. */
async function playOn(cards, rules, games, hooks, missed = cards.length / 2) {
  const unresolved = new Set(cards.map(({ id }) => id));
  const starters = new Set(cards.filter(({ starter }) => starter).map(({ id }) => id));
  const scorers = new Set(cards.filter(({ ability }) => ability.condition).map(({ id }) => id));
  const run = await playRandomGames({
    games,
    deal: (number) => ({ rules, table: tableFor(number) }),
    ...hooks,
    steer(view, { chance }) {
      checkView(view);
      const takeBack = view.prompt.options.find(({ move }) => move === 'takeBack');
      return takeBack && randomInt(chance, 20) === 0 ? takeBack : undefined;
    },
    invariants(state, game) {
      game.starters ??= state.players.flatMap(({ hand }) => hand.filter((id) => starters.has(id)));
      checkCards(state, cards, game.starters);
      checkSpaces(state);
      const coral = state.expansions.sharksAndReefs?.reefs.flatMap(Object.values) ?? [];
      assert(
        coral.every((count, n) => count <= 6 && count >= (game.coral?.[n] ?? 0)),
        'S3, S4',
      );
      if (!state.reversible) game.coral = coral;
    },
    onMove({ state, seat, move }) {
      const { source } = rules.view(state, seat).prompt;
      const used = !['skip', 'takeBack'].includes(move.move);
      if (used && source?.type === 'fish') unresolved.delete(source.card);
    },
    finished({ players }) {
      const spaces = players.flatMap(({ ocean }) => ocean);
      for (const { fish } of spaces) if (scorers.has(fish)) unresolved.delete(fish);
    },
  });
  const allowed = run.games < GAMES_THAT_REACH_EVERY_CARD ? missed : 0;
  expect(unresolved.size, [...unresolved].join()).toBeLessThanOrEqual(allowed);
}

describe('seeded random games end, and hold every invariant', () => {
  test('on our deck', { timeout: 0 }, () => playOn(FINSPAN_CARDS, finspanRules, 10));

  test.skipIf(lacksRetailCards())('on the retail cards', { timeout: 0 }, () => {
    const cards = retailCards();
    return playOn(cards, createFinspanRules({ cards }), 10);
  });

  test('with Sharks & Reefs, on our deck, where no seat notices a redeal', { timeout: 0 }, () => {
    const cards = [...FINSPAN_CARDS, ...sharksAndReefs.cards];
    return playOn(cards, createFinspanRules({ expansions: [sharksAndReefs] }), 5, { redeal }, 190);
  });

  test.skipIf(lacksRetailCards())(
    'with Sharks & Reefs, on the retail cards',
    { timeout: 0 },
    () => {
      const cards = retailReefCards();
      return playOn(cards, createFinspanRules({ cards, expansions: [sharksAndReefs] }), 5, {}, 190);
    },
  );

  test('F84: on a short deck of odd cards, where no seat notices a redeal', { timeout: 0 }, () => {
    // As the set's shortest fish, the first could never consume from hand (F53).
    const cards = ODD_CARDS.with(0, { ...ODD_CARDS[0], lengthCm: 150 });
    return playOn(cards, createFinspanRules({ cards }), 5, { redeal });
  });
});

test('wrong moves are refused at every kind of prompt, and change nothing', () => {
  const rules = createFinspanRules({ cards: ODD_CARDS });
  const kinds = checkWrongMoves(rules, { players: 3 }, { every: 100 });
  const all = ['benefit', 'draw', 'eggOnEach', 'gameEnd', 'pay', 'playAnother', 'turn'];
  expect(kinds.sort()).toEqual(all);
});
