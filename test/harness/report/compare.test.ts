import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignLines } from '../../../harness/report/align.ts';
import { compareOutputs } from '../../../harness/report/compare.ts';

const whole = (excerpt) => excerpt && `${excerpt.before}[${excerpt.changed}]${excerpt.after}`;
const differences = (expected, actual) =>
  compareOutputs(expected, actual)
    .filter(({ kind }) => kind === 'different')
    .map((row) => [row.line, whole(row.expected), whole(row.actual)]);

test.each([
  ['a word', 'Red East 7', 'Red North 7', 'Red [East] 7', 'Red [North] 7'],
  ['a longer word', 'North 0', 'North-West 0', '[North] 0', '[North-West] 0'],
  ['a digit', 'Red 15', 'Red 125', 'Red [15]', 'Red [125]'],
  ['two spaces', 'a b', 'a  b', 'a []b', 'a [␣]b'],
  ['a tab', 'a b', 'a\tb', 'a[␣]b', 'a[<TAB>]b'],
  ['a no-break space', 'a b', 'a\u00a0b', 'a[␣]b', 'a[<U+00A0>]b'],
  ['a byte-order mark', 'a', '\ufeffa', '[]a', '[<U+FEFF>]a'],
  ['a look-alike', 'Ant', '\u0410nt', '[Ant]', '[<U+0410>nt]'],
  ['a sentence in another script', 'Error', 'Ошибка', '[Error]', '[Ошибка]'],
  ['a carriage return alone', 'a\n', 'a\r\n', 'a[]', 'a[<CR>]'],
  ['a missing line', 'a', '', '[a]', undefined],
])('shows %s', (_name, expected, actual, left, right) => {
  expect(differences(expected, actual)).toEqual([[1, left, right]]);
});

test('CRLF does not drown a real difference', () => {
  expect(differences('a\nb\n', 'a\r\nc\r\n')).toEqual([[2, '[b]', '[c]']]);
});

test('a difference far down and far to the right stays in sight', () => {
  const text = (word) =>
    `${'same\n'.repeat(5000)}${'x'.repeat(9000)} ${word} ${'y'.repeat(9000)}\n${'same\n'.repeat(50)}`;
  const [[line, expected, actual]] = differences(text('good'), text('evil'));
  expect([line, expected.length < 100]).toEqual([5001, true]);
  expect(actual).toMatch(/^…x+ \[evil\] y+…$/);
  expect(compareOutputs(text('good'), text('evil')).length).toBeLessThan(10);
});

test.each([
  ['a missing line', 'a c d e', [[2, '[b]', undefined]]],
  ['an extra line', 'hello a b c d e', [[1, undefined, '[hello]']]],
  [
    'a missing line and a changed one',
    'b c x e',
    [
      [1, '[a]', undefined],
      [4, '[d]', '[x]'],
    ],
  ],
  [
    'two lines that changed places',
    'a c b d e',
    [
      [2, '[b]', '[c]'],
      [3, '[c]', '[b]'],
    ],
  ],
])('%s marks no other', (_name, actual, rows) => {
  expect(differences('a\nb\nc\nd\ne', actual.replaceAll(' ', '\n'))).toEqual(rows);
});

test('a huge output is aligned if few lines moved, and otherwise compared in place', () => {
  const lines = Array.from({ length: 200_000 }, (_, index) => `${index}`);
  const without = (count) => differences(lines.join('\n'), lines.slice(count).join('\n'));
  expect(without(1)).toEqual([[1, '[0]', undefined]]);
  expect(without(5000)[0]).toEqual([1, '[0]', '[5000]']);
});

test('aligning keeps every line of both outputs, in order', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''));
  fc.assert(
    fc.property(lines, lines, (wanted, got) => {
      const pairs = alignLines(wanted, got);
      expect(pairs.flatMap((pair) => pair.wanted ?? [])).toEqual(wanted);
      expect(pairs.flatMap((pair) => pair.got ?? [])).toEqual(got);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a flood of differences is counted', () => {
  expect(compareOutputs('a\n', 'b\n'.repeat(1000)).at(-1)).toEqual({
    kind: 'skipped',
    lines: 982,
    different: 982,
  });
});

test('lines that differ never look the same', () => {
  const line = fc.string({
    unit: fc.constantFrom('a', 'a'.repeat(70), ' ', '\t', '\r', '\u200b', '\u00a0', '\ufe0f', '\u0430', '\n'),
  });
  fc.assert(
    fc.property(line, line, line, line, (start, first, second, end) => {
      fc.pre(first !== second);
      const rows = differences(`${start}${first}${end}.`, `${start}${second}${end}.`);
      expect(rows.length).toBeGreaterThan(0);
      for (const [, expected, actual] of rows) expect(actual).not.toBe(expected);
      expect(rows.join()).toMatch(/^[ -~␣…\u0430]*$/);
    }),
    { seed: 4, numRuns: 500 },
  );
});
