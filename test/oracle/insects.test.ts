import { describe, expect, test } from 'vitest';
import { oracle } from '../../oracle/insects/oracle.ts';
import { board, WORKED } from '../support/insects.ts';

test.each(WORKED)('$name', ({ input, output }) => {
  expect(oracle(input)).toBe(output);
});

describe('line-errors', () => {
  const first = (line, value) => oracle(board(4, ['Red Ant 1 1', line], ['1 4 4']), { 'line-errors': value });

  test.each([
    ['any', 'Invalid insect type', 'Duplicate insects'],
    ['listed', 'Invalid insect type', 'Duplicate insects'],
    ['position-first', 'Invalid entity position', 'Duplicate insects'],
    ['cell-first', 'Invalid insect type', 'Two entities in the same position'],
    ['position-and-cell-first', 'Invalid entity position', 'Two entities in the same position'],
  ])('%s', (value, typeOrPosition, duplicateOrCell) => {
    expect(first('Red Bee 0 1', value)).toBe(`${typeOrPosition}\n`);
    expect(first('Red Ant 1 1', value)).toBe(`${duplicateOrCell}\n`);
    expect(first('Pink Bee 0 1', value)).toBe('Invalid insect color\n');
    expect(first('Red Ant 0 1', value)).toBe('Invalid entity position\n');
    expect(first('Red Bee 1 1', value)).toBe('Invalid insect type\n');
  });

  test('is `listed` by default', () => {
    expect(first('Red Bee 0 1', undefined)).toBe('Invalid insect type\n');
    expect(first('Red Ant 1 1', undefined)).toBe('Duplicate insects\n');
  });
});

describe('letter-case', () => {
  const ignored = { 'letter-case': 'ignored' };

  test('is exact by default', () => {
    expect(oracle(board(4, ['red Ant 1 1'], ['1 4 4']))).toBe('Invalid insect color\n');
    expect(oracle(board(4, ['Red ant 1 1'], ['1 4 4']))).toBe('Invalid insect type\n');
  });

  test('when ignored, names are printed and compared in the standard spelling', () => {
    expect(oracle(board(4, ['rED ANT 1 1'], ['1 4 4']), ignored)).toBe('Red Ant South-East 1\n');
    expect(oracle(board(4, ['red ant 1 1', 'Red Ant 2 1'], ['1 4 4']), ignored)).toBe('Duplicate insects\n');
  });
});

test('reads a BOM, CRLF, tabs, extra spaces and blank lines', () => {
  expect(oracle('\uFEFF4\r\n\r\n1\r\n 1 \r\nRed\tAnt  1 1\r\n\r\n3 1 2')).toBe('Red Ant East 3\n');
});

test('an error already found is the answer, even if the file then ends', () => {
  expect(oracle('3')).toBe('Invalid board size\n');
  expect(oracle('4\n2\n1\nPink Ant 1 1\n')).toBe('Invalid insect color\n');
});

test('sums beyond 32 bits are exact', () => {
  const input = board(4, ['Red Ant 1 1'], ['2147483647 1 2', '2147483647 1 3']);
  expect(oracle(input)).toBe('Red Ant East 4294967294\n');
});

test('refuses what is outside the rules', () => {
  expect(() => oracle('4\n1\n1\nRed Ant 1 1\n')).toThrow('ends early');
  expect(() => oracle('four\n')).toThrow('not a whole number');
  expect(() => oracle(board(4, ['Red Ant 1 1'], ['0 2 2']))).toThrow('outside the rules');
  expect(() => oracle('3\n', { 'line-errors': 'last' })).toThrow('unknown reading');
  expect(() => oracle('3\n', { 'letter-case': 'upper' })).toThrow('unknown reading');
});
