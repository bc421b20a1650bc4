import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

const test = testWith('python', 'java', 'gcc');
const QUICK = ['--seed', 1, '--cases', 100, '--no-corpus'];
const SEARCH = packagePath('examples/described/lab/search');

async function checked(game, files, ...flags) {
  return (await antlion(['check', scratch(files), '--game', game, ...QUICK, '--json', ...flags])).json();
}

async function initialized(name, source, samples) {
  const folder = scratch({ [name]: source, 'calls.txt': samples ?? '' });
  const game = join(folder, 'game');
  const flags = samples === undefined ? [] : ['--samples', join(folder, 'calls.txt')];
  return {
    game,
    ...(await antlion([
      'init',
      game,
      '--solution',
      join(folder, name),
      '--function',
      'f',
      ...flags,
      '--json',
    ])),
  };
}

test('a failure reads as a call, with its line and its edit, and never points at a test call', async () => {
  const source =
    'def search(x, seq):\n  for at, item in enumerate(seq):\n    if x < item:\n      return at\n  return len(seq)\nprint(search(1, [2]))\n';
  const { failures } = await checked(SEARCH, { 'a.py': source }, '--locate');
  expect(failures[0]).toMatchObject({
    reason: 'search(0, [0]) returned 1, not 0.',
    call: 'search(0, [0])',
    repair: { line: 3, after: 'x <= item' },
  });
  expect(failures.flatMap(({ lines }) => lines).filter(({ line }) => line === 6)).toEqual([]);
});

for (const [name, source] of [
  [
    'a.c',
    'int search(int x, int seq[], int n) {\n  int at = 0;\n  while (at < n && seq[at] <= x) at++;\n  return at;\n}\n',
  ],
  [
    'A.java',
    'class A { int search(int x, int[] seq, int n) {\n  int at = 0;\n  while (at < n && seq[at] <= x) at++;\n  return at;\n} }\n',
  ],
  [
    'a.js',
    'function search(x, seq, n) {\n  let at = 0;\n  while (at < n && seq[at] <= x) at++;\n  return at;\n}\nsearch(1, [], 0);\n',
  ],
]) {
  test(`a function in ${name} gets a proven repair too`, async () => {
    const game = scratch({
      'ref.py': 'def search(x, seq, n): return sum(each < x for each in seq)',
      'assignment.yaml':
        'solution: ref.py\nfunction: search\narguments: { x: int, seq: "list[int]", n: int }\nvalues: { x: 1..9, seq_length: 0..5, seq: "1..9, sorted", n: seq_length }',
    });
    const { failures } = await checked(game, { [name]: source }, '--locate');
    expect(failures[0]).toMatchObject({
      reason: 'search(1, [1], 1) returned 1, not 0.',
      repair: { line: 3, after: 'seq[at] < x' },
    });
  });
}

test('the guided search edits a call, and a crash is told of that call', async () => {
  const source =
    'function search(x, seq) {\n  if (seq.length === 7 && x === -17 && seq[6] === 13) null.x;\n  return seq.filter((each) => each < x).length;\n}\n';
  expect((await checked(SEARCH, { 'a.js': source })).verdict).toBe('accepted');
  const [failure] = (await checked(SEARCH, { 'a.js': source }, '--guided', 3000)).failures;
  expect(failure.reason).toMatch(/^search\(-17, \[.*, 13\]\) crashed at a\.js:2\.$/);
});

test('what one call leaves behind decides nothing, and a changed argument is a note', async () => {
  const source =
    'import math\ndef search(x, seq):\n  math.calls = getattr(math, "calls", 0) + 1\n  seq.append(x)\n  return sorted(seq).index(x) + math.calls - 1\n';
  const { verdict, notes } = await checked(SEARCH, { 'a.py': source });
  expect([verdict, notes]).toEqual([
    'accepted',
    ['search changes its argument seq, where the solution leaves it alone.'],
  ]);
});

const described = (solution, rest) =>
  scratch({
    'ref.py': solution,
    'assignment.yaml': `solution: ref.py\nfunction: f\narguments:\n  a: list[int]\nvalues:\n  a_length: 0..4\n  a: 1..9\n${rest}\n`,
  });

for (const [solution, rest, right, wrong, reason] of [
  [
    'a.sort()',
    'returns: null\noutput: { arguments: compared }',
    'a[:] = sorted(a); return a',
    'return sorted(a)',
    'f([2, 1]) left a as it was, and should have made it [1, 2].',
  ],
  [
    'return len(a)',
    'output: { arguments: compared }',
    'return len(a[:])',
    'a.sort(); return len(a)',
    'f([2, 1]) changed a to [1, 2], and should have left it alone.',
  ],
  [
    'return a',
    'output: { order: ignored }',
    'return a[::-1]',
    'return list(set(a))',
    'f([1, 1]) returned [1], not [1, 1].',
  ],
  [
    'print(*a)',
    'output: { printed: compared }',
    'for x in a: print(x)',
    'print(*a[1:])',
    'f([1, 2]) printed "2\\n", not "1 2\\n".',
  ],
  [
    'return a[0] / 3',
    'raises: [IndexError]',
    'return round(a[0] / 3, 8)',
    'return (a or [0])[0] / 3',
    'f([]) returned 0.0, and should have raised IndexError.',
  ],
]) {
  test(`with ${rest.split('\n').at(-1)}, ${reason}`, async () => {
    const game = described(`def f(a): ${solution}`, rest);
    const source = (body) => ({ 'a.py': `def f(a):\n  ${body}\n` });
    expect((await checked(game, source(right))).verdict).toBe('accepted');
    expect((await checked(game, source(wrong))).failures.map((each) => each.reason)).toContain(reason);
  });
}

for (const [text, cause] of [
  ['function: f(a)', '2: function: expected only its name'],
  ['function: f\ninput: n', '3: input: this is for a program'],
  ['provided: [calls.txt]', '2: provided: none of these is a source'],
  ['returns: int', '2: returns: this is for a function'],
  ['output: { order: ignored }', '2: output.order: this is for a function'],
  ['function: f\narguments:\n  a: lsit[int]', '4: arguments.a: "lsit" is no type'],
  ['function: f\narguments:\n  a: list', '4: arguments.a: say what it holds'],
  ['function: f\narguments:\n  a b: int', '4: arguments.a b: a name has letters'],
  ['function: f\narguments:\n  a: set[list[int]]', "4: arguments.a: a set's items"],
  ['function: f\narguments:\n  a: int', '4: a needs a line under values'],
  ['function: f\nresultLength: n', '3: resultLength: expected the name of an argument'],
  [
    'function: f\narguments:\n  a: int\nvalues:\n  a: 1..2\nsamples: calls.txt',
    'calls.txt:3: a must be from 1 to 2',
  ],
  ['function: f\narguments:\n  a: int\nvalues:\n  a: 1..2\ntests: tests', '1.in:1: expected a call'],
]) {
  test(`a description is refused: ${cause}`, async () => {
    const files = {
      'ref.py': 'def f(a): return a',
      'calls.txt': 'f(1)\r\n# wide\r\nf(3)\r\n',
      'tests/1.in': '5\n',
    };
    const { code, stderr } = await antlion([
      'verify',
      '--game',
      scratch({ ...files, 'assignment.yaml': `solution: ref.py\n${text}\n` }),
    ]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
}

test('a judge that runs whole programs is refused for a function', async () => {
  const { code, stderr } = await antlion([
    'generate',
    '--game',
    SEARCH,
    '--format',
    'kattis',
    '--out',
    join(scratch(), 'x'),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('use --format gradescope')]);
});

for (const [name, source, samples, wanted] of [
  [
    'ref.py',
    'def f(n, xs):\n  if n < 0: raise ValueError("n")\n  if n > 50: raise KeyError(n)\n  return list(set(xs[:n]))\n',
    '\uFEFF# calls\r\nf(-1, [])\r\nf(2, [4, 4, 1]);\r\n',
    {
      arguments: { n: 'int', xs: 'list[int]' },
      returns: 'list[int]',
      raises: ['ValueError'],
      output: { order: 'ignored' },
    },
  ],
  [
    'ref.py',
    'def f(word: str, times: int):\n  print(word.upper() * times)\n',
    undefined,
    {
      returns: 'null',
      output: { printed: 'compared' },
      values: { times: '1..12', word: 'word of [A-Za-z], length 1..8' },
    },
  ],
  [
    'ref.c',
    'void f(int a[], int n) { for (int i = 0; i < n; i++) a[i] *= 2; }',
    'f({3, 1, 1})\nf({7})\n',
    { arguments: { a: 'list[int]', n: 'int' }, values: { n: 'a_length' }, output: { arguments: 'compared' } },
  ],
  [
    'ref.c',
    'int f(const float *a, int size, float x, int *at) {\n  for (*at = 0; *at < size && a[*at] < x; ++*at);\n  return *at;\n}',
    undefined,
    {
      arguments: { a: 'list[float]', at: 'int' },
      values: { size: 'a_length', a: '1.00..12.00, sorted' },
      output: { tolerance: 1e-4 },
    },
  ],
  [
    'Ref.java',
    "class Ref { char f(int score, int[][] unused) {\n if (score < 0) return 0;\n return score >= 90 ? 'A' : 'B'; } }",
    undefined,
    { returns: 'char', values: { score: '-100..100', unused_width: '1..4' } },
  ],
]) {
  test(`init describes ${source.split('\n')[0]} ${samples ? 'from calls' : 'by itself'}`, async () => {
    const { code, stderr, json, game } = await initialized(name, source, samples);
    expect([code, stderr]).toEqual([0, '']);
    expect(json().description).toMatchObject(wanted);
    expect(readFileSync(join(game, name), 'utf8')).toBe(source);
    expect((await checked(game, { [name]: source })).verdict).toBe('accepted');
  });
}

for (const [source, samples, cause] of [
  ['def g(a): return a', undefined, 'ref.py: it defines no function f'],
  ['def f(a): return a', undefined, 'ref.py:1: the type of a cannot be told; give --samples'],
  ['def f(a): return a', 'f([])', 'in which it is not empty'],
  ['def f(a): return a', '\n', 'calls.txt:1: it holds no call'],
  ['def f(a): return a', 'f(1)\ng(1)', 'calls.txt:2: expected a call of f, not of g'],
  ['def f(a): return a', 'f(1, 2)', 'calls.txt:1: f takes 1 argument, not 2'],
  ['def f(a, b=1): return a', 'f(1)\nf(1, 2)', 'calls.txt:2: the first call has 1 argument'],
  ['def f(a): pass', 'f(1)', 'so there is nothing to compare'],
  ['def f(a): return 1 // a', 'f(0)\nf(1)', 'ZeroDivisionError'],
  [
    'import time\ndef f(a):\n  while a % 101: time.sleep(9)\n  return a',
    'f(101)\nf(505)\nf(909)',
    'hangs on too many generated inputs',
  ],
]) {
  test(`init refuses: ${cause}`, async () => {
    const { code, stderr } = await initialized('ref.py', source, samples);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
}
