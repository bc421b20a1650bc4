import { beforeAll, expect, test } from 'vitest';
import { insects } from '../../../properties/insects/game.ts';
import { shareCaught } from '../../../scripts/bench/insects-mutants.ts';
import { loadBoundaryFaults, loadSample } from '../../../scripts/bench/mutants/insects-sample.ts';
import { checkSuite, generatedTests } from '../../../scripts/bench/mutants/insects-trials.ts';
import { uniformBoards } from '../../../scripts/bench/mutants/insects-uniform.ts';
import { load, outcomeOf } from '../../../scripts/bench/mutants/run.ts';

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

test('the share that is caught leaves time-outs out, and names a few survivors', () => {
  const mutant = (body) => ({ id: body, solve: load(`function solve(text) { ${body} }`) });
  const [right, wrong, hanging] = ['return text', 'return 1', 'for (;;);'].map(mutant);
  const echo = [{ input: 'a', accepts: (output) => output === 'a' }];
  const share = (faulty, original = right.solve) =>
    shareCaught({ original, faulty, equivalent: [right] }, 'echo', echo);
  expect(share([right, wrong, wrong, wrong, hanging])).toMatchObject({
    value: 75,
    detail: '3 of 4; apart: 1 timed out, 1 equivalent; survived return text',
  });
  expect(share(Array(16).fill(right)).detail).not.toContain('survived');
  expect(() => share([], wrong.solve)).toThrow('the sample itself fails echo');
});

test('uniform boards are valid, so the baseline is not spent on error messages', () => {
  for (const input of uniformBoards(1, 20))
    expect(insects.solve(insects.parse(input), {})).toMatch(/^(\w+ \w+ [\w-]+ \d+\n)+$/);
});

test('the default tests catch the faults in the order of header errors and in the last row, and nearly all others', async () => {
  const { faulty } = await loadBoundaryFaults();
  const survivors = having('survived', faulty, await generatedTests(1, 60));
  expect(survivors.filter((id) => /-before-|1000/.test(id))).toEqual([]);
  expect(survivors.length).toBeLessThan(3);
  expect(having('survived', faulty, suite.slice(0, 5)).length).toBeGreaterThan(20);
});
