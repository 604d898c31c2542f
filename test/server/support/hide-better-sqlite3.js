/** For `node --import`: makes it seem that better-sqlite3 is not installed. */
import Module, { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const hidden = (name) => (name === 'better-sqlite3' ? 'better-sqlite3-hidden' : name);

if (isMainThread) {
  register(import.meta.url);
  // The hook below reaches only `import`.
  const { require } = Module.prototype;
  Module.prototype.require = function (name) {
    return require.call(this, hidden(name));
  };
}

export const resolve = (name, context, next) => next(hidden(name), context);
