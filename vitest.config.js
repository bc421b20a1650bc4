import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { builtProduct } from './test/support/built.ts';
import { testEnvironment } from './test/support/environment.ts';

/** For everyday work: `npm run test:quick`. They start few programs, and no browser. */
const QUICK = [
  'test/{engine,oracle}/**/*.test.ts',
  'test/harness/*.test.ts',
  'test/harness/{base,cases,class,formats,play,source}/**/*.test.ts',
  'test/harness/check/{check,guided,source-excerpts}.test.ts',
  'test/properties/{*,*/judge,*/game}.test.ts',
  'test/scripts/cli/*.test.ts',
];
/** They replace modules, and so each needs a process of its own. The others share one, with its warm code. */
const MOCKING = ['test/scripts/entry-points.test.ts', 'test/scripts/commands/grade-faults.test.ts'];
/** Begun last, one of these would keep a single core busy at the end. */
const LONGEST = /test.(installed|docs)\.test/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    // A file that needs its own process would end a warm one, so those come before there is any.
    const rank = ({ moduleId, project }) => (project.name === 'mocking' ? 2 : Number(LONGEST.test(moduleId)));
    return (await super.sort(files)).sort((one, other) => rank(other) - rank(one));
  }
}

const script = process.env.npm_lifecycle_event ?? '';
/** Coverage is counted on the sources, and vitest started by hand may have no fresh build. */
const usesBuild = /^test\b/.test(script) && !process.argv.includes('--coverage');

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        plugins: usesBuild ? [builtProduct] : [],
        test: {
          name: 'shared',
          include: script === 'test:quick' ? QUICK : ['test/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          setupFiles: ['test/support/held-runner.ts'],
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
    sequence: { sequencer: LongestFirst },
    setupFiles: ['test/support/setup.ts'],
    // Some of a test's time is spent waiting out a time limit, and the further worker then has the core.
    maxWorkers: availableParallelism() + 1,
    // The workers make much garbage, and with more room most of it dies young.
    execArgv: ['--max-semi-space-size=64'],
    // Generous, because no test asserts on time and many start compilers on a busy machine.
    testTimeout: 900_000,
    hookTimeout: 300_000,
    env: testEnvironment(),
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
