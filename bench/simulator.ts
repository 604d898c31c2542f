/**
 * The `simulate` command on two cores against one, and its memory at ten times the games.
 *   npx tsx bench/simulator.ts [--games 1000]
 * It needs an idle machine. Each run is a process of its own, timed from its start to its end.
 */
import { execSync, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';

const COMMAND = 'simulate finspan --bots heuristic,random,random --seed bench --json';
const SPEED_TARGET = 1.7;
/** What counts as flat: V8 sizes its heap a little differently in each run. */
const FLAT_MEMORY = 1.15;
const PRINT_PEAK_KB = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;

execSync('npm run --silent build', { stdio: 'ignore' });
const bin = 'dist/cli/index.js';

interface Run {
  seconds: number;
  peakMB: number;
  report: string;
}

/** With `cores`, the whole process is held to those, V8's own threads too. */
function run(games: number, workers: number, cores?: string): Run {
  const [program = '', ...args] = [
    ...(cores === undefined ? [] : ['taskset', '--cpu-list', cores]),
    ...[process.execPath, '--import', `data:text/javascript,${encodeURIComponent(PRINT_PEAK_KB)}`],
    ...[bin, ...COMMAND.split(' '), '--games', `${games}`, '--workers', `${workers}`],
  ];
  const env = { ...process.env, NODE_ENV: 'production' };
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`The command failed: ${stderr}`);
  return { seconds, peakMB: Number(stderr) / 1024, report: stdout };
}

function report(text: string, met: boolean): void {
  console.log(`${text}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

if (availableParallelism() < 2) throw new Error('This bench needs two cores.');
const { values } = parseArgs({ options: { games: { type: 'string', default: '1000' } } });
const games = Number(values.games);
const pins = spawnSync('taskset', ['--cpu-list', '0,1', 'true']).status === 0;
if (!pins)
  console.log('With no taskset, one worker has the help of other cores, for V8’s threads.');

const one = run(games, 1, pins ? '0' : undefined);
const two = run(games, 2, pins ? '0,1' : undefined);
if (one.report !== two.report) throw new Error('One worker and two gave different reports.');
const ratio = one.seconds / two.seconds;
report(
  `${games} games: ${one.seconds.toFixed(1)} s on one core, ${two.seconds.toFixed(1)} s on two: ` +
    `${ratio.toFixed(2)} times as fast (target ${SPEED_TARGET})`,
  ratio >= SPEED_TARGET,
);

const few = Math.ceil(games / 2);
const [small, large] = [run(few, 2).peakMB, run(few * 10, 2).peakMB];
report(
  `Peak memory on two workers: ${small.toFixed(0)} MB for ${few} games, ` +
    `${large.toFixed(0)} MB for ${few * 10}: ${(large / small).toFixed(2)} times`,
  large / small <= FLAT_MEMORY,
);
