import { describe, expect, test } from 'vitest';
import { leading } from '../../../harness/check/locate/rank.ts';
import { insects } from '../../../properties/insects/game.ts';
import { checked, programWith } from '../../support/programs.ts';
import { testWith } from '../../support/tools.ts';
import { load, withN } from '../assignments/helpers/support.ts';
import { LIMITS, sharedRunner } from '../programs/support.ts';

const SETTINGS = { cases: 40, locate: true };
/** The sum of the numbers from 1 to n. */
const sums = (keys = {}) =>
  load({ values: { n: '1..200' }, ...keys }, { 'ref.c': withN('printf("%d\\n", n * (n + 1) / 2);') });
const c = (...lines) =>
  `#include <stdio.h>\nint main(void) { int n, sum = 0; scanf("%d", &n);\n${lines.join('\n')}\n}\n`;
const PRINT = 'printf("%d\\n", sum);';
const SHORT = c('for (int at = 1; at < n; at++)', 'sum += at;', PRINT);

const { ready } = sharedRunner();
const check = async (files, settings = {}, request = {}) =>
  checked(await sums(), await ready(files, request), { ...SETTINGS, ...settings });

describe('a bound that is one short is mended', () => {
  const java =
    'public class Main { public static void main(String[] args) {\r\nint n = new java.util.Scanner(System.in).nextInt(), sum = 0;\r\nfor (int at = 1; at < n; at++)\r\nsum += at;\r\nSystem.out.println(sum); } }';
  const cpp =
    '#include <cstdio>\nint main() { int n, sum = 0; scanf("%d", &n);\nfor (int at = 1; at < n; at++)\nsum += at;\nprintf("%d\\n", sum); }';
  const python =
    'def total(n):\n\tsum, at = 0, 1\n\twhile at < n:\n\t\tsum += at\n\t\tat += 1\n\treturn sum\n';
  const module =
    "import { readFileSync } from 'node:fs';\nlet [n, sum] = [Number(readFileSync(0, 'utf8')), 0];\nfor (let at = 1; at < n; at++)\nsum += at;\nconsole.log(sum);";
  for (const [tool, file, files] of [
    ['gcc', 'a.c', { 'a.c': SHORT }],
    ['g++', 'a.cpp', { 'a.cpp': cpp }],
    ['java', 'src/Main.java.txt', { 'src/Main.java.txt': java }],
    [
      'python',
      'lab/sums.py',
      { 'lab/sums.py': python, 'lab/main.py': 'import sums\nprint(sums.total(int(input())))\n' },
    ],
    ['gcc', 'a.mjs', { 'a.mjs': module }],
  ])
    testWith('gcc', tool)(`in ${file}`, async () => {
      const [{ lines, repair }] = (await check(files)).failures;
      expect(repair).toEqual({ kind: 'bound', file, line: 3, before: 'at < n', after: 'at <= n' });
      expect(lines[0]).toEqual({ file, line: 3, evidence: 'repair' });
    });
});

describe('locating', () => {
  testWith('gcc')('changes nothing else, and gives the same again', async () => {
    const [result, again, without] = [
      await check({ 'a.c': SHORT }),
      await check({ 'a.c': SHORT }),
      await check({ 'a.c': SHORT }, { locate: false }),
    ];
    expect(again.failures).toEqual(result.failures);
    const bare = result.failures.map(({ source, ...failure }) => ({ ...failure, lines: [], repair: null }));
    expect(without).toEqual({ ...result, game: without.game, failures: bare });
  });

  testWith('gcc')('mends one mistake, and goes on to the next', async () => {
    const text = c('printf("Give n:\\n");', 'sum = n * (n + 1) / 2;', 'if (n > 50 && n % 2) sum++;', PRINT);
    const { failures } = await check({ 'a.c': text });
    expect(failures.map(({ repair }) => repair?.line).sort()).toEqual([3, 5]);
  });

  testWith('gcc')('mends two mistakes together where they are one failure', async () => {
    const text = c('sum = n * (n + 1) / 2;', 'if (n % 7 == 3) sum++;', 'if (n % 5 == 1) sum += 2;', PRINT);
    const [failure, ...others] = (await check({ 'a.c': text })).failures;
    expect([failure.repair, others]).toEqual([null, []]);
    expect(failure.jointRepair.map(({ line }) => line).sort()).toEqual([4, 5]);
    expect(failure.lines.slice(0, 2)).toMatchObject([{ evidence: 'repair' }, { evidence: 'repair' }]);
    const mended = failure.jointRepair.reduce((code, { before, after }) => code.replace(before, after), text);
    expect((await check({ 'a.c': mended }, { cases: 200 })).verdict).toBe('accepted');
  });

  testWith('gcc')('proves no edit that is right only by undefined behaviour', async () => {
    const text = (length) =>
      c(
        `#define TABLE static volatile struct { int row[${length}], next[2]; } s = {{5, 5}}`,
        '#define TOTAL(at) (n * (n + 1) / 2 + s.row[at])',
        'TABLE; sum = TOTAL(1);',
        PRINT,
      );
    const editOf = async (length) => (await check({ 'a.c': text(length) })).failures[0].repair?.after;
    expect(await editOf(3)).toContain('(2)');
    expect(await editOf(2)).toBeUndefined();
  });

  testWith('gcc')('proves no edit that fits only the cases that ran', async () => {
    const text = c('sum = n + n;', PRINT);
    const suite = [{ input: '1\n', expected: '1\n', task: 'solve', source: 'given', rule: null, draw: null }];
    expect((await check({ 'a.c': text }, { suite })).failures).toMatchObject([{ repair: null }]);
  });

  testWith('gcc')('proves no edit that breaks a case which passed', async () => {
    // Line 4 is wrong for most n, and taking it out would fail only n = 137.
    const text = c('#define TOTAL (n * (n + 1) / 2 - 7 * (n == 137))', 'sum += 7;', 'sum += TOTAL;', PRINT);
    const { failures } = await check({ 'a.c': text }, { cases: 400 });
    expect(failures).toMatchObject([
      { repair: null, lines: expect.arrayContaining([{ file: 'a.c', line: 4, evidence: 'coverage' }]) },
    ]);
  });

  testWith('gcc', 'python')('proves no edit that only turns crashes into wrong answers', async () => {
    const repairOf = async (...lines) =>
      (await check({ 'a.py': ['n = int(input())', ...lines].join('\n') })).failures[0].repair;
    expect(await repairOf('print(n + len(None))')).toBeNull();
    // A rarer mistake behind the crash does not speak against its repair.
    expect(await repairOf('total = n * (n + 1) // 2 + (n % 9 == 5)', 'print([total][1])')).toMatchObject({
      line: 3,
    });
  });

  testWith('gcc')('builds an edit by itself where it cannot share a build', async () => {
    const text = `#include <stdio.h>\n#define PARTS 3\nint main(void) { int n, sum; scanf("%d", &n);\n#define TOTAL (n * (n + 1) / PARTS)\nsum = TOTAL; ${PRINT} }`;
    expect((await check({ 'a.c': text })).failures[0].repair).toMatchObject({
      line: 2,
      before: '3',
      after: '2',
    });
  });

  testWith('gcc', 'python')('names the line of a crash', async () => {
    const text =
      'n = int(input())\nif n > 90:\n  import os; os.stat(chr(0) * n).st_size\nelse:\n  print(n * (n + 1) // 2)\n';
    expect((await check({ 'a.py': text })).failures[0].lines).toContainEqual({
      file: 'a.py',
      line: 3,
      evidence: 'crash',
    });
  });

  testWith('gcc')('names the loop that does not end, and not the busier one in it', async () => {
    const text = c(
      'volatile int ever = 1;',
      'while (ever && ever + ever && ever * ever) {',
      'for (int at = 0; at < 9; at++)',
      'sum ^= at;',
      '}',
      'printf("%x\\n", sum);',
    );
    const { failures } = await check(
      { 'a.c': text },
      { cases: 3, timeLimit: 0.2 },
      { limits: { ...LIMITS, seconds: 0.2 } },
    );
    expect(failures[0]).toMatchObject({ verdict: 'time-limit', repair: null });
    expect(failures[0].lines[0].line).toBe(4);
  });

  testWith('gcc')('gives nothing under a command', async () => {
    const { failures } = await check({ 'a.c': SHORT }, {}, { command: 'echo 0' });
    expect(failures).toMatchObject([{ lines: [], repair: null }]);
  });

  test('leaves the result as it was where it fails', async () => {
    const mistake = insects.mistakes.find(({ id }) => id === 'nobody-dies');
    const broken = { sources: [{ name: 'a.js', text: 'f(1);' }], builtAs: async () => ({ close() {} }) };
    const result = await checked(insects, { ...programWith(insects, mistake), ...broken }, SETTINGS);
    expect(result).toEqual(await checked(insects, programWith(insects, mistake), SETTINGS));
    expect(result.verdict).toBe('wrong-answer');
  });
});

test.each([
  [[1, 1, 1, 1], []],
  [[2, 1, 1, 1], ['0']],
  [
    [1, 3, 2, 1.5],
    ['1', '2', '3'],
  ],
  [
    [1, 1],
    ['0', '1'],
  ],
])('of lines with the scores %j, %j stand out', (scores, lines) => {
  expect(leading(new Map(scores.map((score, at) => [String(at), score])))).toEqual(lines);
});
