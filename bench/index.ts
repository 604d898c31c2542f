/**
 * `npm run bench [name...]`: the figures of docs/performance.md, each from a process of its own.
 * `npm run bench -- strength [flag...]`: those of docs/bots.md.
 */
import { execFileSync, spawnSync } from 'node:child_process';
import { bundled } from './bundled';

const BENCHES = ['speed', 'sizes', 'simulator'];
const env = { ...process.env, NODE_ENV: 'production' };

const [first, ...rest] = process.argv.slice(2);
if (first === 'strength') {
  const run = spawnSync(process.execPath, [bundled(first), ...rest], { env, stdio: 'inherit' });
  process.exit(run.status ?? 1);
}

const wanted = first === undefined ? BENCHES : [first, ...rest];
// `speed:finspan` runs only the workloads whose names begin so.
for (const [name = '', ...only] of wanted.map((each) => each.split(':'))) {
  if (!BENCHES.includes(name))
    throw new Error(`The benches are ${BENCHES.join(', ')}; not ${name}.`);
  const args =
    name === 'speed' ? [bundled(name), only.join(':')] : ['--import', 'tsx', `bench/${name}.ts`];
  execFileSync(process.execPath, args, { env, stdio: 'inherit' });
}
