import { defineConfig } from 'vitest/config';

/** The tests that `npm run mutation` runs against each mutant. */
export default defineConfig({ test: { include: ['test/engine/**/*.test.ts'], testTimeout: 60_000 } });
