import { chmodSync, existsSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { onPath } from '../../../../harness/programs/sandbox/executables.ts';
import { antlion } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';
import { stubEnv } from '../../programs/support.ts';
import { described, load, numbersOf, SPLIT, withN } from './support.ts';

const test = testWith('gcc');
const values = { n: '1..9' };

test('an input that trips a sanitizer is given to nobody, and the teacher hears of such a sample', async () => {
  const ref = withN(`volatile int big = 2147483647, zero = 0, unset; volatile double half = 0.5;
    int *volatile heap = malloc(8), row[2] = {0};
    if (n == 1) big += n;
    if (n == 2) big = row[n];
    if (n == 3) big = heap[n];
    if (n == 4) half /= zero;
    if (n == 5) big = half * 1e30;
    printf("%d\\n", n == 6 ? unset : n);`);
  const warnings = [];
  const files = { 'ref.c': ref, 'samples/1.in': '1\n', 'samples/2.in': '9\n' };
  const game = await load({ values, samples: 'samples' }, files, { warn: (text) => warnings.push(text) });
  // Every run leaks.
  expect(await numbersOf(game)).toEqual([1, 7, 8, 9]);
  expect(warnings).toEqual([expect.stringMatching(/1\.in: .*sanitizer \(ref\.c:5: signed integer overflow/)]);
  expect(await game.screen('3\n')).toBe('the solution trips a sanitizer (heap-buffer-overflow)');
  expect(await game.screen('6\n')).toContain('a variable that was never set');
});

test('without working sanitizers the inputs are used, and the teacher is told once', async () => {
  const folder = scratch({
    'bin/gcc': `#!/bin/sh\ncase "$*" in *-fsanitize=*) echo "cannot find libasan"; exit 1;; esac\nexec ${realpathSync(onPath('gcc'))} "$@"\n`,
  });
  chmodSync(join(folder, 'bin/gcc'), 0o755);
  const warningsOn = async (ref) => {
    const warnings = [];
    const game = await load(
      { values },
      { 'ref.c': ref },
      { sandbox: 'off', warn: (text) => warnings.push(text) },
    );
    expect(await numbersOf(game)).toHaveLength(9);
    return warnings;
  };
  const only = (code) => withN(`\n#ifdef __SANITIZE_ADDRESS__\n${code}\n#endif\nprintf("%d\\n", n);`);
  expect(await warningsOn(only('abort();'))).toEqual([expect.stringContaining('does not run with them')]);
  expect(await warningsOn(only('#error'))).toEqual([expect.stringContaining('does not compile with them')]);
  stubEnv('PATH', `${folder}/bin:${process.env.PATH}`);
  expect(await warningsOn(SPLIT)).toEqual([
    expect.stringMatching(/not screened with sanitizers: .*gcc has no sanitizers/),
  ]);
});

test('a solution that hangs on some inputs and crashes on others still answers the rest', async () => {
  const ref = withN('volatile int on = n < 5; while (on); if (n > 15) abort(); printf("%d\\n", n);');
  const game = await load({ settings: { timeLimit: 0.4 } }, { 'ref.c': ref });
  expect(await numbersOf(game)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
});

testWith('gcc', 'bwrap')(
  "an assignment's programs reach no file outside the sandbox, unless it is off",
  async () => {
    const outside = scratch({ secret: '7' });
    chmodSync(outside, 0o777);
    const prying = (name) =>
      `int seen = 0; FILE *file = fopen("${outside}/secret", "r"); if (file) seen = 1; fopen("${outside}/${name}", "w");`;
    const files = {
      'ref.c': withN(`${prying('by-solution')} printf("%d\\n", seen);`),
      'valid.c': withN(prying('by-validator')),
    };
    const game = described({ values, validators: ['valid.c'], samples: 's' }, { ...files, 's/1.in': '1\n' });
    const check = (mode) =>
      antlion([
        'check',
        join(scratch({ 'a.c': withN('puts("0");') }), 'a.c'),
        '--game',
        game,
        '--no-corpus',
        '--sandbox',
        mode,
      ]);
    expect((await check('require')).code).toBe(0);
    expect(readdirSync(outside)).toEqual(['secret']);
    expect((await check('off')).code).toBe(1);
    expect(readdirSync(outside)).toEqual(['by-solution', 'by-validator', 'secret']);
  },
);

test('where there is no sandbox, grade refuses before the solution runs, and other commands warn once', async () => {
  const folder = scratch({ 'class/ann/a.c': SPLIT, 'bin/.keep': '', 'tmp/.keep': '' });
  const mark = join(folder, 'ran');
  const ref = withN(`fopen("${mark}", "w"); printf("0 %d\\n", n);`);
  const game = described({ values, validators: ['valid.c'] }, { 'ref.c': ref, 'valid.c': withN('') });
  for (const tool of ['gcc', 'as', 'ld']) symlinkSync(onPath(tool), join(folder, 'bin', tool));
  stubEnv('PATH', join(folder, 'bin'));
  stubEnv('TMPDIR', join(folder, 'tmp'));
  const check = ['check', join(folder, 'class/ann'), '--no-corpus'];
  for (const args of [
    ['grade', join(folder, 'class'), '--out', join(folder, 'out')],
    [...check, '--sandbox', 'require'],
  ]) {
    const { code, stderr } = await antlion([...args, '--game', game]);
    expect([code, existsSync(mark), stderr]).toEqual([
      2,
      false,
      expect.stringContaining('There is no sandbox'),
    ]);
  }
  for (const args of [check, ['solve']]) {
    const { code, stderr } = await antlion([...args, '--game', game], { stdin: '3\n' });
    expect([code, stderr.match(/without a sandbox/g).length]).toEqual([0, 1]);
  }
  expect(existsSync(mark)).toBe(true);
  expect(readdirSync(join(folder, 'tmp'))).toEqual(['.keep']);
});
