import { join } from 'node:path';
import { expect } from 'vitest';
import { antlion } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';
import { described, load, numbersOf, withN } from './support.ts';

const test = testWith('gcc', 'python');
const EVEN = 'n = int(input())\nassert n % 2 == 0, "n is odd"\n';
const MULTIPLE = `#include "codes.h"
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) { int n; scanf("%d", &n); return n % atoi(words[1]) ? 43 : VALID; }`;

test('every new input passes every validator, which may have arguments and a header beside it', async () => {
  const validators = ['even.py', { program: 'v/multiple.c', args: ['3'], convention: 'icpc' }];
  const game = await load(
    { validators },
    { 'even.py': EVEN, 'v/multiple.c': MULTIPLE, 'v/codes.h': '#define VALID 42' },
  );
  expect(await numbersOf(game)).toEqual([6, 12, 18]);
  expect(await game.screen('7\n')).toMatch(/even\.py refuses it: AssertionError: n is odd$/);
  expect(await game.screen('4\n')).toMatch(/multiple\.c refuses it: Exited with code 43\.$/);
});

test('the convention says which exit codes mean valid', async () => {
  const files = { 'v/main.c': withN('return n == 1 ? 0 : n == 2 ? 42 : 1;') };
  for (const [convention, valid] of [
    [undefined, [1, 2]],
    ['icpc', [2]],
    ['testlib', [1]],
  ])
    expect(await numbersOf(await load({ validators: [{ program: 'v', convention }] }, files))).toEqual(valid);
});

test('a shrunk input passes the validators, and a given one that does not is refused', async () => {
  const game = described({ validators: ['even.py'] }, { 'even.py': EVEN });
  const folder = scratch({
    'a.c': withN('printf("0 %d\\n", n > 6 ? 0 : n);'),
    'tests/odd.in': '7\n',
    'tests/odd.ans': '0 7\n',
  });
  const check = (...flags) =>
    antlion(['check', join(folder, 'a.c'), '--game', game, '--no-corpus', ...flags]);
  expect((await check('--json', '--seed', 1)).json().failures[0].input).toBe('8\n');
  const tests = join(folder, 'tests');
  const add = await antlion(['corpus', 'add', tests, '--game', game, '--corpus', join(folder, 'corpus')]);
  for (const { code, stderr } of [await check('--tests', tests), add]) {
    expect(stderr).toMatch(/odd\.in: .*n is odd/);
    expect(code).toBe(2);
  }
  expect((await antlion(['audit', tests, '--game', game, '--no-corpus', '--json'])).stdout).toMatch(
    /odd\.in: .*n is odd/,
  );
});

test('a validator that does not work is a fault of the assignment', async () => {
  const failure = (text) => expect(load({ validators: ['v.py'] }, { 'v.py': text })).rejects;
  await failure('def (').toThrow(/v\.py: the validator does not compile/);
  await failure('').toThrow(/v\.py: the validator is not a program/);
  await failure('while True: print("x" * 10**6)').toThrow(/the validator failed \(output-limit\)/);
  await failure('exit("no")').toThrow(/no generated input can be used: the validator .* refuses it: no\n/);
  await expect(load({ validators: ['none.py'] })).rejects.toThrow(
    /yaml:\d+: validators: there is no none\.py/,
  );
  await expect(load({ validators: [{ program: 'ref.c', args: ['\0'] }] })).rejects.toThrow('zero byte');
});
