import { expect, test } from 'vitest';
import { parse } from '../../engine/insects/format.ts';
import { distance, play, rayTo } from '../../engine/insects/play.ts';
import { reportedFault } from '../../engine/insects/readings.ts';
import { visitFaultyLines } from '../../engine/insects/validate.ts';

const boardOf = (bars) => parse(bars.replaceAll('|', '\n'));

test.each([
  ['4|x', 'the number of insects'],
  ['4|1|x', 'the number of food points'],
  ['4|1|1|Red Ant 1 x', 'Y'],
  ['4|1|1|Red Ant 1 1|x 2 2', 'the amount'],
  ['4|1|1|Red Ant 1 1|1 x 2', 'X'],
  ['4|1|1|Red Ant 1 1|1 2 x', 'Y'],
])('in %s, the error names %s', (bars, what) => {
  expect(() => boardOf(bars)).toThrow(`${what} must be a whole number, not "x"`);
});

test('the largest amount is read', () => {
  expect(boardOf('4|1|1|Red Ant 1 1|10000000000000 2 2').foods[0].amount).toBe(1e13);
});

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
