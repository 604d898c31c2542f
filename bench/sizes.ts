/** The bytes of each game's entry, and of the largest views in games that bots play to their end. */
import { execSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { GameName } from 'bgio-fathom/bots';
import { finspanRules } from 'bgio-fathom/finspan';
import { unfathomableRules } from 'bgio-fathom/unfathomable';
import { heuristicGame } from './heuristic-game';

const GAMES = 20;
const VIEW_TARGET = 25_000;

async function gzipped(game: GameName, external: string[]): Promise<number> {
  const { outputFiles } = await build({
    entryPoints: [`dist/${game}/index.js`],
    external: ['boardgame.io', ...external],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? '').length;
}

/** The size of every view that is answered, and of those in the last quarter of their game. */
function viewSizes(views: (seed: string) => Iterable<object>): { all: number[]; late: number[] } {
  const games = Array.from({ length: GAMES }, (_, n) =>
    Array.from(views(`view-${n}`), (view) => Buffer.byteLength(JSON.stringify(view))),
  );
  return {
    all: games.flat(),
    late: games.flatMap((sizes) => sizes.slice(Math.floor(0.75 * sizes.length))),
  };
}

const largest = (sizes: number[]): number => sizes.reduce((a, b) => Math.max(a, b));

execSync('npm run build -- --no-types');

const views = {
  finspan: (seed: string) => heuristicGame('finspan', finspanRules, { players: 5, seed }),
  unfathomable: (seed: string) =>
    heuristicGame('unfathomable', unfathomableRules, { players: 6, seed }),
};

for (const game of ['finspan', 'unfathomable'] as const) {
  const { all, late } = viewSizes(views[game]);
  const over = all.filter((size) => size > VIEW_TARGET).length;
  console.log(`${game}: ${over} of ${all.length} views pass ${VIEW_TARGET} bytes`);
  console.table([
    { what: 'the largest late view', bytes: largest(late), target: VIEW_TARGET },
    { what: 'the largest view of all', bytes: largest(all) },
    { what: 'the entry', bytes: await gzipped(game, []), target: 60_000 },
    { what: 'the entry without zod', bytes: await gzipped(game, ['zod']) },
  ]);
}
