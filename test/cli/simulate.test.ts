/** The command in this process. test/package/simulate.test.ts runs it as it is installed. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replay } from 'bgio-fathom/bots';
import { WAYPOINTS } from 'bgio-fathom/unfathomable';
import { Command } from 'commander';
import { parse } from 'csv-parse/sync';
import { describe, expect, test, vi } from 'vitest';
import { addSimulateCommands } from '../../src/cli/simulate';
import { fixturePath } from '../finspan/import/sample';
import { botModules } from '../simulator/bots';
import { SQUALL } from '../unfathomable/squall';

const { folder, flaky } = botModules();
const path = (name) => join(folder, name);
const read = (name) => readFileSync(path(name), 'utf8');

async function command(...args) {
  const [out, err] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((line) => out.push(line));
  vi.spyOn(console, 'error').mockImplementation((line) => err.push(line));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => err.push(text));
  const program = new Command().exitOverride();
  addSimulateCommands(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return { stdout: out.join('\n'), stderr: err.join('\n'), status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}

const QUICK = '--workers 1 --games 1 --bots random';
const simulate = (game, flags, ...more) =>
  command('simulate', game, ...`${QUICK} ${flags}`.trim().split(' '), ...more);
const finspan = (flags, ...more) => simulate('finspan', `--divers 1 ${flags}`, ...more);
const json = async (running) => JSON.parse((await running).stdout);

test('--json has the count of games, and each bot’s win rate and mean score', async () => {
  const flags = '--players 3 --games 6 --bots heuristic,random,random --seed 1 --json';
  const { games, bots } = await json(finspan(flags));
  expect(games).toBe(6);
  expect(bots.heuristic.winRate + 2 * bots.random.winRate).toBeCloseTo(1);
  expect(bots.heuristic.meanScore).toBeGreaterThan(bots.random.meanScore);
});

test('it prints tables, and nothing on stderr if that is no terminal', async () => {
  const { stdout, stderr, status } = await finspan('--games 4');
  expect(stdout).toMatch(/^Finspan, 2 players: 4 games\nbots random · seed 1 /);
  expect(stdout).toMatch(/\nrandom +4 +50\.0% +6\.8% to 93\.2% /);
  expect(stdout).toContain('Best cards');
  expect([stderr, status]).toEqual(['', 0]);
});

test('on a terminal it shows its progress', async () => {
  const { isTTY } = process.stderr;
  process.stderr.isTTY = true;
  const { stderr } = await finspan('--games 4').finally(() => (process.stderr.isTTY = isTTY));
  expect(stderr).toContain('1/4 games');
});

test.each([
  ['finspan', '--side B --divers 2', { players: 2, side: 'B', divers: 2 }],
  ['finspan', '--goals ,,young', { side: 'B', goals: [null, null, 'young'] }],
  ['finspan', '--solo', { players: 1, solo: 2 }],
  ['finspan', '--solo 4 --ravel 3', { solo: 4, ravel: 3 }],
  ['finspan', '--starters-dealt 0 --cards-dealt 7', { startersDealt: 0, cardsDealt: 7 }],
  ['finspan', '--table {"side":"B","divers":3} --divers 1', { side: 'B', divers: 1 }],
  ['unfathomable', '--setup learning --reactions fast', { setup: 'learning', reactions: 'fast' }],
  ['unfathomable', '--no-cultist --difficulty harder', { players: 4, noCultist: true }],
  [
    'unfathomable',
    '--characters jamie,arjun,samira,edmund,jeanne --dials fuel=1,food=2',
    { players: 5, dials: { fuel: 1, food: 2 } },
  ],
  ['unfathomable', '--hand-limit 2 --starting-cards 0', { handLimit: 2, startingCards: 0 }],
])('%s %s reaches the table', async (game, flags, table) => {
  const report = await json(simulate(game, `${flags} --json --record`, path('table.jsonl')));
  expect(report).toMatchObject({ failures: [], settings: { table } });
  expect(JSON.parse(read('table.jsonl')).table).toMatchObject(table);
});

test('--cards takes a card file of either game', async () => {
  const { cards } = await json(finspan('--json --cards', fixturePath('community.xlsx')));
  expect(Object.keys(cards)).toHaveLength(16);
  writeFileSync(path('decks.json'), `\ufeff${JSON.stringify({ waypoints: WAYPOINTS })}`);
  const { settings } = await json(simulate('unfathomable', '--json --cards', path('decks.json')));
  expect(settings.cardSet).toMatch(/^custom-/);
});

test('one card replaces the deck with a warning, or is added without one; both name it', async () => {
  writeFileSync(path('one.json'), JSON.stringify({ mythos: [SQUALL] }));
  const replaced = await simulate('unfathomable', '--cards', path('one.json'));
  expect(replaced.stderr).toMatch(/^Warning: The mythos deck has only 1 card.*--add-cards/);
  const added = await simulate('unfathomable', '--add-cards', path('one.json'));
  expect(added.stderr).toBe('');
  for (const { stdout } of [replaced, added])
    expect(stdout).toMatch(/Your mythos cards.*\nSquall /);
});

describe('compare', () => {
  const compare = (flags) =>
    command('compare', 'finspan', ...`${QUICK} --divers 1 ${flags}`.trim().split(' '));

  test('gives B what stands after --vs, and both what stands before it', async () => {
    const { setUps, deals } = await json(compare('--side B --vs --divers 2 --games 2 --json'));
    expect(deals).toBe(2);
    expect(setUps.a.settings.table).toMatchObject({ side: 'B', divers: 1 });
    expect(setUps.b.settings.table).toMatchObject({ side: 'B', divers: 2 });
  });

  test('says what it found, here of a house rule from a module', async () => {
    const rule =
      'export default (rules) => ({ ...rules, setup: (t) => rules.setup({ ...t, divers: 3 }) });';
    writeFileSync(path('longer.mjs'), rule);
    const { stdout, status } = await compare(`--games 6 --vs --rules ${path('longer.mjs')}`);
    expect(stdout).toMatch(/\nScore: B is higher. B less A is \+[\d.]+ \(95% interval \+/);
    expect(status).toBe(0);
  });

  test.each([
    ['', 'say what set-up B changes'],
    ['--vs --side B --vs', 'give --vs only once'],
    ['--players 2-x --vs', 'Write it as 4, as 3-6'],
    ['--until soon --vs', 'a number of points'],
    ['--vs --rules absent.js', 'The house rule absent.js cannot be loaded'],
  ])('%s names the cause', async (flags, message) => {
    await expect(compare(flags)).rejects.toThrow(message);
  });

  test('the commands of docs/compare.md run, here for one deal with no search', async () => {
    writeFileSync(path('squall.json'), JSON.stringify({ mythos: [SQUALL] }));
    const page = readFileSync(new URL('../../docs/compare.md', import.meta.url), 'utf8');
    const lines = page.match(/(?<=^npx bgio-fathom ).*/gm);
    expect(lines).toHaveLength(5);
    for (const line of lines) {
      const typed = line
        .replace(/\w+\.(json|html)/g, (name) => path(name))
        .replace('search', 'random');
      const { stdout, status } = await command(...`${typed} --games 1 --workers 1`.split(' '));
      expect([status, stdout], line).toEqual([0, expect.stringMatching(/deal|1 game/)]);
    }
    expect(read('harder.html')).toContain('<svg');
  });
});

test('decks of more than 5 MB are refused', async () => {
  writeFileSync(path('huge.json'), `{"mythos":[${'{},'.repeat(2_000_000)}{}]}`);
  await expect(simulate('unfathomable', '--cards', path('huge.json'))).rejects.toThrow('5 MB');
});

test('decks in UTF-16 are read, and those in Windows-1252 are refused, not garbled', async () => {
  const [first, ...others] = WAYPOINTS;
  const text = JSON.stringify({ waypoints: [{ ...first, name: 'Café' }, ...others] });
  const cardSetOf = async (bytes) => {
    writeFileSync(path('accents.json'), bytes);
    const report = await json(simulate('unfathomable', '--json --cards', path('accents.json')));
    return report.settings.cardSet;
  };
  const plain = await cardSetOf(text);
  expect(await cardSetOf(Buffer.from(`\ufeff${text}`, 'utf16le'))).toBe(plain);
  expect(await cardSetOf(Buffer.from(`\ufeff${text}`, 'utf16le').swap16())).toBe(plain);
  await expect(cardSetOf(Buffer.from(text, 'latin1'))).rejects.toThrow(/not valid.*utf-8/);
});

describe('with a bot that fails in some games', async () => {
  const files = ['csv', 'record', 'html'].flatMap((flag) => [`--${flag}`, path(`run.${flag}`)]);
  const flags = ['--bots', `random,${flaky.module}`, ...files];
  const { stdout, stderr, status } = await finspan('--games 6 --json --seed @SUM(1)', ...flags);
  const { failures } = JSON.parse(stdout);
  const lines = read('run.record').trimEnd().split('\n');
  const records = lines.map((line) => JSON.parse(line));

  test('it names each with its seed, says how to play one alone, and exits with 1', () => {
    for (const { number } of failures) {
      expect(stderr).toContain(`Game ${number} failed (seed @SUM(1)/${number}). Move `);
    }
    expect(stderr).toContain(`add --shard ${failures[0].number}/6.`);
    expect(status).toBe(1);
  });

  test('--record saves every game, and each replays', () => {
    expect(records.map((record) => [...replay(record)].at(-1).outcome ?? null)).toEqual(
      records.map(({ outcome }) => outcome),
    );
    expect(records.filter(({ outcome }) => outcome)).toHaveLength(6 - failures.length);
  });

  test('--csv has a row for every game, in which text stays text', () => {
    const rows = parse(read('run.csv'), { columns: true });
    expect(rows).toMatchObject(
      records.map(({ outcome, bots, moves }, n) => ({
        game: `${n + 1}`,
        seed: `'@SUM(1)/${n + 1}`,
        ...(outcome
          ? { bot1: bots[1], moves: `${moves.length}`, score0: `${outcome.scores[0].total}` }
          : { score0: '', error: expect.stringContaining('=Not "today",\nthanks') }),
      })),
    );
  });

  test('--html writes the page', () => {
    expect(read('run.html')).toMatch(/^<!doctype html>[^]*Failed games[^]*<svg/);
  });
});

test('--csv of Unfathomable has each seat’s character and loyalty', async () => {
  await simulate('unfathomable', '--characters jamie,arjun,samira --csv', path('ship.csv'));
  expect(parse(read('ship.csv'), { columns: true })).toMatchObject([
    { character1: 'arjun', loyalty1: expect.stringMatching(/^(human|hybrid)$/) },
  ]);
});

test('merge joins what --shard printed, in UTF-16 too, into the whole run’s output', async () => {
  const slice = async (shard) => (await finspan(`--games 5 --json --shard ${shard}`)).stdout;
  writeFileSync(path('1.json'), await slice('1/2'));
  writeFileSync(path('2.json'), `\ufeff${await slice('2/2')}`, 'utf16le');
  const files = [path('2.json'), path('1.json')];
  expect(await command('merge', ...files, '--json')).toEqual(await finspan('--games 5 --json'));
  expect(await command('merge', ...files)).toEqual(await finspan('--games 5'));
  await expect(command('merge', flaky.module)).rejects.toThrow('as the output of --json');
});

describe('a bad flag', () => {
  test.each([
    ['finspan', '--games many', /--games.*It must be a whole number/],
    ['finspan', '--games -3', 'games: must be a whole number from 1'],
    ['finspan', '--players 1', 'from 2 to 5, or 1 with the option solo'],
    ['finspan', '--bots random,', 'There is no bot ""'],
    ['finspan', '--bots heuristik', 'There is no bot "heuristik"'],
    ['finspan', '--shard 2', 'Write it as 2/8'],
    ['finspan', '--shard 0/8', 'shard.index: must be a whole number from 1'],
    ['finspan', '--side C', "side: must be 'A' or 'B'"],
    ['finspan', '--table [1]', 'It must be a JSON object'],
    ['finspan', '--cards absent.csv', 'Cannot open absent.csv: there is no such file'],
    ['finspan', '--html absent/run.html', 'Cannot write absent/run.html'],
    ['finspan', '--no-cultist', "unknown option '--no-cultist'"],
    ['unfathomable', '--dials fuel', 'Write it as fuel=6,food=7'],
    ['unfathomable', '--dials coal=3', '"coal"'],
    ['unfathomable', '--characters jamie,ahab,arjun', /characters.1: .*"beatrice"/],
    ['unfathomable', '--players 3 --no-cultist', 'is for 4 or 6 players'],
    ['unfathomable', '--cards absent.json', 'Cannot read absent.json as decks in JSON'],
    ['chess', '', "unknown command 'chess'"],
  ])('%s %s names the cause, and leaves earlier output alone', async (game, flags, message) => {
    writeFileSync(path('earlier.csv'), 'kept');
    await expect(simulate(game, flags, '--csv', path('earlier.csv'))).rejects.toThrow(message);
    expect(read('earlier.csv')).toBe('kept');
  });

  test('that would write over an input, or over another output, is refused', async () => {
    writeFileSync(path('cards.csv'), readFileSync(fixturePath('community.csv')));
    for (const flags of [
      ['--cards', path('cards.csv'), '--csv', path('cards.csv')],
      ['--bots', flaky.module, '--record', flaky.module],
      ['--html', path('twice'), '--csv', path('twice')],
    ]) {
      await expect(finspan('', ...flags)).rejects.toThrow('named twice: it would be overwritten');
    }
  });
});

describe('docs/simulator.md', () => {
  const page = readFileSync(new URL('../../docs/simulator.md', import.meta.url), 'utf8');

  test('has commands that run, here with two short games of random bots', async () => {
    const lines = page.match(/(?<=^npx bgio-fathom ).*/gm);
    expect(lines).toHaveLength(6);
    for (const line of lines) {
      const [typed, output] = line
        .replace(/\w+\.(csv|jsonl?|html)/g, (name) => path(name))
        .split(' > ');
      const quick = typed.startsWith('simulate') ? ` ${QUICK} --games 2` : '';
      const { stdout, status } = await command(...`${typed}${quick}`.split(' '));
      expect([status, stdout], line).toEqual([0, expect.stringContaining('games')]);
      if (output) writeFileSync(output, stdout);
    }
  });

  test('names every flag', () => {
    const program = new Command();
    addSimulateCommands(program);
    const flags = program.commands[0].commands.flatMap(({ options }) => options);
    expect(flags.map(({ long }) => long).filter((flag) => !page.includes(`\`${flag}`))).toEqual([]);
  });
});
