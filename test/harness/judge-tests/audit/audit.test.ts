import { expect, test } from 'vitest';
import { findTestFiles } from '../../../../harness/cases/test-files.ts';
import { auditTests } from '../../../../harness/judge-tests/audit/audit.ts';
import { auditText } from '../../../../harness/report/text/audit.ts';
import { bareGame, listGame } from '../../../support/list-game.ts';
import { scratch } from '../../../support/scratch.ts';

async function audit(files, { game = listGame, ...request } = {}) {
  const found = await findTestFiles(scratch(files));
  return auditTests(game, { files: found, seed: 1, tasks: [], pins: {}, programs: [], ...request });
}

test.each([
  ['sum\n1\n2\n', 'total 3\r\n', []],
  ['sum\n1\n2\n', 'total 4\n', ['wrong-answer']],
  ['peak\n4\n4\n', '2\n', []],
  ['sum\n-1\n', 'total 1\n', ['unfair']],
  ['sum\n-1\n', 'total 0\n', ['wrong-answer', 'unfair']],
  ['sum\n1\nx\n', 'total 1\n', ['outside-rules']],
  ['sum\n', 'total 0\n', ['outside-rules']],
  ['\uFEFFsum\r\n1\r\n', Buffer.from('\uFEFFtotal 1\r\n', 'utf16le'), ['untidy']],
  ['sum\n1\n', undefined, ['no-answer']],
])('finds in %j with the answer %j: %j', async (input, answer, kinds) => {
  const { problems } = await audit(
    { 'a.in': input, ...(answer && { 'a.ans': answer }) },
    { game: { ...listGame, mistakes: [] } },
  );
  expect(problems.map(({ kind }) => kind)).toEqual(kinds);
});

test('a pinned reading makes the test fair and the other answer wrong', async () => {
  const { problems } = await audit({ 'a.in': 'sum\n-1\n', 'a.ans': 'total 1\n' }, { pins: { sign: 'kept' } });
  expect(problems).toMatchObject([{ test: 'a', kind: 'wrong-answer', expected: 'total -1\n' }]);
});

test('the cases to add close every gap, in the tasks that the tests have', async () => {
  const files = { 'a.in': 'sum\n1\n2\n', 'unfair.in': 'sum\n7\n-1\n' };
  const before = await audit(files);
  expect(before.ok).toBe(false);
  expect(before.missed.filter(({ why }) => why === 'catchable').map(({ id }) => id)).toEqual([
    'skips-sevens',
    'stops-at-15',
  ]);
  expect(before.add[0]).toMatchObject({ input: 'sum\n7\n', expected: 'total 7\n' });
  const after = await audit({
    ...files,
    ...Object.fromEntries(before.add.map(({ name, input }) => [`${name}.in`, input])),
  });
  expect(after).toMatchObject({ ok: true, add: [] });
});

test('redundant tests can all go together', async () => {
  const files = {
    'a.in': 'sum\n7\n',
    'b.in': 'sum\r\n7\r\n',
    'c.in': 'sum\n3\n4\n5\n',
    'd.in': 'sum\n3\n4\n5\n6\n',
  };
  expect((await audit(files)).redundant).toEqual([
    { test: 'b', sameAs: 'a' },
    { test: 'd', sameAs: null },
  ]);
  expect((await audit(files, { game: bareGame })).redundant).toEqual([{ test: 'b', sameAs: 'a' }]);
});

test('the report has every kind of finding, and a name cannot steer the terminal', async () => {
  const files = {
    'a\u001b[2J.in': 'sum\n1\n',
    'a\u001b[2J.ans': 'total 2\n',
    'b.in': 'sum\n-1\n',
    'c.in': 'sum\nx\n',
    'd.in': 'sum\n1',
  };
  const text = auditText(listGame, await audit(files), false);
  expect(text).not.toContain('\u001b');
  for (const part of [
    'a<U+001B>[2J: That is not the sum.',
    'b: hangs on the open point sign.',
    'c.in:2: not a number',
    'd: the same input as a',
    'skips-sevens (sum): It skips-sevens.',
    'ignores-negatives: only unfair cases show it',
    'add-01-sum catches skips-sevens',
  ]) {
    expect(text).toContain(part);
  }
});
