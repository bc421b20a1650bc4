/** `generate` and `audit` on a described assignment. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { FORMATS } from '../../../../harness/judge-tests/export/formats.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { antlion } from '../../../support/cli.ts';
import { listGame } from '../../../support/list-game.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';

const READ = "const n = parseInt(require('fs').readFileSync(0, 'utf8'));";
const HALF = `${READ} console.log((n / 2).toFixed(1));`;

function lab(description, files) {
  const described = stringify({
    name: 'lab',
    solution: 'ref.js',
    input: 'n',
    values: { n: '1..12' },
    ...description,
  });
  const [game, out] = [
    scratch({ 'assignment.yaml': described, 'ref.js': HALF, ...files }),
    join(scratch(), 'lab'),
  ];
  const run = (...args) => antlion([...args, '--game', game, '--seed', 1]);
  const read = (path) => readFileSync(join(out, path), 'utf8');
  return { game, out, run, read, generate: (...flags) => run('generate', '--out', out, ...flags) };
}
const python = (cwd, input, ...args) => spawnSync('python3', args, { cwd, input }).status;

testWith('python')(
  'a package has every input of a small range, its validators, and each program where it belongs',
  async () => {
    const { generate, read, out } = lab(
      { samples: 'samples', tests: 'tests', wrong: ['floor.js', 'crash.js', 'right.js'], output: 'values' },
      {
        ...{ 'samples/1.in': '3\r\n', 'tests/odd.in': ' 77\n', 'right.js': HALF },
        ...{ 'floor.js': `${READ} console.log((n >> 1).toFixed(1));`, 'crash.js': 'throw 1;' },
      },
    );
    const { stdout } = await generate('--format', 'kattis', '--mutants', 0);
    expect(stdout).toMatch(
      /Wrote 13 tests.*\nNo further distinct input.*\nThe tests catch 2 of 3 wrong programs\./,
    );
    expect(stdout).toMatch(/partial credit[\s\S]*cannot compare values only[\s\S]*right\.js is left out/);
    const { files, tests } = JSON.parse(read('manifest.json'));
    expect(files.filter((path) => /^submissions|sample.*in$/.test(path))).toEqual([
      'data/sample/01-example.in',
      'submissions/accepted/ref/ref.js',
      'submissions/run_time_error/crash/crash.js',
      'submissions/wrong_answer/floor/floor.js',
    ]);
    expect(read(tests.find(({ purpose }) => purpose.includes('tests/odd.in')).file)).toBe(' 77\n');
    expect(read('problem_statement/problem.en.tex')).toContain(
      'a whole number from \\texttt{1} to \\texttt{12}',
    );
    expect(parse(read('problem.yaml')).limits.memory).toBe(1024);
    const valid = (input) => python(out, input, 'input_validators/validator/validator.py');
    expect(['12\n', ' 77\n', '77\n'].map(valid)).toEqual([42, 42, 43]);
    const judged = (output) =>
      python(out, output, 'output_validators/validator/validator.py', '-', 'data/sample/01-example.ans', '.');
    expect(['1.6', '1.7'].map(judged)).toEqual([42, 43]);
    expect((await generate('--force', '--count', 14, '--mutants', 0)).stderr).toContain('only 13 distinct');
  },
);

test('where flags can say it, the judge compares; a solution that needs a file is left out there', async () => {
  const { generate, read } = lab(
    {
      output: { compare: 'exact', tolerance: 0.5 },
      files: { input: 'in.txt' },
      statement: 'task.md',
      ending: 'none',
    },
    { 'ref.js': HALF.replace('(0,', "('in.txt',"), 'task.md': 'Halve it.' },
  );
  const { stdout } = await generate('--format', 'icpc', '--mutants', 0);
  expect(stdout).toMatch(
    /lack a last line break[\s\S]*ref\.js is left out, since it names in\.txt[\s\S]*Add an accepted/,
  );
  expect(parse(read('data/secret/test_group.yaml')).output_validator_args.join(' ')).toBe(
    'case_sensitive space_change_sensitive float_absolute_tolerance 0.5 float_relative_tolerance 0.5',
  );
  expect(JSON.parse(read('manifest.json')).tests.filter(({ file }) => file.includes('sample'))).toHaveLength(
    1,
  );
  expect(read('statement/problem.en.tex')).toContain('Halve it.');
  expect((await generate('--format', 'polygon', '--force', '--mutants', 0)).stdout).toContain(
    'files/check.py',
  );
});

test('an autograder holds the whole folder, and grades with it', async () => {
  const { generate } = lab(
    { samples: 'deep/samples', values: { n: '6..8' } },
    { 'deep/samples/1.in': '6\n' },
  );
  expect((await generate('--format', 'gradescope', '--mutants', 3)).stderr).toContain('takes no --mutants');
  const root = scratch({ 'submission/main.js': HALF.replace('n / 2', 'n == 7 ? 0 : n / 2') });
  await generate('--format', 'gradescope', '--out', join(root, 'source'), '--count', 3);
  const { stdout } = spawnSync('node', ['source/antlion/dist/scripts/autograder.js', '.'], { cwd: root });
  expect(JSON.parse(stdout).failures).toMatchObject([{ input: '7\n', expected: '3.5\n' }]);
});

const LOOP = `#include <stdio.h>
int main() {
  int n; scanf("%d", &n);
  while (n % 2) n *= 2;
  if (n > 99) return puts("large") < 0;
  printf("%d\\n", n);
}`;

testWith('gcc')(
  'audit names the mutants that tests miss, and apart those that nothing catches; its cases close the gap',
  async () => {
    const { run, game } = lab(
      { solution: 'ref.c' },
      { 'ref.c': LOOP, 'mine/a.in': '12\n', 'mine/a.ans': '12\n' },
    );
    const mine = join(game, 'mine');
    const first = await run('audit', mine, '--mutants', 10, '--out', mine);
    expect(first.code).toBe(1);
    expect(first.stdout).toMatch(/slip through \(\d\)\n {2}mutant-\d+: ref\.c:4: /);
    expect(first.stdout).toMatch(
      /no case tells from the solution.*\n {2}ref\.c:5: `if \(n > 99\).*` becomes `if/,
    );
    const { ok, suspects, missed } = (await run('audit', mine, '--mutants', 10, '--json')).json();
    expect([ok, suspects.length]).toEqual([true, 10]);
    expect(new Set(missed.map(({ why, edit }) => `${why} ${edit.file}:${edit.line}`))).toEqual(
      new Set(['unseen ref.c:5']),
    );
  },
);

testWith('gcc')(
  'a description has mutants unasked, and a case on which the solution is slow catches none',
  async () => {
    const slow = `#include <stdio.h>
#include <unistd.h>
#define RUN if (getchar() == '2') usleep(400000); puts("x")
int main() { long unused; RUN; }`;
    const { generate, read } = lab(
      { solution: 'ref.c', values: { n: '1..3' }, settings: { timeLimit: 9 } },
      { 'ref.c': slow },
    );
    const { stdout } = await generate();
    expect(stdout).toContain('catch 1 of 2 mutants of the solution');
    const { missed, tests } = JSON.parse(read('manifest.json'));
    expect(missed.map(({ edit }) => edit.after)).toEqual(['int']);
    expect(tests[0].catchesMutants).toEqual(['mutant-2']);
  },
);

test('mutants need a solution that is a program', async () => {
  const { code, stderr } = await antlion(['generate', '--out', join(scratch(), 'x'), '--mutants', 1]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('needs a solution that is a program')]);
});

const HELPERS = {
  'v.py': 'import sys\nsys.exit(sys.stdin.read() != sys.argv[1])\n',
  'c.py': 'import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n',
  'c.cpp': '#include "lib.h"\n',
  'lib.h': '',
  'unused.h': '',
};

function withHelpers(format, checker, ...validators) {
  const folder = scratch(HELPERS);
  const helper = ([name, convention, ...args]) => ({ path: join(folder, name), convention, args });
  const problem = { accepted: [], wrong: [], checker: helper(checker), validators: validators.map(helper) };
  const tests = [{ name: '1', input: 'a\n', expected: 'b\n', purpose: '', severalAnswers: true }];
  return FORMATS[format].ofTests({ game: { ...listGame, problem }, tests, settings: defaultSettings() });
}

testWith('python')('Python helpers of another convention are adapted to an ICPC judge', async () => {
  const { files } = await withHelpers('kattis', ['c.py', 'plain'], ['v.py', 'plain', 'a']);
  const folder = scratch(files);
  expect(parse(files['data/testdata.yaml'])).toEqual({ input_validator_flags: 'a' });
  expect(['a', 'b'].map((input) => python(folder, input, 'input_validators/own-v/main.py', 'a'))).toEqual([
    42, 43,
  ]);
  const judged = (output) =>
    python(folder, output, 'output_validators/validator/main.py', '-', 'data/secret/1.ans', '.');
  expect(['b\n', 'c\n'].map(judged)).toEqual([42, 43]);
});

test.each([
  ['icpc', ['c.cpp', 'icpc'], /^output_validator\//, 'c.cpp lib.h'],
  ['plain', ['c.cpp', 'plain'], /^checker\//, 'c.cpp lib.h'],
  ['polygon', ['c.cpp', 'testlib'], /^files\//, 'c.cpp lib.h'],
  ['polygon', ['c.py', 'icpc'], /^files\//, 'check.py output_validator.py'],
])('%s takes the checker %j', async (format, checker, folder, names) => {
  const paths = Object.keys((await withHelpers(format, checker)).files).filter((path) => folder.test(path));
  expect(paths.map((path) => path.replace(folder, '')).join(' ')).toBe(names);
});

test.each([
  ['kattis', 'only with "convention: icpc"', ['c.cpp', 'testlib']],
  ['kattis', 'splits its arguments', ['c.py', 'icpc', 'a b']],
  ['icpc', 'the same arguments', ['c.py', 'icpc'], ['v.py', 'icpc', 'a'], ['v.py', 'icpc']],
  ['polygon', 'does not know the convention', ['c.cpp', 'icpc']],
  ['polygon', 'no arguments', ['c.py', 'plain'], ['v.py', 'plain', 'a']],
  ['polygon', 'one source', ['.', 'testlib']],
])('%s refuses a helper: %s', async (format, why, ...helpers) => {
  await expect(withHelpers(format, ...helpers)).rejects.toThrow(why);
});
