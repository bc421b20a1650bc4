import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UsageError } from '../../../harness/base/errors.ts';
import { hazardIn } from '../../../harness/programs/languages/c/hazards.ts';
import { unsetReadsIn } from '../../../harness/programs/languages/c/unset.ts';
import { insects } from '../../../properties/insects/game.ts';
import { checked, programOf } from '../../support/programs.ts';
import { describeWithEach, testWith } from '../../support/tools.ts';
import { load } from '../assignments/helpers/support.ts';
import { sharedRunner } from '../programs/support.ts';

const SETTINGS = { cases: 20, guided: 20 };
const c = (...lines) =>
  `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int n; scanf("%d", &n);\n${lines.join('\n')}\n}\n`;
const PRINT = 'printf("0 %d\\n", n);';

describe('a C program', () => {
  const { ready } = sharedRunner();
  const check = async (text, settings = {}, name = 'a.c') =>
    checked(await load({}), await ready({ [name]: text }), { ...SETTINGS, ...settings });

  testWith('gcc')('is told the line of the undefined behaviour behind a failure', async () => {
    const text = c('int *volatile row = calloc(9, 4);', 'if (n > 8) n += 1 + !!row[9];', PRINT);
    const { failures, notes } = await check(text, {}, 'a.c.txt');
    expect(failures).toMatchObject([{ input: '9\n', sanitizer: { file: 'a.c.txt', line: 5 } }]);
    expect(failures[0].reason).toContain('undefined behaviour at a.c.txt:5: a read outside an array.');
    expect(notes.join()).not.toContain('undefined');
  });

  testWith('gcc')('is told of a variable that it never set', async () => {
    const text = c(
      'int sum;',
      'for (int at = 0; at < n; at++) sum += 1 + getchar() / 999;',
      'printf("0 %d\\n", sum + 1);',
    );
    const [failure] = (await check(text)).failures;
    expect(failure.reason).toMatch(/uses memory that was never set, probably `sum` at a\.c:[56]\./);
    expect(failure.sanitizer.declared).toEqual({ file: 'a.c', line: 4 });
  });

  testWith('gcc')('with right answers gets a note, which fails only under --strict', async () => {
    const text = c('volatile int big = 2147483639;', 'big += n;', PRINT);
    const note = /^On the input "9" the answer is right, but .* at a\.c:5: signed integer overflow/;
    expect(await check(text)).toMatchObject({
      verdict: 'accepted',
      score: 1,
      notes: [expect.stringMatching(note)],
    });
    expect((await check(text, { strict: true })).failures).toMatchObject([
      { input: '9\n', rule: null, reason: expect.stringMatching(note) },
    ]);
    expect(await check(text, { strict: true, guided: undefined })).toMatchObject({
      verdict: 'accepted',
      notes: [],
    });
  });

  testWith('gcc')('that counts on malloc to give zeros gets a note', async () => {
    const { notes } = await check(c('int *volatile far = malloc(90000);', 'n += far[20000] != 0;', PRINT));
    expect(notes).toEqual([expect.stringContaining('never set, such as')]);
  });

  testWith('gcc')('is not blamed for a harmless idiom, or for what differs under sanitizers', async () => {
    const text = c(
      'volatile int zero = 0, one = 1; int empty[zero]; volatile double far = 1.0 / zero; one <<= 31;',
      'int *volatile none = 0; qsort(none, zero, 4, (void *)main); none += zero; malloc(5);',
      '#ifdef __SANITIZE_ADDRESS__\nif (n == 3) abort(); if (n == 4) n++;\n#endif',
      PRINT,
    );
    expect(await check(text, { strict: true })).toMatchObject({ verdict: 'accepted', notes: [] });
  });
});

const CPP = `#include <cstring>
#include <iostream>
#include <numeric>
#include <vector>
int deep(int n) { volatile char room[4000] = {};
  return n ? deep(n + 1) + room[n % 9] : 0; }
int main() { int n; std::cin >> n; std::vector<int> big(2, 2e9), none; int *volatile one = new int; char word[2];
  if (n == 1) return big[2];
  if (n == 2) return std::accumulate(big.begin(), big.end(), 0);
  if (n == 3) return big.at(2);
  if (n == 4) std::cout << strcpy(word, std::to_string(1000 * n).c_str());
  if (n == 5) { delete one; return *one; }
  if (n == 6) { delete one; delete one; }
  if (n == 7) return none.back();
  if (n == 8) return deep(1);
  if (n == 9) { int unset; if (std::cin.peek() == 65) unset = 1; std::cout << unset; }
}
`;

describeWithEach('gcc', () => {
  const { ready } = sharedRunner();
  testWith('g++')('a finding in the library is put down to the line that called it', async () => {
    const program = await (await ready({ 'my dir/a.cpp': CPP })).builtAs('sanitized');
    const outcomes = await program.search.answer([...'012345678']);
    const reads = await program.unsetReads().finally(() => program.close());
    expect(outcomes.map(({ hazard }) => hazard && `${hazard.place.line} ${hazard.what}`)).toEqual([
      undefined,
      '8 an index lies outside a container',
      expect.stringMatching(/^9 signed integer overflow/),
      '10 nothing catches std::out_of_range',
      '11 a write outside an array',
      '12 a read of memory that has been freed',
      '13 memory is freed twice',
      '14 an element is taken from an empty container',
      '6 the stack overflows',
    ]);
    expect(reads).toMatchObject([{ name: 'unset', place: { file: 'my dir/a.cpp', line: 16 } }]);
  });
});

describe('sanitizers that do not work give nothing', () => {
  const right = (input) => insects.solve(insects.parse(input), {});
  const hazard = { what: 'a slip', place: { file: 'a.c', line: 1 }, isUndefined: true };
  const notesWith = async (build) => {
    const builtAs = async (kind) => (kind === 'traced' ? undefined : build(kind));
    return (await checked(insects, { ...programOf(right), builtAs }, SETTINGS)).notes;
  };
  let turn = 0;

  test.each([
    ['one that cannot be built', () => Promise.reject(new UsageError('no compiler'))],
    ['one that does not start', () => programOf(() => null)],
    ['one that is slow', (kind) => programOf(kind === 'zeroed' ? right : () => ({ status: 'time-limit' }))],
    [
      'one that needs much memory',
      (kind) => programOf(kind === 'zeroed' ? right : () => ({ status: 'memory-limit' })),
    ],
    ['one whose answers vary', () => programOf(() => `${turn++}`)],
  ])('%s', async (_, build) => expect(await notesWith(build)).toEqual([]));

  test('unlike one that works', async () => {
    const notes = await notesWith(() => programOf(() => ({ status: 'runtime-error', hazard })));
    expect(notes).toEqual([expect.stringContaining('at a.c:1: a slip')]);
  });
});

test('a report names only a line of the program, and none for a stand-in or the library alone', () => {
  const overflow = ': runtime error: signed integer overflow\n';
  expect(hazardIn(`./antlion-prelude.h:3:1${overflow}frame /box/work/a.c:4\n`, ['a.c'])).toBeUndefined();
  expect(hazardIn(`/usr/include/a.c:3:1${overflow}frame ../libc/a.c:4\n`, ['a.c'])).toBeUndefined();
  const pieces = fc.constantFrom(
    ...[
      './a.c',
      '/usr/b.h',
      ':7',
      ':0',
      ':7:1',
      '\n',
      '\nframe ',
      overflow,
      'ERROR: AddressSanitizer: ',
      'SEGV',
      'ABRT',
    ],
    ...['stack-overflow', "./a.c:7:1: error: 'x' is used uninitialized\n", ": note: 'x' was declared here"],
  );
  fc.assert(
    fc.property(fc.array(pieces, { size: 'medium' }), (parts) => {
      const text = parts.join('');
      for (const found of [hazardIn(text, ['a.c']) ?? [], unsetReadsIn(text, ['a.c'])].flat())
        expect(found.place).toEqual({ file: 'a.c', line: 7 });
    }),
    { seed: 1, numRuns: 500 },
  );
});
