/** A throwaway PostgreSQL cluster, and nginx with the configuration that we ship. */
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram, lacks } from '../../support/needs';
import { freePort, root, startProgram } from './processes';

const DEBIAN = '/usr/lib/postgresql';
const initdb =
  (fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN) : [])
    .map((version) => join(DEBIAN, version, 'bin/initdb'))
    .findLast(fs.existsSync) ?? findProgram('initdb');
const nginx = findProgram('nginx');

export const lacksPostgres = () => lacks(initdb, 'PostgreSQL (initdb and postgres)');
export const lacksNginx = () => lacks(nginx, 'nginx');

export const makeFolder = () => fs.mkdtempSync(join(tmpdir(), 'fathom-'));
export const removeFolder = (folder) => fs.rmSync(folder, { recursive: true, force: true });

/** PostgreSQL refuses to run as root. */
function postgresUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres() {
  const folder = makeFolder();
  const user = postgresUser();
  if (user.uid) fs.chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const cluster = ['-U', 'fathom', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(initdb, ['-D', 'data', ...cluster], options);
  const port = await freePort();
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  const postgres = join(dirname(initdb), 'postgres');
  const program = await startProgram(postgres, args, /ready to accept connections/, options);
  return {
    url: `postgres://fathom@127.0.0.1:${port}/postgres`,
    async stop() {
      await program.kill('SIGINT');
      removeFolder(folder);
    },
  };
}

/** Each store as `{ location, stop }`, new and empty. */
export const stores = [
  {
    name: 'SQLite',
    lacking: () => false,
    async start() {
      const folder = makeFolder();
      return { location: join(folder, 'matches.sqlite'), stop: () => removeFolder(folder) };
    },
  },
  {
    name: 'PostgreSQL',
    lacking: lacksPostgres,
    async start() {
      const { url, stop } = await startPostgres();
      return { location: url, stop };
    },
  },
];

/** Only the ports differ from examples/server/nginx.conf. */
export async function startNginx([first, second]) {
  const folder = makeFolder();
  // Under root its workers are another user.
  fs.chmodSync(folder, 0o755);
  const port = await freePort();
  const ports = { 8000: port, 8001: first, 8002: second };
  const shipped = fs.readFileSync(join(root, 'examples/server/nginx.conf'), 'utf8');
  const file = join(folder, 'nginx.conf');
  fs.writeFileSync(
    file,
    shipped.replace(/:(800[012])\b/g, (_, old) => `:${ports[old]}`),
  );
  const args = ['-p', folder, '-c', file, '-g', 'daemon off; error_log stderr notice;'];
  const program = await startProgram(nginx, args, /start worker process \d/);
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      await program.kill('SIGTERM');
      removeFolder(folder);
    },
  };
}
