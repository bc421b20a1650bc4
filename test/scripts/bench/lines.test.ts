import { expect, test } from 'vitest';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { benchLines } from '../../../scripts/bench/lines.ts';

test('a labelled line is looked for among those of its own task', async () => {
  const game = { ...dungeon, defaults: { cases: 60, guided: 0, tasks: ['sight'] } };
  const [samples, , , slips, , repaired] = await benchLines([game], 1);
  expect(samples).toMatchObject({ value: 50, atLeast: 85, detail: expect.stringContaining('breadcrumbs') });
  expect([slips.value, repaired.value]).toEqual([100, 100]);
});
