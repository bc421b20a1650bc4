export default {
  mutate: ['engine/**/*.ts'],
  testRunner: 'vitest',
  // The engines' own tests, so that the score does not lean on the oracles.
  vitest: { configFile: 'vitest.engine.config.js' },
  // Stryker rewrites this file with a compiler interface that TypeScript 7 lacks, unless it is missing.
  tsconfigFile: 'no-tsconfig.json',
  disableTypeChecks: false,
  ignorePatterns: ['dist', 'results', 'demo-results', 'coverage', 'docs'],
  reporters: ['clear-text', 'progress-append-only', 'json', 'html'],
  clearTextReporter: { reportTests: false, logTests: false, allowColor: false },
  timeoutMS: 1500,
  // No threshold here: Stryker's score takes time-outs for kills, so scripts/bench/mutation-score.ts judges.
  // Not incremental: that keeps the old verdicts on mutants of constants, whatever the tests have become.
};
