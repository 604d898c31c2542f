#!/usr/bin/env node
/** `npx bgio-fathom`. */

import { Command } from 'commander';
import { version } from '../../package.json';
import { addCardsCommand } from './cards';
import { addLocaleCommands } from './locale';
import { addServeCommand } from './serve';
import { addSimulateCommands } from './simulate';

const program = new Command('bgio-fathom')
  .description('Tools for Finspan and Unfathomable.')
  .version(version)
  .showHelpAfterError();

addServeCommand(program);
addCardsCommand(program);
addLocaleCommands(program);
addSimulateCommands(program);

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
