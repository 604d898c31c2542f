/** `FATHOM_KILLS` says how often the server is killed on each store. */
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Finspan, Unfathomable } from 'bgio-fathom';
import { createStore } from 'bgio-fathom/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from './support/peer';
import { expectWhole, playedOut, startMatch } from './support/players';
import { freePort, serve } from './support/processes';
import { stores } from './support/services';

const KILLS = Number(process.env.FATHOM_KILLS ?? 2);
const TABLES = [
  [Finspan, 2],
  [Unfathomable, 3],
];

/** A store that is opened anew, so that the check is of what a restart finds. */
async function checkStored(location, matches) {
  const store = createStore(location);
  try {
    const states = [];
    for (const match of matches) states.push(await expectWhole(store, match));
    return states;
  } finally {
    await store.close();
  }
}

for (const { name, lacking, start } of stores) {
  describe.skipIf(lacking())(name, () => {
    test(
      `every match outlives ${KILLS} kills, and is played to its end`,
      { timeout: 0 },
      async () => {
        expect(KILLS).toBeGreaterThan(0);
        const database = await start();
        const flags = { port: await freePort(), database: database.location, rate: 1e6 };
        const matches = [];
        let server = await serve(flags);
        onTestFinished(async () => {
          for (const match of matches) match.stop();
          await server.kill();
          await database.stop();
        });
        const live = () => matches.filter((match) => !match.isOver());
        const moves = () => matches.reduce((sum, { stateID }) => sum + stateID, 0);

        let inPlay = 0;
        for (let kill = 0; kill < KILLS; kill++) {
          for (const [game, players] of TABLES) {
            if (live().some((match) => match.game === game.name)) continue;
            matches.push(await startMatch(server.url, game, players));
          }
          // Counted in moves, so that on a slow machine too the kill falls in the thick of play.
          const due = moves() + randomInt(5, 50);
          await eventually(() => expect(moves() >= due || live().length === 0).toBe(true));
          await sleep(randomInt(20));
          await server.kill('SIGKILL');
          if (live().length > 0) inPlay += 1;
          expect(server.output).not.toMatch(/Error/);
          await checkStored(database.location, matches);
          server = await serve(flags);
        }

        await playedOut(matches);
        for (const { ctx } of await checkStored(database.location, matches)) {
          expect(ctx.gameover.reason).toBeTypeOf('string');
        }
        console.log(
          `${name}: ${KILLS} kills (${inPlay} in play), ${matches.length} matches, ${moves()} moves.`,
        );
      },
    );
  });
}
