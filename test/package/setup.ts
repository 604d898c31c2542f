/**
 * Packs and installs the project once for all of these tests, which get the paths by `inject`:
 * `checkout`, a copy of the project; `tarball`; `app`, an empty folder with the tarball installed;
 * and `appWithPeers`, which also finds React, the databases and the project's other dev packages.
 */
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { installIn, projectRoot, run } from './run';

const LEFT_OUT = ['node_modules', 'dist', 'coverage', '.git', '.scratch'];

async function prepare(folder) {
  const checkout = join(folder, 'dev/checkout');
  cpSync(projectRoot, checkout, {
    recursive: true,
    filter: (path) => !LEFT_OUT.includes(basename(path)),
  });
  symlinkSync(join(projectRoot, 'node_modules'), join(folder, 'dev/node_modules'));
  await run(checkout, 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );

  const [app, appWithPeers] = [join(folder, 'app'), join(folder, 'dev/app')];
  await installIn(app, tarball);
  const installed = 'node_modules/bgio-fathom';
  cpSync(join(app, installed), join(appWithPeers, installed), { recursive: true });
  return { checkout, tarball, app, appWithPeers };
}

export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'bgio-fathom-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    for (const [name, path] of Object.entries(await prepare(folder))) project.provide(name, path);
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
