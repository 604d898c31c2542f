/** `bgio-fathom simulate GAME` and `bgio-fathom merge FILES`. */
import type { Command } from 'commander';
import { GAME_NAMES } from '../catalog/create-bot';
import { botList, botSpec, shardOf, tableFlagsOf, tableOf, wholeNumberOf } from './simulate-flags';
import type * as Run from './simulate-run';

/** Loaded only when needed, so that the other commands start quickly. */
const loadRun = (): Promise<typeof Run> => import('./simulate-run');

function addReportFlags(command: Command): Command {
  return command
    .option('--json', 'print the report as JSON')
    .option('--html <file>', 'write the report as a page of charts');
}

export function addSimulateCommands(program: Command): void {
  const simulate = program.command('simulate').description('let bots play many games, and report');

  for (const game of GAME_NAMES) {
    const command = simulate
      .command(game)
      .description(`simulate ${game}`)
      .option('--players <n>', 'default: as many as --bots lists, or the fewest', wholeNumberOf)
      .option('--games <n>', 'default: 100', wholeNumberOf)
      .option(
        '--bots <list>',
        'one for all seats, or one for each: random, heuristic (the default), search, ' +
          'search:400 (iterations), search:200ms, or a module such as ./my-bot.js',
        botList,
      )
      .option('--seed <text>', 'game n has the seed TEXT/n; default: 1')
      .option('--workers <n>', 'default: all cores', wholeNumberOf)
      .option('--shard <i/n>', 'play slice i of n; save it with --json, for merge', shardOf);
    addReportFlags(command)
      .option('--csv <file>', 'write a row for each game')
      .option('--record <file>', 'save the games, as a line of JSON each');

    if (game === 'finspan') command.option('--cards <file>', 'a card file in place of our deck');
    else {
      command
        .option('--cards <file>', 'home-made decks, as JSON')
        .option('--traitors <bot>', 'plays every hybrid and cultist', botSpec);
    }
    command.optionsGroup('Table options:');
    for (const option of tableFlagsOf(game)) command.addOption(option);
    command.option('--table <json>', 'any table options, as a JSON object', tableOf);

    command.action(async (flags) => (await loadRun()).runSimulation(game, flags));
  }

  addReportFlags(program.command('merge'))
    .description('join the slices of a simulation into one report')
    .argument('<files...>', 'the --json output of each --shard')
    .action(async (paths: string[], flags) => (await loadRun()).runMerge(paths, flags));
}
