/**
 * Gives a clone the binary of better-sqlite3, which the tests need. It is missing after
 * `npm ci --ignore-scripts`, and under npm 12. With `--optional` it is for the table server, which
 * takes Node's own SQLite where there is one, and runs without any if it must.
 */
import { execSync, spawnSync } from 'node:child_process';

const runs = (script) => spawnSync(process.execPath, ['-e', script]).status === 0;

function install() {
  if (parseInt(process.versions.node) >= 22) {
    // Version 13 brings its binary, but crashes on Node 20, so the lock file names 12.
    execSync('npm install --no-save --ignore-scripts better-sqlite3@13', { stdio: 'inherit' });
  } else {
    console.log('Fetching or compiling SQLite, once ...');
    execSync('npm run install', { cwd: 'node_modules/better-sqlite3', stdio: 'inherit' });
  }
}

const optional = process.argv.includes('--optional');
const served = optional && runs("require('node:sqlite')");
try {
  if (!served && !runs("new (require('better-sqlite3'))(':memory:')")) install();
} catch (error) {
  if (!optional) throw error;
}
