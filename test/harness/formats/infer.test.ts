import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { someInputs } from '../../../harness/formats/infer/draft.ts';
import { inferFormat } from '../../../harness/formats/infer/infer.ts';
import { InputError, parseInput, tryInput } from '../../../harness/formats/parse.ts';
import { readFormat } from '../../../harness/formats/syntax/read-format.ts';

const named = (texts) => texts.map((text, at) => ({ name: `${at + 1}.in`, text }));
/** A slash stands for a line break. */
const lines = (texts) => texts.map((text) => `${text.replaceAll('/', '\n')}\n`);
const numbers = (text) => text.trim().split(/\s+/).map(Number);
const asking = (solve) => ({ ask: async (text) => String(solve(...numbers(text))) });

async function sourceOf(texts, hints) {
  const { source, defeat } = await inferFormat(named(lines(texts)), hints);
  expect(defeat).toBeUndefined();
  const format = readFormat(source);
  for (const text of lines(texts)) parseInput(format, text);
  expect(someInputs(format, 6)).not.toEqual([]);
  return source;
}

describe('the layout', () => {
  test.each([
    ['a b c', ['1 2 3', '2 6 8', '7 1 1']],
    ['n x[n]', ['3 1 2 3', '3 2 6 8', '5 5 4 3 2 1']],
    ['n/x[n]', ['2/5 6', '0/', '3/1 1 9']],
    ['n/x[n - 1]', ['3/5 6', '4/7 7 1', '6/1 1 9 2 2']],
    ['n x[n] m y[m]', ['2 5 6 1 9', '3 7 8 9 4 7 7 7 8', '1 8 3 6 6 6']],
    ['n m/n times:/  x[m]', ['2 3/1 2 3/4 5 6', '3 1/7/8/9', '1 2/5 5']],
    ['n m/n times:/  x/m times:/  y', ['1 3/7/1/2/3', '3 1/7/8/9/5', '2 2/5/5/1/1']],
    ['n/n times:/  x[index]', ['2/1/2 3', '4/7/8 9/1 1 1/5 5 5 5', '3/5/5 1/2 2 2']],
    ['n/n times:/  m/  x[m]', ['2/1/7/3/4 5 6', '1/2/8 8', '3/1/1/2/5 4/4/9 9 9 9']],
    ['n/n times:/  m/  m times:/    x y', ['2/1/7 7/2/4 5/6 6', '1/3/8 8/1 2/3 4']],
    ['1..3 times, until "0 0":/  x y', ['1 2/0 0', '5 6/7 8/9 9/0 0']],
    ['x[1..3] "-1"', ['4 -1', '5 6 7 -1', '8 9 -1']],
    ['1..4 times, until the end:/  x y', ['11 12', '15 16/17 18/19 19/21 22', '31 32/33 34']],
    ['x[1..4]', ['17', '15 16 17 18', '31 32']],
    ['4 times:/  x y z', ['7 8 9/9 9 8/7 7 7/8 8 9', '9 8 7/9 9 9/7 8 7/8 9 9']],
    ['a (sign x)[1..3]', ['8 + 1', '9 - 3 + 2 - 5', '1 + 10 + 100']],
    ['one of:/  "circle" x/  "rect" y z', ['circle 25', 'rect 3 4', 'circle 10']],
    ['a, b', ['10, 20', '7, 31']],
    ['x[2..4] separated by ","', ['11,12', '15,16,17,18', '31,32,33']],
    ['a sentence', ['7 red apples', '12 pears', '30 very ripe plums']],
    [
      'n/n times:/  one of:/    "add" x/    "show"',
      ['3/add 5/add 7/show', '4/show/add 1/add 2/show', '2/add 9/show'],
    ],
  ])('%s', async (layout, texts) => {
    const { input } = await sourceOf(texts);
    expect(input.trimEnd().replaceAll('\n', '/')).toEqual(layout);
  });

  test('the solution says whether a value that never changes is a count', async () => {
    const texts = ['3 1 2 3', '3 2 6 8', '3 9 4 4'];
    const total = (count, ...rest) => rest.slice(0, count).reduce((a, b) => a + b);
    expect((await sourceOf(texts, asking(total))).input).toBe('n x[n]\n');
    expect(
      (
        await sourceOf(
          texts,
          asking((a, b, c, d) => a - b * c + 9 * d),
        )
      ).input,
    ).toBe('a b c d\n');
  });

  test('lines of any length are taken only from a solution that reads to the end', async () => {
    const texts = ['11 12 13/14', '15/16 17/18 19 20 21/22', '31 32'];
    expect((await sourceOf(texts, { readsToEnd: true })).input).toBe(
      '1..4 times, until the end:\n  x[1..4]\n',
    );
    expect((await inferFormat(named(lines(texts)))).defeat).toMatchObject({ sample: '2.in', line: 1 });
  });

  test('a sample that breaks the count of the others is named, with its line', async () => {
    const { defeat, source } = await inferFormat(named(lines(['2/5 6', '4/1 2 3', '3/1 1 9'])));
    expect([defeat.sample, defeat.line, source.input]).toEqual(['2.in', 2, 'n\nx[n]\n']);
  });

  test("names are the solution's, where there is one for each value and the language allows it", async () => {
    const texts = ['1 7', '9 3'];
    expect((await sourceOf(texts, { names: ['width', 'index'] })).input).toBe('width a\n');
    expect((await sourceOf(texts, { names: ['width'] })).input).toBe('a b\n');
  });
});

describe('the values', () => {
  test.each([
    ['5..40', ['5', '40', '12']],
    ['-3..8, not 0', ['-3', '8', '2']],
    ['8..9999999999999999999991', ['8', '9999999999999999999991']],
    ['1.5..3.25, 1..2 places', ['1.5', '3.25']],
    ['word of [0-9], length 1..5', ['007', '5', '12389']],
    ['word of [01], length 4..6', ['1011', '111001']],
    ['word of [a-z], length 3..5', ['cat', 'horse']],
    ['word of [ab], length 4..5', ['abba', 'babab']],
    ['one of no yes', ['yes', 'no', 'yes', 'no']],
    ['line of [a-zA-Z! ], length 2..9', ['Hi there!', 'ok']],
    ['pattern (0[7-9]|1[0-9]|2[0-3]):(0[5-9]|[1-4][0-9]|5[0-8])', ['07:58', '23:05']],
    ['pattern [A-Z]{2}-([7-9]|1[0-2])', ['AB-7', 'XY-12']],
    ['pattern [1-7](\\*|\\+)[4-8]', ['1+4', '7*8']],
    ['pattern \\[([1-5](, [1-5]){1,2})?\\]', ['[1, 2, 3]', '[]', '[5, 4]']],
    ['pattern [A-Z][a-z]{2,4}( [A-Z][a-z]{2,4}){0,1}', ['Ann Lee', 'Carol']],
    ['pattern (([1-2]|-[1-3])(\\.[0-9])?|-4\\.5|3)(C|F)', ['-4.5C', '3F']],
    ['pattern (2024-0[1-2]-2[7-8]|2024-01-31)', ['2024-01-31', '2024-02-27']],
    ['one of C F', ['C', 'F']],
    ['one of "(1+2)*3" 4-5', ['(1+2)*3', '4-5']],
    ['one of III XIV', ['XIV', 'III']],
    ['pattern "([a-z ]|\\\\["]){2,5}"( "([a-z ]|\\\\["]){2,5}"){0,1}', ['"a \\"b" "cd"', '"hello"']],
  ])('%s', async (value, texts) => {
    expect(Object.values((await sourceOf(texts)).values)).toEqual([value]);
  });

  test.each([
    [{ x: '10..90, distinct, sorted' }, ['2/10 50', '4/20 30 40 90']],
    [{ x: '10..90, sorted descending' }, ['2/50 50', '4/90 30 20 10']],
    [{ x: '1..n, permutation' }, ['3/2 3 1', '4/4 1 3 2']],
    [{ letter: 'word of [a-z], length 1' }, ['horse/r', 'cat/a']],
    [{ letter: 'one of d e' }, ['horse/d', 'cat/e']],
    [{ b: 'a' }, ['7 7', '20 20']],
    [{ x: '0..n - 1' }, ['3/2 0 0', '5/4 1 1 2 0']],
    [{ row: 'word of [#.S], length m' }, ['2 3/S.#/..#', '3 2/#./.S/##']],
    [{ t: 'word of [a-z], length length(s)' }, ['cat dog', 'horse mouse']],
  ])('%j', async (values, texts) => {
    expect((await sourceOf(texts)).values).toMatchObject(values);
  });

  test.each([
    ['a < b', ['1 5', '7 9', '4 6']],
    ['b <= a', ['5 1', '9 9', '6 4']],
    ['a != b', ['5 1', '2 9', '6 4']],
    ['s != t', ['cat dog', 'horse mouse']],
    ['a % 2 = 1', ['1', '3', '7', '11', '25', '99']],
    ['sum(x) = a', ['2 30/10 20', '3 45/15 15 15']],
    ['tree(x, y)', ['3/1 2/3 2', '5/1 2/1 3/4 3/3 5']],
    ['simple(x, y)', ['4 2/1 2/4 3', '5 4/1 2/2 3/3 1/5 4']],
    ['count(row, "S") = 1', ['2 3/S.#/..#', '3 2/#./.S/##']],
    ['contains(s, letter)', ['horse/r', 'cat/a', 'pigeon/n']],
    ['length(a) = length(b)', ['7 3', '10000000000000000000007 90000000000000000000001']],
  ])('%s is kept', async (condition, texts) => {
    expect((await sourceOf(texts)).conditions).toContain(condition);
  });

  test('words that the solution has in quotes are not widened', async () => {
    const keywords = ['left', 'right', 'up'];
    expect((await sourceOf(['left', 'up'], { keywords })).values).toEqual({ s: 'one of left up' });
  });

  test('only values that the solution treats alike share their bounds', async () => {
    const texts = ['1 20 300', '5 5 400', '2 30 350'];
    expect(
      (
        await sourceOf(
          texts,
          asking((a, b, c) => (a + b) * 1000 + c),
        )
      ).values,
    ).toEqual({
      ...{ a: '1..30', b: '1..30', c: '300..400' },
    });
    expect(
      (
        await sourceOf(
          texts,
          asking((_a, _b, c) => c),
        )
      ).values,
    ).toMatchObject({ a: '1..5', b: '5..30' });
  });

  test.each([
    [undefined, ['\uFEFF1\r\n', '2\r\n']],
    ['none', ['1', '2']],
    ['either', ['1', '2\n']],
  ])('the ending is %s', async (ending, texts) => {
    const { source } = await inferFormat(named(texts));
    expect([source.ending, source.values]).toEqual([ending, { a: '1..2' }]);
  });
});

const word = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -1, max: 4 }).map(String) },
  fc.constantFrom(
    '007',
    '1.50',
    '-0',
    'go',
    'A',
    '#.',
    '"a b"',
    '"',
    'x,',
    '1,2',
    '\\',
    '^]',
    ': #',
    'é',
    '\t',
    '😀',
  ),
);
const text = fc
  .array(fc.array(word, { maxLength: 4 }), { maxLength: 4 })
  .map((rows) => rows.map((row) => row.join(' ')).join('\n'));

test('any samples give a format that takes them all, also when widened, or the place of a defeat', async () => {
  const property = fc.asyncProperty(
    fc.array(text, { minLength: 1, maxLength: 3 }),
    fc.boolean(),
    async (texts, hint) => {
      const samples = named(texts);
      const { source, defeat, wider } = await inferFormat(samples, { readsToEnd: hint, readsLines: hint });
      if (defeat) return void expect(samples.map(({ name }) => name)).toContain(defeat.sample);
      for (const more of [{}, ...wider.map(({ name, value }) => ({ [name]: value }))]) {
        const format = readFormat({ ...source, values: { ...source.values, ...more } });
        expect(
          texts.map((each) => tryInput(format, each)).filter((each) => each instanceof InputError),
        ).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a last line break is not left out where that changes the answer', async () => {
  const { source } = await inferFormat(named(['horse', 'cat\n']), {
    ask: async (input) => input.slice(0, -1),
  });
  expect(source).not.toHaveProperty('ending');
});

test.each([
  [['85', '120', 'abc'], '85..120, invalid abc'],
  [['10', 'ten', 'abc'], 'one of 10 abc ten'],
])('numbers beside words, as in %j, are never mixed into one', async (texts, value) => {
  expect(Object.values((await sourceOf(texts)).values)).toEqual([value]);
});
