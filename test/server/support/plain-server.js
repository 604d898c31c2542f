/** A server of the plain games, as a program, for faults that end a process. */
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { plainGames } from './plain-games.js';

const server = Server({ games: plainGames(), origins: false });
if (process.argv.includes('--harden')) (await import('../../../src/entries/server')).harden(server);
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`Served at http://127.0.0.1:${appServer.address().port}`);
