import { expect, test } from 'vitest';
import { caseTally } from '../../../../harness/class/grading/doubtful-cases.ts';

const SUITE = ['a long case', 'short', 'passed'].map((input) => ({ input, expected: 'x', rule: 'r' }));

/** A letter is a program that breaks that rule and fails two cases, `+` a right one, and `-` one that never ran. */
function suspectsOf(programs) {
  const tally = caseTally(SUITE);
  for (const rule of programs) {
    const wrong = !'+-'.includes(rule);
    const result = { cases: rule === '-' ? 0 : 3, failures: wrong ? [{ rule }] : [] };
    tally.add({ result, failedCases: wrong ? [0, 1] : [] });
  }
  return tally.doubtful();
}

test('the shortest case that most programs fail alike is the suspect', () => {
  expect(suspectsOf('aaab+---')).toEqual([{ input: 'short', expected: 'x', rule: 'r', failed: 4, ran: 5 }]);
});

test.each(['aa', 'aaa+++', 'aabbcc'])('%s is no cause for a warning', (programs) => {
  expect(suspectsOf(programs)).toEqual([]);
});
