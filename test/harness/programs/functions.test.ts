import { join } from 'node:path';
import { expect } from 'vitest';
import { readType } from '../../../harness/formats/calls/type.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import { expectBothWays, gist, sharedRunner } from './support.ts';

const { open, ready } = sharedRunner();
const test = testWith('python', 'java', 'gcc', 'g++');

function asking(types, returns = 'any', more = {}, provided = undefined) {
  const parameters = Object.entries(types).map(([name, type]) => ({ name, type: readType(type) }));
  const signature = { name: 'f', parameters, returns: readType(returns) };
  return {
    contract: {
      entry: { kind: 'function', signature, words: 'usual', raises: [], prints: false, ...more },
      provided,
    },
  };
}
const inClass = (members) => `import java.util.*;\npublic class Work { ${members} }`;
const each = (table, title, body) => {
  for (const [name, ...rest] of table) test(`${name}: ${title}`, () => body(name, ...rest));
};

each(
  [
    [
      'a.py',
      'def f(a, s):\n  print("debug" * 50000)\n  a[0] += 1\n  return s + "!"\nprint(f([], input()))',
      'f([1, 2], "é \\"")',
    ],
    [
      'a.js',
      'const f = (a, s) => { for (let i = 0; i < 50000; i++) console.log("debug"); a[0]++; return s + "!"; };\nwhile (f([], "")) {}',
      'f([1, 2], "é \\"")',
    ],
    ['a.mjs', 'export async function f(a, s) { a[0]++; return s + "!"; }', 'f([1, 2], "é \\"")'],
    [
      'Work.java',
      inClass(
        'private String f(long[] a, String s) { System.out.print("debug".repeat(50000)); a[0]++; return s + "!"; } public static void main(String[] x) { for (;;); }',
      ),
      'new Work().f(new long[] {1L, 2L}, "é \\"")',
    ],
    [
      'a.c',
      '#include <stdio.h>\n#include <string.h>\nstatic char *f(int a[], char *s) { for (int i = 0; i < 50000; i++) puts("debug"); a[0]++; return strcat(s, "!"); }\nint main() { for (;;); }',
      'int a[] = {1, 2};\nchar s[] = "é \\"";\nf(a, s);',
    ],
    [
      'a.cpp',
      '#include <bits/stdc++.h>\n#define int long long\nusing namespace std;\nstring f(vector<int> &a, const string &s) { cout << "debug"; a[0]++; return s + "!"; }\nsigned main() { for (;;); }',
      'vector<int> a = {1, 2};\nstring s = "é \\"";\nf(a, s);',
    ],
  ],
  'a call gives its result and what it changed, whatever else the file prints or runs',
  async (name, source, pasted) => {
    const program = await ready(
      { [`src/${name}`]: source, 'notes.py': 'print(1)' },
      asking({ a: 'list[int]', s: 'str' }, 'str'),
    );
    const after = name === 'a.c' ? '\ns became "é \\"!"' : '';
    await expectBothWays(program, `returned "é \\"!"\na became [2, 2]${after}`, 'f([1, 2], "é \\"")');
    expect(program.callOf('f([1, 2], "é \\"")')).toBe(pasted);
    const traced = await program.builtAs('traced');
    const [{ trace }] = await traced.search.answer(['f([1], "")']).finally(() => traced.close());
    expect(trace.hits.length).toBeGreaterThan(0);
  },
);

const NESTED = {
  m: 'dict[int, set[str]]',
  t: 'list[tuple[int, float]]',
  c: 'char',
  b: 'bool',
  o: 'int | null',
};
const NESTED_CALL = 'f({2: {"a"}}, [(1, 0.5)], "c", true, null)';
each(
  [
    ['a.py', 'def f(m, t, c, b, o):\n  return m, t, c, b, o', 'f({2: {"a"}}, [(1, 0.5)], "c", True, None)'],
    [
      'a.js',
      'exports.f = function (m, t, c, b, o) { return [m, t, c, b, o]; };',
      'f({2: new Set(["a"])}, [[1, 0.5]], "c", true, null)',
    ],
    [
      'Work.java',
      inClass(
        'static class Inner { static Object[] f(TreeMap<Integer, Set<String>> m, List<double[]> t, char c, boolean b, Integer o) { return new Object[] {m, t, c, b, o}; } }',
      ),
      `Work.Inner.f(new TreeMap<>(Map.ofEntries(Map.entry(2, new HashSet<>(Arrays.asList("a"))))), new ArrayList<>(Arrays.asList(new double[] {1, 0.5})), 'c', true, null)`,
    ],
    [
      'a.cpp',
      '#include <map>\n#include <optional>\n#include <set>\n#include <string>\n#include <vector>\nusing namespace std;\nauto f(map<int, set<string>> m, vector<pair<int, double>> t, char c, bool b, optional<int> o) { return make_tuple(m, t, c, b, o); }',
      `map<int, set<string>> m = {{2, {"a"}}};\nvector<pair<int, double>> t = {{1, 0.5}};\nf(m, t, 'c', true, {});`,
    ],
  ],
  'nested values come back as they went',
  async (name, source, pasted) => {
    const program = await ready(
      { [name]: source },
      asking(NESTED, `tuple[${Object.values(NESTED).join(', ')}]`),
    );
    const [{ output }] = await program.search.answer([NESTED_CALL]);
    expect(output.replace('(1.0,', '(1,')).toBe('returned ({2: {"a"}}, [(1, 0.5)], "c", true, null)\n');
    expect(program.callOf(NESTED_CALL)).toBe(pasted);
  },
);

each(
  [
    ['int r, int c, int g[r][c]', 'int g[][2] = {{1, 2}, {3, 4}};'],
    ['int r, int c, int g[][9]', 'int g[][9] = {{1, 2}, {3, 4}};'],
    ['int r, int c, int **g', 'int *g[] = {(int[]){1, 2}, (int[]){3, 4}};'],
  ],
  'C gets a grid in its own layout',
  async (parameters, declared) => {
    const source = `float f(${parameters}) { g[0][0] = 0; return g[r - 1][c - 1] / 8.0f; }`;
    const program = await ready(
      { 'a.c': source },
      asking({ r: 'int', c: 'int', g: 'list[list[int]]' }, 'float'),
    );
    expect(gist(await program.search.answer(['f(2, 2, [[1, 2], [3, 4]])']))).toEqual([
      'returned 0.5\ng became [[0, 2], [3, 4]]',
    ]);
    expect(program.callOf('f(2, 2, [[1, 2], [3, 4]])')).toBe(`${declared}\nf(2, 2, g);`);
  },
);

test('C hands over single values and lengths by pointer, and a sanitizer sees a step past an array', async () => {
  const source =
    'int *f(const int *a, int n, int *count) {\n  static int out[9];\n  *count = 1;\n  out[0] = a[n];\n  return out;\n}';
  const types = { a: 'list[int]', n: 'int', count: 'int' };
  const program = await ready({ 'a.c': source }, asking(types, 'list[int]', { resultLength: 'count' }));
  expect(gist(await program.search.answer(['f([5, 6], 1, 0)']))).toEqual(['returned [6]\ncount became 1']);
  expect(program.callOf('f([5, 6], 1, 0)')).toBe('int a[] = {5, 6};\nint count = 0;\nf(a, 1, &count);');
  const sanitized = await program.builtAs('sanitized');
  const [{ hazard }] = await sanitized.fresh.answer(['f([5, 6], 2, 0)']).finally(() => sanitized.close());
  expect(hazard).toMatchObject({ what: 'a read outside an array', place: { file: 'a.c', line: 4 } });
  expect((await open({ 'a.c': source }, asking(types, 'list[int]'))).messages).toContain('see resultLength');
});

test("a template is called with the assignment's types, and C may write a function of the library's", async () => {
  const template = await ready(
    { 'a.cpp': '#include <vector>\ntemplate <class T> T f(std::vector<T> a, T b) { return a[0] + b; }' },
    asking({ a: 'list[int]', b: 'int' }),
  );
  expect(gist(await template.search.answer(['f([1], 2)']))).toEqual(['returned 3']);
  const own = await ready(
    { 'a.c': 'char getline(char c) { return c + 1; }\nunsigned f(char c) { return getline(c); }' },
    { ...asking({ c: 'char' }, 'bool'), build: { flags: { c: ['-std=c89', '-Wall', '-Werror'] } } },
  );
  expect(gist(await own.search.answer(['f("a")']))).toEqual(['returned true']);
});

each(
  [
    [
      'a.py',
      'import heapq\ndef f(n):\n  print("in", n)\n  if n == 1: raise UnicodeError\n  if n == 2: heapq.nsmallest("x", [1])\n  if n == 3: exit()',
      'ValueError',
      'a.py:5',
    ],
    [
      'a.js',
      'function f(n) {\n  console.log("in", n);\n  if (n == 1) throw new RangeError();\n\n  if (n == 2) null.x;\n  if (n == 3) process.exit(0); }',
      'RangeError',
      'a.js:5',
    ],
    [
      'Work.java',
      inClass(
        'static void f(int n) {\nSystem.out.println("in " + n);\nif (n == 1) Integer.parseInt("");\nif (n == 2) List.of().get(0);\nif (n == 3) System.exit(0); }',
      ),
      'IllegalArgumentException',
      'Work.java:5',
    ],
    [
      'a.cpp',
      '#include <iostream>\nvoid f(int n) { std::cout << "in " << n << "\\n";\nif (n == 1) throw std::invalid_argument("");\nif (n == 2) throw 2;\nif (n == 3) exit(0); }',
      'invalid_argument',
      undefined,
    ],
  ],
  'prints and a listed exception are answers, and another exception or an exit is a crash',
  async (name, source, raised, crashedAt) => {
    const program = await ready(
      { [name]: source },
      asking({ n: 'int' }, 'null', { raises: [raised], prints: true }),
    );
    const outcomes = await program.search.answer(['f(0)', 'f(1)', 'f(2)', 'f(3)', 'f(4)']);
    expect(gist(outcomes)).toEqual([
      'returned null\nprinted:\nin 0',
      `raised ${raised}\nprinted:\nin 1`,
      'runtime-error',
      'runtime-error',
      'returned null\nprinted:\nin 4',
    ]);
    // What a student is shown comes from a new process.
    const [crash] = await program.fresh.answer(['f(2)']);
    expect(crash.crashedAt).toBe(crashedAt);
    expect(crash.messages).not.toMatch(/antlion(?!-)|call\.py|heapq\.py|reflect/);
    expect(outcomes[3].messages).toContain('before');
  },
);

each(
  [
    [
      'a.py',
      'def g(a, b): pass',
      'No function f was found in a.py. The assignment asks for f(a: list[int], b: float) -> int.',
    ],
    ['a.py', 'print(f(1))', 'No function f was found in a.py.'],
    [
      'a.py',
      'def f(a, b): pass\ndef f(a):\n  pass',
      'a.py:2: def f(a) has another signature: it takes 1 argument, not 2.',
    ],
    ['a.py', 'class S:\n  def f(self, a): pass', 'it lies within S'],
    ['a.py', 'def f(a, b)\n  pass', 'SyntaxError'],
    ['a.js', 'const f = a => a;', 'it takes 1 argument, not 2'],
    [
      'Work.java',
      inClass('int f(int a, double b) { return 0; }'),
      'int f(int a, double b) has another signature: its argument a cannot hold list[int].',
    ],
    ['Work.java', inClass('void f(int[] a, double b) {}'), 'it returns nothing'],
    ['a.c', 'int f(int *a, int b) { return 0; }', 'its argument b cannot hold float'],
    ['a.c', 'int f(int *a, double b);', 'No function f was found in a.c.'],
    ['a.c', 'int f(int *a, double b) { return c; }', 'undeclared'],
  ],
  'a function that is missing or has another signature is said plainly',
  async (name, source, said) => {
    const { status, messages } = await open(
      { [name]: source },
      asking({ a: 'list[int]', b: 'float' }, 'int'),
    );
    expect([status, messages]).toEqual(['compile-error', expect.stringContaining(said)]);
  },
);

test('calls in one process do not see what the script kept, and slowing down parts them from what a library kept', async () => {
  const source =
    'import math\nseen = []\ndef f(n, kept=[], *more):\n  seen.append(n)\n  kept.append(n)\n  math.calls = getattr(math, "calls", 0) + 1\n  return len(seen), len(kept), math.calls';
  const program = await ready({ 'a.py': source }, asking({ n: 'int' }));
  expect(gist(await program.search.answer(['f(1)', 'f(2)']))).toEqual([
    'returned (1, 1, 1)',
    'returned (1, 1, 2)',
  ]);
  expect(program.slowDown('it differs')).toBe(true);
  await expectBothWays(program, 'returned (1, 1, 1)', 'f(1)');
});

test('a call that hangs is found among those of its batch', async () => {
  const program = await ready(
    { 'a.py': 'def g(n):\n  while n == 2: pass\n  yield n\nf = g' },
    { ...asking({ n: 'int' }), limits: { seconds: 1, memoryMib: 64, outputKib: 64 } },
  );
  expect(gist(await program.search.answer(['f(1)', 'f(2)', 'f(3)']))).toEqual([
    'returned iter([1])',
    'time-limit',
  ]);
});

each(
  [
    [
      'a.py',
      'from step import STEP\ndef f(n): return n + STEP',
      { 'step.py': 'STEP = 2' },
      { 'main.py': 'import a\nprint("returned", a.f(1))' },
    ],
    [
      'a.js',
      'exports.f = (n) => n + require("./step.js");',
      { 'step.js': 'module.exports = 2;' },
      { 'main.js': 'console.log("returned", require("./a.js").f(1));' },
    ],
    [
      'Work.java',
      inClass('static int f(int n) { return n + Step.STEP; } public static void main(String[] x) {}'),
      { 'Step.java': 'class Step { static int STEP = 2; }' },
      {
        'Run.java':
          'class Run { public static void main(String[] x) { System.out.println("returned " + Work.f(1)); } }',
      },
    ],
    [
      'a.c',
      'int step(void);\nint f(int n) { return n + step(); }\nint main() { return 1; }',
      { 'step.c': 'int step(void) { return 2; }' },
      { 'run.c': '#include <stdio.h>\nint f(int);\nint main() { printf("returned %d", f(1)); }' },
    ],
  ],
  "provided files replace the submission's copies, and one with a start of its own drives it",
  async (name, source, library, driver) => {
    const [[copied, text]] = Object.entries(library);
    const files = { [`lab/${name}`]: source, [`lab/${copied}`]: text.replace('2', '7') };
    const called = await ready(files, asking({ n: 'int' }, 'int', {}, [join(scratch(library), copied)]));
    const driven = await ready(files, { contract: { provided: [scratch({ ...library, ...driver })] } });
    for (const program of [called, driven]) {
      expect(gist(await program.search.answer(['f(1)']))).toEqual(['returned 3']);
      expect(program.sources.map((each) => each.name)).toEqual([`lab/${name}`]);
    }
  },
);
