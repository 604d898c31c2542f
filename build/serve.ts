/** `npm run serve`: the command `serve` from the source, with the app built if need be. */
import { Command } from 'commander';
import { addServeCommand } from '../src/cli/serve';
import { builtApp } from './app';

// npm runs a script in the project's root, but a path means what it meant where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');

const program = new Command('npm run');
addServeCommand(program, builtApp);
await program
  .parseAsync(['serve', ...process.argv.slice(2)], { from: 'user' })
  .catch((error: unknown) => {
    program.error(error instanceof Error ? error.message : String(error));
  });
