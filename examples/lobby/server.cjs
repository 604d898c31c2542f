const { Finspan, Unfathomable } = require('bgio-fathom');
const { harden } = require('bgio-fathom/server');
const { Origins, Server } = require('boardgame.io/server');

const origins = [Origins.LOCALHOST, /^http:\/\/127\.0\.0\.1:\d+$/];
const server = harden(Server({ games: [Finspan, Unfathomable], origins }));

// boardgame.io 0.50.2 hands `port` to Node's `listen`. A plain number would listen on every network.
server.run({ port: { port: Number(process.env.PORT ?? 8000), host: '127.0.0.1' } });
