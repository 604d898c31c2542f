/** `bgio-fathom simulate GAME`, `compare GAME` and `merge FILES`. */
import type { Command } from 'commander';
import { GAME_NAMES } from '../catalog/create-bot';
import { measuresFor } from '../simulator/compare/measures';
import { addSetUpFlags, playersOf, pointsOf, shardOf, wholeNumberOf } from './simulate-flags';
import type * as Run from './simulate-run';

/** Loaded only when needed, so that the other commands start quickly. */
const loadRun = (): Promise<typeof Run> => import('./simulate-run');

function addReportFlags(command: Command): Command {
  return command
    .option('--json', 'print the report as JSON')
    .option('--html <file>', 'write the report as a page of charts');
}

function addCompareCommands(program: Command): void {
  const compare = program
    .command('compare')
    .description('play two set-ups on the same deals, and report the difference');

  for (const game of GAME_NAMES) {
    const command = compare
      .command(game)
      .description(`compare two set-ups of ${game}`)
      .usage('[set-up A] --vs <what set-up B changes>')
      .option('--vs', 'the bots, cards, rules and table options after it hold for B alone')
      .option('--players <list>', 'such as 4, or 3-6 to pool them', playersOf)
      .option(
        '--games <n>',
        'the deals; default: 300, or with --until at most 30000',
        wholeNumberOf,
      )
      .option(
        '--until <points>',
        'stop once the interval is within so many points each way',
        pointsOf,
      )
      .option(
        '--measure <name>',
        `what leads the report: ${measuresFor(game, false, true).join(', ')}`,
      )
      .option('--seed <text>', 'deal n has the seed TEXT/n; default: 1')
      .option('--workers <n>', 'default: all cores', wholeNumberOf);
    addSetUpFlags(addReportFlags(command), game);
    const example =
      game === 'finspan'
        ? '--bots heuristic --vs --bots search,heuristic'
        : '--players 3-6 --until 3 --vs --difficulty harder';
    command.addHelpText('after', `\nExample:\n  bgio-fathom compare ${game} ${example}`);

    // Commander reads flags in order, so those that it has when it meets --vs are set-up A.
    let before: object | undefined;
    command.on('option:vs', () => {
      if (before) command.error('error: give --vs only once');
      before = { ...command.opts() };
    });
    command.action(async (flags) => {
      if (!before) command.error('error: say what set-up B changes, after --vs');
      await (await loadRun()).runComparison(game, before ?? {}, flags);
    });
  }
}

export function addSimulateCommands(program: Command): void {
  const simulate = program.command('simulate').description('let bots play many games, and report');

  for (const game of GAME_NAMES) {
    const command = simulate
      .command(game)
      .description(`simulate ${game}`)
      .option('--players <n>', 'default: as many as --bots lists, or the fewest', wholeNumberOf)
      .option('--games <n>', 'default: 100', wholeNumberOf)
      .option('--seed <text>', 'game n has the seed TEXT/n; default: 1')
      .option('--workers <n>', 'default: all cores', wholeNumberOf)
      .option('--shard <i/n>', 'play slice i of n; save it with --json, for merge', shardOf);
    addReportFlags(command)
      .option('--csv <file>', 'write a row for each game')
      .option('--record <file>', 'save the games, as a line of JSON each');
    addSetUpFlags(command, game);

    command.action(async (flags) => (await loadRun()).runSimulation(game, flags));
  }

  addCompareCommands(program);

  addReportFlags(program.command('merge'))
    .description('join the slices of a simulation into one report')
    .argument('<files...>', 'the --json output of each --shard')
    .action(async (paths: string[], flags) => (await loadRun()).runMerge(paths, flags));
}
