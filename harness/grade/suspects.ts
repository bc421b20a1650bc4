/** Finds the cases that most of the class fails, where the assignment itself may be at fault. */
import type { TestCase } from '../cases/suite.ts';
import type { Checked } from '../check/result.ts';
import type { SuspectCase } from './results.ts';

const MIN_FAILING = 3;
const MAX_SHOWN = 3;

export interface CaseTally {
  add(checked: Checked): void;
  /** The most failed case of each rule, and of those the shortest. */
  suspects(): SuspectCase[];
}

/** Keeps two counts per case, whatever the size of the class. */
export function caseTally(suite: readonly TestCase[]): CaseTally {
  const counts = suite.map(({ input, expected, rule }) => ({ input, expected, rule, failed: 0, ran: 0 }));
  let programs = 0;
  return {
    add({ result, failedCases }) {
      if (result.cases > 0) programs++;
      const failed = new Set(failedCases);
      for (const [index, count] of counts.entries()) {
        if (failed.has(index)) count.failed++;
        if (failed.has(index) || index < result.cases) count.ran++;
      }
    },
    suspects: () =>
      counts
        .filter(({ failed }) => failed >= MIN_FAILING && failed * 2 > programs)
        .sort((first, second) => second.failed - first.failed || first.input.length - second.input.length)
        .filter((each, index, all) => all.findIndex(({ rule }) => rule === each.rule) === index)
        .slice(0, MAX_SHOWN),
  };
}
