import { expect, test } from 'vitest';
import { testWith } from '../../support/tools.ts';
import { expectBothWays, gist, notesOf, sharedRunner } from './support.ts';

const { ready } = sharedRunner();

const SCRIPTS = {
  'a file left open': ['a.py', 'f = open("output.txt", "w")\ndef g(): f.write(input())\ng()', '21'],
  'atexit and exit': ['a.py', 'import atexit, sys\natexit.register(print, "a")\nsys.exit()', 'a'],
  'an exit message': ['a.py', 'raise SystemExit("bad")', 'runtime-error'],
  'changed built-ins': [
    'a.js',
    'Array.n = (Array.n ?? 0) + 1; console.log(Array.n + require("fs").readFileSync(0, "utf8"))',
    '121',
  ],
  'a closed global object': ['a.js', 'console.log(Reflect.preventExtensions(globalThis))', 'true'],
  'finally after exit': [
    'a.js',
    'try { console.log("a"); process.exit(0) } finally { console.log("b") }',
    'a',
  ],
  'readline in a module': [
    'a.mjs',
    'import { createInterface } from "node:readline"; for await (const l of createInterface({ input: process.stdin })) console.log(l * 2)',
    '42',
  ],
  'a late error': ['a.js', 'setTimeout(() => { throw new Error("late") }, 1)', 'runtime-error'],
};

for (const [name, [file, source, wanted]] of Object.entries(SCRIPTS)) {
  testWith(...(file.endsWith('py') ? ['python'] : []))(
    `${file} gives the same warm and cold with ${name}`,
    async () => {
      const program = await ready({ [file]: source });
      await expectBothWays(program, wanted);
      expect(program.pace()).toBe('fast');
    },
  );
}

test.each([
  ['a global without a declaration', 'typeof n', 'n = 1', 'undefined'],
  ['a new member of all objects', '({}).n', 'Object.prototype.n = 1', 'undefined'],
  ['a method that is replaced', '[10, 9].sort()[0]', 'Array.prototype.sort = () => []', '10'],
  ['a method that is deleted', 'typeof Math.max', 'delete Math.max', 'function'],
  [
    'a method that is made enumerable',
    'Object.keys(JSON).length',
    'Object.defineProperty(JSON, "parse", { enumerable: true })',
    '0',
  ],
  [
    'a member that cannot be deleted',
    'Math.n',
    'Object.defineProperty(Math, "n", { value: 1 })',
    'undefined',
  ],
  [
    'a closed prototype',
    'Object.isExtensible(Map.prototype)',
    'Object.preventExtensions(Map.prototype)',
    'true',
  ],
  ['another prototype', 'Math.n', 'Object.setPrototypeOf(Math, { n: 1 })', 'undefined'],
  ['a helper for iterators', 'typeof [].keys().n', '[].keys().__proto__.__proto__.n = 1', 'undefined'],
  ['a member of a constructor', '[].constructor.n', '[].constructor.n = 1', 'undefined'],
  ['a member that a key leads to', '({}).n', '({})[["__pr", "oto__"].join("")].n = 1', 'undefined'],
  [
    'a member of a global that is not named',
    'globalThis["Ma" + "p"].n',
    'globalThis["Ma" + "p"].n = 1',
    'undefined',
  ],
  ['a variable of the module', 'n', 'var n = 1', 'undefined'],
  ['a member of fs', 'require("fs").n', 'require("fs").n = 1', 'undefined'],
  ['the last match', 'RegExp.$1.length', '/(a)/.test("a")', '0'],
])('the next case of JavaScript does not find %s', async (_, look, change, wanted) => {
  const program = await ready({ 'a.js': `console.log(${look}); ${change}` });
  expect(gist(await program.search.answer(['', '', '']))).toEqual([wanted, wanted, wanted]);
});

test.each([
  ['a.js', 'require("./b.cjs")', 'b.cjs'],
  ['a.mjs', 'import "./b.mjs"', 'b.mjs'],
])('the next case of %s does not find what its other file has changed', async (entry, load, other) => {
  const program = await ready({ [entry]: load, [other]: 'console.log(Math.n); Math.n = 1' });
  expect([gist(await program.search.answer(['', ''])), program.pace()]).toEqual([
    ['undefined', 'undefined'],
    'fast',
  ]);
});

test('the cases of JavaScript share a context, as a member of a method shows', async () => {
  const program = await ready({ 'a.js': 'console.log(Math.max.n = (Math.max.n ?? 0) + 1)' });
  expect(gist(await program.search.answer(['', '', '']))).toEqual(['1', '2', '3']);
});

const ONE_INTERPRETER = {
  'its own modules': ['import other\nother.seen.append(input())\nprint(*other.seen)', '21'],
  'names set in the library': [
    'import math, sys\nmath.n = getattr(math, "n", 0) + 1\nsys.path.append("x")\nprint(math.n, sys.path.count("x"))',
    '1 1',
  ],
  'the depth of recursion': [
    'import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(5000)',
    '1000',
  ],
  'streams that it closes or swaps': [
    'import io, sys\nprint(open(0).read().strip())\nsys.stdout.close()\nsys.stdout = io.StringIO()',
    '21',
  ],
  'an exit, with a file left open': ['out = open(1, "w")\nout.write(input())\nexit()', '21'],
  'an exception': ['print(1 / 0)', 'runtime-error'],
};

for (const [name, [source, wanted]] of Object.entries(ONE_INTERPRETER)) {
  testWith('python')(`one Python gives what a new one does with ${name}`, async () => {
    const program = await ready({ 'main.py': source, 'other.py': 'seen = []' });
    await expectBothWays(program, wanted);
    // It is one way more than a fork has, and giving it up is worth no note.
    expect([program.slowDown('a'), program.pace(), notesOf(program)]).toEqual([
      true,
      'fast',
      expect.not.stringContaining('slower'),
    ]);
  });
}

testWith('python')('a script that can reach further gets a fork for each case', async () => {
  for (const source of [
    'import random',
    'import sys, atexit',
    'import os\nos.chdir(".")',
    'from os import path, _exit',
    'import os as o',
    'x = 1; import decimal',
    '__import__("time")',
  ]) {
    const program = await ready({ 'main.py': source });
    expect([source, program.slowDown('a'), program.pace()]).toEqual([source, true, 'slow']);
  }
});

test.each([
  ['a.js', 'console.log(typeof require("crypto").createHash("md5").digest)', 'fast'],
  ['a.js', 'require("crypto").randomInt(9, () => console.log("function"))', 'slow'],
  ['a.mjs', 'import { randomInt } from "node:crypto"; console.log(typeof randomInt)', 'slow'],
])('of crypto, only hashes run warm: %s, %s', async (name, text, pace) => {
  const program = await ready({ [name]: text });
  await expectBothWays(program, 'function');
  expect(program.pace()).toBe(pace);
});

test('JavaScript that needs more of Node drops to a new process', async () => {
  const program = await ready({ 'a.js': 'console.log(typeof require("node:zlib").gzip)' });
  await expectBothWays(program, 'function');
  expect(notesOf(program)).toContain('it uses the module zlib');
});
