import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { closeSolutions } from '../../../../harness/assignments/shared-runner.ts';
import { packagePath } from '../../../../harness/base/package.ts';
import { antlion } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';
import { described, load, SPLIT, withN } from './support.ts';

const test = testWith('gcc', 'python');
const PLAIN = `import sys
n = int(open(sys.argv[1]).read())
a, b = map(int, open(sys.argv[2]).read().split())
if a + b != n:
    print(f"They add up to {a + b}.")
    sys.exit(1)
`;

const CHECKERS = [
  ['python', 'check.py', undefined, PLAIN],
  [
    'gcc',
    'check.c',
    'icpc',
    `#include <stdio.h>
    int main(int count, char **words) {
      int n, a, b; char path[99];
      fscanf(fopen(words[1], "r"), "%d", &n); scanf("%d %d", &a, &b);
      sprintf(path, "%s%s", words[3], words[4]);
      if (a + b != n) fprintf(fopen(path, "w"), "They add up\\nto %d.\\n", a + b);
      return a + b == n ? 42 : 43;
    }`,
  ],
  [
    'gcc',
    'check.js',
    'testlib',
    `const [[n], [a, b]] = process.argv.slice(2, 4).map((path) => require('fs').readFileSync(path, 'utf8').split(' ').map(Number));
    if (a + b !== n) { console.error('wrong answer They add up to ' + (a + b) + '.'); process.exit(2); }`,
  ],
  [
    'java',
    'Check.java',
    undefined,
    `public class Check { public static void main(String[] words) throws Exception {
      java.util.Scanner in = new java.util.Scanner(new java.io.File(words[0])), out = new java.util.Scanner(new java.io.File(words[1]));
      int sum = out.nextInt() + out.nextInt();
      if (sum != in.nextInt()) { System.err.println("They add up to " + sum + "."); System.exit(1); }
    } }`,
  ],
];

for (const [tool, name, convention, text] of CHECKERS)
  testWith('gcc', tool)(
    `${name} judges in the ${convention ?? 'plain'} convention, also after it was closed`,
    async () => {
      const checker = { program: 'checker', convention, args: ['judgemessage.txt'] };
      const game = await load(
        { checker },
        { [`checker/src/${name}`]: text },
        { sandbox: convention ? 'prefer' : 'off' },
      );
      expect(game.judge('5\n', '2 3\n', {}, '0 5\n')).toEqual({ right: true });
      await closeSolutions();
      expect(game.judge('5\n', '2 4\n', {}, '0 5\n')).toMatchObject({
        right: false,
        reason: 'They add up to 6.',
      });
    },
  );

test('another right answer passes, and the student reads the message on a wrong one', async () => {
  const game = described({ checker: 'check.py' }, { 'check.py': PLAIN });
  const folder = scratch({
    'right.c': withN('printf("1 %d\\n", n - 1);'),
    'wrong.c': withN('printf("1 %d\\n", n < 9 ? n - 1 : n);'),
  });
  const check = (name) => antlion(['check', join(folder, name), '--game', game, '--no-corpus', '--json']);
  expect((await check('right.c')).json()).toMatchObject({ verdict: 'accepted', score: 1 });
  expect((await check('wrong.c')).json().failures[0]).toMatchObject({
    input: '9\n',
    reason: 'They add up to 10.',
  });
});

test('a checker that fails gives no verdict', async () => {
  const loaded = (text) => load({ checker: 'check.py' }, { 'check.py': text });
  const game = await loaded(PLAIN);
  // Python ends with the code 1 here too.
  expect(() => game.judge('5\n', 'five\n', {}, '0 5\n')).toThrow(
    /the checker failed \(runtime-error\).*ValueError/s,
  );
  expect(() => game.judge('5\n', '1 1\n', {}, '0 4\n')).toThrow("refuses the solution's own answer");
  await expect(loaded('exit(1)')).rejects.toThrow("refuses the solution's own answer");
  await expect(loaded('exit(42)')).rejects.toThrow('exited with 42, but must exit with 0 for a right answer');
  await expect(loaded('import os\nos.kill(os.getppid(), 9)\nos.abort()')).rejects.toThrow(
    'the checker failed',
  );
});

test('a change in the checker is a change in the assignment', async () => {
  const revisions = [];
  for (const text of [PLAIN, PLAIN.replaceAll('\n', '\r\n'), PLAIN.replace('!=', '>')])
    revisions.push((await load({ checker: 'check.py' }, { 'check.py': text })).revision);
  expect(revisions.map((each) => each === revisions[0])).toEqual([true, true, false]);
});

test('a helper that behaves differently on the fast path is run in new processes', async () => {
  const game = await load(
    { checker: 'check.py' },
    { 'check.py': `import sys\nif "dataclasses" in sys.modules: sys.exit(3)\n${PLAIN}` },
  );
  expect(game.judge('5\n', '2 3\n', {}, '0 5\n')).toEqual({ right: true });
});

test("the manual's example works as it is written", async () => {
  const page = readFileSync(packagePath('docs/helper-programs.md'), 'utf8');
  const [yaml, ...scripts] = [...page.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, text]) => text);
  const game = scratch({
    ...Object.fromEntries(scripts.slice(0, 3).map((text) => [text.split(' ')[1], text])),
    'assignment.yaml': yaml,
    'split.c': SPLIT,
  });
  const program = join(
    scratch({ 'a.c': withN('if (n < 30) printf("1 %d", n - 1); else puts("many");') }),
    'a.c',
  );
  const checked = await antlion([
    'check',
    program,
    '--game',
    game,
    '--no-corpus',
    '--json',
    '--cases',
    40,
    '--seed',
    1,
  ]);
  expect(checked.json().failures[0]).toMatchObject({
    input: '30\n',
    reason: 'The answer is two whole numbers.',
  });
});
