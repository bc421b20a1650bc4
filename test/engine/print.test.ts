import { expect, test } from 'vitest';
import { placeOf, printCounted, printPositions } from '../../engine/print.ts';

test('a place is named in the order of its own game', () => {
  expect([placeOf({ row: 1, column: 2 }), placeOf({ x: 3, y: 4 })]).toEqual(['(1, 2)', '(3, 4)']);
});

test('a list is printed after its length, and an empty one is the line 0', () => {
  expect([printCounted(['a', 'b']), printCounted([])]).toEqual(['2\na\nb\n', '0\n']);
  expect([printPositions([{ row: 1, column: 2 }]), printPositions([])]).toEqual(['1\n1 2\n', '0\n']);
});
