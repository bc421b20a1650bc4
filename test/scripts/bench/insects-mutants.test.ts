import { beforeAll, expect, test } from 'vitest';
import { loadSample } from '../../../scripts/bench/mutants/insects-sample.ts';
import { checkSuite } from '../../../scripts/bench/mutants/insects-trials.ts';
import { outcomeOf } from '../../../scripts/bench/mutants/run.ts';

let sample: Awaited<ReturnType<typeof loadSample>>;
let suite: Awaited<ReturnType<typeof checkSuite>>;

beforeAll(async () => {
  sample = await loadSample();
  suite = await checkSuite(1);
});

const having = (outcome, mutants, trials) =>
  mutants.filter(({ solve }) => outcomeOf(solve, trials) === outcome).map(({ id }) => id);

test('the sample passes the default suite', () => {
  expect(outcomeOf(sample.original, suite)).toBe('survived');
});

test('no faulty mutant survives the default suite, though some survive its first five cases', () => {
  expect(sample.faulty.length).toBeGreaterThanOrEqual(200);
  expect(having('survived', sample.faulty, suite)).toEqual([]);
  expect(having('survived', sample.faulty, suite.slice(0, 5))).not.toEqual([]);
});

test('the mutants listed as equivalent pass', () => {
  expect(having('survived', sample.equivalent, suite.slice(0, 100))).toHaveLength(sample.equivalent.length);
});
