import { expect, test } from 'vitest';
import { parse, print } from '../../../engine/dungeon/format.ts';
import { InputError } from '../../../engine/input-error.ts';
import { fromBars } from '../../support/bars.ts';

const genetic = (head, population, ranges = '0 0 0 0|9 9 9 9') => `genetic|${head}|${ranges}|${population}`;

const WHOLE = [
  'sight|2 3|014|230|1 2|2147483647',
  genetic('100 1000 0', '1 2 3 4|5 6 7 999|1 2 3 4', '1 2 3 4|5 6 7 999'),
  'backtrack|1 2|00|2|2 0 1|4 0 0',
  'astar|2 1|0|0|1 0|0 0',
  'breadcrumbs|1 2|00|0 1|1|2|0 0|0 1',
].map(fromBars);

test.each(WHOLE)('%j is printed as it was read, however it was saved', (input) => {
  expect(print(parse(input))).toBe(input);
  expect(print(parse(`\uFEFF${input.replaceAll('\n', ' \r\n\r\n')}`))).toBe(input);
});

test('a row may have spaces between its digits', () =>
  expect(parse(fromBars('sight|1 3|0 1 2|0 0|0')).map).toEqual(['012']));

test.each([
  ['', 2, 'the file ends where the task should be'],
  ['look', 1, 'the task must be one of sight, genetic, backtrack, astar, breadcrumbs, not "look"'],
  ['sight|2', 2, 'expected the size (ROWS COLUMNS), found "2"'],
  ['sight|0 1', 2, 'ROWS must be from 1 to 1000, not "0"'],
  ['sight|1 1001', 2, 'COLUMNS must be from 1 to 1000, not "1001"'],
  ['sight|2 2|00', 4, 'the file ends where row 1 of the map should be'],
  ['sight|2 2|00|0', 4, "the row's length is 1, but COLUMNS is 2"],
  ['sight|2 2|000', 3, "the row's length is 3, but COLUMNS is 2"],
  ['sight|1 2|05', 3, 'unknown symbol "5" in column 1; use one of 0 1 2 3 4'],
  ['sight|1 2|0🧱', 3, 'unknown symbol "🧱" in column 1; use one of 0 1 2 3 4'],
  ['sight|1 2|01', 4, "the file ends where the chuchu's position (ROW COLUMN) should be"],
  ['sight|1 2|01|0 1', 4, "the chuchu's position, 0 1, is on a wall"],
  ['sight|1 2|01|-1 0', 4, "the chuchu's position, -1 0, is off the map"],
  ['sight|1 2|01|x 0', 4, 'ROW must be a whole number, not "x"'],
  ['sight|1 2|01|0 y', 4, 'COLUMN must be a whole number, not "y"'],
  ['sight|1 1|0|0 0|2147483648', 5, 'DRAW must be from 0 to 2147483647, not "2147483648"'],
  ['sight|1 1|0|0 0|0|7', 6, 'the case is complete, but more follows: "7"'],
  ['genetic|1 1', 2, 'expected MUTATION COUNT SEED, found "1 1"'],
  ['genetic|101 1 1', 2, 'MUTATION must be from 0 to 100, not "101"'],
  ['genetic|0 0 1', 2, 'COUNT must be from 1 to 1000, not "0"'],
  ['genetic|0 1 -1', 2, 'SEED must be from 0 to 2147483647, not "-1"'],
  ['genetic|0 1 1|0 0 0', 3, 'expected the four least values, found "0 0 0"'],
  ['genetic|0 1 1|0 0 0 -1', 3, 'number 4 of the least values must be from 0 to 999, not "-1"'],
  ['genetic|0 1 1|0 3 0 0|2 2 2 2', 4, 'number 2 of the greatest values must be from 3 to 999, not "2"'],
  [
    genetic('0 1 1', '0 0 0 0|10 0 0 0'),
    6,
    'number 1 of the genes of spectre 2 must be from 0 to 9, not "10"',
  ],
  ['backtrack|1 1|0|4', 4, 'the number of spectres must be from 1 to 3, not "4"'],
  ['backtrack|1 1|0|1|0 0', 5, 'expected a spectre (ROUTE ROW COLUMN), found "0 0"'],
  ['backtrack|1 1|0|1|1 0 0', 5, 'ROUTE must be from 2 to 4, not "1"'],
  ['backtrack|1 1|0|1|2 0 1', 5, "the spectre's position, 0 1, is off the map"],
  ['astar|1 1|1|0 0', 4, "the spectre's position, 0 0, is on a wall"],
  ['astar|1 1|0|0 0', 5, "the file ends where the player's position (ROW COLUMN) should be"],
  ['breadcrumbs|1 1|0|1 0', 4, "the spectre's position, 1 0, is off the map"],
  ['breadcrumbs|1 1|0|0 0|-2', 5, 'INDEX must be from -1 to 1000000, not "-2"'],
  ['breadcrumbs|1 1|0|0 0|-1|0', 6, 'the length of the trail must be from 1 to 1000000, not "0"'],
  ['breadcrumbs|1 1|0|0 0|2|2', 5, 'INDEX is 2, but the last entry is 1'],
  ['breadcrumbs|1 2|01|0 0|0|2|0 0|0 1', 8, 'entry 1 of the trail, 0 1, is on a wall'],
])('%s is refused on line %i', (input, line, message) => {
  expect(() => parse(fromBars(input))).toThrow(InputError);
  expect(() => parse(fromBars(input))).toThrow(expect.objectContaining({ line, message }));
});
