import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

/** Serves `examples/` on loopback, as `npm start` does. Call `stop` when done. */
export async function serveExamples() {
  const cacheDir = mkdtempSync(join(tmpdir(), 'bgio-fathom-vite-'));
  const server = await createServer({
    configFile: fileURLToPath(new URL('../../examples/vite.config.ts', import.meta.url)),
    cacheDir,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  await server.listen();
  async function stop() {
    await server.close();
    rmSync(cacheDir, { recursive: true, force: true });
  }
  return { url: `http://127.0.0.1:${server.httpServer.address().port}`, stop };
}
