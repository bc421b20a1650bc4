import { expect, test } from 'vitest';
import { boundariesOf } from '../../../harness/assignments/description/boundaries.ts';
import { readFormat } from '../../../harness/formats/syntax/read-format.ts';
import { GALLERY } from './gallery.ts';

const of = (source) => boundariesOf(readFormat(source), 'solve');
const sentences = (boundaries) => boundaries.all().map(({ sentence }) => sentence);

/** What a condition rules out. */
const BARRED = {
  graph: ['u is n', 'u is n, and n is at its most', 'v is 1'],
  branches: ['radius is 1', 'a is 1', 'b is 1', 'c is 1'],
};

test.each(Object.entries(GALLERY))('inputs as described reach the boundaries of %s', (name, source) => {
  const boundaries = of(source);
  const unreached = new Set(sentences(boundaries));
  for (const input of boundaries.cases(1)) {
    expect([input, source.holds(input)]).toEqual([input, true]);
    for (const sentence of boundaries.reachedBy(input)) unreached.delete(sentence);
  }
  expect([...unreached]).toEqual(BARRED[name] ?? []);
});

test('lists both ends of each value and count, each word, each invalid value and each order', () => {
  expect(sentences(of(GALLERY.pieces))).toEqual([
    ...['side is 3', 'side is 500', 'colour is white', 'colour is black'],
    ...['kind is king', 'kind is queen', 'kind is rook'],
    ...['row is 1', 'row is side', 'row is side, and side is at its most'],
    ...['column is 1', 'column is side', 'column is side, and side is at its most'],
    'the number of rounds of line 2 of the input is 1',
    'the number of rounds of line 2 of the input is 6',
    ...['side is 2, which is invalid', 'colour is red, which is invalid', 'row is 0, which is invalid'],
    'an invalid side comes before an invalid colour',
    'an invalid side comes before an invalid row',
    'an invalid colour comes before an invalid row',
    'an invalid row comes before an invalid colour',
  ]);
});

test.each([
  [
    '500\nblack rook 500 7\nblack rook 9 9\n',
    'row is side, and side is at its most',
    '500\nblack rook 499 7\nblack rook 9 9\n',
  ],
  ['9\nblack rook 9 7\n', 'row is side, and side is at its most', undefined],
  ['9\nblack rook 1 7\n', 'kind is rook', '9\nblack king 1 7\n'],
  [
    `9\n${'black rook 2 7\n'.repeat(6)}`,
    'the number of rounds of line 2 of the input is 6',
    `9\n${'black rook 2 7\n'.repeat(5)}`,
  ],
  ['9\nred rook 9 7\n', 'row is side', undefined],
  [
    '9\nred rook 2 7\nblack rook 0 1\n',
    'an invalid colour comes before an invalid row',
    '9\nwhite rook 2 7\nblack rook 0 1\n',
  ],
  ['9\nred rook 2 7\nblack rook 0 1\n', 'row is 0, which is invalid', undefined],
])('one step from %j, where %s, is %j', (input, sentence, beside) => {
  const boundaries = of(GALLERY.pieces);
  expect(boundaries.reachedBy(input).includes(sentence)).toBe(beside !== undefined);
  expect(boundaries.stepFrom(input, sentence)).toBe(beside);
});

test('a text steps by one character, and an input that does not fit reaches nothing', () => {
  const { stepFrom, reachedBy } = of({ input: 'word', values: { word: 'word of [a-c], length 1..3' } });
  expect(stepFrom('abc\n', 'the length of word is 3')).toBe('ab\n');
  expect(stepFrom('a\n', 'the length of word is 1')).toBe('aa\n');
  expect(reachedBy('abcd\n')).toEqual([]);
});
