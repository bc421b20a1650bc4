/** A user's function in the place of a program. */

import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { AnswerSource, Outcome, Program } from '../model/program.ts';
import { isPromise, shownValue } from './fault.ts';
import { callWithin, Hung, settleWithin } from './module/deadline.ts';

/** Input text in, output text out. */
export type Engine = (input: string) => string | Promise<string>;

async function outcomeOf(engine: Engine, input: string, seconds: number): Promise<Outcome> {
  await setImmediate();
  try {
    const started = callWithin(seconds, () => engine(input));
    const output: unknown = isPromise(started) ? await settleWithin(seconds, started) : started;
    if (typeof output === 'string') return { status: 'answered', output, messages: '' };
    return { status: 'runtime-error', output: '', messages: `It gave ${shownValue(output)}, not a string.` };
  } catch (error) {
    if (error instanceof Hung) return { status: 'time-limit', output: '', messages: '' };
    const thrown = error instanceof Error ? String(error.stack).split('\n', 4).join('\n') : shownValue(error);
    return { status: 'runtime-error', output: '', messages: thrown };
  }
}

export function functionProgram(engine: Engine, seconds: number): Program {
  const inTurn = pLimit(1);
  async function answerAll(inputs: readonly string[]): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const input of inputs) {
      outcomes.push(await outcomeOf(engine, input, seconds));
      if (outcomes.at(-1)?.status === 'time-limit') break;
    }
    return outcomes;
  }
  const source: AnswerSource = { answer: (inputs) => inTurn(() => answerAll(inputs)) };
  return {
    language: 'function',
    search: source,
    fresh: source,
    pace: () => 'fast',
    slowDown: () => false,
    notes: () => [],
    close: async () => undefined,
  };
}
