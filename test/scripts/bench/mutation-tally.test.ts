import { expect, test } from 'vitest';
import { tally } from '../../../scripts/bench/mutation-tally.ts';

const file = (counts) => ({
  mutants: Object.entries(counts).flatMap(([status, count]) => Array(count).fill({ status })),
});

test('mutants are counted by engine, with time-outs apart', () => {
  const { lines } = tally({
    files: {
      'engine/random.ts': file({ Timeout: 2 }),
      'engine/maze/play.ts': file({ Killed: 1, Timeout: 9, RuntimeError: 1 }),
      'engine/maze/solve.ts': file({ Killed: 3, Survived: 1, NoCoverage: 1 }),
    },
  });
  expect(lines.map((line) => line.replace(/ +/g, ' '))).toEqual([
    'engine killed survived uncovered timed out other score',
    'maze 4 1 1 9 1 66.6%',
    'shared 0 0 0 2 0 -',
    'all 4 1 1 11 1 66.6%',
    'The score is killed / (killed + survived + uncovered). The target of 95% is missed.',
  ]);
});

test.each([
  [{ Killed: 19, Survived: 1 }, true],
  [{ Killed: 1899, NoCoverage: 100, Timeout: 500 }, false],
  [{}, false],
])('%o meets the target: %s', (counts, met) => {
  expect(tally({ files: { 'engine/random.ts': file(counts) } }).met).toBe(met);
});
