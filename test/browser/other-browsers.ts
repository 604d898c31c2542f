/** Firefox and WebKit, each behind the few calls that a short run needs. */
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import WebSocket from 'ws';
import { freePort } from '../server/support/processes';
import { findProgram, lacks } from '../support/needs';
import { PATIENCE_MS } from './harness';

const firefoxPath = findProgram('firefox-esr', 'firefox');
const [webDriverPath, xvfbPath] = [findProgram('WebKitWebDriver'), findProgram('xvfb-run')];

export const lacksFirefox = () => lacks(firefoxPath, 'Firefox');
export const lacksWebKit = () => lacks(webDriverPath && xvfbPath, 'WebKitWebDriver and xvfb-run');

function clickAt(x, y) {
  const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return [{ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...press] }];
}

/** Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi. */
export async function openFirefox() {
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), 'bgio-fathom-firefox-'))];
  const flags = ['--headless', '--profile', profile, '--remote-debugging-port', String(port)];
  const browser = spawn(firefoxPath, flags, {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  let socket;
  let sent = 0;
  async function call(method, params) {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, 'message')) {
      const reply = JSON.parse(data);
      if (reply.id === id && reply.error) throw new Error(`${method}: ${reply.message}`);
      if (reply.id === id) return reply.result;
    }
  }
  async function close() {
    socket?.terminate();
    if (browser.kill()) await once(browser, 'exit');
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  let context;
  try {
    const connect = () => once((socket = new WebSocket(`ws://127.0.0.1:${port}/session`)), 'open');
    await expect.poll(connect, { timeout: PATIENCE_MS }).toBeTruthy();
    await call('session.new', { capabilities: {} });
    ({ context } = await call('browsingContext.create', { type: 'tab' }));
  } catch (error) {
    await close();
    throw error;
  }
  return {
    go: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    async run(script) {
      const expression = `JSON.stringify((${script})())`;
      const reply = await call('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      });
      if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.text);
      return JSON.parse(reply.result.value);
    },
    click: (x, y) => call('input.performActions', { context, actions: clickAt(x, y) }),
    picture: async () =>
      Buffer.from((await call('browsingContext.captureScreenshot', { context })).data, 'base64'),
    close,
  };
}

/** Debian's WebKit speaks the older WebDriver, and needs a screen. */
export async function openWebKit() {
  const port = await freePort();
  const screen = ['-a', '-s', '-screen 0 1400x1000x24'];
  const driver = spawn(xvfbPath, [...screen, webDriverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  async function close() {
    if (session) await call(session, undefined, 'DELETE');
    // Its whole group, which holds the X server too.
    process.kill(-driver.pid);
  }
  try {
    await expect.poll(() => call('/status'), { timeout: PATIENCE_MS }).toBeTruthy();
    session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, { width: 1280, height: 860 });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    go: (url) => call(`${session}/url`, { url }),
    run: (script) => call(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
    click: (x, y) => call(`${session}/actions`, { actions: clickAt(x, y) }),
    picture: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
    close,
  };
}
