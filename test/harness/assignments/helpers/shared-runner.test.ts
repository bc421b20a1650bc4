import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { besideSolutions, SharedRunner } from '../../../../harness/assignments/shared-runner.ts';
import { createRunner } from '../../../../harness/programs/runner.ts';
import { testWith } from '../../../support/tools.ts';
import { load } from './support.ts';

const whileJudging = async (use) => besideSolutions(await createRunner({ sandbox: 'prefer', jobs: 1 }), use);

testWith('gcc')('the solution waits while a submission has the only job', async () => {
  const game = await load({});
  await whileJudging(async ({ slots }) => {
    let answer: Promise<string> | undefined;
    const meanwhile = await slots.one(() => {
      answer = game.solve('777\n', {});
      return Promise.race([answer, setTimeout(300, 'nothing')]);
    });
    expect([meanwhile, await answer]).toEqual(['nothing', '0 777\n']);
  });
});

test("an assignment's idle programs are closed, but not before the submissions are judged", async () => {
  const [shared, close] = [new SharedRunner({ sandbox: 'prefer', jobs: 1 }), vi.fn()];
  const closingsAfterPause = async () => {
    vi.useFakeTimers();
    shared.hold({ close });
    await vi.advanceTimersByTimeAsync(60_000);
    vi.useRealTimers();
    return close.mock.calls.length;
  };
  onTestFinished(() => vi.useRealTimers());
  expect(await whileJudging(closingsAfterPause)).toBe(0);
  expect(close).toHaveBeenCalledOnce();
  expect(await closingsAfterPause()).toBe(2);
});
