import { execFile, spawn } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
export const tool = (name) => join(projectRoot, 'node_modules/.bin', name);

/** Less what `npm test` and vitest set, which would point a child at this project. */
const childEnv = () => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_(ENV|PATH)$)/.test(name),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
});

/** Runs a program and returns its output. A failure holds all that it printed. */
export async function run(cwd, program, ...args) {
  const env = childEnv();
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (cause) {
    throw new Error(stripVTControlCharacters(`${cause.message}\n${cause.stdout}`), { cause });
  }
}

/** Makes an app in a new folder, with nothing in it but what `npm install ...args` brings. */
export async function installIn(folder, ...args) {
  mkdirSync(folder, { recursive: true });
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "private": true }\n');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);
}

/** Starts a server, and waits for it to print `ready`. Gives that match, and `stop`. */
export function start(cwd, args, ready, more = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...childEnv(), ...more } });
  return new Promise((resolve, reject) => {
    let output = '';
    const hear = (chunk) => {
      const found = ready.exec((output += stripVTControlCharacters(String(chunk))));
      if (found) resolve({ found, stop: () => child.kill() });
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('exit', () => reject(new Error(`${args.join(' ')} ended: ${output}`)));
  });
}
