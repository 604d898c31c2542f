import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A bad line to a server on loopback: it can hold the server's replies back, or go down. */
export async function startRelay(serverUrl) {
  const sockets = new Set();
  let delayMs = 0;
  let down = false;

  const relay = createServer((near) => {
    if (down) return near.destroy();
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    let queue = Promise.resolve();
    /** In order, even as the delay changes. */
    function later(action) {
      const due = delayMs > 0 && new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = Promise.all([queue, due]).then(action);
    }
    near.pipe(far);
    far.on('data', (data) => later(() => near.write(data)));
    far.on('close', () => later(() => near.end()));
    near.on('close', () => far.destroy());
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    down = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    /** The same link, by way of this line. */
    route: (link) => Object.assign(new URL(link), { port: relay.address().port }).href,
    delay: (ms) => (delayMs = ms),
    cut,
    mend: () => (down = false),
    stop() {
      cut();
      relay.close();
    },
  };
}
