import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cover } from '../../../../harness/judge-tests/generate/cover.ts';

function covering(sets, count, fixed = []) {
  const goals = Array.from({ length: 14 }, () => ({ first: 1e9, again: 1, required: true }));
  return cover({ goals, options: sets.map((meets) => ({ meets, cost: 0 })), fixed, count });
}

test('finds the two rows where greed takes the columns', () => {
  const columns = [
    [0, 7],
    [1, 2, 8, 9],
    [3, 4, 5, 6, 10, 11, 12, 13],
  ];
  const rows = [
    [0, 1, 2, 3, 4, 5, 6],
    [7, 8, 9, 10, 11, 12, 13],
  ];
  expect(covering([...columns, ...rows], 2).sort()).toEqual([3, 4]);
});

test('leaves a local optimum that no single swap improves', () => {
  const sets = [
    [0, 1, 2, 3],
    [4, 5, 6],
    [0, 1, 4, 7],
    [2, 3, 5, 6],
  ];
  expect(covering(sets, 2).sort()).toEqual([2, 3]);
});

test('gives distinct options, the fixed ones first, as many as asked for or as there are', () => {
  const sets = fc.array(fc.uniqueArray(fc.nat(13)), { minLength: 2 });
  fc.assert(
    fc.property(sets, fc.integer({ min: 1, max: 12 }), (options, count) => {
      const chosen = covering(options, count, [1, 0]);
      expect(new Set(chosen).size).toBe(Math.min(count, options.length));
      expect(chosen.slice(0, 2)).toEqual([1, 0].slice(0, count));
    }),
    { seed: 1 },
  );
});
