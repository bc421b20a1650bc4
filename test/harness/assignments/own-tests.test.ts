import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

/** A program that doubles a number, but for what `fault` does first. */
const doubler = (fault = '') =>
  `const text = require('fs').readFileSync(0, 'utf8'); let n = parseInt(text); ${fault}; console.log(2 * n);`;
const pairs = (folder, ...numbers) =>
  Object.fromEntries(
    numbers.flatMap((n) => [
      [`${folder}/${n}.in`, `${n}\n`],
      [`${folder}/${n}.ans`, `${2 * n}\n`],
    ]),
  );
const TESTS = {
  ...pairs('tests/small', 1, 2),
  ...pairs('tests/large', 100, 2000, 30000),
  ...pairs('tests/odd', 777),
};
const GROUPS = [
  { name: 'Small', tests: 'tests/small', points: 20 },
  { name: 'Large', tests: ['tests/small', 'tests/large'], points: 50 },
  { name: 'Odd', tests: ['tests/odd', 'tests/small/1.in'], points: 30 },
];
const GENERATED = { solution: 'ref.js', input: 'n', values: { n: '10..60' } };

function assignment(description, files = TESTS) {
  return scratch({
    'assignment.yaml': stringify({ name: 'lab', ...description }),
    'ref.js': doubler(),
    ...files,
  });
}

async function check(game, program, ...flags) {
  const path = join(scratch({ 'main.js': program }), 'main.js');
  const run = await antlion(['check', path, '--game', game, '--no-corpus', '--seed', 1, '--json', ...flags]);
  expect(run.stderr).not.toMatch(/error/);
  return run.json();
}
const blamed = ({ failures }) => failures.map(({ rule, verdict, input }) => [rule, verdict, input]);

test('tests with answers need no solution, and all run whatever --cases is', async () => {
  const game = assignment({ tests: 'tests' });
  expect(await check(game, doubler(), '--cases', 1)).toMatchObject({ verdict: 'accepted', cases: 6 });
  const wrong = await check(game, doubler('if (n > 999) n++'));
  expect(wrong.failures).toMatchObject([{ input: '2000\n', test: 'tests/large/2000.in' }]);
  expect(wrong.score).toBeGreaterThan(0);
  expect((await antlion(['solve', '--game', game], { stdin: '100\r\n' })).stdout).toBe('200\n');
  const unknown = await antlion(['solve', '--game', game], { stdin: '5\n' });
  expect([unknown.code, unknown.stderr]).toEqual([2, expect.stringContaining('has no solution')]);
});

test('a test reaches the program as it is, and its answer outranks the solution', async () => {
  const files = {
    'tests/a.in': '  900 \r\n\r\n\rx',
    'tests/a.ans': '"  900 \\n\\n\\rx"',
    'tests/b.in': '4 \n',
  };
  const game = assignment({ ...GENERATED, tests: 'tests' }, files);
  const echo = doubler('if (n === 900) { console.log(JSON.stringify(text)); return }');
  expect(await check(game, echo, '--cases', 3)).toMatchObject({ verdict: 'accepted', cases: 5 });
  expect((await check(game, doubler(), '--cases', 3)).failures).toMatchObject([{ test: 'tests/a.in' }]);
});

test('a group earns its points only if all its tests pass, and shows its smallest failure', async () => {
  const game = assignment({ groups: GROUPS });
  const subtask = await check(game, doubler('if (n > 999) throw new Error("no")'));
  expect([subtask.score, blamed(subtask)]).toEqual([0.5, [['large', 'runtime-error', '2000\n']]]);
  expect(subtask.rules[1]).toMatchObject({ id: 'large', cases: 5, passed: 3, status: 'broken' });
  const shared = await check(game, doubler('if (n === 2) n++'));
  expect([shared.score, shared.failures.map(({ rule }) => rule)]).toEqual([0.3, ['small', 'large']]);
  const waived = await check(game, doubler('if (n > 999) throw new Error("no")'), '--waive', 'large');
  expect(waived).toMatchObject({ verdict: 'accepted', score: 1 });
  expect((await check(game, doubler(), '--tests', join(game, 'tests/odd'))).rules[2].status).toBe('kept');
});

test('a time-out spares only the tests whose groups are all lost', async () => {
  const hangs = doubler('while (n === 100);');
  const grouped = await check(assignment({ groups: GROUPS }), hangs, '--time-limit', 0.3);
  expect([grouped.score, grouped.cases, blamed(grouped)]).toEqual([
    0.5,
    4,
    [['large', 'time-limit', '100\n']],
  ]);
  const plain = await check(assignment({ tests: 'tests' }), hangs, '--time-limit', 0.3);
  expect([plain.verdict, plain.cases]).toEqual(['time-limit', 6]);
}, 60_000);

test('other inputs cost full marks, and no points of a group', async () => {
  const game = assignment({ ...GENERATED, groups: GROUPS });
  const subtle = await check(game, doubler('if (n > 20 && n < 99) n++'), '--cases', 30);
  expect([subtle.score, blamed(subtle)]).toEqual([0.99, [['other-inputs', 'wrong-answer', '21\n']]]);
  const subtask = await check(game, doubler('if (n > 2) throw new Error("no")'), '--cases', 30);
  expect([subtask.score, subtask.penalty]).toEqual([0.2, undefined]);
});

test('a result holds only a part of a long test, and the output limit fits its answer', async () => {
  const long = `${`${'x'.repeat(999)} `.repeat(1200)}\n`;
  const game = assignment({ tests: 'tests' }, { 'tests/a.in': long, 'tests/a.ans': `${long}end\n` });
  const result = await check(game, "console.log(require('fs').readFileSync(0, 'utf8') + 'END')");
  expect(JSON.stringify(result).length).toBeLessThan(5000);
  expect(result.failures[0]).toMatchObject({
    verdict: 'wrong-answer',
    actual: expect.stringMatching(/END\n$/),
  });
});

test('the pages of a class that fails a long test stay small', async () => {
  const game = assignment({ tests: 't' }, { 't/a.in': '5\n'.repeat(200_000), 't/a.ans': '1\n' });
  const work = scratch(Object.fromEntries(['a', 'b', 'c'].map((id) => [`class/${id}.js`, doubler()])));
  await antlion(['grade', join(work, 'class'), '--game', game, '--out', join(work, 'out'), '--no-corpus']);
  const pages = readdirSync(join(work, 'out'), { recursive: true })
    .filter((name) => String(name).endsWith('.html'))
    .map((name) => readFileSync(join(work, 'out', String(name)), 'utf8'));
  expect(Math.max(...pages.map(({ length }) => length))).toBeLessThan(100_000);
  expect(pages.join()).toContain('Input, in part');
  expect(pages.join()).not.toContain('Save as');
});

test('frozen results notice a change of tests, and exports keep tests secret', async () => {
  const game = assignment({ groups: GROUPS });
  const work = scratch({ 'class/ann.js': doubler('if (n === 777) n++') });
  const grade = (...flags) =>
    antlion([
      'grade',
      join(work, 'class'),
      '--game',
      game,
      '--out',
      join(work, 'out'),
      '--no-corpus',
      ...flags,
    ]);
  const graded = () => JSON.parse(readFileSync(join(work, 'out/results.json'), 'utf8')).submissions[0];
  await grade();
  expect(graded()).toMatchObject({ score: 0.7, failures: [{ test: 'tests/odd/777.in' }] });
  writeFileSync(join(game, 'tests/odd/777.in'), '0777\n');
  writeFileSync(join(game, 'tests/odd/777.ans'), '1556\n');
  expect((await grade()).stderr).toContain('a changed assignment');
  await grade('--regrade');
  expect(graded().score).toBe(1);

  const out = join(work, 'package');
  await antlion(['generate', '--game', game, '--format', 'kattis', '--count', 6, '--out', out]);
  const files = readdirSync(join(out, 'data'), { recursive: true }).map(String);
  expect(files.filter((name) => /secret.*\.in$/.test(name))).toHaveLength(6);
});

test.each([
  [{ tests: 'tests' }, { 'tests/a.in': '1\n' }, 'it needs a solution, or tests with answers'],
  [{ tests: 'tests' }, { ...TESTS, 'tests/a.in': '5\n' }, 'tests/a.in has no answer'],
  [{ tests: 'tests', samples: 's' }, { ...TESTS, 's/a.in': '5\n' }, 'each sample needs its answer'],
  [
    { tests: 'tests' },
    { ...TESTS, 'tests/z.in': '1\n', 'tests/z.ans': '3\n' },
    'this input and another answer',
  ],
  [{ tests: 'tests' }, { 'tests/a.in': Buffer.from([0xe5, 10]), 'tests/a.ans': '' }, 'save it as UTF-8'],
  [
    { tests: 't', settings: { outputLimit: 1 } },
    { 't/a.in': '', 't/a.ans': 'x'.repeat(2000) },
    'takes 2 KiB',
  ],
  [{ groups: [GROUPS[0], GROUPS[0]] }, TESTS, ':7: groups.name: the name small is taken'],
  [{ groups: [{ ...GROUPS[0], points: 0 }] }, TESTS, 'no group has any points'],
  [{ groups: [{ ...GROUPS[0], tests: [] }] }, TESTS, 'a group needs a test'],
  [{ groups: GROUPS, output: { wording: 0.1 } }, TESTS, 'other wording fails a test'],
])('%j is refused', async (description, files, cause) => {
  const { code, stderr } = await antlion(['verify', '--game', assignment(description, files)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('a test may not be a link to a file outside the folder', async () => {
  const game = assignment({ tests: 'tests' });
  rmSync(join(game, 'tests/odd/777.ans'));
  symlinkSync(join(scratch({ other: '1\n' }), 'other'), join(game, 'tests/odd/777.ans'));
  expect((await antlion(['verify', '--game', game])).stderr).toContain(
    "lies outside the description's folder",
  );
});
