import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { withReadAhead } from '../../../harness/cases/read-ahead.ts';
import { collected } from '../../../harness/cases/suite.ts';

function counting(count, fault) {
  const suite = {
    made: 0,
    async *[Symbol.asyncIterator]() {
      for (let at = 0; at < count; at++, suite.made++) yield at;
      if (fault) throw fault;
    },
  };
  return suite;
}

test('every walk gives every case in order', async () => {
  const all = Array.from({ length: 3000 }, (_, at) => at);
  const walks = await withReadAhead(counting(3000), async (suite) => [
    await collected(suite),
    await collected(suite),
  ]);
  expect(walks).toEqual([all, all]);
});

test('cases are made before they are asked for, but only so many, and none afterwards', async () => {
  const endless = counting(Number.POSITIVE_INFINITY);
  await withReadAhead(endless, async () => {
    await vi.waitUntil(() => endless.made >= 500, { timeout: 60_000 });
    await setTimeout(50);
  });
  const { made } = endless;
  await setTimeout(20);
  expect([endless.made, made < 1000]).toEqual([made, true]);
});

test('a fault in making them reaches their reader, and nobody else', async () => {
  const fault = new Error('no more');
  await expect(
    withReadAhead(counting(5, fault), (suite) => setTimeout(20, suite).then(collected)),
  ).rejects.toBe(fault);
  expect(await withReadAhead(counting(5, fault), () => setTimeout(20, 'unread'))).toBe('unread');
});
