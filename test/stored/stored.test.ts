/** Matches that a release has stored must open in every later one. See make.ts. */
import { history } from 'bgio-fathom';
import { beforeEach, describe, expect, test } from 'vitest';
import { createChance, randomItem } from '../../src/engine/chance';
import { randomOption } from '../../src/engine/playout';
import { effectSchemas } from '../../src/games/unfathomable/cards/effect-schema';
import { loadCardSet } from '../../src/games/unfathomable/rules/load-cards';
import { asInProduction } from '../server/support/peer';
import { randomMove } from '../support/random-play';
import { readMatches, storedFolders } from './files';
import { GAMES, stepsThatWait } from './games';
import { hostMatch } from './host';

beforeEach(asInProduction);

const typesOn = ({ stack }) => stack.map(({ type }) => type);

async function playToTheEnd(game, stored) {
  const host = await hostMatch(game, stored);
  const chance = createChance('after the upgrade');
  for (let { ctx } = host.state(); !ctx.gameover; { ctx } = host.state()) {
    const seat = randomItem(chance, Object.keys(ctx.activePlayers));
    const { prompt } = host.view(seat);
    expect(prompt?.kind).toBe(ctx.activePlayers[seat]);
    await host.move(seat, randomMove(chance, prompt.options));
  }
  return host.close();
}

describe.each(Object.entries(GAMES))('%s', (name, entry) => {
  const { createGame, createRules, machine, neverWait } = entry;

  describe.each(storedFolders())('stored in %s', (folder) => {
    const matches = readMatches(folder, name);

    test.each(matches.map((match, n) => [n, match]))('match %i plays to its end', async (_, at) => {
      const { metadata, log } = await playToTheEnd(createGame(at.options), at);
      expect(metadata.gameover.reason).toBeTypeOf('string');
      expect(history(log)).toMatchObject({ ...history(at.log) });
    });

    test('a move made before the match was stored can be taken back', async () => {
      const open = matches.filter(({ state }) => state.G.state.reversible);
      if (folder === 'format-1') expect(open).not.toEqual([]);
      for (const stored of open) {
        const host = await hostMatch(createGame(stored.options), stored);
        const [seat] = Object.keys(stored.state.ctx.activePlayers);
        await host.move(seat, { move: 'takeBack', args: {} });
        const last = stored.log.findLast(({ action }) => action.type === 'MAKE_MOVE');
        expect(host.view(seat).prompt.options.map(({ move }) => move)).toContain(
          last.action.payload.type,
        );
        await host.close();
      }
    });
  });

  const current = storedFolders().flatMap((folder) => readMatches(folder, name));

  test('the stored matches hold every kind of step that can wait on a stack', () => {
    const held = new Set(current.flatMap(({ state }) => typesOn(state.G.state)));
    expect([...held].sort()).toEqual(stepsThatWait(entry).sort());
  });

  test('the steps that are said never to wait ask nothing, and do not wait in random play', () => {
    expect(neverWait.filter((type) => !machine.steps[type] || machine.steps[type].ask)).toEqual([]);
    const chance = createChance('never waits');
    const waited = new Set();
    for (const { options, state } of current) {
      const rules = createRules(options);
      for (let n = 0; n < 3; n++) {
        const playout = rules.playout(state.G.state);
        while (playout.asked.length > 0) {
          const [{ seat, options }] = playout.asked;
          playout.play(seat, randomOption(chance, options));
          for (const type of typesOn(playout.state)) waited.add(type);
        }
      }
    }
    expect(waited).toContain('endTurn');
    expect(neverWait.filter((type) => waited.has(type))).toEqual([]);
  });
});

test('no effect is said never to wait, as a home-made card can put any behind a question', () => {
  const { effects } = effectSchemas(loadCardSet({}, []));
  const isEffect = (type) =>
    !effects.safeParse([{ type }]).error?.issues.some(({ path }) => path[1] === 'type');
  expect(['lose', 'gate', 'check'].filter(isEffect)).toEqual(['lose', 'gate']);
  expect(GAMES.unfathomable.neverWait.filter(isEffect)).toEqual([]);
});
