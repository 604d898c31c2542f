/** `npm run bench [name...]`: the figures of docs/performance.md, each from a process of its own. */
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

const BENCHES = ['speed', 'sizes', 'simulator'];
const env = { ...process.env, NODE_ENV: 'production' };

/** tsx names every closure as it is made, which the built package does not; so this one is bundled. */
function bundled(name: string): string {
  const outfile = `node_modules/.cache/bench-${name}.cjs`;
  buildSync({ entryPoints: [`bench/${name}.ts`], bundle: true, platform: 'node', outfile });
  return outfile;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : BENCHES;
// `speed:finspan` runs only the workloads whose names begin so.
for (const [name = '', ...only] of wanted.map((each) => each.split(':'))) {
  if (!BENCHES.includes(name))
    throw new Error(`The benches are ${BENCHES.join(', ')}; not ${name}.`);
  const args =
    name === 'speed' ? [bundled(name), only.join(':')] : ['--import', 'tsx', `bench/${name}.ts`];
  execFileSync(process.execPath, args, { env, stdio: 'inherit' });
}
