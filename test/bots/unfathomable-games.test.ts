import { createBot } from 'bgio-fathom/bots';
import { createUnfathomableRules, unfathomableRules } from 'bgio-fathom/unfathomable';
import { expect, test } from 'vitest';
import { moveOf } from '../../src/bots/bot';
import { everyPrompt } from '../browser/unfathomable-prompts';
import { mythos } from '../unfathomable/table';

const ROUNDS = Math.ceil(Number(process.env.FATHOM_GAMES ?? 1) / 100);
const [random, heuristic] = ['random', 'heuristic'].map((level) =>
  createBot({ game: 'unfathomable', level }),
);

/** Plays a whole game. `decide` gets each view that has a prompt, and every move must be taken. */
function play(table, decide, rules = unfathomableRules) {
  let state = rules.setup(table);
  while (!rules.outcome(state)) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    const decision = decide(view, `${table.seed}/${view.prompt.id}`);
    const result = rules.apply(state, seat, moveOf(view.prompt, decision));
    if (!result.ok) throw new Error(`${table.seed}: ${result.message}`);
    state = result.state;
  }
  return rules.outcome(state);
}

function expectSound(view, decision) {
  expect(() => moveOf(view.prompt, decision)).not.toThrow();
  expect(decision.option.move).not.toBe('takeBack');
  expect(decision.why).toMatch(/^[A-Z].*\.$/);
  expect(decision.why).not.toMatch(/NaN|undefined|Infinity/);
  if (view.prompt.kind === 'character') return;
  const chances = decision.suspects.map(({ chance }) => chance);
  expect(chances).toHaveLength(view.players.length - 1);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
}

const sound = (bot) => (view, seed) => {
  const decision = bot(view, seed);
  expectSound(view, decision);
  return decision;
};

test('the heuristic answers every kind of prompt', () => {
  const { fullest, leanest } = everyPrompt();
  expect(new Set(fullest.map(({ view }) => view.prompt.kind)).size).toBe(28);
  for (const { view } of [...fullest, ...leanest]) sound(heuristic)(view, 'any prompt');
});

test(
  'the heuristic has an answer at every move of games that others steer',
  () => {
    for (let game = 0; game < 8 * ROUNDS; game++) {
      const table = { players: 3 + (game % 4), seed: `steered ${game}`, reactions: 'fast' };
      play(table, (view, seed) => {
        const decision = sound(heuristic)(view, seed);
        return (view.turn + game) % 3 === 0 ? decision : random(view, seed);
      });
    }
  },
  120_000 * ROUNDS,
);

test('a decision depends on the view and the seed alone, and leaves the view as it is', () => {
  play({ players: 5, seed: 'pure', setup: 'learning' }, (view, seed) => {
    if (view.prompt.id % 7 > 0) return heuristic(view, seed);
    const sent = JSON.stringify(view);
    const decision = sound(heuristic)(view, seed);
    expect(JSON.stringify(view)).toBe(sent);
    expect(createBot({ game: 'unfathomable' })(JSON.parse(sent), seed)).toEqual(decision);
    return decision;
  });
}, 60_000);

test('the search plays a whole game, repeatably, and never searches in a window or a check', () => {
  const search = createBot({ game: 'unfathomable', level: 'search', iterations: 4 });
  let searched = 0;
  play({ players: 4, seed: 'search', reactions: 'fast' }, (view, seed) => {
    const decision = sound(search)(view, seed);
    if (!decision.playouts) return decision;
    expect(['react', 'contribute']).not.toContain(view.prompt.kind);
    if (searched++ < 5) expect(search(view, seed)).toEqual(decision);
    return decision;
  });
  expect(searched).toBeGreaterThan(5);
}, 60_000);

test('plays with home-made decks, even a spell that casts spells', () => {
  const spells = [{ id: 'echo', name: 'Echo', copies: 4, effects: [{ type: 'castTop' }] }];
  const cards = { spells, mythos: [...'abcdefgh'].map((id) => mythos(id, { advance: 'travel' })) };
  const bot = createBot({ game: 'unfathomable', cards });
  const table = { players: 3, seed: 'home-made', reactions: 'fast' };
  expect(play(table, sound(bot), createUnfathomableRules({ cards })).distance).toBeGreaterThan(5);
}, 60_000);

test('refuses a faulty deck at once', () => {
  const cards = { spells: [{ id: 'odd', name: 'Odd', effects: [{ type: 'juggle' }] }] };
  expect(() => createBot({ game: 'unfathomable', cards })).toThrow(/odd/i);
});
