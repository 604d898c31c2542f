import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
export const tool = (name) => join(projectRoot, 'node_modules/.bin', name);

/** Runs a program and returns its output. A failure holds all that it printed. */
export async function run(cwd, program, ...args) {
  // Less what `npm test` and vitest set, which would point a child at this project.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_(ENV|PATH)$)/.test(name),
    ),
  );
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (cause) {
    throw new Error(stripVTControlCharacters(`${cause.message}\n${cause.stdout}`), { cause });
  }
}

/** Makes an app in a new folder, with nothing in it but what `npm install source` brings. */
export async function installIn(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}
