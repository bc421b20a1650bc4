import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { keysOf } from '../../../harness/class/grading/terms.ts';
import { autograderBundle } from '../../../harness/judge-tests/export/gradescope.ts';
import { defaultSettings, settingsSchema } from '../../../harness/model/settings.ts';
import { GAMES } from '../../../properties/games.ts';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import { described, SPLIT, withN } from '../assignments/helpers/support.ts';
import { gist, java, notesOf, sharedRunner } from './support.ts';

const { open, ready } = sharedRunner();
const under = (language, line) => ({ build: { flags: { [language]: line.split(' ') } } });
const STRICT = under('c', '-Wall -Werror -ansi -pedantic');

testWith('gcc')('flags that refuse warnings do so, in spite of every kindness', async () => {
  for (const [text, cause] of [
    ['int main(void) { int unused; return 0; }', 'unused variable'],
    ['int main(void) { return 0; } // comment', 'C++ style comments'],
    ['int main(void) { puts("a"); return 0; }', 'implicit declaration'],
    ['void main(void) {}', 'return type'],
    ['#include <conio.h>\nint main(void) { return 0; }', 'conio.h'],
  ]) {
    const opened = await open({ 'a.c': `${text}\n` }, STRICT);
    expect([opened.status, opened.messages]).toEqual(['compile-error', expect.stringContaining(cause)]);
  }
});

testWith('gcc')('a program that is clean under the flags is built with them', async () => {
  const files = {
    'a.c':
      '#include <stdio.h>\n#include "b.h"\nint main(void) { while (getchar() != 10) {} printf("%d", two() * __STRICT_ANSI__); return 0; }\n',
    'b.c': 'int two(void) { return 2; }\n',
    'include/b.h': 'int two(void);\n',
  };
  expect(gist(await (await ready(files, STRICT)).fresh.answer(['\n']))).toEqual(['2']);
  const defined = await ready({ 'a.c': withN('puts(WORD);') }, under('c', '-DWORD="$(id);*"'));
  expect(gist(await defined.fresh.answer(['1']))).toEqual(['$(id);*']);
});

testWith('g++')('a dialect among the flags is the only one', async () => {
  const files = {
    'a.cpp':
      'int main() { if (int a = 0; a) return []<class T>(T b) { return b; }(a); }\nconsteval int f() { return 1; }',
  };
  expect((await open(files, under('c++', '-std=c++14'))).status).toBe('compile-error');
  expect((await open(files, under('c', '-ansi'))).status).toBe('ready');
});

testWith('java')('javac takes flags too', async () => {
  const strict = under('java', '-Xlint:all -Werror');
  const raw = await open({ 'Main.java': java('List list = null;') }, strict);
  expect([raw.status, raw.messages]).toEqual(['compile-error', expect.stringContaining('raw type')]);
  await ready({ 'Main.java': java('') }, strict);
  const { contract } = GAMES.find(({ name }) => name === 'heroes');
  const parts = { path: packagePath('examples/heroes/right/java-classes'), contract };
  await ready({}, { ...parts, ...under('java', '-Werror --release 17') });
  await expect(open({}, { ...parts, ...under('java', '-Wall') })).rejects.toThrow('compilerFlags.java');
  expect((await open({}, { ...parts, languages: ['python'] })).messages).toContain('is written in Java');
});

testWith(
  'gcc',
  'g++',
  'java',
)("a flag that the compiler does not take is the teacher's error", async () => {
  for (const [name, language, flag] of [
    ['a.c', 'c', '-fno-such-flag'],
    ['a.c', 'c', '-fsyntax-only'],
    ['a.cpp', 'c++', '-std=c99'],
    ['Main.java', 'java', '-Wall'],
    ['Main.java', 'java', '--enable-preview'],
  ])
    await expect(open({ [name]: 'not even a program' }, under(language, flag))).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringContaining(`compilerFlags.${language}: no program can be compiled with ${flag}`),
    });
});

testWith('gcc')('of several programs in a folder, only those in an allowed language are tried', async () => {
  const program = await ready({ 'main.py': 'print(1)', 'a.c': SPLIT }, { languages: ['c'] });
  expect([program.language, notesOf(program)]).toEqual([
    'c',
    expect.stringContaining('main.py is written in Python'),
  ]);
});

testWith('gcc')("a description's settings hold for submissions, and its flags for its solution", async () => {
  const settings = { languages: ['java', 'c'], compilerFlags: { c: '-Wall -Werror -DZERO=0' } };
  const game = described({ settings }, { 'ref.c': withN('printf("%d %d\\n", ZERO, n);') });
  const folder = scratch({ 'a.py': 'print(0, input())', 'right.c': SPLIT, 'unused.c': withN('int a;') });
  const check = async (name) =>
    (await antlion(['check', join(folder, name), '--game', game, '--no-corpus', '--json'])).json();
  expect(await check('right.c')).toMatchObject({ verdict: 'accepted' });
  expect(await check('unused.c')).toMatchObject({ verdict: 'compile-error', score: 0 });
  const barred = await check('a.py');
  expect(barred).toMatchObject({ verdict: 'no-submission', score: 0, cases: 0 });
  expect(JSON.stringify(barred)).toContain(
    'a.py is written in Python, but the assignment allows only Java or C',
  );
});

test('both settings bear on frozen results only when they are set, and go into an autograder', async () => {
  const keyOf = (given) =>
    keysOf({ settings: settingsSchema.parse(given), suite: 'a', seed: 1, round: 0 }).check;
  expect(JSON.stringify(defaultSettings())).not.toMatch(/languages|compilerFlags/);
  expect(keyOf({ compilerFlags: { c: '' } })).toBe(keyOf({}));
  expect(keyOf({ languages: ['c', 'java'] })).toBe(keyOf({ languages: ['java', 'c'] }));
  const given = { languages: ['c'], compilerFlags: { c: '-Wall  -ansi' } };
  for (const [key, value] of Object.entries(given)) expect(keyOf({ [key]: value })).not.toBe(keyOf({}));
  const { files } = await autograderBundle({
    game: GAMES[0],
    settings: settingsSchema.parse(given),
    saved: [],
  });
  expect(settingsSchema.parse(JSON.parse(files['settings.json']))).toMatchObject({
    languages: ['c'],
    compilerFlags: { c: ['-Wall', '-ansi'] },
  });
  for (const bad of [
    { languages: [] },
    { languages: ['cobol'] },
    { compilerFlags: { python: '-O' } },
    { compilerFlags: { c: ['a\nb'] } },
  ])
    expect(settingsSchema.safeParse(bad).success).toBe(false);
});
