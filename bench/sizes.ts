/** The bytes of each game's entry, and of the largest view in games that bots play to their end. */
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { GameName } from '../src/bots';
import { finspanRules } from '../src/finspan';
import { unfathomableRules } from '../src/unfathomable';
import { heuristicGame } from './heuristic-game';

const GAMES = 20;

async function gzipped(game: GameName, external: string[]): Promise<number> {
  const { outputFiles } = await build({
    entryPoints: [`src/${game}/index.ts`],
    external: ['boardgame.io', ...external],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? '').length;
}

function largestView(views: (seed: string) => Iterable<object>): number {
  let most = 0;
  for (let n = 0; n < GAMES; n++) {
    for (const view of views(`view-${n}`))
      most = Math.max(most, Buffer.byteLength(JSON.stringify(view)));
  }
  return most;
}

const views = {
  finspan: (seed: string) => heuristicGame('finspan', finspanRules, { players: 5, seed }),
  unfathomable: (seed: string) =>
    heuristicGame('unfathomable', unfathomableRules, { players: 6, seed }),
};

for (const game of ['finspan', 'unfathomable'] as const) {
  console.log(game);
  console.table([
    { what: 'the largest view', bytes: largestView(views[game]), target: 25_000 },
    { what: 'the entry', bytes: await gzipped(game, []), target: 60_000 },
    { what: 'the entry without zod', bytes: await gzipped(game, ['zod']) },
    { what: 'the entry without zod and @noble', bytes: await gzipped(game, ['zod', '@noble/*']) },
  ]);
}
