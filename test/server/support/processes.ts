/** Programs that a test starts on loopback, and ends by their ids. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Resolves once the program has printed something that matches `ready`. */
export async function startProgram(command, args, ready, options = {}) {
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const exited = once(child, 'exit');
  const program = {
    output: '',
    exited,
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  program.found = await new Promise((resolve, reject) => {
    let waiting = true;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        program.output += text;
        const found = waiting && ready.exec(program.output);
        if (!found) return;
        waiting = false;
        resolve(found[1]);
      });
    }
    child.on('error', reject);
    child.on('close', () => reject(new Error(`${command} ended early:\n${program.output}`)));
  });
  return program;
}

export async function startNode(args, { node = process.execPath, ...options } = {}) {
  const program = await startProgram(node, args, /erved at (\S+)\n/, options);
  return Object.assign(program, { url: program.found });
}

/** What `npm run serve` runs, as one process, so that a signal reaches the server itself. */
export function serve(flags, { node, nodeFlags = [] } = {}) {
  const pairs = Object.entries({ port: 0, ...flags }).flatMap(([name, value]) => [
    `--${name}`,
    `${value}`,
  ]);
  const program = ['--import', 'tsx', 'build/serve.ts', '--no-app'];
  return startNode([...nodeFlags, ...program, ...pairs], { node });
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
