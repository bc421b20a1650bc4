import { describe, expect, test } from 'vitest';
import { parse } from '../../../engine/insects/format.ts';
import { distance, play, rayTo } from '../../../engine/insects/play.ts';
import { solve } from '../../../engine/insects/solve.ts';
import { reportedFault, visitFaultyLines } from '../../../engine/insects/validate.ts';
import { fromBars } from '../../support/bars.ts';

const answer = (lines, readings) => solve(parse(fromBars(lines)), readings);

describe('moves', () => {
  test.each([
    ['X is the row', '4|1|1|Red Ant 1 1|1 2 1', 'Red Ant South 1'],
    ['the sum beats the largest piece', '4|1|3|Red Ant 3 1|2 2 1|2 1 1|3 3 2', 'Red Ant North 4'],
    ['a tie goes to the first', '4|1|2|Red Butterfly 2 2|1 1 2|1 2 3', 'Red Butterfly North 1'],
    ['an empty tie may lead off the board', '4|1|1|Red Butterfly 1 1|1 2 2', 'Red Butterfly North 0'],
    ['a jump skips food', '4|1|1|Red Grasshopper 2 1|1 1 1', 'Red Grasshopper North 0'],
    [
      'a jump skips a foe',
      '4|2|1|Red Grasshopper 1 1|Blue Spider 1 2|7 1 3',
      'Red Grasshopper East 7|Blue Spider North-East 0',
    ],
    [
      'a landing on a foe kills',
      '5|2|1|Red Grasshopper 1 1|Blue Spider 1 3|1 1 5',
      'Red Grasshopper East 0|Blue Spider North-East 0',
    ],
    [
      'the nearer foe kills, whichever line it is on',
      '6|3|2|Red Ant 1 1|Blue Spider 1 3|Green Spider 1 5|2 1 2|3 1 4',
      'Red Ant East 2|Blue Spider North-East 0|Green Spider North-East 0',
    ],
    [
      'a friend is passed',
      '4|2|1|Red Ant 1 1|Red Spider 1 2|5 1 3',
      'Red Ant East 5|Red Spider North-East 0',
    ],
    ['food behind a killer stays', '4|2|1|Red Ant 1 1|Blue Ant 1 2|5 1 3', 'Red Ant East 0|Blue Ant East 5'],
    ['eaten food is gone', '4|2|2|Red Ant 1 1|Blue Ant 1 3|5 1 2|1 4 3', 'Red Ant East 5|Blue Ant South 1'],
    [
      'a mover leaves its cell',
      '4|2|1|Red Spider 1 2|Blue Ant 1 1|5 1 3',
      'Red Spider North-East 0|Blue Ant East 5',
    ],
    ['sums pass 32 bits', '4|1|2|Red Ant 1 1|2147483647 1 2|2147483647 1 3', 'Red Ant East 4294967294'],
    ['the largest board is crossed', '1000|1|1|Red Spider 1000 1000|1 1 1', 'Red Spider North-West 1'],
  ])('%s', (_, board, expected) => expect(answer(board)).toBe(fromBars(expected)));
});

describe("the assignment's errors", () => {
  test.each([
    ['3', 'Invalid board size'],
    ['99999999999999999999999|1|1', 'Invalid board size'],
    ['4|-1', 'Invalid number of insects'],
    ['4|1|201|nonsense', 'Invalid number of food points'],
    ['4|2|1|red Ant 1 1', 'Invalid insect color'],
    ['4|1|1|Red constructor 1 1|1 2 2', 'Invalid insect type'],
    ['4|1|1|Red Ant 1 1|1 2 5', 'Invalid entity position'],
    ['4|3|1|Red Ant 1 1|Red Ant 1 2|Pink Ant 1 3|1 2 2', 'Duplicate insects'],
    ['4|1|2|Red Ant 1 1|1 2 2|1 2 2|one line too many', 'Two entities in the same position'],
  ])('%s', (board, message) => expect(answer(board)).toBe(`${message}\n`));

  test.each([
    ['listed', 'Invalid insect type', 'Duplicate insects'],
    ['position-first', 'Invalid entity position', 'Duplicate insects'],
    ['cell-first', 'Invalid insect type', 'Two entities in the same position'],
    ['position-and-cell-first', 'Invalid entity position', 'Two entities in the same position'],
  ])('two errors on a line, read as %s', (value, first, second) => {
    expect(answer('4|1|1|Red Bug 0 1|1 2 2', { 'line-errors': value })).toBe(`${first}\n`);
    expect(answer('4|2|1|Red Ant 1 1|Red Ant 1 1|1 2 2', { 'line-errors': value })).toBe(`${second}\n`);
  });

  test('with letter case ignored, the file is read on', () => {
    const ignored = { 'letter-case': 'ignored' };
    expect(answer('4|1|1|red ANT 1 1|1 2 2', ignored)).toBe('Red Ant South-East 1\n');
    expect(answer('4|1|1|pink ant 1 1|1 2 2', ignored)).toBe('Invalid insect color\n');
    expect(() => answer('4|1|1|red ant 1 1', ignored)).toThrow(/the file ends/);
  });
});

const boardOf = (bars) => parse(fromBars(bars));

test("a knight's move is two cells away, and on no ray", () => {
  const from = { row: 5, column: 5 };
  const to = { row: 6, column: 7 };
  expect([distance(from, to), rayTo(from, to, 1)]).toEqual([2, -1]);
});

test('a grasshopper sees along a diagonal, but never jumps there', () => {
  const [{ seen, direction }] = play(boardOf('4|1|2|Red Grasshopper 1 1|7 3 3|9 2 3'));
  expect([seen, direction.name]).toStrictEqual([[0, 0, 0, 0, 0, 7, 0, 0], 'North']);
});

test('each move keeps the food as it found it', () => {
  const moves = play(boardOf('4|2|2|Red Ant 1 1|Blue Ant 4 4|5 1 2|3 4 3'));
  expect(moves.map(({ foods }) => foods.map(({ amount }) => amount))).toEqual([[5, 3], [3]]);
});

test('every faulty line is visited, with its number and its own faults', () => {
  const found = [];
  visitFaultyLines(
    boardOf('4|2|3|Pink Bug 1 1|Red Ant 5 1|1 4 4|1 1 0|1 1 1'),
    (each) => found.push(each) > 0,
  );
  expect(found).toEqual([
    { line: 4, faults: ['colour', 'kind'] },
    { line: 5, faults: ['position'] },
    { line: 7, faults: ['position'] },
    { line: 8, faults: ['sharedCell'] },
  ]);
});

test.each([
  ['listed', 'colour kind position duplicate sharedCell'],
  ['position-first', 'colour position kind duplicate sharedCell'],
  ['cell-first', 'colour kind position sharedCell duplicate'],
  ['position-and-cell-first', 'colour position kind sharedCell duplicate'],
])('read as %s, the faults of a line rank %s', (value, order) => {
  const left = new Set(['colour', 'kind', 'position', 'duplicate', 'sharedCell']);
  for (const fault of order.split(' ')) {
    expect(reportedFault([...left], { 'line-errors': value })).toBe(fault);
    left.delete(fault);
  }
});
