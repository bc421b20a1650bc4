import { expect, test } from 'vitest';
import { mapInTurns } from '../../../harness/base/meanwhile.ts';

test('a long map keeps its order, and lets others have a turn before it ends', async () => {
  const order = [];
  setImmediate(() => order.push('other'));
  const doubled = await mapInTurns([1, 2, 3], (item) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    order.push(item);
    return 2 * item;
  });
  expect([doubled, order]).toEqual([
    [2, 4, 6],
    [1, 'other', 2, 3],
  ]);
});
