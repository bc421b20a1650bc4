import { defineConfig } from 'vitest/config';

/** The tests that `npm run mutation` runs against each mutant. */
export default defineConfig({
  test: {
    include: ['test/engine/**/*.test.ts'],
    testTimeout: 60_000,
    // Starting a worker costs more than the tests do, and the engines keep no state between calls.
    isolate: false,
    coverage: {
      include: ['engine/**/*.ts'],
      reporter: ['text'],
      skipFull: true,
      thresholds: { branches: 100 },
    },
  },
});
