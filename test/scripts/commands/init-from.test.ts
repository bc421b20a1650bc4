import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { has } from '../../support/tools.ts';
import { zipOf } from '../../support/zip.ts';

const SLOW = 120_000;
const READ = "const text = require('fs').readFileSync(0, 'utf8'); const n = parseInt(text);";
const doubler = (fault = '0') => `${READ} console.log('Twice', 2 * n + (${fault} ? 1 : 0));`;
const validator = (holds) => `${READ} process.exit(${holds} ? 42 : 43);`;
const tests = (folder, ...numbers) =>
  Object.fromEntries(
    numbers.flatMap((n) => [
      [`data/${folder}/${n}.in`, `${n}\r\n`],
      [`data/${folder}/${n}.ans`, `twice ${2 * n}`],
    ]),
  );
const PLAIN = { 'problem.yaml': 'name: Twice', ...tests('sample', 3), ...tests('secret', 1, 40, 90) };
const SOLVED = { ...PLAIN, 'submissions/accepted/a.js': doubler() };

async function imported(files, from = scratch(files)) {
  const folder = join(scratch(), 'lab');
  const run = await antlion(['init', folder, '--from', from, '--json']);
  return { ...run, folder, made: run.code === 0 ? run.json() : undefined };
}

async function check(game, program) {
  const path = join(scratch({ 'main.js': program }), 'main.js');
  return (
    await antlion(['check', path, '--game', game, '--no-corpus', '--cases', 40, '--seed', 1, '--json'])
  ).json();
}

test(
  'a zipped package with groups becomes a folder that can be moved, and finds what its tests miss',
  async () => {
    const files = {
      'problem.yaml': 'type: scoring\nlimits: { time_multiplier: 20 }',
      'data/testdata.yaml': 'grader_flags: ignore_sample',
      'data/sample/testdata.yaml': 'input_validator_flags: 80',
      ...{ ...tests('sample', 3), ...tests('secret/small', 1, 9), ...tests('secret/all', 40, 90) },
      'data/secret/all/1.in': { content: '../small/1.in', mode: 0o120777 },
      'data/secret/all/1.ans': { content: '../small/1.ans', mode: 0o120777 },
      'data/secret/small/testdata.yaml': 'accept_score: 30\ngrader_flags: min',
      'data/secret/all/testdata.yaml': 'accept_score: 60\ngrader_flags: min',
      'data/secret/gone/testdata.yaml': 'accept_score: 10\ngrader_flags: min',
      'input_validators/v.js': validator('n <= Number(process.argv[2])'),
      'problem_statement/problem.en.tex': '\\problemname{Twice}',
      'submissions/accepted/a.js': doubler('n === 40'),
      'submissions/accepted/b.js': doubler(),
      'submissions/accepted/c.rs': '',
      'submissions/accepted/d.js': 'not a program(',
      'submissions/partially_accepted/small.js': doubler('n > 9'),
    };
    const zip = await zipOf(Object.entries(files).map(([name, content]) => [`twice/${name}`, content]));
    const { folder, made } = await imported({}, join(scratch({ 'twice.zip': zip }), 'twice.zip'));
    expect(made.description).toMatchObject({
      ...{ title: 'Twice', solution: 'accepted/b-js/b.js', wrong: ['wrong/small-js/small.js'] },
      ...{
        input: expect.stringMatching(/^\w\n$/),
        validators: [{ args: ['80'] }],
        settings: { memoryLimit: 2048, outputLimit: 8192 },
      },
    });
    expect(made.files.filter((name) => /^tests.*in$/.test(name))).toHaveLength(4);
    expect(made.imported.notes.join('\n')).toMatch(
      /10 points: gone.*c\.rs.*a\.js, which fails here: wrong answer on data\/secret\/all\/40\.in.*not compile.*20 times/s,
    );
    const moved = join(folder, '..', 'moved');
    renameSync(folder, moved);
    expect((await check(moved, doubler('n > 9'))).score).toBe(0.3333);
    expect((await check(moved, doubler('n > 80 && n < 90'))).verdict).toBe('accepted');
    expect((await check(moved, doubler('n > 50 && n < 90'))).failures).toMatchObject([{ input: '51\n' }]);
  },
  SLOW,
);

test.each([
  ['there is no solution', PLAIN],
  ['has no input validator', SOLVED],
  ['cannot run the validator input_validators/v.ctd', { ...SOLVED, 'input_validators/v.ctd': '' }],
  ['does not compile', { ...SOLVED, 'input_validators/v.js': '(' }],
  ["even for the package's own tests", { ...SOLVED, 'input_validators/v.js': validator('false') }],
  ['generated input', { ...SOLVED, 'input_validators/v.js': validator('n === 90') }],
  [
    'disagree on',
    {
      ...SOLVED,
      'input_validators/v.js': validator('true'),
      'submissions/accepted/b.js': doubler('n > 40 && n < 90'),
    },
  ],
])(
  'tests alone are kept where: %s',
  async (cause, files) => {
    const { made } = await imported(files);
    expect([made.ready, made.description.input, made.problem]).toEqual([
      true,
      undefined,
      expect.stringContaining(cause),
    ]);
  },
  SLOW,
);

test(
  "a package's checker judges, and a solution gives the answers that are missing",
  async () => {
    const { folder } = await imported({
      ...SOLVED,
      'problem.yaml':
        'problem_format_version: 2025-09\nlimits: { time_limit: 3 }\nlanguages: [c, cpp, javascript, rust]',
      'data/secret/7.in': '7\n',
      'statement/problem.en.md': 'Double it.',
      'output_validator/check.js': `const last = (file) => require('fs').readFileSync(file, 'utf8').trim().split(' ').pop();
      process.exit(last(0) === last(process.argv[3]) ? 42 : 43);`,
    });
    expect(readFileSync(join(folder, 'assignment.yaml'), 'utf8')).toMatch(
      /timeLimit: 3\n.*statement: statement\/problem.en.md/s,
    );
    expect(await check(folder, `${READ} console.log('Double', 2 * n)`)).toMatchObject({ score: 1, cases: 5 });
    expect((await check(folder, doubler('n === 7'))).failures).toMatchObject([{ expected: 'Twice 14\n' }]);
  },
  SLOW,
);

test('a folder of tests is imported, less those that cannot be used', async () => {
  const from = scratch({
    ...{ 'input1.txt': '1\n', 'output1.txt': 'Twice 2\n', 'input2.txt': '2\n' },
    ...{ 'input3.txt': Buffer.from([0xe5]), 'output3.txt': '' },
  });
  const folder = join(scratch(), 'lab');
  const { stdout } = await antlion(['init', folder, '--from', from]);
  expect(stdout).toMatch(
    /a folder of tests:\n {2}0 samples, 1 test,.*UTF-8: input3.txt.*no answer: input2.txt/s,
  );
  expect(await check(folder, doubler())).toMatchObject({ score: 1, cases: 1 });
  expect((await antlion(['init', folder, '--from', from])).stderr).toContain('already exists');
  expect((await antlion(['init', folder, '--from', from, '--samples', from])).stderr).toContain(
    'goes without',
  );
});

// Their checker is in Python.
test.skipIf(!has('python') && !process.env.CI).each(['icpc', 'domjudge', 'polygon'])(
  "Antlion's own %s export comes back",
  async (format) => {
    const game = scratch({
      'assignment.yaml': 'title: A <&> B\ntests: data\nsettings: { memoryLimit: 99 }',
      ...tests('own', 1, 2, 3),
    });
    const out = join(scratch(), 'twice.zip');
    await antlion(['generate', '--game', game, '--format', format, '--count', 3, '--out', out]);
    const { made, folder } = await imported({}, out);
    expect(made.description).toMatchObject({ title: 'A <&> B', settings: { memoryLimit: 99 } });
    expect(await check(folder, `${READ} console.log('twice', 2 * n)`)).toMatchObject({ score: 1, cases: 3 });
  },
  SLOW,
);

test.each([
  ['is interactive', { ...PLAIN, 'problem.yaml': 'validation: custom interactive' }],
  ['it has no tests', { 'problem.yaml': '' }],
  ['no test has an answer', { 'problem.yaml': '', 'data/secret/1.in': '' }],
  [
    'cannot run its checker',
    { ...PLAIN, 'problem.yaml': 'validation: custom', 'output_validators/v.go': '' },
  ],
  [
    'refuses the',
    { ...PLAIN, 'problem.yaml': 'validation: custom', 'output_validators/v.js': 'process.exit(43)' },
  ],
])('nothing is written where: %s', async (cause, files) => {
  const { code, stderr, folder } = await imported(files);
  expect([code, stderr, existsSync(folder)]).toEqual([2, expect.stringContaining(cause), false]);
});
