import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Much of a test's time is spent waiting for a program, so no core is kept spare.
    maxWorkers: '100%',
    // Generous, because no test asserts on time and many start compilers on a busy machine.
    testTimeout: 900_000,
    hookTimeout: 300_000,
    // Compiled programs are cached here instead of in the user's own cache.
    // A test that wants the faulty line asks for it, with `locate: true` or `--locate`.
    env: { XDG_CACHE_HOME: resolve('node_modules/.cache'), ANTLION_LOCATE: 'off' },
    coverage: {
      provider: 'custom',
      customProviderModule: './test/support/coverage/provider.js',
      include: ['{engine,oracle,properties,harness,scripts,web}/**/*.ts'],
      // The timing drivers run for minutes and give only times and sizes, on which no test may assert.
      exclude: ['scripts/bench/timing/**', 'test/**'],
      reporter: ['text', 'json-summary'],
      skipFull: true,
      reportOnFailure: true,
      thresholds: {
        'engine/**': { branches: 100 },
        'oracle/**': { branches: 100 },
        'properties/**': { branches: 90 },
        'harness/**': { branches: 90 },
        'scripts/**': { branches: 90 },
        'web/**': { branches: 90 },
      },
    },
  },
});
