import { expect, test } from 'vitest';
import { withSuspects } from '../../../../harness/app/suspects.ts';
import { findTestFiles } from '../../../../harness/cases/test-files.ts';
import { auditTests } from '../../../../harness/judge-tests/audit/audit.ts';
import { chooseTests } from '../../../../harness/judge-tests/generate/choose-tests.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { auditText } from '../../../../harness/report/text/audit.ts';
import { reachLines, unreachedLines } from '../../../../harness/report/text/coverage.ts';
import { bareGame } from '../../../support/list-game.ts';
import { scratch } from '../../../support/scratch.ts';

const VALUES = [100, 200, 300, -1];
const lists = (...all) => all.map((numbers) => ({ task: 'sum', numbers }));
const game = {
  ...bareGame,
  whyNotAllowed: ({ numbers }) => (numbers.includes(-1) ? 'a number is negative' : undefined),
  boundaries: {
    all: () => VALUES.map((value) => ({ kind: 'bound', task: 'sum', sentence: `it has ${value}` })),
    reachedBy: ({ numbers }) =>
      VALUES.filter((value) => numbers.includes(value)).map((value) => `it has ${value}`),
    cases: () => lists([100], [200], [100, 200], [300], [300, 40, 41], [-1]),
  },
};
const inputs = ({ tests }) => tests.map(({ input }) => input).sort();

test('the fewest cases reach the boundaries, and what no fair case reaches is said', async () => {
  const chosen = await chooseTests(game, { seed: 1, count: 2 });
  expect(inputs(chosen)).toEqual(['sum\n100\n200\n', 'sum\n300\n']);
  expect(chosen.tests.map(({ purpose }) => purpose)).toContain('Reaches: it has 100; it has 200.');
  expect(reachLines(chosen)).toEqual(['They reach 3 of 4 bounds.']);
  expect(unreachedLines(game, chosen, 2).join('\n')).toMatch(
    /^Bounds .* no fair case was found \(1\)\n.*it has -1$/,
  );
});

test('what does not fit is named, and a known mistake goes first', async () => {
  const crashes = {
    id: 'lone',
    rule: 'sum',
    sentence: 'Lone.',
    answer: ({ numbers }) => (numbers.join() === '300' ? null : `total ${numbers.reduce((a, b) => a + b)}\n`),
  };
  const chosen = await chooseTests({ ...game, mistakes: [crashes] }, { seed: 1, count: 1 });
  expect(inputs(chosen)).toEqual(['sum\n300\n']);
  expect(unreachedLines(game, chosen, 1)[0]).toContain(
    'do not fit in 1 test; raise --count to reach them (2)',
  );
});

test('of two cases at a boundary, the one is taken whose answer hangs on it', async () => {
  const stepFrom = ({ numbers }) => lists(numbers.includes(40) ? [299, 40, 41] : numbers)[0];
  const chosen = await chooseTests(
    { ...game, boundaries: { ...game.boundaries, stepFrom } },
    { seed: 1, count: 2 },
  );
  expect(inputs(chosen)).toContain('sum\n300\n40\n41\n');
});

test('an audit names the boundaries that tests miss without failing them, and its cases reach those', async () => {
  const audit = async (files) =>
    auditTests(game, {
      files: await findTestFiles(scratch(files)),
      seed: 1,
      tasks: [],
      pins: {},
      programs: [],
    });
  const files = { 'a.in': 'sum\n300\n' };
  const before = await audit(files);
  expect(before).toMatchObject({ ok: true, add: [], addForBoundaries: [{ input: 'sum\n100\n200\n' }] });
  expect(auditText(game, before, false)).toMatch(/that no test reaches \(2\)\n.*it has 100\n.*it has 200\n/);
  const after = await audit({ ...files, 'b.in': before.addForBoundaries[0].input });
  expect(after).toMatchObject({ addForBoundaries: [], redundant: [] });
});

test('the tests take a branch of the sample that few cases take', async () => {
  const folder = scratch({
    'main.cjs': `const words = require('fs').readFileSync(0, 'utf8').trim().split('\\n');
      if (words.length === 18 && words[1] > 20) console.log('rare');`,
  });
  const sampled = { ...bareGame, samplePath: `${folder}/main.cjs` };
  const choose = (found = {}) => chooseTests(sampled, { seed: 1, count: 6, ...found });
  const hasRare = ({ tests }) =>
    tests
      .map(({ input }) => game.parse(input).numbers)
      .some((numbers) => numbers.length === 17 && numbers[0] > 20);
  const traced = await withSuspects(sampled, defaultSettings(), { seed: 1, jobs: 1 }, choose);
  expect([hasRare(await choose()), hasRare(traced)]).toEqual([false, true]);
  expect(reachLines(traced)).toEqual([
    expect.stringMatching(/^They reach (\d+) of \1 branches of a right program\.$/),
  ]);
});
