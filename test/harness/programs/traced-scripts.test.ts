import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished } from 'vitest';
import { ORDER } from '../../../harness/model/trace.ts';
import { testWith } from '../../support/tools.ts';
import { LIMITS, sharedRunner } from './support.ts';

const { ready } = sharedRunner();
const asset = (name) => readFileSync(new URL(`assets/${name}`, import.meta.url), 'utf8');
const READ = "const word = require('fs').readFileSync(0, 'utf8').trim(), n = Number(word);";

async function both(files, request = {}) {
  const plain = await ready(files, request);
  const traced = await plain.builtAs('traced');
  onTestFinished(() => traced.close());
  return { plain, traced };
}

/** The outcome, which is the same after another case, and in a new process. */
async function outcomeOf(traced, input) {
  const [first, , again] = await traced.search.answer([input, '1', input]);
  const [fresh] = await traced.fresh.answer([input]);
  expect(first.trace).toBeDefined();
  expect(traced.pace()).toBe('fast');
  for (const { status, output, crashedAt, trace } of [again, fresh])
    expect([status, output, crashedAt, trace]).toEqual([
      first.status,
      first.output,
      first.crashedAt,
      first.trace,
    ]);
  return first;
}

/** For each line, the counts of its blocks. */
async function countsOf(traced, { hits }) {
  const counts = new Map();
  for (let at = 0; at < hits.length; at += 2) counts.set(hits[at], hits[at + 1]);
  const lines = {};
  for (const [site, places] of await traced.sites())
    for (const { file, line } of places) {
      lines[`${file}:${line}`] ??= [];
      lines[`${file}:${line}`].push(counts.get(site) ?? 0);
    }
  return lines;
}

const pairsOf = (comparisons) => comparisons.map(({ left, right }) => `${left} ${right}`);

const LANGUAGES = {
  python: {
    tricky: { 'main.py': asset('tricky.py'), 'operands.py': 'def own():\n    return 1 < 2\n' },
    blocks: {
      'main.py':
        'from lib.odd import odd\r\nfor i in range(int(input())):\r\n    if odd(i):\r\n        print(i)\r\nprint([i for i in range(4) if i])\r\n',
      'lib/odd.py': 'odd = lambda n: (\n    1 if n % 2 else\n    n > 9 and 0)\ndef never():\n    return 1\n',
    },
    counts: {
      'main.py:1': [1],
      'main.py:2': [1],
      'main.py:3': [5, 3],
      'main.py:4': [2],
      'main.py:5': [1, 4, 3],
      'lib/odd.py:1': [1],
      'lib/odd.py:2': [5, 2],
      'lib/odd.py:3': [3, 0],
      'lib/odd.py:4': [1],
      'lib/odd.py:5': [0],
    },
    operands: {
      'main.py': `word = input(); n = int(word); MOVES = {"up": 1, "600": 2, "1": 3}
for i in range(5000): i == 7919, i < n
100 < n + 1 <= 700, (n, 5) == (600, 27), n in range(10, 20), n in (31, 32), n in {n + 2}, n / 8 > 0.5
word == "ant", word in {"bee"}, word.startswith(("x", "y")), MOVES[word], "z" in word, word[0] < "a"
match n:
    case 41 | -42: pass
match word, n:
    case ("600", 43) | ("fly", _): pass
`,
    },
    numbers: '100 601,601 700,5 27,600 10,600 19,600 31,600 32,600 602,75 0.5,54 97,600 41,600 -42,600 43',
    texts: '600 ant,600 bee,600 x,600 y,600 up,z 600,600 fly',
    endings: {
      'main.py': `import os, random, sys
n = int(input())
for word in {"a", "b", "c", "d"}: word == "e", random.random() < 2
if n == 2: sys.exit(3)
if n == 3: n < "3"
if n == 4: os._exit(0)
while n == 5:
    try:
        while True: pass
    except BaseException: pass
`,
    },
    crash: 'main.py:5',
  },
  javascript: {
    tricky: { 'main.js': asset('tricky.txt') },
    blocks: {
      'main.mjs':
        "import { odd } from './lib/odd.cjs'; import fs from 'fs'; import './circle.mjs';\r\nfor (let i = 0, n = +fs.readFileSync(0); i < n; i++)\r\n  if (odd(i))\r\n    console.log(i);\r\nexport function early() { switch (1) { case 2: } }\r\nif (globalThis.require) require.main === 1;",
      'circle.mjs': "import { early } from './main.mjs';\nearly();",
      'lib/odd.cjs':
        'exports.odd = (n) =>\n  n % 2 ? 1 :\n  n > 9 && 0;\nfunction never() {\n  return 1;\n}\n',
    },
    counts: {
      'main.mjs:1': [1],
      'main.mjs:2': [1],
      'main.mjs:3': [5, 3],
      'main.mjs:4': [2],
      'main.mjs:5': [1, 1, 1, 0],
      'main.mjs:6': [1, 0, 1],
      'circle.mjs:1': [1],
      'circle.mjs:2': [1],
      'lib/odd.cjs:1': [1],
      'lib/odd.cjs:2': [5, 2],
      'lib/odd.cjs:3': [3, 0],
      'lib/odd.cjs:4': [1],
      'lib/odd.cjs:5': [0],
    },
    operands: {
      'main.js': `${READ} const moves = { up: 1 }, seen = new Set(); seen.add(n + 2);
for (let i = 0; i < 5000; i++) i === 7919, i < n;
BigInt(n) > 77n, [31, 32].includes(n), seen.has(n), n / 8 > 0.5, word[0] < 'a', word == 44;
word === 'ant', new Set(['bee']).has(word), word.endsWith('x'), moves[word], word in { cat: 1 }, ({ dog: 1 })[word];
switch (n) { case 41: case -42: }
switch (word) { case 'fly': }
`,
    },
    numbers: '600 77,600 31,600 32,600 602,75 0.5,54 97,600 44,600 41,600 -42',
    texts: '600 ant,600 bee,600 x,600 up,600 cat,600 dog,600 fly',
    endings: {
      'main.js': `${READ}
Math.random() < 2;
if (n === 2) process.exit(3);
if (n === 3) word.no.includes('3');
if (n === 4) setTimeout(() => process.exit(0), 1);
while (n === 5) try { for (;;); } catch {}
`,
    },
    crash: 'main.js:4',
  },
};

describe.each(Object.entries(LANGUAGES))('a traced build in %s', (name, language) => {
  const test = testWith(...(name === 'python' ? [name] : []));

  test('behaves as the plain one', async () => {
    const { plain, traced } = await both(language.tricky);
    const [wanted] = await plain.fresh.answer(['']);
    expect(wanted).toMatchObject({ status: 'answered', messages: '' });
    expect((await outcomeOf(traced, '')).output).toBe(wanted.output);
  });

  test('counts the blocks of every module, by their lines', async () => {
    const { traced } = await both(language.blocks);
    const { trace } = await outcomeOf(traced, '5');
    expect(await countsOf(traced, trace)).toEqual(language.counts);
  });

  test('gives the operands that came closest, and the texts', async () => {
    const { trace } = await outcomeOf((await both(language.operands)).traced, '600');
    expect(pairsOf(trace.numbers)).toEqual(expect.arrayContaining(language.numbers.split(',')));
    expect(pairsOf(trace.texts)).toEqual(expect.arrayContaining(language.texts.split(',')));
    expect(trace.numbers.find(({ right }) => right === 7919)).toMatchObject({
      left: 4999,
      orders: ORDER.less,
    });
    expect(new Set(trace.numbers.map(({ site }) => site)).size).toBe(trace.numbers.length);
  });

  test('leaves the same trace however it ends, and cannot outlast its steps', async () => {
    const { traced } = await both(language.endings, { limits: { ...LIMITS, seconds: 1 } });
    expect((await outcomeOf(traced, '2')).messages).toBe('Exited with code 3.');
    expect((await outcomeOf(traced, '3')).crashedAt).toBe(language.crash);
    expect(await outcomeOf(traced, '4')).toMatchObject({ status: 'answered', trace: { stopped: false } });
    expect((await outcomeOf(traced, '5')).trace.stopped).toBe(true);
  });
});

testWith('python')('a module that does not parse and is never loaded leaves the rest traced', async () => {
  for (const files of [
    { 'main.py': 'if 0:\n    import broken\nprint(1)', 'broken.py': 'def (' },
    { 'main.js': "if (0) require('./broken.js');\nconsole.log(1)", 'broken.js': 'function (' },
  ]) {
    const [{ output, trace }] = await (await both(files)).traced.search.answer(['']);
    expect([output, trace.hits.length]).toEqual(['1\n', 6]);
  }
});
