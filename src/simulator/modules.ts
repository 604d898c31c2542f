/** Loads a user's bot or house rule. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const isFunction = (value: unknown): boolean => typeof value === 'function';

/** The default export of a path or file URL. That it is a function is all that can be checked. */
export async function importFunction<Export>(
  module: string,
  what: string,
  shape: string,
): Promise<Export> {
  const url = module.startsWith('file:') ? module : pathToFileURL(resolve(module)).href;
  const loaded: { default: Export } = await import(/* @vite-ignore */ url).catch(
    (cause: unknown) => {
      throw new Error(`The ${what} ${module} cannot be loaded: ${String(cause)}`, { cause });
    },
  );
  if (isFunction(loaded.default)) return loaded.default;
  throw new Error(`The default export of ${module} must be a ${what}: ${shape}.`);
}
