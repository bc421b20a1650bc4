import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grammarOf } from '../../../harness/programs/languages/list.ts';
import { readCode } from '../../../harness/source/repairs/code.ts';
import { drawsIn, oddsFor } from '../../../harness/source/repairs/draws.ts';
import { outputsOf } from '../../../harness/source/repairs/outputs.ts';
import { asRepair, proposalsFor } from '../../../harness/source/repairs/proposals.ts';
import { numbered, schemaOf, slotOf, withEdits } from '../../../harness/source/repairs/schemata.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

const codeOf = (name, text) => readCode({ name, text }, grammarOf(name));
const WRAPS = {
  c: (body) => `int main(void) {\n${body}\n}\n`,
  cpp: (body) => `int main() {\n${body}\n}\n`,
  java: (body) => `class A { void f(String word) {\n${body}\n} }\n`,
  py: (body) => `${body}\n`,
  js: (body) => `${body}\n`,
};

async function repairsOf(language, body, actual = '1\n', expected = '2\n') {
  const code = await codeOf(`a.${language}`, WRAPS[language](body));
  return proposalsFor(code, outputsOf(actual, expected), () => true).map((edit) => {
    const { kind, before, after } = asRepair(edit, code);
    return `${kind}: ${before} => ${after}`;
  });
}

test.each([
  ['c', 'int n; n = n & 10;', 'operator: n & 10 => n % 10'],
  ['c', 'int n; if (n = 1) f();', 'operator: n = 1 => n == 1'],
  ['c', 'int a, b; f(a + b / 2);', 'operator: a + b / 2 => (a + b) / 2'],
  ['js', 'if (x < 0 || y < 0) f();', 'bound: x < 0 || y < 0 => x <= 0 || y <= 0'],
  ['py', 'n = 3\nprint(row[n])', 'bound: row[n] => row[n - 1]'],
  ['py', 'best = 0\nfor n in row:\n  best = n + 1', 'call: n + 1 => max(best, n + 1)'],
  ['java', 'int run = 0; for (int n : row) run = run + n;', 'call: run + n => Math.max(0, run + n)'],
  ['js', 'if (row.length === 0) f();', 'bound: row.length === 0 => row.length <= 1'],
  ['py', 'def f(a):\n  open = 0\n  open += a\n  return True', 'condition: return True => return open == 0'],
  ['py', 'def f(k):\n  gone = 1\n  return f(k)', 'bound: (k) => (k - gone)'],
  ['c', 'char word[10];', 'constant: word[10] => word[1000]'],
  ['c', 'int n, m; f(m % n);', 'variable: m % n => n % m'],
  ['cpp', 'int i, j; double far; row[i] = j;', 'variable: [i] => [j]'],
  ['js', 'f(unit.health, 1); g(unit.attack);', 'variable: unit.health => unit.attack'],
  ['js', 'const next = list.shift();', 'call: list.shift => list.pop'],
  ['js', 'f(list.slice(1));', 'call: list.slice(1) => list'],
  ['java', 'if (word == "end") return;', 'operator: word == "end" => word.equals("end")'],
  ['c', 'int sum;', 'initial-value: int sum; => int sum = 0;'],
  ['py', 'most = 0', 'initial-value: most = 0 => most = -1000000000'],
  ['c', 'scanf("%d,%d", &n, &m);', 'format: "%d,%d" => "%d %d"'],
  ['c', 'puts("Give a number");\nf();', 'extra-statement: puts("Give a number"); => '],
  ['c', 'while (f())\n  g();', 'extra-statement: g(); => ;'],
  ['c', 'if (f());\n  g();', 'extra-statement: if (f()); => if (f())'],
  ['py', 'for n in row:\n  if n:\n    f(n)', 'missing-statement:  => break'],
  [
    'js',
    'let sum = 0;\nfor (const row of rows) {\n  f();\n  for (const n of row) sum += n;\n}',
    'missing-statement:  => sum = 0;',
  ],
  ['c', 'if (a) f();\nif (b) g();', 'order: if (a) f();\nif (b) g(); => if (b) g();\nif (a) f();'],
  [
    'py',
    'for y in a:\n  for x in b:\n    f()',
    'order: for y in a:\n  for x in b: => for x in b:\n  for y in a:',
  ],
  ['js', 'f(a.size - b.size, c.rank);', 'variable: a.size - b.size => a.rank - b.rank'],
  ['py', 'if a:\n  f()\nif b:\n  g()', 'condition: if => elif'],
  ['py', 'for n in row:\n  f()\n  print(n)', 'order: print(n) => \nprint(n)'],
  ['js', 'let n; if (n > 0) f(); if (n < 9) g();', 'condition: n > 0 => n > 0 && n < 9'],
])('in %s, %j may be mended by %j', async (language, body, repair) => {
  expect(await repairsOf(language, body)).toContain(repair);
});

test.each([
  ['c', 'printf("Max: %d\\n", n);', 'Max: 7\n', '7\n', 'text: "Max: %d\\n" => "%d\\n"'],
  ['c', 'printf("%d\\t%d", a, b);', '1\t2', '1\n2\n', 'text: "%d\\t%d" => "%d\\n%d\\n"'],
  ['c', 'printf("%d:%2d\\n", a, b);', '0:15\n', '00:15\n', 'format: "%d:%2d\\n" => "%02d:%02d\\n"'],
  ['c', 'printf("%d%d\\n", a, b);', '12\n', '1 2\n', 'text: "%d%d\\n" => "%d %d\\n"'],
  ['c', 'printf("%f\\n", x);', '2.450000\n', '2.45\n', 'format: "%f\\n" => "%.2f\\n"'],
  ['c', 'printf("%d\\n", n);', '5\n', '5%\n', 'text: "%d\\n" => "%d%%\\n"'],
  ['py', "print(f'mean {x}')", 'mean 2.5\n', 'mean 2.500\n', "format: f'mean {x}' => f'mean {x:.3f}'"],
  ['py', "print('its over')", 'its over\n', "it's over\n", "text: 'its over' => 'it\\'s over'"],
  ['js', 'f(`$' + '{x}`);', '2.5\n', '2.50\n', 'format: `$' + '{x}` => `$' + '{(x).toFixed(2)}`'],
  ['java', 'f("evil win");', 'evil win 3\n', 'evil wins 3\n', 'text: "evil win" => "evil wins"'],
  ['c', 'if (n)\n  puts("yes");', '', 'no\n', 'missing-statement:  => else printf("no\\n");'],
  ['cpp', 'int count = f();', '', '4\n', 'missing-statement:  => std::cout << count << "\\n";'],
  ['java', 'int a = 1, b = 2; f(a / b);', '0.0\n', '0.5\n', 'type: a / b => (double) a / b'],
  ['c', 'int n = 1;', '-5\n', '4294967291\n', 'type: int n = 1; => long long n = 1;'],
])(
  'in %s, %j that prints %j for %j may be mended by %j',
  async (language, body, actual, expected, repair) => {
    expect(await repairsOf(language, body, actual, expected)).toContain(repair);
  },
);

test("a function in Python is not made to set an outer variable, which would hide it from all the function's edits", async () => {
  const repairs = await repairsOf('py', 'outer = 1\ndef f(own, other):\n  own = outer\n  return other');
  expect(repairs).toContain('variable: own = outer => other = outer');
  expect(repairs.filter((each) => /=> outer\b.* =/.test(each) && !each.includes(': outer'))).toEqual([]);
});

test("a module's member changes only to another of that module", async () => {
  const body =
    'import os.path, math as m\ndef sep(): pass\ndef own(): pass\nf(os.sep, m.pi, m.e, unit.health, other.attack)';
  expect(
    (await repairsOf('py', body)).filter((each) => /^\w+: \w+\.\w+ => \w+\.\w+$/.test(each)).sort(),
  ).toEqual([
    'variable: m.e => m.pi',
    'variable: m.pi => m.e',
    'variable: other.attack => other.health',
    'variable: unit.health => unit.attack',
  ]);
});

test('an alignment maps every offset, in order, and ends at the end', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', '1', '07', ' ', '\n', '.', '-', '😀'),
    maxLength: 12,
  });
  const law = fc.property(text, text, (wrong, right) => {
    for (const { before, after } of outputsOf(wrong, right).alignments) {
      expect([before.length, before[0], after.at(-1)]).toEqual([wrong.length + 1, 0, right.length]);
      expect(before.every((offset, at) => offset <= after[at] && offset >= (before[at - 1] ?? 0))).toBe(true);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

const SUMS = `function sums(rows) {
  const found = [];
  rows: for (const row of rows) {
    let sum = 0
    for (let at = 0; at < row.length; at++) if (row[at] < 0) continue rows; else sum += row[at];
    if (sum > 4) found.push(\`\${sum} of \${row.length}\`)
    if (sum % 2 === 0) {
      found.push(sum > 2 ? 'even' : 'small');
    }
  }
  return found.join();
}
answer = sums([[1, 2], [3, -1], [4, 2], []]);
`;

test.each([
  ['alone', () => false],
  ['beside one that is made', ({ before, after }) => before === '4' && after === '5'],
  ['beside a change of order', ({ kind, line }) => kind === 'order' && line === 6],
])('a source with many edits runs as each of them does %s', async (_, isMade) => {
  const code = await codeOf('a.js', SUMS);
  const all = proposalsFor(code, outputsOf('', 'no\n'), () => true);
  const made = all.filter(isMade).slice(0, 1);
  const isApart = (edit) =>
    made.every(
      ({ start, before }) => edit.start > start + before.length || edit.start + edit.before.length < start,
    );
  const slots = new Map(
    all.filter(isApart).flatMap((edit) => (slotOf(edit, code) ? [[edit, slotOf(edit, code)]] : [])),
  );
  const numbers = numbered([...slots.keys()], slots);
  const answerOf = (source, choice) => {
    const context = { require: () => ({ readFileSync: () => choice }), console: { log() {} } };
    try {
      runInNewContext(schemaOf(source.code, 0, source.slots, source.numbers, source.made).text, context, {
        timeout: 20_000,
      });
      return context.answer;
    } catch {
      return 'no answer';
    }
  };
  const some = [...numbers].filter((_, at) => at % 3 === 0);
  const answers = new Set();
  for (const [edit, number] of some) {
    // A schema without edits only ends an endless loop.
    const edited = await codeOf('a.js', withEdits(SUMS, [...made, edit]));
    const wanted = answerOf({ code: edited, slots: new Map(), numbers: new Map(), made: [] }, '0 500');
    expect([edit.after, answerOf({ code, slots, numbers, made }, `${number} 5000`)]).toEqual([
      edit.after,
      wanted,
    ]);
    answers.add(wanted);
  }
  expect(answers.size).toBeGreaterThan(5);
});

test('a loop that an edit moves still counts its steps', async () => {
  const code = await codeOf('a.js', 'n = 3;\nwhile (n !== 3) n -= 2;\nanswer = n;\n');
  const moves = proposalsFor(code, outputsOf('', 'no\n'), () => true).filter(
    ({ kind, after }) => kind === 'order' && /^while.*n = 3/s.test(after),
  );
  const slots = new Map(moves.map((edit) => [edit, slotOf(edit, code)]));
  const numbers = numbered(moves, slots);
  const context = { n: 0, require: () => ({ readFileSync: () => `${numbers.get(moves[0])} 100` }) };
  const run = () => runInNewContext(schemaOf(code, 0, slots, numbers, []).text, context, { timeout: 20_000 });
  expect(run).toThrow(expect.not.objectContaining({ code: 'ERR_SCRIPT_EXECUTION_TIMEOUT' }));
  expect(context.n).toBeGreaterThan(-300);
});

test("the lines that draw by chance are those that call the library or the program's own dice", async () => {
  const text = 'const roll = (n) => Math.random() * n;\nlet a = roll(3);\nlet b = a + 1;\nshuffle(list);\n';
  expect(drawsIn(await codeOf('a.js', text)).map(({ line }) => line)).toEqual([2, 4]);
});

test.each([
  ['py', 'ODDS = [5, 9]\nname = "x"\nrisk = ODDS[1]\nif random() < risk: print(name)\n', { 3: 1, 1: 2 }],
  ['js', 'const odds = [5];\nconst size = 3;\nodds.map((each) => Math.random() < each);\n', { 1: 2 }],
  ['c', 'int odds(int n) { return 3 * n; }\nint f(int n) { return rand() % 100 < odds(n); }\n', { 1: 1 }],
  ['js', 'const size = 3;\nconst at = Math.random() * size;\n', undefined],
])(
  'in %s, the odds of a draw lie on the lines that feed what it is compared with',
  async (language, text, steps) => {
    const code = await codeOf(`a.${language}`, text);
    const odds = oddsFor(drawsIn(code)[0], code);
    expect(odds && Object.fromEntries(odds)).toEqual(steps);
  },
);

test('a function is replaced only by one that can take the same arguments', async () => {
  const text =
    'int low(int n) { return 1; }\nint high(int n) { return 2; }\nint both(int a, int b) { return low(a); }\n';
  const edits = proposalsFor(await codeOf('a.c', text), outputsOf('1', '2'), () => true);
  expect(
    edits.filter(({ kind }) => kind === 'call').map(({ line, before, after }) => [line, before, after]),
  ).toEqual([[3, 'low', 'high']]);
});

const EVENS = `most = 3
def evens(rows):
\tfound = []
\tfor row in rows:
\t\tat = 0
\t\twhile at < len(row): at += 2
\t\tif at > most: continue
\t\telif not row: found.append('none'); at = 9
\t\tfound.append(f"{at} of "
\t\t             f"{len(row)}")
\treturn found
answer = evens([[1], [], [1, 2, 3], [4, 5]])
`;
const EACH = `import json, sys
def answer(code, choice):
    open("antlion-edit", "w").write(choice)
    names = {"print": lambda *all, end="": None}
    try: exec(code, names)
    except BaseException: return "no answer"
    return repr(names.get("answer"))
schema, edits = json.load(sys.stdin)
schema = compile(schema, "schema", "exec")
print(json.dumps([[answer(schema, f"{n} 5000"), answer(compile(one, "one", "exec"), "0 500")] for n, one in edits]))`;

testWith('python')('so does one in Python, however it is laid out', async () => {
  const code = await codeOf('a.py', EVENS);
  const all = proposalsFor(code, outputsOf('', 'no\n'), () => true);
  const slots = new Map(all.flatMap((edit) => (slotOf(edit, code) ? [[edit, slotOf(edit, code)]] : [])));
  const numbers = numbered([...slots.keys()], slots);
  const edits = [];
  for (const [edit, number] of numbers)
    edits.push([
      number,
      schemaOf(await codeOf('a.py', withEdits(EVENS, [edit])), 0, new Map(), new Map(), []).text,
    ]);
  const input = JSON.stringify([schemaOf(code, 0, slots, numbers, []).text, edits]);
  const pairs = JSON.parse(
    execFileSync('python3', ['-W', 'ignore', '-c', EACH], { input, cwd: scratch({}), timeout: 60_000 }),
  );
  expect(pairs.filter(([shared, alone]) => shared !== alone)).toEqual([]);
  expect(new Set(pairs.flat()).size).toBeGreaterThan(10);
});

test.each([
  ['long', `f(${'1, '.repeat(15_000)}1);`],
  ['deep', `f(${'1 + '.repeat(200)}1);`],
])('a source that is very %s is not read for repairs', async (_, text) => {
  expect(await codeOf('a.js', text)).toBeUndefined();
});
