/** Finds the cases that most of the class fails, where the assignment itself may be at fault. */
import type { TestCase } from '../../model/case.ts';
import type { Checked } from '../../model/result.ts';
import { brokenRules } from './grades.ts';
import type { DoubtfulCase } from './results.ts';

const MIN_FAILING = 3;
const MAX_SHOWN = 3;
/** A long test is there to be hard, and a report could not hold it. */
const MAX_TEST_LENGTH = 20_000;

export interface CaseTally {
  add(checked: Checked): void;
  /** The most failed case of each rule, and of those the shortest. */
  doubtful(): DoubtfulCase[];
}

/**
 * A crowded board trips many unrelated mistakes, so those who fail a case count against the assignment only
 * where they also break one rule. Keeps a few counts per case, whatever the size of the class.
 */
export function caseTally(suite: readonly TestCase[]): CaseTally {
  const counts = suite.map((test) => ({ test, failed: 0, ran: 0, byRule: new Map<string, number>() }));
  let programs = 0;
  const isShared = (alike: number): boolean => alike >= MIN_FAILING && alike * 2 > programs;
  return {
    add({ result, failedCases }) {
      if (result.cases > 0) programs++;
      const [failed, rules] = [new Set(failedCases), brokenRules(result)];
      for (const [index, count] of counts.entries()) {
        if (failed.has(index) || index < result.cases) count.ran++;
        if (!failed.has(index)) continue;
        count.failed++;
        for (const rule of rules) count.byRule.set(rule, (count.byRule.get(rule) ?? 0) + 1);
      }
    },
    doubtful: () =>
      counts
        .filter(({ byRule }) => [...byRule.values()].some(isShared))
        .filter(({ test }) => !test.groups || test.input.length + test.expected.length <= MAX_TEST_LENGTH)
        .map(({ test: { input, expected, rule }, failed, ran, byRule }) => {
          // The rule that a case was built for need not be the one that they break.
          const shared = [...byRule].flatMap(([id, alike]) => (isShared(alike) ? id : []));
          const isAimed =
            rule === null || shared.includes(rule) || !suite.some((test) => test.rule === shared[0]);
          return { input, expected, rule: isAimed ? rule : (shared[0] as string), failed, ran };
        })
        .sort((first, second) => second.failed - first.failed || first.input.length - second.input.length)
        .filter((each, index, all) => all.findIndex(({ rule }) => rule === each.rule) === index)
        .slice(0, MAX_SHOWN),
  };
}
