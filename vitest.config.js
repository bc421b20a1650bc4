import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Generous, because no test asserts on time and many start compilers on a busy machine.
    testTimeout: 900_000,
    hookTimeout: 300_000,
    // Compiled programs are cached here instead of in the user's own cache.
    env: { XDG_CACHE_HOME: resolve('node_modules/.cache') },
    coverage: {
      include: ['{engine,oracle,properties,harness,scripts}/**/*.ts'],
      exclude: ['scripts/bench/**', 'test/**'],
      reporter: ['text', 'json-summary'],
      skipFull: true,
      reportOnFailure: true,
      thresholds: { branches: 90, 'engine/**': { branches: 100 }, 'oracle/**': { branches: 100 } },
    },
  },
});
