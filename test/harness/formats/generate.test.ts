import { describe, expect, test } from 'vitest';
import { inputsOf } from '../../../harness/assignments/description/inputs.ts';
import { drawCases } from '../../../harness/cases/draw-cases.ts';
import { simplestLike } from '../../../harness/cases/shrink/simplest.ts';
import { inputFamilies } from '../../../harness/formats/generate/families.ts';
import { printInput } from '../../../harness/formats/input.ts';
import { parseInput } from '../../../harness/formats/parse.ts';
import { readFormat } from '../../../harness/formats/syntax/read-format.ts';
import { traitsOf } from '../../../harness/formats/traits.ts';
import { GALLERY } from './gallery.ts';

function draws(source, count = 300, seed = 1) {
  const inputs = [];
  for (const { instance } of drawCases(inputFamilies(readFormat(source)), seed))
    if (inputs.push(instance) === count) return inputs;
}

const gameOf = (source) => ({
  ...inputsOf(readFormat(source)),
  print: (text) => text,
  complexity: (text) => [text.split(/\s+/).length],
  ...{ tasks: [{ id: 'solve' }], readings: [], families: [] },
});
const numbers = (text) =>
  text
    .trim()
    .split(/[\s,]+/)
    .map(Number);

describe.each(Object.entries(GALLERY))('%s', (_, source) => {
  const inputs = draws(source);

  test('every input is as described, and many differ', () => {
    expect(inputs.filter((input) => !source.holds(input))).toEqual([]);
    expect(new Set(inputs).size).toBeGreaterThan(80);
  });

  test('reads back as it was printed, however it is saved', () => {
    const format = readFormat(source);
    for (const input of inputs.slice(0, 40))
      for (const saved of [input, `\uFEFF${input.replaceAll('\n', ' \r\n')}`])
        expect(printInput(parseInput(format, saved))).toBe(input);
  });

  test('every smaller input that is allowed is as described', () => {
    const game = gameOf(source);
    const smaller = inputs
      .slice(0, 12)
      .flatMap((input) => game.shrinkSteps.flatMap((step) => [...step.smaller(input)].slice(0, 40)));
    const allowed = smaller.filter((input) => game.whyNotAllowed(input) === undefined);
    expect(allowed.length).toBeGreaterThan(20);
    expect(allowed.filter((input) => !source.holds(input))).toEqual([]);
  });
});

test('a seed gives the same inputs again, and another seed others', () => {
  expect(draws(GALLERY.graph, 30)).toEqual(draws(GALLERY.graph, 30));
  expect(draws(GALLERY.graph, 30)).not.toEqual(draws(GALLERY.graph, 30, 2));
});

test('cases collide: each bound and its neighbours, ties, sorted runs, and both extremes of size', () => {
  const source = {
    input: 'n key\nx[n]',
    values: { n: '0..500', key: '-1000000..1000000', x: '-1000000..1000000' },
  };
  const cases = draws(source, 1000).map(numbers);
  const values = new Set(cases.flatMap(([, ...rest]) => rest));
  expect(
    [-1_000_000, -999_999, -1, 0, 1, 999_999, 1_000_000, 65_536].filter((each) => !values.has(each)),
  ).toEqual([]);
  expect([0, 1, 2, 499, 500].filter((size) => !cases.some(([n]) => n === size))).toEqual([]);
  const share = (holds) => cases.filter(([, key, ...list]) => holds(list, key)).length / cases.length;
  expect(share((list, key) => list.includes(key))).toBeGreaterThan(0.1);
  expect(share((list) => list.length > 2 && new Set(list).size === 1)).toBeGreaterThan(0.002);
  expect(
    share((list) => list.length > 4 && list.every((each, at) => at === 0 || each > list[at - 1])),
  ).toBeGreaterThan(0.002);
  expect(cases[0][0]).toBeLessThan(2);
});

test('the ends of 64 bits come exactly', () => {
  expect(draws(GALLERY.wide).join(' ').split(/\s/)).toEqual(
    expect.arrayContaining(['-9223372036854775808', '9223372036854775807']),
  );
});

test('every invalid value comes, and most inputs have none', () => {
  const format = readFormat(GALLERY.invalid);
  const invalid = draws(GALLERY.invalid).filter((input) =>
    traitsOf(parseInput(format, input)).includes('invalid'),
  );
  expect(invalid.join(' ').split(/\s/)).toEqual(expect.arrayContaining(['0', '-1', 'many', '10']));
  expect(invalid.length).toBeLessThan(60);
});

test('a grid that may be huge is made as large as the limit allows', () => {
  const source = { ...GALLERY.grid, values: { rows: '1..100000', columns: '1..100000', height: '1..9' } };
  const [input] = draws(source, 8).slice(-1);
  expect(numbers(input).length).toBeGreaterThan(100_000);
  expect(numbers(input).length).toBeLessThan(400_000);
});

test.each([
  [
    'grid',
    '3 3\n1 2 3\n4 50 60\n7 8 9\n',
    (text) =>
      numbers(text)
        .slice(2)
        .some((each) => each >= 42),
    '1 1\n42\n',
  ],
  [
    'grid',
    '2 3\n7 80 3\n4 80 60\n',
    (text) => new Set(numbers(text).slice(2)).size < numbers(text).length - 2,
    '1 2\n0 0\n',
  ],
  [
    'tree',
    '6\n5 2\n2 6\n4 2\n1 6\n3 1\n',
    (text) =>
      [1, 2, 3, 4, 5, 6].some(
        (v) =>
          numbers(text)
            .slice(1)
            .filter((each) => each === v).length > 2,
      ),
    /^4\n/,
  ],
  ['cases', '2\n2\n1,2\n5\n2,4,5,1,3\n', (text) => /^[2-9],/m.test(text), '1\n2\n2,1\n'],
  ['maze', '3 5\n..#.S\n.##..\n.G..#\n', (text) => text.includes('#'), /^2 2\n/],
  ['commands', '3\npush 17\nload 2\nAB C\nD!\npop all\n', (text) => text.includes('!'), '1\nload 1\n!\n'],
  ['sentinel', '1 2\n3 -3\n-2 1\n0 0\n', (text) => numbers(text).some((each) => each < -2), '0 -3\n0 0\n'],
  ['decimals', '7.25 1.125 -3.5 2\n', (text) => numbers(text).some((each) => each < 0), /^\d\.\d\d -\d\n$/],
  ['punctuation', '13:47, bank holiday\n7 + 25 - 31', (text) => text.includes('-'), '0:00, mon\n1 - 1'],
  ['again', '-4\n-1\n17\n18\n', (text) => numbers(text).at(-1) > numbers(text).at(-2), '1\n2\n'],
  ['invalid', '3\n4\n10\n7\n2\n', (text) => text.includes('10'), /^1\n10\n\d\n$/],
])('%s shrinks to the smallest input that still fails', async (name, start, fails, smallest) => {
  const shrunk = await simplestLike(gameOf(GALLERY[name]), start, {}, fails);
  if (typeof smallest === 'string') expect(shrunk).toBe(smallest);
  else expect(shrunk).toMatch(smallest);
});

test.each([
  [
    { input: 'a b', values: { a: '1..5', b: '1..5' }, conditions: ['a < 9', 'a + b > 10'] },
    ['conditions', 1],
    'a + b > 10 does not hold',
  ],
  [{ input: 'a', values: { a: '5..1' } }, ['values', 'a'], 'a must be from 5 to 1'],
  [{ input: 'n\nx[n]', values: { n: '9..20', x: '1..5, distinct' } }, ['values', 'x'], '"distinct" of x'],
  [{ input: 'n\nx[n]', values: { n: '10^9', x: '1..5' } }, ['input', 1], 'more than 400,000 values'],
  [
    { input: 'n\nn times:\n  u v', values: { n: '2..9', u: '1..n', v: '1..n' }, conditions: ['tree(u, v)'] },
    ['conditions', 0],
    'tree',
  ],
])('a format that nothing satisfies is refused at the line in the way: %j', (source, place, cause) => {
  expect(() => inputFamilies(readFormat(source))).toThrow(
    expect.objectContaining({ place, message: expect.stringContaining(cause) }),
  );
});

test.each([
  ['1 1\n5\n', ['smallest']],
  ['2 2\n1 2\n3 4\n', []],
  ['2 2\n0 -2\n3 3\n', ['zero', 'negative', 'ties']],
])('the traits of %j are %j', (input, traits) => {
  expect(traitsOf(parseInput(readFormat(GALLERY.grid), input))).toEqual(traits);
});

test('on a large board, pieces lie in line with each other, and seldom on one cell', () => {
  const boards = draws(GALLERY.pieces, 600)
    .map((text) => text.trim().split('\n'))
    .filter(([side, ...pieces]) => Number(side) > 100 && pieces.length > 1)
    .map(([, first, second]) => [first, second].map((line) => line.split(' ').slice(2).map(Number)))
    .map(([[row, column], other]) => [Math.abs(other[0] - row), Math.abs(other[1] - column)]);
  const share = (holds) => boards.filter(([down, right]) => holds(down, right)).length / boards.length;
  expect(share((down, right) => down > 0 && down === right)).toBeGreaterThan(0.15);
  expect(share((down, right) => down + right === 0)).toBeLessThan(0.1);
});

test('an input has invalid values on several lines only where the description allows it', () => {
  const hasTwo = (text) => (text.match(/^(2$|red| ?\w+ \w+ 0)/gm) ?? []).length > 1;
  const single = { ...GALLERY.pieces, invalid: undefined };
  const [several] = draws(GALLERY.pieces).filter(hasTwo);
  expect(draws(single).filter(hasTwo)).toEqual([]);
  expect(() => parseInput(readFormat(single), several)).toThrow('must be');
  expect(() => parseInput(readFormat(GALLERY.pieces), '3\nred king 0 1\n')).toThrow(
    'row must be from 1 to 3',
  );
});
