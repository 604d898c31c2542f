import { readFileSync } from 'node:fs';
import { Finspan, finspanRules } from 'bgio-fathom/finspan';
import {
  createUnfathomableRules,
  SPELLS,
  Unfathomable,
  unfathomableRules,
} from 'bgio-fathom/unfathomable';
import { describe, expect, test } from 'vitest';
import { toGame } from '../../src/boardgame';
import { createChance, randomItem } from '../../src/engine/chance';
import { randomOption } from '../../src/engine/playout';
import { phaseOf } from '../../src/games/unfathomable/rules/turn/turn';
import { EFFECT_STAGES } from '../../src/games/unfathomable/stages';
import { toyRules } from '../engine/toy';

const pairsOf = (lists) =>
  Object.entries(lists).flatMap(([name, list]) => list.map((each) => `${name} ${each}`));

/** Each "phase stage" and "stage move" that random games meet. */
function metIn({ rules, rare = rules, phase, games, table }) {
  const met = { stages: new Set(['setup start']), moves: new Set(['start start']) };
  const chance = createChance('stages');
  for (let n = 0; n < games; n++) {
    const dealer = n % 10 ? rules : rare;
    const game = dealer.playout(dealer.setup({ ...table(n), seed: `stages ${n}` }));
    while (game.asked.length > 0) {
      for (const { fields, options } of game.asked) {
        met.stages.add(`${phase(game.state)} ${fields.kind}`);
        for (const { move } of options) met.moves.add(`${fields.kind} ${move}`);
      }
      const { seat, options } = randomItem(chance, game.asked);
      game.play(seat, randomOption(chance, options));
    }
  }
  return met;
}

const BLIND_ROLLS = ['influence', 'lore', 'observation', 'strength', 'will'].map((adding) => ({
  type: 'roll',
  upTo: 4,
  adding,
  low: [{ type: 'gain', resource: 'food', amount: 1 }],
}));
const FULL_DIALS = { fuel: 10, food: 10, sanity: 10, souls: 10 };

describe.each([
  {
    game: Finspan,
    rules: finspanRules,
    phase: (state) => state.phase,
    games: 400,
    table: (n) => ({ players: 2 + (n % 4), confirmTurns: n % 2 === 0 }),
    anyPhase: [],
  },
  {
    game: Unfathomable,
    rules: unfathomableRules,
    // A deck's last card may be put back (U19), and a whole deck lasts too long.
    // Only a home-made roll asks for a card that the seat may lack.
    rare: createUnfathomableRules({ cards: { spells: [{ ...SPELLS[0], effects: BLIND_ROLLS }] } }),
    phase: phaseOf,
    games: 2000,
    table: (n) => ({ players: 3 + (n % 4), dials: FULL_DIALS, reactions: 'fast' }),
    // A home-made card can raise these in any phase in which cards resolve.
    anyPhase: EFFECT_STAGES,
  },
])('$rules.name', ({ game, anyPhase, ...play }) => {
  const { phases, moves } = play.rules.stages;

  test('random play meets all that the table of stages holds, and nothing else', () => {
    const met = metIn(play);
    expect([...met.moves].sort()).toEqual(pairsOf(moves).sort());
    expect(pairsOf(phases)).toEqual(expect.arrayContaining([...met.stages]));
    const unmet = pairsOf(phases).filter((pair) => !met.stages.has(pair));
    expect(unmet.filter((pair) => !anyPhase.includes(pair.split(' ')[1]))).toEqual([]);
  });

  test('the Game shows the table, and keeps every move at the top level', () => {
    const field = (configs, name) =>
      Object.fromEntries(Object.entries(configs).map(([key, config]) => [key, config[name]]));
    expect(field(game.phases, 'stages')).toEqual(phases);
    expect(field(game.turn.stages, 'offers')).toEqual(moves);
    expect(Object.keys(game.moves).sort()).toEqual(
      [...new Set(['choose', 'takeBack', ...Object.values(moves).flat()])].sort(),
    );
  });

  test('docs/stages.md has a row for each stage, with its moves', () => {
    const page = readFileSync(new URL('../../docs/stages.md', import.meta.url), 'utf8');
    const part = page.split(/^## /m).find((each) => each.toLowerCase().startsWith(game.name));
    const quoted = (names) => names.map((name) => `\`${name}\``).join(', ');
    for (const [stage, list] of Object.entries(moves)) {
      expect(part).toContain(`| \`${stage}\` | ${quoted(list)} |`);
    }
    for (const phase of Object.keys(phases)) expect(part).toContain(`\`${phase}\``);
  });
});

test('rules with no table of stages still make a Game', () => {
  const { stages, ...plain } = toyRules;
  expect(toGame(plain).turn.stages).toEqual({});
  expect(Object.keys(toGame(plain).phases)).toEqual(Object.keys(stages.phases));
});
