/** The expansion as a value: in a Game, a stored match, a bot and a simulation. */
import { createFinspan, play } from 'bgio-fathom';
import { createBot, replay } from 'bgio-fathom/bots';
import { cardsOf, createFinspanRules, describe, finspanRules } from 'bgio-fathom/finspan';
import { createBot as createFinspanBot } from 'bgio-fathom/finspan/bots';
import { sharksAndReefs as forBots } from 'bgio-fathom/finspan/sharks-and-reefs/bots';
import { simulate } from 'bgio-fathom/simulator';
import { finspanPosition } from 'bgio-fathom/testing';
import { expect, test } from 'vitest';
import { startClient } from '../../support/clients';
import { expansions } from './table';

const NAMED = { expansions: ['sharksAndReefs'] };

test('a Game with it shows its stages, and a client plays to the end', () => {
  const game = createFinspan({ expansions, hotseat: true, seed: 'reefs' });
  expect(game.phases.week2.stages).toEqual(expect.arrayContaining(['reef', 'extraPlay']));
  expect(game.turn.stages.reef.offers).toEqual(['buyCoral', 'skip']);
  expect(createFinspan().moves).not.toHaveProperty('buyCoral');
  const client = startClient({ game, numPlayers: 2 });
  while (!client.getState().ctx.gameover) play(client.moves, client.getState().G.prompt.options[0]);
  const { ctx, log } = client.getState();
  expect(ctx.gameover.scores[0].coral).toBeGreaterThan(0);
  expect(Object.keys(cardsOf(log))).toHaveLength(215);
});

test('a table chooses among those that the game was given', () => {
  const inPlay = (options, table) => {
    const rules = createFinspanRules(options);
    return Object.keys(
      rules.view(rules.setup(rules.readTable({ players: 2, ...table })), null).expansions,
    );
  };
  expect([inPlay({ offers: expansions }), inPlay({ offers: expansions }, NAMED)]).toEqual([
    [],
    NAMED.expansions,
  ]);
  expect([inPlay({ expansions }), inPlay({ expansions }, { expansions: [] })]).toEqual([
    NAMED.expansions,
    [],
  ]);
  expect(() => inPlay({}, NAMED)).toThrow('"sharksAndReefs" is not on offer');
  expect(() => inPlay({ expansions }, { expansions: ['kelp'] })).toThrow(
    'was given sharksAndReefs',
  );
  expect(() => createFinspan({ expansions: [{}] })).toThrow('no expansion of Finspan');
  expect(() => createFinspan({ offers: NAMED.expansions })).toThrow(/^offers.*not its name/);
  expect(() => inPlay({}, { reefHidesTwilight: true })).toThrow('reefHidesTwilight');
});

test('a game that lacks it refuses the match by name, and one that has it opens a base match', () => {
  const state = finspanPosition(NAMED);
  expect(finspanRules.migrate(state)).toMatchObject({
    code: 'unknownExpansion',
    message: expect.stringContaining('sharksAndReefs'),
  });
  expect(createFinspanRules({ expansions }).migrate(finspanPosition()).ok).toBe(true);
});

test('describe uses the names with it, and falls back on the English without it', () => {
  const event = { type: 'coralAdded', seat: '0', reef: 'blue', coral: 6, text: 'As sent.' };
  expect(describe(event, { expansions, names: ['Ada'] })).toBe(
    'Ada fills the blue reef, for a bonus of 6.',
  );
  expect(describe(event)).toBe('As sent.');
});

test('one game’s bot must be handed it', () => {
  const rules = createFinspanRules({ expansions });
  const view = rules.view(finspanPosition(NAMED), '0');
  expect(() => createFinspanBot()(view, 's')).toThrow('expansion sharksAndReefs');
  expect(() => createFinspanBot({ expansions })).toThrow('from its /bots entry');
  expect(createFinspanBot({ expansions: [forBots] })(view, 's')).toEqual(
    createBot({ game: 'finspan' })(view, 's'),
  );
});

test('heuristic and search beat random and fill reefs, and the records replay', async () => {
  const games = [];
  const bots = ['heuristic', 'random', 'search:8'];
  const onGame = (game) => void games.push(game);
  const report = await simulate({
    game: 'finspan',
    table: NAMED,
    bots,
    games: 4,
    workers: 1,
    record: true,
    onGame,
  });
  expect(report.failures).toEqual([]);
  expect(report.bots.random.winRate).toBe(0);
  expect(report.scores.heuristic.lines.fullReefs).toBeGreaterThan(5);
  const record = JSON.parse(JSON.stringify(games[0].record));
  expect([...replay(record)].at(-1).outcome).toEqual(record.outcome);
});
