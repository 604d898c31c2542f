import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { sourceAlias } from './source-alias.ts';

const PACKAGE_TESTS = 'test/package/**/*.test.ts';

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
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [...configDefaults.exclude, PACKAGE_TESTS],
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
