import { describe, expect, test } from 'vitest';
import { parse, print } from '../../engine/insects/format.ts';
import { solve } from '../../engine/insects/solve.ts';

const text = (lines) => `${lines.split('|').join('\n')}\n`;
const answer = (lines, readings) => solve(parse(text(lines)), readings);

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
  ])('%s', (_, board, expected) => expect(answer(board)).toBe(text(expected)));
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

describe('text', () => {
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
    ['4\n1\n1\nRed Ant 1 1\n0 2 2\n', 5, 'the amount must be at least 1, not 0'],
    ['4\n1\n1\nRed Ant 1 1\n10000000000001 2 2\n', 5, 'the amount is above the limit of 10000000000000'],
    [`${clean}${'é'.repeat(50)}\n`, 6, `more lines than the header announces: "${'é'.repeat(40)}…"`],
  ])('%j is refused at line %i', (written, line, message) => {
    expect(() => parse(written)).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
  });
});
