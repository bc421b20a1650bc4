import { readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import {
  breachesOf,
  expectBothWays,
  FILES,
  gist,
  java,
  notesOf,
  openWith,
  ownRunner,
  sharedRunner,
  stubEnv,
} from './support.ts';

const { open, ready } = sharedRunner();
const DOUBLE = java('System.out.print(2 * new Scanner(System.in).nextInt());');
const copier = (from, to) => `const fs = require('fs'); fs.writeFileSync(${to}, fs.readFileSync(${from}));`;

const HABITS = {
  'another file name, a BOM and litter': {
    'Задание-1.JAVA': `\ufeff${DOUBLE}`,
    '._Main.java': '\0\x05',
    '__MACOSX/Main.java': 'x',
    'Main.class': 'stale',
  },
  'an old encoding': {
    'Main.java': iconv.encode(
      `// Привет\nclass Поле {}\n${DOUBLE.replace(/import.*/, '').replace('Scanner', 'java.util.Scanner')}`,
      'win1251',
    ),
  },
  'UTF-16 and another class name': { 'Main.java': iconv.encode(DOUBLE.replace('Main', 'Game'), 'utf16') },
  'packages, beside work that does not compile': {
    'src/hw/Main.java': `package hw; import hw.util.Two; ${DOUBLE.replace('2 *', 'Two.N *')}`,
    'src/hw/util/Two.java': 'package hw.util; public class Two { public static int N = 2; }',
    'src/hw/Draft.java': 'package hw; class Draft { oops',
  },
};

for (const [name, files] of Object.entries(HABITS)) {
  testWith('java')(`Java runs with ${name}`, async () => {
    expect(gist(await (await ready(files)).search.answer(['21']))).toEqual(['42']);
  });
}

testWith('java')('the best rated of several programs is taken', async () => {
  const files = {
    'a/Main.java': java('broken'),
    'b/Main.java': java('System.out.print(0);'),
    'c/Task.java': DOUBLE,
  };
  const rate = async (source) => Number(gist(await source.answer(['21']))[0] === '42');
  expect(notesOf(await ready(files, { rate }))).toContain('c/Task.java was taken');
});

testWith('java')('a compile error names the file as it was sent', async () => {
  const opened = await open({ 'hw/mine.java': java('int x = "";') });
  expect(opened).toMatchObject({
    status: 'compile-error',
    notes: [],
    messages: expect.stringMatching(/^hw\/mine.java:3/),
  });
});

testWith('gcc')('C in several files is linked', async () => {
  const main =
    '#include <stdio.h>\nint two(void); int main() { int n; scanf("%d", &n); printf("%d", n * two()); }';
  await expectBothWays(await ready({ 'main.c': main, 'two.c': 'int two(void) { return 2; }' }), '42');
});

test.each([
  ["'input.txt'", "'output.txt'", ''],
  ["fs.existsSync('input.txt') ? 'input.txt' : 'src/input.txt'", "'output.txt'", ''],
  ["'Input.txt'", "'output.txt'", 'Reads Input.txt'],
  ["'src//A4//input.txt'", "'output.txt'", 'Reads src//A4//input.txt'],
  ["'C:\\\\Users\\\\me\\\\input.txt'", "'output.txt'", 'Reads C:\\Users\\me\\input.txt'],
  ['0', "'output.txt'", 'Reads standard input'],
  ["'input.txt'", "'/home/me/output.txt'", 'Writes /home/me/output.txt'],
  ["'input.txt'", '1', 'Writes to standard output'],
])('reading %s and writing %s', async (from, to, note) => {
  const program = await ready({ 'a.js': copier(from, to) }, { contract: FILES });
  expect(gist(await program.search.answer(['21']))).toEqual(['21']);
  const notes = program.notes().map(({ text, breaksContract }) => [text.split(';')[0], breaksContract]);
  expect(notes).toEqual(note ? [[note, true]] : []);
});

test('a program that uses files only when they are there keeps a contract of standard streams', async () => {
  const there = "fs.existsSync('input.txt')";
  const program = await ready({
    'a.js': copier(`${there} ? 'input.txt' : 0`, `${there} ? 'output.txt' : 1`),
  });
  await expectBothWays(program, '21');
  expect(program.notes()).toEqual([]);
});

test('a command gets its packages while they fit, and runs without them when they do not', async () => {
  const path = scratch({ 'go.sh': 'ls', 'node_modules/a': '' });
  const listed = async () =>
    gist(await (await ready({}, { path, command: 'sh go.sh' })).fresh.answer([''])).join();
  expect(await listed()).toContain('node_modules');
  truncateSync(join(path, 'node_modules/a'), 2 ** 27);
  expect(await listed()).toMatch(/^(?!.*node_modules).*go\.sh/s);
});

test('a command runs in a copy, without the old output, and debug prints do no harm', async () => {
  const path = scratch({ 'go.sh': 'echo debug; cat input.txt >> output.txt; rm go.sh', 'output.txt': 'old' });
  const program = await ready({}, { path, command: 'sh go.sh', contract: FILES });
  await expectBothWays(program, '21');
  expect([program.notes(), readdirSync(path)]).toEqual([[], ['go.sh', 'output.txt']]);
});

test('a command that is not there is the user’s to mend', async () => {
  const program = await ready({ a: '' }, { command: 'no-such-tool a' });
  await expect(program.fresh.answer([''])).rejects.toThrow('no-such-tool was not found');
});

test('a PDF, and a link that leads out, are no submission', async () => {
  const path = scratch({ 'report.pdf': '%PDF' });
  symlinkSync(join(scratch({ 'a.js': '1' }), 'a.js'), join(path, 'a.js'));
  expect(await open({}, { path })).toMatchObject({
    status: 'no-submission',
    messages: expect.stringContaining('(report.pdf)'),
  });
});

test.each([
  ['a script', { 'a.js': '\nlet = = 1' }, 'a.js:2'],
  ['an ES module', { 'a.js': "import fs from 'fs';\nlet = = 1" }, 'a.js:2'],
  ['a module that waits at its top', { 'a.js': 'await 1;\nlet = = 1' }, 'a.js:2'],
  ['an imported module', { 'a.mjs': "import './lib/b.js';", 'lib/b.js': 'export let a;\n(' }, 'lib/b.js:2'],
  ['a required file', { 'a.js': "const b = require('./b');", 'b.js': '\n(' }, 'b.js:2'],
  ['a Python module', { 'a.py': 'import b', 'b.py': '\n(' }, 'b.py", line 2'],
])('a syntax error in %s is a compile error with its line', async (_, files, place) => {
  expect(await open(files)).toMatchObject({
    status: 'compile-error',
    messages: expect.stringContaining(place),
  });
});

test('a broken file that may never be loaded is no compile error', async () => {
  await expectBothWays(await ready({ 'a.js': "console.log(1); if (!1) require('./b');", 'b.js': '(' }), '1');
});

test.each([
  [{ 'a.js.txt': 'console.log(1)' }, 'a.js.txt has .txt added'],
  [{ 'a.js': "console.log(require('./b.js'))", 'b.js.TXT': 'module.exports = 1' }, 'b.js.TXT has .txt added'],
  [{ 'a.js': 'console.log(1)', 'a.js.txt': 'console.log(2)' }, ''],
  [{ 'main.js': 'console.log(1)', 'old.js.txt': 'console.log(2)' }, ''],
])('%j runs, and only a .txt that is used is a breach', async (files, note) => {
  const program = await ready(files);
  await expectBothWays(program, '1');
  expect(breachesOf(program).replace(/ to its name.*/, '')).toBe(note);
});

test('a source of 5 MiB runs, and one of 17 MiB is named as too large', async () => {
  const padded = (mib) => ({ 'a.js': `console.log(1);\n${`// ${'x'.repeat(1020)}\n`.repeat(mib * 1024)}` });
  await expectBothWays(await ready(padded(5)), '1');
  expect(await open(padded(17))).toMatchObject({
    messages: expect.stringMatching(/^a.js is larger than 16 MiB/),
    notes: [{ warns: true }],
  });
});

test('a script of the teacher’s that the command cannot reach is the teacher’s to mend', async () => {
  const script = join(scratch({ 'run.sh': 'echo 1' }), 'run.sh');
  const run = async (command) => (await ready({ a: '' }, { command })).fresh.answer(['']);
  await expect(run(`sh ${script}.missing`)).rejects.toThrow('run.sh.missing was not found');
  await expect(run('node vitest.config.js')).rejects.toThrow('vitest.config.js is out of the command');
  expect(gist(await run('sh not-handed-in.sh'))).toEqual(['runtime-error']);
});

testWith('bwrap')('so is one that the sandbox hides, even where the command hides the failure', async () => {
  const script = join(scratch({ 'my run.sh': 'echo 1' }), 'my run.sh');
  await expect(open({ a: '' }, { command: `sh "${script}" | cat` })).rejects.toThrow(
    'my run.sh is out of the command',
  );
});

test('a missing compiler comes with the way to install it, here and in doctor', async () => {
  stubEnv('JAVA_HOME', scratch());
  await expect(openWith(await ownRunner(), { 'Main.java': DOUBLE })).rejects.toThrow(
    /JAVA_HOME.*apt install/,
  );
  expect((await antlion(['doctor'])).stdout).toMatch(/Java +missing .*apt install/);
  expect((await antlion(['doctor', '--json'])).json().tools.at(-1)).toMatchObject({
    name: 'node',
    found: true,
  });
});

test('the cache holds one entry per content, and may be unwritable', async () => {
  const cache = scratch({ file: '' });
  for (const folder of [cache, cache, join(cache, 'file')]) {
    stubEnv('XDG_CACHE_HOME', folder);
    expect((await openWith(await ownRunner(), { 'a.js': '1' })).status).toBe('ready');
  }
  expect(readdirSync(join(cache, 'antlion/compiled-v1'))).toHaveLength(1);
});
