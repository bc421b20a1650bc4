import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '../../../harness/formats/evaluate.ts';
import { FormatError } from '../../../harness/formats/format.ts';
import { inputFamilies } from '../../../harness/formats/generate/families.ts';
import { printInput } from '../../../harness/formats/input.ts';
import { InputError, parseInput, tryInput } from '../../../harness/formats/parse.ts';
import { characterSet } from '../../../harness/formats/syntax/characters.ts';
import { readField } from '../../../harness/formats/syntax/field.ts';
import { readFormula } from '../../../harness/formats/syntax/formula.ts';
import { readFormat } from '../../../harness/formats/syntax/read-format.ts';
import { Scanner } from '../../../harness/formats/syntax/scanner.ts';
import { fuzz, RUNS, withoutHang } from '../../fuzz/support.ts';
import { GALLERY } from './gallery.ts';

const failure = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

test.each([
  ['1 + 2 * 3 ^ 2', 19n],
  ['-2^2', -4n],
  ['2 ** 3 ** 2', 512n],
  ['-7 / 2', -4n],
  ['-7 % 3', 2n],
  ['7.0 / 2', 3.5],
  ['7.5 % 2 * 2 - 1 + 2.0 ^ 2', 6],
  ['10^18 + 1 - 1e18', 1n],
  ['1_000 - 10 - 1', 989n],
  ['0.1 + 0.2 = 0.3', true],
  ['1 < 2 <= 2 < 2', false],
  ['1 ≤ 2 and not 3 == 4 or 1 / 0 = 1', true],
  ['max(1, 2.5, abs(-2)) >= min(abs(-2.5), 3)', true],
  ['"a" < "b" and length("é\\"") = 2', true],
  ['1 / 0', undefined],
  ['9 ^ 9 ^ 9', undefined],
])('%s is %s', (text, value) => {
  expect(evaluate(readFormula(new Scanner(text, ['conditions', 0])), { cells: [] })).toBe(value);
});

const VALUES = { n: '1..5', x: '1..9' };
test.each([
  [{ input: '' }, ['input', 0], 'no lines'],
  [{ input: 'n\nx[m]' }, ['input', 1], 'no value before this is called m'],
  [{ input: 'n\ny[n]' }, ['input', 1], 'y needs a line under values'],
  [{ input: 'n' }, ['values', 'x'], 'x is not in the input'],
  [{ input: 'n\nn times\n  x' }, ['input', 1], 'ends in a colon'],
  [{ input: 'n\nn times:\nx' }, ['input', 1], 'indent'],
  [{ input: 'n\nn times:\n    x\n  x' }, ['input', 3], 'indented like none'],
  [{ input: 'n\nx[n' }, ['input', 1], 'expected "]"'],
  [{ input: 'n x x' }, ['input', 0], 'x comes twice'],
  [{ input: 'x[1..3] n' }, ['input', 0], 'only one word in quotes'],
  [{ input: '1..3 times:\n  n x' }, ['input', 0], 'say where it ends'],
  [{ input: 'until "0":\n  n x' }, ['input', 0], 'say how often'],
  [{ input: '1..3 times, until the end:\n  x\nn' }, ['input', 0], 'nothing can follow'],
  [{ input: '2 times:\n  n\nx[n]' }, ['input', 2], 'n is not known here'],
  [{ input: 'n\nelse:\n  x' }, ['input', 1], 'needs an "if"'],
  [{ input: 'n\nif n + 1:\n  x' }, ['input', 1], 'true or false'],
  [{ input: 'one of:\n  "a" n\n  "a" x' }, ['input', 2], 'comes twice'],
  [{ input: 'one of:\n  n x' }, ['input', 1], 'a command in quotes'],
  [{ input: 'n "x' }, ['input', 0], 'quote is not closed'],
  [{ input: 'n x', values: { n: '1-5', x: 1 } }, ['values', 'n'], 'two dots'],
  [{ input: 'n x', values: { n: 'int', x: 1 } }, ['values', 'n'], 'bounds such as 1..100'],
  [{ input: 'n x', values: { n: '1..x', x: 1 } }, ['values', 'n'], 'no value before this is called x'],
  [{ input: 'n x', values: { n: '1..5, sortd', x: 1 } }, ['values', 'n'], 'expected not, sorted'],
  [{ input: 'n x', values: { n: '1..5, sorted', x: 1 } }, ['values', 'n'], 'needs a list'],
  [{ input: 'n x', values: { n: 'word of [a-z', x: 1 } }, ['values', 'n'], 'whole line in quotes'],
  [{ input: 'n x', values: { n: 'word of [z-a], length 1', x: 1 } }, ['values', 'n'], 'backwards'],
  [{ input: 'n x', values: { n: 'word of [a z], length 1', x: 1 } }, ['values', 'n'], 'line of'],
  [{ input: 'n x', values: { n: 'word of [\\d], length 1', x: 1 } }, ['values', 'n'], 'spell out'],
  [{ input: 'n x', values: { n: 'line of [a z], length 1', x: 1 } }, ['input', 0], 'nothing can follow'],
  [{ input: 'n x', values: { n: 'pattern a(', x: 1 } }, ['values', 'n'], 'pattern cannot be used'],
  [{ input: 'n x', conditions: ['n < y'] }, ['conditions', 0], 'no value before this is called y'],
  [{ input: 'n x', conditions: ['n < x', 'prime(n)'] }, ['conditions', 1], 'no function is called prime'],
  [{ input: 'n x', conditions: ['abs(n, x) > 1'] }, ['conditions', 0], 'abs does not take 2'],
  [{ input: 'n x', conditions: ['1 < 2'] }, ['conditions', 0], 'speaks of no value'],
  [{ input: 'n[2]\nx[2]', conditions: ['n < x'] }, ['conditions', 0], 'different loops'],
])('a bad format has its place and cause: %j', (source, place, cause) => {
  const error = failure(() => readFormat({ values: VALUES, ...source }));
  expect([error?.place, error?.message]).toEqual([place, expect.stringContaining(cause)]);
});

test.each([
  ['grid', '2 2\n1 2\n3\n', 3, 'the line ends before height'],
  ['grid', '2 2\n1 2\n', 3, 'the input ends before height'],
  ['grid', '1 2\n1 2 3\n', 2, 'the line should end before "3"'],
  ['grid', '1 1\n1\n\n2\n', 4, 'the input should end before "2"'],
  ['grid', '1 1\n91\n', 2, 'height must be from -9 to 90, not "91"'],
  [
    'grid',
    '1 1\n07\n',
    2,
    'height must be a whole number (bounds such as 01..12 allow a zero in front), not "07"',
  ],
  ['date', '7/02/2000\n', 1, 'day must be written as 07, not "7"'],
  ['decimals', '1.5 2\n', 1, 'price must be a number with 2 places, not "1.5"'],
  ['decimals', '1.50 0.0\n', 1, 'weight must be anything but "0.0", not "0.0"'],
  ['decimals', '1.50 1 2 3 4 5\n', 1, 'expected at most 4 values here'],
  ['graph', '3 2\n1 2\n3 2\n', 3, 'u < v does not hold, since u is 3 and v is 2'],
  ['tree', '3\n1 2\n2 1\n', 1, 'tree(u, v) does not hold'],
  ['maze', '2 2\nSG\n.x\n', 3, 'row must be a word without "x", not ".x"'],
  ['commands', '1\npop\n', 2, 'the next word must be "push" or "pop all" or "load", not "pop"'],
  ['punctuation', '9:30 mon\n1', 1, 'expected "," before day'],
  ['sentinel', '1 1\n', 2, 'the input ends before the next word'],
  ['invalid', '2\n10\n10\n1\n', 3, 'age must be from 1 to 9, not "10"'],
])('%s refuses %j on line %i', (name, text, line, cause) => {
  const error = tryInput(readFormat(GALLERY[name]), text);
  expect([error.line, error.message]).toEqual([line, cause]);
});

test('a condition may speak of a value that comes after its loop', () => {
  const format = readFormat({ input: 'x[2]\nn', values: VALUES, conditions: ['x <= n'] });
  expect(tryInput(format, '1 3\n3\n')).not.toBeInstanceOf(InputError);
  expect(tryInput(format, '1 4\n3\n').message).toContain('x is 4 and n is 3');
});

test('a huge count with nothing behind it is refused at once', () => {
  const format = readFormat({ input: 'n\nn times:\n  x[0]', values: { n: '0..10^18', x: 1 } });
  expect(withoutHang(() => tryInput(format, '1000000000000\n')).message).toBe('the input ends too early');
});

test('any set of characters can be written and read again', () =>
  fuzz(fc.uniqueArray(fc.constantFrom(...'abcdef]\\^-[ ,"\tdé😀'), { minLength: 1 }), (characters) => {
    const { field } = readField('x', `line of ${characterSet(characters)}, length 1`);
    expect(field.characters.toSorted()).toEqual(characters.toSorted());
  }));

const PIECES = [
  ...'[]()",:.\\-#=\n 09n',
  '..',
  '  ',
  ' times:',
  'index',
  'sum(',
  '10^30',
  '"0"',
  ', distinct',
  ', invalid x',
  'x[',
  '1.5',
];
const change = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...PIECES));
const changed = (text, [at, cut, piece]) => [...text].toSpliced(at % (text.length + 1), cut, piece).join('');
const source = fc.constantFrom(...Object.values(GALLERY));

test('a damaged format is refused with its place, or else its inputs can be generated and read', () =>
  fuzz(
    fc.tuple(source, fc.nat(), change, fc.nat()),
    ([{ input, values, conditions = [] }, which, edit, seed]) => {
      const texts = [input, ...Object.values(values), ...conditions];
      texts[which % texts.length] = changed(texts[which % texts.length], edit);
      const names = Object.keys(values);
      const error = failure(() =>
        withoutHang(() => {
          const format = readFormat({
            input: texts[0],
            values: Object.fromEntries(names.map((name, at) => [name, texts[at + 1]])),
            conditions: texts.slice(names.length + 1),
          });
          for (const { cases } of inputFamilies(format).slice(0, 7))
            for (const text of fc.sample(cases[0], { seed, numRuns: 1 }))
              expect(printInput(parseInput(format, text))).toBe(text);
        }),
      );
      if (error && !(error instanceof FormatError)) throw error;
    },
    RUNS,
  ));

test('a damaged input is refused with its line, or else it is as described', () =>
  fuzz(
    fc.tuple(source, fc.nat(), change),
    ([each, seed, edit]) => {
      const format = readFormat(each);
      const text = changed(fc.sample(inputFamilies(format)[2].cases[0], { seed, numRuns: 1 })[0], edit);
      const input = tryInput(format, text);
      if (input instanceof InputError) expect(input.line).toBeLessThanOrEqual(text.split('\n').length + 1);
      else expect(each.holds(printInput(input))).toBe(true);
    },
    3 * RUNS,
  ));
