import { expect, test } from 'vitest';
import { samePoint, samePosition } from '../../engine/vocabulary.ts';

test.each([
  [1, 2, true],
  [0, 2, false],
  [1, 0, false],
])('(%i, %i) is the same place as (1, 2): %s', (first, second, same) => {
  expect(samePosition({ row: first, column: second }, { row: 1, column: 2 })).toBe(same);
  expect(samePoint({ x: first, y: second }, { x: 1, y: 2 })).toBe(same);
});
