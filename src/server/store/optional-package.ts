/** Finds a database's package, which users install only if they need it. */
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Whether an import failed because the package is not installed. */
export const isMissing = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && /NOT_FOUND/.test(`${error.code}`);

/**
 * What `load` imports, or else the working folder's package of that name. That is where
 * `npm install` puts it, out of sight of a command that runs from npx's cache or a global install.
 */
export async function optionalPackage<Exports>(
  name: string,
  load: () => Promise<{ default: Exports }>,
): Promise<Exports> {
  try {
    return (await load()).default;
  } catch (error) {
    if (!isMissing(error)) throw error;
    // `require` is untyped, and gives what is the default export to `import`.
    return createRequire(join(process.cwd(), 'package.json'))(name);
  }
}
