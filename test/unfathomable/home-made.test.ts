/** Whatever decks the checker lets through must play to an end, under the suite. */
import {
  createUnfathomableRules,
  ITEMS,
  MYTHOS,
  SPELLS,
  WAYPOINTS,
} from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { createChance, randomInt, randomItem } from '../../src/engine/chance';
import { branchesOf } from '../../src/games/unfathomable/cards/playable';
import { readCards } from '../../src/games/unfathomable/cards/schema';
import { CHARACTERS } from '../../src/games/unfathomable/cards/characters';
import { SKILL_CARDS } from '../../src/games/unfathomable/cards/skill-cards';
import { SPACE_ACTIONS } from '../../src/games/unfathomable/cards/space-actions';
import { playRandomGames } from '../support/rules-suite';
import { checkConserved, checkLimits } from './invariants';
import { mythos, resolve, tableAt } from './table';

const withInner = (effect) => [
  effect,
  ...branchesOf(effect).flatMap(([, list]) => list.flatMap(withInner)),
];

/** Every effect that any of our cards has, to be put where none of them has it. */
const EFFECTS = [
  ...MYTHOS.flatMap(({ crisis }) =>
    crisis.either ? [crisis.either, crisis.or] : { effects: [crisis] },
  ),
  ...[...ITEMS, ...Object.values(SKILL_CARDS)].map(({ action }) => action),
  ...Object.values(CHARACTERS).flatMap(({ ability, feat, reveal }) => [
    ability.action,
    feat.action,
    reveal,
  ]),
  ...[...SPELLS, ...WAYPOINTS, ...Object.values(SPACE_ACTIONS)],
].flatMap((holder) => holder?.effects.flatMap(withInner) ?? []);
const BY_TYPE = [...new Set(EFFECTS.map(({ type }) => type))].map((type) =>
  EFFECTS.filter((effect) => effect.type === type),
);

function randomEffects(chance, depth = 0) {
  return Array.from({ length: 1 + randomInt(chance, 2) }, () => {
    const effect = randomItem(chance, randomItem(chance, BY_TYPE));
    const nests = effect.effects && depth < 2 && randomInt(chance, 2) === 0;
    return nests ? { ...effect, effects: randomEffects(chance, depth + 1) } : effect;
  });
}

const MAKERS = {
  mythos: (head, effects, chance) =>
    mythos(head.id, {
      advance: 'travel',
      crisis: {
        type: 'choice',
        chooser: randomItem(chance, ['currentPlayer', 'captain', 'keeper']),
        either: { effects },
        or: { effects: [{ type: 'gainItem' }, { type: 'castTop' }] },
      },
    }),
  items: (head, effects, chance) => ({
    ...head,
    action: { effects, oncePerTurn: true },
    ...(randomInt(chance, 3) === 0 && { weapon: true }),
  }),
  spells: (head, effects) => ({ ...head, effects }),
  waypoints: (head, effects) => ({ ...head, distance: 12, effects }),
};

function isPlayable(cards) {
  try {
    return readCards(cards);
  } catch {
    return false;
  }
}

function randomDecks(number) {
  const chance = createChance(`decks ${number}`);
  const decks = Object.entries(MAKERS).map(([deck, make]) => {
    const cards = [];
    for (let size = 1 + randomInt(chance, 8); cards.length < size;) {
      const id = `${deck}-${cards.length}`;
      const card = make({ id, name: id }, randomEffects(chance), chance);
      if (isPlayable({ [deck]: [card] })) cards.push(card);
    }
    return [deck, cards];
  });
  return Object.fromEntries(decks);
}

test('small decks of random cards play to an end, with all accounted for', { timeout: 0 }, () =>
  playRandomGames({
    games: 8,
    deal: (number) => ({
      rules: createUnfathomableRules({ cards: randomDecks(number) }),
      table: { players: 3 + (number % 2), reactions: number % 4 === 0 ? 'discreet' : 'fast' },
    }),
    steer: ({ prompt }, { chance }) =>
      randomInt(chance, 2) === 0
        ? prompt.options.findLast(({ move }) => move === 'use')
        : undefined,
    invariants(state) {
      checkConserved(state);
      checkLimits(state);
    },
  }),
);

test('a character whose starting item is not in the deck starts without one', () => {
  const rules = createUnfathomableRules({
    cards: { items: ITEMS.filter(({ id }) => id !== 'starbuck') },
  });
  const state = rules.setup({ players: 3, characters: ['samira', 'jamie', 'arjun'] });
  expect(rules.view(state, null).players.map(({ items }) => items.length)).toEqual([0, 1, 1]);
});

test('U12: a spawn in the space of a prisoner lands in the first room beside the Brig', () => {
  const spawn = { type: 'spawn', count: 1, place: 'yourSpace' };
  const table = resolve([{ type: 'as', who: 'keeper', effects: [spawn] }], {
    players: [{}, { space: 'brig' }],
    titles: { keeper: '1' },
  });
  expect(table.deepOnes).toEqual({ 'cargo-hold': 1 });
});

test('a match with home-made cards is refused, by name, by rules that lack them', () => {
  const { state } = tableAt();
  expect(
    createUnfathomableRules().apply(state, '0', { move: 'endActions', args: {} }),
  ).toMatchObject({
    code: 'unknownCardSet',
    message: expect.stringContaining(state.cardSet),
  });
});
