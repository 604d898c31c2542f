/** A table server for one test, and its visitors. */
import { Finspan } from 'bgio-fathom';
import { expect, onTestFinished } from 'vitest';
import { TableApi } from '../../../src/tables/api-client';
import { startTableServer } from '../../../src/tables/table-server';
import { eventually } from './peer';
import { connectTo } from './players';
import { makeFolder, removeFolder } from './services';

export function scratchFolder() {
  const folder = makeFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export async function start(options) {
  const defaults = {
    port: 0,
    database: ':memory:',
    pace: 0,
    absence: 0,
    messagesPerSecond: Infinity,
  };
  const { url, stop } = await startTableServer({ ...defaults, ...options });
  onTestFinished(stop);
  return { url, api: new TableApi(url) };
}

export async function visit(url, key, game = Finspan) {
  const client = connectTo(url, game, key);
  onTestFinished(() => void (client.transport.socket && client.stop()));
  await eventually(() => expect(client.table).toBeDefined());
  return client;
}

export const shows = (client, expected) =>
  eventually(() => expect(client.table).toMatchObject(expected));
export const refusal = (promise) =>
  promise.then(
    () => 'accepted',
    ({ status, message }) => `${status} ${message}`,
  );
