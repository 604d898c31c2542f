import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { sourceAlias } from './source-alias.ts';

const quick = process.env.npm_lifecycle_event === 'test:quick';

const PACKAGE_TESTS = 'test/package/**/*.test.ts';

/** The engine, the rules and the kit, with no browser, server, build or long run. */
const QUICK_TESTS = ['test/{text,engine,finspan,unfathomable,client}/**/*.test.ts'];
const LONG_RUNS = ['**/{random-games,secrecy,reach,endings,nautoma-scores,browser}.test.ts'];

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    // Only there to end a hang: no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    projects: [
      {
        extends: true,
        test: {
          name: 'source',
          include: quick ? QUICK_TESTS : ['test/**/*.test.{ts,tsx}'],
          exclude: [...configDefaults.exclude, PACKAGE_TESTS, ...(quick ? LONG_RUNS : [])],
          // Loading the games anew for each file is most of what these tests cost.
          isolate: !quick,
        },
      },
      // A project of its own, so that only a run with these tests pays for a build.
      {
        extends: true,
        test: { name: 'package', include: [PACKAGE_TESTS], globalSetup: 'test/package/setup.ts' },
      },
    ],
  },
});
