/** For `node --import`: makes it seem that better-sqlite3 is not installed. */
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export const resolve = (name, context, next) =>
  next(name === 'better-sqlite3' ? 'better-sqlite3-hidden' : name, context);
