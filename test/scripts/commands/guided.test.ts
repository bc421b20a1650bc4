import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const program = (extra = '') =>
  `const [n] = require('fs').readFileSync(0, 'utf8').split('\\n').map(Number);\nlet out = 2 * n;\n${extra}\nconsole.log(out);\n`;
const FAULT = 'if (n === 731904) out++;';

function lab(files = {}, solution = program()) {
  const folder = scratch({
    'lab/assignment.yaml': 'solution: double.cjs\ninput: n\nvalues: { n: 1..10^6 }\n',
    'lab/double.cjs': solution,
    ...files,
  });
  const at = (name) => join(folder, name);
  const run = (command, path, ...flags) =>
    antlion(
      [command, at(path), '--game', at('lab'), '--seed', 1, '--no-corpus', '--no-locate', '--json', ...flags],
      { whole: true },
    );
  return { at, run };
}

test('check finds a fault behind one value, with any number of jobs, and --no-guided does not', async () => {
  const { run } = lab({ 'a.cjs': program(FAULT) });
  const check = async (...flags) => (await run('check', 'a.cjs', '--cases', 60, ...flags)).json();
  const found = await check('--jobs', 1);
  expect(found).toMatchObject({ cases: 60, failures: [{ input: '731904\n', guided: true }] });
  // One rare slip is not the whole task.
  expect(found.score).toBeGreaterThan(0.6);
  expect(await check('--jobs', 2)).toEqual(found);
  expect(await check('--no-guided')).toMatchObject({ verdict: 'accepted', guided: 0 });
  expect((await check('--guided', 7)).guided).toBe(7);
});

test('--cmd has the constants', async () => {
  const { run } = lab({
    'a/main.sh': 'read n\nif [ "$n" = 731904 ]; then echo 0; else echo $((2 * n)); fi\n',
  });
  expect((await run('check', 'a', '--cases', 30, '--cmd', 'sh main.sh')).json().failures).toMatchObject([
    { input: '731904\n' },
  ]);
});

test('a branch of the solution becomes a case, and the teacher hears of a line that none reaches', async () => {
  const solution = program('if (n === 555001)\n  out = 0;\nif (n < 0)\n  out = -1;');
  const { run, at } = lab({ 'class/a/main.cjs': program() }, solution);
  const { submissions, warnings } = (
    await run('grade', 'class', '--out', at('out'), '--cases', 60, '--sandbox', 'prefer')
  ).json();
  expect(submissions[0].failures).toMatchObject([{ input: '555001\n', expected: '0\n' }]);
  expect(submissions[0].failures[0].guided).toBeUndefined();
  const verified = await antlion(['verify', '--game', at('lab'), '--cases', 60, '--seed', 1, '--no-corpus']);
  expect(verified).toMatchObject({ code: 0, stderr: expect.stringContaining('double.cjs:6') });
  expect(warnings).toEqual([expect.stringMatching(/no case was found that reaches .*: double.cjs:6$/)]);
});

test("a case found in one program moves another's grade only with --add-found", async () => {
  // Nothing in this one tells of the value.
  const hidden = program(
    "if (require('crypto').createHash('md5').update(String(n)).digest('hex').startsWith('HASH')) out++;".replace(
      'HASH',
      createHash('md5').update('731904').digest('hex').slice(0, 12),
    ),
  );
  const { run, at } = lab({ 'class/a/main.cjs': program(FAULT), 'class/b/main.cjs': hidden });
  const grade = (...flags) =>
    run('grade', 'class', '--out', at('out'), '--cases', 40, '--sandbox', 'prefer', ...flags);
  const verdicts = async (...flags) =>
    (await grade(...flags)).json().submissions.map(({ verdict }) => verdict);
  expect(await verdicts()).toEqual(['wrong-answer', 'accepted']);
  expect(await grade('--add-found')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('needs --regrade'),
  });
  expect(await verdicts('--regrade', '--add-found')).toEqual(['wrong-answer', 'wrong-answer']);
});

test('terms that were frozen without a search stay so, even in a regrade, until it is asked for', async () => {
  const { run, at } = lab({ 'class/a/main.cjs': program(FAULT), 'settings.yaml': 'cases: 40\n' });
  const grade = (...flags) =>
    run(
      'grade',
      'class',
      '--out',
      at('out'),
      '--settings',
      at('settings.yaml'),
      '--sandbox',
      'prefer',
      ...flags,
    );
  await grade('--no-guided');
  expect(readFileSync(at('out/frozen/terms.json'), 'utf8')).not.toContain('guided');
  expect((await grade('--regrade')).json().submissions).toMatchObject([{ verdict: 'accepted', guided: 0 }]);
  expect(await grade('--guided', 200)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('guided: not set -> 200'),
  });
  expect((await grade('--regrade', '--guided', 200)).json().submissions).toMatchObject([
    { verdict: 'wrong-answer' },
  ]);
});

test.each([
  ['steers the generator of a module', 'fc.integer({ min: 1, max: 1e6 })', ''],
  [
    'edits and shrinks the text of a module that admits it',
    'fc.integer({ min: 1, max: 9 })',
    'admits: (text) => /^[1-9]\\d{0,5}\\n$/.test(text),',
  ],
])('the search %s', async (_, numbers, admits) => {
  const { at } = lab({ 'a.cjs': program('if (n >= 731904 && n <= 731910) out++;') });
  writeFileSync(
    at('game.mjs'),
    `export default ({ fc }) => ({ input: ${numbers}.map((n) => n + '\\n'), solution: (text) => 2 * text + '\\n', ${admits} });`,
  );
  const { json } = await antlion([
    'check',
    at('a.cjs'),
    '--game',
    at('game.mjs'),
    '--seed',
    1,
    '--cases',
    100,
    '--guided',
    400,
    '--no-corpus',
    '--json',
  ]);
  expect(json().failures).toMatchObject([{ input: '731904\n', guided: true }]);
});
