/** Makes a suite's cases while a program compiles and runs. */
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { batches } from '../base/lists.ts';
import type { TestCase } from '../model/case.ts';
import type { Suite } from './suite.ts';

const [BATCH, BATCHES_AHEAD] = [125, 5];

/** Making cases never waits for anything, and would keep a program's answers waiting. */
async function* inTurns(suite: Suite): AsyncGenerator<TestCase[]> {
  for await (const batch of batches(suite, BATCH)) {
    yield batch;
    await setImmediate();
  }
}

/** The first walk of the suite begins at once, and stays ahead of its reader. Nothing is still under way at the end. */
export async function withReadAhead<Result>(
  suite: Suite,
  use: (suite: Suite) => Promise<Result>,
): Promise<Result> {
  const ahead = Readable.from(inTurns(suite), { highWaterMark: BATCHES_AHEAD });
  // A fault of the assignment is thrown to the reader, if there is one.
  const ended = finished(ahead).catch(() => undefined);
  let isTaken = false;
  ahead.read(0);
  try {
    return await use({
      async *[Symbol.asyncIterator]() {
        if (isTaken) return yield* suite;
        isTaken = true;
        for await (const batch of ahead) yield* batch;
      },
    });
  } finally {
    ahead.destroy();
    await ended;
  }
}
