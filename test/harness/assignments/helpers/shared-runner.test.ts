import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { besideSolutions, SharedRunner } from '../../../../harness/assignments/shared-runner.ts';
import { createRunner } from '../../../../harness/programs/runner.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';
import { gist, LIMITS } from '../../programs/support.ts';
import { load, withN } from './support.ts';

const whileJudging = async (use, jobs = 1) =>
  besideSolutions(await createRunner({ sandbox: 'prefer', jobs }), use);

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

testWith('gcc')('a solution that has one job gets no second host from a runner with more', async () => {
  const shared = new SharedRunner({ sandbox: 'off', jobs: 1 });
  const path = scratch({ 'a.c': withN('printf("%d", getppid());') });
  const hostsOf = async (runner) => {
    const { program } = await runner.open({ path, contract: {}, limits: LIMITS });
    return new Set(gist(await program.search.answer(Array(200).fill('1'))));
  };
  const hosts = await whileJudging(() => shared.use(hostsOf), 2);
  expect([...hosts]).toEqual([expect.stringMatching(/^\d+$/)]);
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
