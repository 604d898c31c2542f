import assert from 'node:assert';
import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createChance, randomInt, randomItem, shuffle } from '../../src/engine/chance';
import { CHARACTER_IDS } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss';
import { assertSame } from '../support/difference';
import { mustApply, randomMove } from '../support/random-play';
import { playRandomGames } from '../support/rules-suite';
import { checkWrongMoves } from '../support/wrong-moves';
import { checkConserved, checkLimits } from '../unfathomable/invariants';
import { notePeeks, redeal } from '../unfathomable/redeal';
import {
  checkNobodyNotices,
  checkTakeBackIsFree,
  checkWhoIsAskedNext,
} from '../unfathomable/twins';
import { abyssTableFor, everything, noteReached, rules, steerAbyss } from './coverage';

const MOVES_BETWEEN_SAMPLES = 13;
const MOST_GAMES = 1500;
const LEAST_GAMES = Number(process.env.FATHOM_GAMES ?? 0);
const MOVES_BETWEEN_TWINS = 23;

function checkKnown(state, view) {
  const { knownAllies, knownChaos } = view.expansions.fromTheAbyss;
  for (const { ally, depth } of knownAllies)
    assert.equal(state.expansions.fromTheAbyss.allyDeck.at(-1 - depth).ally, ally);
  for (const { card, depth } of knownChaos) assert.equal(state.chaos.at(-1 - depth), card);
}

function invariants(state, { seats, moves, seed }) {
  checkConserved(state);
  checkLimits(state);
  if (moves.length % MOVES_BETWEEN_SAMPLES > 0) return;
  const view = rules.view(state, seats[moves.length % seats.length]);
  const sample = rules.sample(view, seed);
  checkConserved(sample);
  checkLimits(sample);
  checkKnown(sample, view);
}

test('seeded games end, and hold every invariant', { timeout: 0 }, () => {
  const missing = everything();
  return playRandomGames({
    games: 8,
    deal: (number) => ({ rules, table: abyssTableFor(number).table }),
    steer(view, game) {
      const takeBack = view.prompt.options.find(({ move }) => move === 'takeBack');
      if (takeBack && randomInt(game.chance, 10) === 0) return takeBack;
      return abyssTableFor(game.number).steered ? steerAbyss(view, game, missing) : undefined;
    },
    invariants,
    collect: (events, { state }) => noteReached(missing, events, state),
  });
});

test('in discreet mode no seat or spectator notices a redeal, at any move', { timeout: 0 }, () => {
  const missing = everything();
  return playRandomGames({
    games: 4,
    deal: (number) => ({ rules, table: { ...abyssTableFor(number).table, reactions: 'discreet' } }),
    steer: (view, game) =>
      abyssTableFor(game.number).steered ? steerAbyss(view, game, missing) : undefined,
    redeal,
    onMove(step, game) {
      checkWhoIsAskedNext(step, game);
      checkTakeBackIsFree(step, game);
    },
    finished: (_state, { compared, moves }) => expect(compared).toBeGreaterThan(moves.length),
  });
});

/** Deals a game with the characters that the run still lacks, and those cards on top of their decks. */
function deal(number, chance, missing) {
  const { table } = abyssTableFor(number);
  const words = new Set([...missing].flatMap((name) => name.split(' ')));
  const { cards, characters } = fromTheAbyss;
  for (const card of Object.values(cards).flat()) {
    if (words.has(card.power ?? card.kept?.power)) words.add(card.id);
    if (words.has(card.id) && /^M(14[3-9]|150)/.test(card.id))
      words.add(card.crisis.chooser).add(`M${131 + (number % 12)}`);
  }
  for (const { id, item, ability, feat } of characters)
    if ([item, ability.power, feat.power].some((word) => words.has(word))) words.add(id);
  const crew = shuffle(chance, [...CHARACTER_IDS, ...characters.map(({ id }) => id)]).sort(
    (a, b) => words.has(b) - words.has(a),
  );
  const state = rules.setup({
    ...table,
    characters: crew.slice(0, table.players),
    reactions: LEAST_GAMES && number % 5 > 0 ? 'discreet' : 'fast',
    seed: `reach ${number}`,
  });
  const stacked = Object.entries(state.decks).map(([name, deck]) => [
    name,
    deck.toSorted((a, b) => words.has(a.card) - words.has(b.card)),
  ]);
  return { ...state, decks: Object.fromEntries(stacked) };
}

/** The suite's checks of a sample, and of what follows from a move. */
function checkTwins(step, game) {
  const { state } = step;
  const before = JSON.stringify(state);
  checkNobodyNotices(state, game);
  assert.equal(JSON.stringify(state), before, 'A redeal changed the real state, so none can fail.');
  const view = rules.view(state, step.seat);
  const sample = rules.sample(view, game.seed);
  assertSame(rules.view(sample, step.seat), view, 'A sample can be told from the real state');
  for (const each of [state, sample]) invariants(each, { ...game, moves: [] });
  if (state.settings.reactions === 'discreet') checkWhoIsAskedNext(step, game);
}

/** Lighter than the two runs above, so that `FATHOM_GAMES=2000` takes minutes. */
test(
  'steered games reach every ending, mythos outcome, card and ability',
  { timeout: 0 },
  async () => {
    const missing = everything();
    const chance = createChance('reach');
    for (
      let number = 0;
      number < LEAST_GAMES || (number < MOST_GAMES && missing.size > 0);
      number++
    ) {
      const state = deal(number, chance, missing);
      const game = {
        rules,
        state,
        seats: state.seats,
        seed: `reach ${number}`,
        moves: [],
        chance: createChance(String(number)),
      };
      while (!game.state.outcome) {
        const seat = randomItem(chance, game.state.waiting);
        const view = rules.view(game.state, seat);
        const steered =
          number % 4 > 0 ? steerAbyss(view, { state: game.state, chance }, missing) : undefined;
        const { move, args } = steered ?? randomMove(chance, view.prompt.options);
        const step = {
          state: game.state,
          seat,
          move: { move, args },
          next: mustApply(rules, game.state, seat, { move, args }),
        };
        notePeeks(game.state, game);
        assert(game.moves.push(move) < 20_000, `Game ${number} does not end.`);
        if (LEAST_GAMES) checkNobodyNotices(game.state, game);
        if (LEAST_GAMES && game.moves.length % MOVES_BETWEEN_TWINS === 0) checkTwins(step, game);
        game.state = step.next;
        noteReached(missing, rules.openEvents(step.next), step.next);
      }
      checkConserved(game.state);
      await breathe();
    }
    expect([...missing]).toEqual([]);
  },
);

test('wrong moves are refused at every common kind of prompt, and change nothing', () => {
  const kinds = checkWrongMoves(rules, { players: 4 }, { every: 100 });
  expect(kinds).toEqual(expect.arrayContaining(['character', 'action', 'contribute', 'react']));
});
