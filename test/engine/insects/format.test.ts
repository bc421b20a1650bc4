import { expect, test } from 'vitest';
import { parse, print } from '../../../engine/insects/format.ts';
import { fromBars } from '../../support/bars.ts';

const clean = '4\n1\n1\nRed Ant 1 1\n1 2 2\n';

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['no final newline', clean.trimEnd()],
  ['a byte-order mark and Ctrl-Z', `\ufeff${clean}\x1a`],
  ['tabs and blank lines', `\n${clean.replaceAll(' ', '\t ').replaceAll('\n', ' \n\n')}`],
  ['wide and invisible spaces', '4\u200b\n1\n1\nRed\u00a0Ant\u30001 1\n+1 02 2\n'],
])('%s reads like a clean file', (_, written) => expect(print(parse(written))).toBe(clean));

test.each([
  ['', 1, 'the file ends where the board size should be'],
  ['four\n', 1, 'the board size must be a whole number, not "four"'],
  ['4 1 1\n', 1, 'expected the board size, found "4 1 1"'],
  ['4\r\n\r\n1\r\n1\r\nRed Ant 1\r\n', 5, 'expected an insect (Color Type X Y), found "Red Ant 1"'],
  ['4\n1\n1\nRed Ant 1.5 1\n', 4, 'X must be a whole number, not "1.5"'],
  ['4\n1\n1\nRed Ant 1 1\n', 5, 'the file ends where a food point (Amount X Y) should be'],
  ['4\n1\n1\nRed Ant 1 1\n0 2 2\n', 5, 'the amount must be from 1 to 10000000000000, not "0"'],
  [
    '4\n1\n1\nRed Ant 1 1\n10000000000001 2 2\n',
    5,
    'the amount must be from 1 to 10000000000000, not "10000000000001"',
  ],
  [`${clean}${'é'.repeat(50)}\n`, 6, `more lines than the header announces: "${'é'.repeat(40)}…"`],
])('%j is refused at line %i', (written, line, message) => {
  expect(() => parse(written)).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
});

const boardOf = (bars) => parse(fromBars(bars));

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
