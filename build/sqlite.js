/**
 * Gives a clone SQLite's binary, which the server and the tests need and a game in the browser does
 * not. It is missing after `npm ci --ignore-scripts`, and under npm 12.
 */
import { execSync, spawnSync } from 'node:child_process';

const opens = spawnSync(process.execPath, ['-e', "new (require('better-sqlite3'))(':memory:')"]);
if (opens.status !== 0) {
  if (parseInt(process.versions.node) >= 22) {
    // Version 13 brings its binary, but crashes on Node 20, so the lock file names 12.
    execSync('npm install --no-save --ignore-scripts better-sqlite3@13', { stdio: 'inherit' });
  } else {
    console.log('Fetching or compiling SQLite, once ...');
    execSync('npm run install', { cwd: 'node_modules/better-sqlite3', stdio: 'inherit' });
  }
}
