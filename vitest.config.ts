import { defineConfig } from 'vitest/config';
import { sourceAlias } from './source-alias.ts';

export default defineConfig({
  resolve: { alias: sourceAlias },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Only there to end a hang: no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
