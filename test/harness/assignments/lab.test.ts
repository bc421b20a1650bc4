import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

const test = testWith('python', 'bwrap');
const SAMPLE = packagePath('examples/described/lab');
const QUICK = ['--seed', 1, '--cases', 60];

test('one grade gives one report, and a missing or wrong exercise costs only itself', async () => {
  const folder = scratch({
    'roster.csv': 'id,name\nsample-01,One\nsample-02,Two\nsample-03,Three\nsample-04,Four\n',
  });
  const [lab, out] = [join(folder, 'lab'), join(folder, 'results')];
  cpSync(SAMPLE, lab, { recursive: true });
  const grade = (...flags) =>
    antlion([
      'grade',
      join(lab, 'class'),
      '--game',
      lab,
      '--out',
      out,
      '--corpus',
      join(folder, 'corpus'),
      ...flags,
    ]);
  const { submissions } = (await grade(...QUICK, '--roster', join(folder, 'roster.csv'), '--json')).json();
  expect(
    submissions.map(({ points, verdict, exercises }) => [
      points,
      verdict,
      ...exercises.map((each) => each.verdict),
    ]),
  ).toEqual([
    [10, 'accepted', 'accepted', 'accepted'],
    [9.52, 'wrong-answer', 'wrong-answer', 'accepted'],
    [6, 'compile-error', 'accepted', 'compile-error'],
    [0, 'no-submission', 'no-submission', 'no-submission'],
  ]);
  expect(submissions[1].failures).toMatchObject([
    { task: 'search', rule: 'search/ties', input: 'search(0, [0])\n' },
  ]);
  expect(readFileSync(join(out, 'grades.csv'), 'utf8')).toMatch(
    /points_search,points_mean,.*search\/ties,5\.52,4,/s,
  );
  const page = readFileSync(join(out, 'students/sample-03.html'), 'utf8');
  for (const text of [
    'You got 1 of 2 exercises right.',
    '6 of 6',
    'mean: No function mean was found in lists.py',
  ])
    expect(page).toContain(text);
  expect(readFileSync(join(out, 'students/sample-02.html'), 'utf8')).toContain('Call to paste');
  expect((await antlion(['appeal', out, 'sample-02'])).stdout).toContain('The replay gives the same.');

  const file = join(lab, 'lab.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('points: 4', 'points: 14'));
  expect((await grade()).stderr).toContain('a changed assignment');
  expect((await grade('--regrade')).stdout).toContain('grades changed');
});

const programs = (lab) =>
  scratch({
    'lab.yaml': lab,
    'double/assignment.yaml':
      'solution: ref.py\ninput: n\nvalues: { n: 1..99 }\nsettings: { languages: [python] }\n',
    'double/ref.py': 'print(2 * int(input()))',
    'square/assignment.yaml': 'solution: ref.py\ninput: n\nvalues: { n: 1..99 }\n',
    'square/ref.py': 'print(int(input()) ** 2)',
  });
const TWO =
  'exercises:\n  - { description: double, file: ex1, points: 1 }\n  - { description: square, file: "*2.js", points: 3 }\n';

test("each program is found by its file, under its exercise's own settings, and a failure can be run again", async () => {
  const game = programs(TWO);
  const check = (files, ...flags) =>
    antlion(['check', scratch(files), '--game', game, ...QUICK, '--no-corpus', ...flags]);
  const square = "console.log(require('fs').readFileSync(0, 'utf8') ** 2)";
  const barred = await check({ 'a/EX1.js': square, 'a/ex2.js': square });
  expect(barred.stdout).toMatch(/score 75%.*double, 0 of 1.*square, 3 of 3.*allows only Python/s);
  const files = { 'ex1.py': 'print(3 * int(input()))', 'ex3.js': square };
  const { stdout } = await check(files);
  expect(stdout).toContain('square: No source called *2.js was found among its files (ex1.py, ex3.js).');
  const again = (await check(files, '--tests', /Saved as: +(.*)/.exec(stdout)[1], '--json')).json();
  expect([again.cases, again.failures[0].task]).toEqual([1, 'double']);
  expect((await check({ 'ex2.js': square }, '--task', 'square')).code).toBe(0);
  expect(
    (await antlion(['verify', '--game', game, '--cases', 20, '--no-guided', '--no-corpus', '--json'])).json()
      .games,
  ).toHaveLength(2);
  expect((await antlion(['generate', '--game', game, '--out', join(scratch(), 'x')])).stderr).toContain(
    'is a lab',
  );
});

for (const [lab, cause] of [
  [
    'exercises:\n  - { description: double, points: 1 }',
    '2: exercises.file: a whole program needs the name of its file',
  ],
  [
    'exercises:\n  - { description: triple, points: 1 }',
    '2: exercises.description: there is no assignment.yaml in triple',
  ],
  [`exercises:\n  - { description: ${SAMPLE}/mean, points: 1 }`, "lies outside the lab's folder"],
  [
    'exercises:\n  - { description: double, function: f, points: 1 }',
    'its description asks for a whole program',
  ],
  [
    `${TWO}  - { description: double, file: a, points: 1 }`,
    '4: exercises.name: two exercises are called double',
  ],
  [`${TWO}settings: { point: 5 }`, '4: settings.point: '],
  ['exercises:\n  - { description: double, points: 0 }', '2: exercises.0.points: '],
]) {
  test(`a lab is refused: ${cause}`, async () => {
    const { code, stderr } = await antlion(['verify', '--game', programs(lab)]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
}
