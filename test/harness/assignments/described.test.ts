import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as anyTest, expect } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { has } from '../../support/tools.ts';

const test = anyTest.skipIf(!has('python') && !process.env.CI);

const program = (body) => `n = int(input())\nxs = list(map(int, input().split()))\n${body}\n`;
const RIGHT = program("print('Above the mean:', sum(x * n > sum(xs) for x in xs))");
const DESCRIPTION = `version: 1
name: above
solution: solution.py
samples: samples
input: |
  n
  x[n]
values:
  n: 1..8
  x: -50..50   # the samples have 1 to 40
`;
const FILES = {
  'lab/assignment.yaml': DESCRIPTION,
  'lab/solution.py': RIGHT,
  'lab/samples/1.in': '3\r\n1 40 7',
  'lab/samples/1.out': 'Above the mean: 1\n',
};
const QUICK = ['--seed', 1, '--cases', 150, '--no-corpus'];

async function checked(source, files = {}, ...flags) {
  const folder = scratch({ ...FILES, ...files, 'main.py': source });
  return antlion([
    'check',
    join(folder, 'main.py'),
    '--game',
    join(folder, 'lab'),
    ...QUICK,
    '--json',
    ...flags,
  ]);
}

const brokenIn = ({ failures }) => failures.map(({ rule }) => rule);

test('a right program passes, whatever its spacing', async () => {
  const { code, json } = await checked(RIGHT.replace("'Above the mean:',", "' Above  the mean:\\n',"));
  expect([code, json().score, json().cases]).toEqual([0, 1, 150]);
  expect(json().rules.map(({ id }) => id)).toEqual([
    'ordinary',
    'smallest',
    'zero',
    'negative',
    'ties',
    'wording',
  ]);
});

test('other wording costs a tenth, once, and hides no deeper bug', async () => {
  const worded = RIGHT.replace('Above the mean:', 'Enter 2 lines. Count =');
  expect((await checked(worded)).json()).toMatchObject({
    score: 0.9,
    failures: [{ rule: 'wording', input: '1\n0\n' }],
  });
  const result = (await checked(worded.replace('in xs)', 'in set(xs))'))).json();
  expect([result.score, brokenIn(result)]).toEqual([0.8, ['wording', 'ties']]);
  expect(result.failures[1].input).toMatch(/^3\n/);
  expect(result.failures[1].reason).toBe('Apart from its wording, the output should give "2".');
});

test('an exit code of its own after right values in other wording is forgiven as after a right answer', async () => {
  const result = (await checked(`${RIGHT.replace('Above', 'Over')}raise SystemExit(3)`)).json();
  expect([result.score, brokenIn(result)]).toEqual([0.9, ['wording']]);
});

test('a fault on one kind of input costs that kind alone', async () => {
  const result = (await checked(RIGHT.replace('> sum(xs)', '> abs(sum(xs))'))).json();
  expect([result.score, brokenIn(result)]).toEqual([0.9, ['negative']]);
  expect(result.failures[0].reason).toBe('Line 1 of the output has "0" where the right answer has "1".');
});

test('a fault on ordinary inputs costs more the more often it shows, and a fixed answer earns nothing', async () => {
  const scores = [];
  for (const count of ['0 if xs[0] % 23 == 4 else $&', '$& if xs[0] % 3 else 0', '1'])
    scores.push((await checked(RIGHT.replace(/sum\(x \*.*xs\)/, count))).json().score);
  expect(scores[0]).toSatisfy((score) => score > 0.7 && score < 0.9);
  expect(scores[1]).toSatisfy((score) => score > 0.2 && score < 0.65);
  expect(scores[2]).toBe(0);
});

test('a slip on ordinary inputs that also spoils every input of a special kind costs one rule', async () => {
  const slip = RIGHT.replace('> sum(xs)', '>= sum(xs)');
  const smallest = ({ rules }) => rules.find(({ id }) => id === 'smallest');
  const result = (await checked(slip)).json();
  expect([brokenIn(result), smallest(result)]).toMatchObject([['ordinary'], { status: 'kept', passed: 0 }]);
  expect(smallest(result).earned).toBeGreaterThan(0.5);
  expect((await checked(slip, {}, '--waive=ordinary')).json().verdict).toBe('wrong-answer');
  expect(smallest((await checked(`${slip}assert n > 1`)).json()).status).toBe('not-reached');
});

test('a fixed answer earns nothing, even where it is right on every ordinary input', async () => {
  const files = { 'lab/solution.py': program('print(n - len(set(xs)))'), 'lab/samples/1.out': '0\n' };
  expect((await checked('print(0)', files)).json()).toMatchObject({ score: 0, failures: [{ rule: 'ties' }] });
});

test('an answer that is picked from the input is no echo of it, and one that always repeats a number is', async () => {
  const solved = (line, answer) => ({ 'lab/solution.py': program(line), 'lab/samples/1.out': answer });
  const largest = solved('print(max(xs))', '40\n');
  expect((await checked(program('print(max([0] + xs))'), largest)).json().score).toBeGreaterThan(0.6);
  const parity = solved("print(xs[0], 'is', 'odd' if xs[0] % 2 else 'even')", '1 is odd\n');
  expect((await checked(program("print(xs[0], 'is odd')"), parity)).json().score).toBe(0);
});

test('where lines are compared, the layout costs more than the wording, and is seen behind it', async () => {
  const picture = program("print('Bars:')\nfor x in xs: print(' ' * abs(x) + '*' * n)");
  const files = {
    'lab/solution.py': picture,
    'lab/samples/1.out': `Bars:\n ***\n${' '.repeat(40)}***\n       ***\n`,
    'lab/assignment.yaml': `${DESCRIPTION}output: lines\n`,
  };
  const worded = picture.replace('Bars', 'Chart');
  expect((await checked(worded, files)).json().score).toBe(0.9);
  expect(brokenIn((await checked(worded.replace("' ' *", "'' *"), files)).json())).toContain('layout');
});

test('crashes on ordinary inputs cost as wrong answers do', async () => {
  const { score, verdict } = (await checked(`${RIGHT}assert xs[0] % 2`)).json();
  expect([verdict, score > 0.1 && score < 0.6]).toEqual(['runtime-error', true]);
});

test('an input on which the solution crashes or hangs is given to nobody, not even while shrinking', async () => {
  const solution = RIGHT.replace('print', 'assert 0 not in xs\nwhile xs == [1]: pass\nprint');
  const files = {
    'lab/solution.py': solution,
    'lab/assignment.yaml': `${DESCRIPTION}settings: { timeLimit: 1 }\n`,
  };
  expect(
    (await checked(RIGHT.replace('print', 'assert 0 not in xs and xs != [1]\nprint'), files)).json(),
  ).toMatchObject({ score: 1, cases: 150 });
  expect((await checked(RIGHT.replace('Above', 'Over'), files)).json().failures[0].input).toBe('1\n2\n');
});

test.each([
  ['  x[n]', '  x[m]', 'assignment.yaml:7: input: no value before this is called m; there are n'],
  ['-50..50', '-50...50', 'assignment.yaml:10: values.x: expected a number or a name'],
  ['samples: samples', 'sample: samples', 'assignment.yaml:4: sample: no such key'],
  [
    'samples: samples',
    'points: 10',
    'assignment.yaml:4: points: no such key here; it belongs under settings',
  ],
  ['solution.py', 'absent.py', 'assignment.yaml:3: solution: there is no absent.py beside the description'],
  [
    'solution.py',
    '../main.py',
    "assignment.yaml:3: solution: ../main.py lies outside the description's folder",
  ],
  [
    'name: above',
    'conditions:\n  - n > 0\n  - n > 8',
    'assignment.yaml:4: conditions: no input could be found',
  ],
  ['name: above', 'settings:\n  timeLimt: 3', 'assignment.yaml:3: settings.timeLimt:'],
  ['name: above', 'output: { wording: 10% }', 'assignment.yaml:2: output.wording: expected number'],
  ['-50..50', '-50..1,000', 'without commas'],
  ['version: 1', 'version: 2', 'assignment.yaml:1: this version of the format is unknown'],
  ['-50..50', '-9..9', /1\.in:2: x must be from -9 to 9, not "40"; a sample has to fit .*assignment.yaml:10/],
])('with %j as %j, the error is %s', async (before, after, message) => {
  const { code, stderr } = await checked(RIGHT, {
    'lab/assignment.yaml': DESCRIPTION.replace(before, after),
  });
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});

test.each([
  [{ 'lab/samples/1.out': 'Above the mean: 2\n' }, "1.out: the solution's answer is not this sample's"],
  [{ 'lab/solution.py': 'raise SystemExit(1)' }, 'the solution failed'],
])('a fault of the assignment is no verdict: %j', async (files, message) => {
  const { code, stderr } = await checked(RIGHT, files);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('solve reads beyond the bounds, but not another shape', async () => {
  const game = ['--game', join(scratch(FILES), 'lab')];
  expect((await antlion(['solve', ...game], { stdin: '2\n1 900\n' })).stdout).toBe('Above the mean: 1\n');
  expect((await antlion(['solve', ...game], { stdin: '2\n1\n' })).stderr).toContain(
    ':2: the line ends before x',
  );
});

test('programs use the files that the description names', async () => {
  const filed = `import sys\nsys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')\n${RIGHT}sys.stdout.close()\n`;
  const files = {
    'lab/solution.py': filed,
    'lab/assignment.yaml': `${DESCRIPTION}files: { input: in.txt, output: out.txt }\n`,
  };
  expect((await checked(filed, files)).json()).toMatchObject({ score: 1, notes: [] });
});

test('the class shows a kind of input that most fail, and the line that it offers rules it out', async () => {
  const assuming = (name) => ({
    [`class/${name}/main.py`]: `# ${name}\n${RIGHT.replace('> sum(xs)', '> sum(map(abs, xs))')}`,
  });
  const folder = scratch({
    ...FILES,
    ...assuming('a'),
    ...assuming('b'),
    'class/c/main.py': RIGHT,
    'class/d/main.py': 'print(7)',
    'class/e/main.py': 'print(8)',
  });
  const grade = (game, ...more) =>
    antlion([
      'grade',
      join(folder, 'class'),
      '--game',
      join(folder, game),
      '--out',
      join(folder, 'out'),
      '--sandbox',
      'prefer',
      ...QUICK,
      ...more,
    ]);
  const { stderr } = await grade('lab');
  expect(stderr).toMatch(
    /2 of the 3 programs that pass the examples fail on inputs in which x is less than 0\. .*assignment.yaml:10 to: x: 0\.\.50\n/,
  );
  expect(readFileSync(join(folder, 'out/index.html'), 'utf8')).toContain('x: 0..50');

  renameSync(join(folder, 'lab'), join(folder, 'moved'));
  expect((await grade('moved')).code).toBe(0);
  writeFileSync(join(folder, 'moved/assignment.yaml'), DESCRIPTION.replace('-50..50', '0..50'));
  expect((await grade('moved')).stderr).toContain('a changed assignment');
  expect((await grade('moved', '--regrade')).stderr).not.toContain('pass the examples');
  const { submissions } = JSON.parse(readFileSync(join(folder, 'out/results.json'), 'utf8'));
  expect(submissions.map(({ score }) => score)).toEqual([1, 1, 1, 0, 0]);
});
