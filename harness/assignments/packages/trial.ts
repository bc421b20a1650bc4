/** Runs a package's accepted solutions on its tests, to see which of them work here and how long they take. */

import { UsageError } from '../../base/errors.ts';
import { abridged } from '../../base/text.ts';
import type { OpenRequest, Outcome, Program, Runner } from '../../model/program.ts';
import type { Content } from './contents.ts';
import type { TimeLimit } from './problem.ts';

export type Trial =
  | { readonly passes: true; readonly seconds: number; readonly answers: readonly string[] }
  | { readonly passes: false; readonly why: string };

export type IsRight = (test: Content, output: string) => boolean;

/** One slow run may be the machine's doing, so so many of the slowest are repeated. */
const REPEATS = 4;
/** For a solution whose limit is still to be found. */
const PATIENT_SECONDS = 20;

async function timed(program: Program, { input }: Content): Promise<Outcome & { seconds: number }> {
  const start = performance.now();
  const [outcome] = await program.fresh.answer([input]);
  return { ...(outcome as Outcome), seconds: (performance.now() - start) / 1000 };
}

async function tryOn(program: Program, tests: readonly Content[], isRight: IsRight): Promise<Trial> {
  const runs: { test: Content; seconds: number; output: string; isRepeated?: true }[] = [];
  for (const test of tests) {
    const { status, output, seconds } = await timed(program, test);
    const verdict = status === 'answered' ? 'wrong answer' : status.replace('-', ' ');
    if (status !== 'answered' || !isRight(test, output))
      return { passes: false, why: `${verdict} on ${test.path}` };
    runs.push({ test, seconds, output });
  }
  const answers = runs.map(({ output }) => output.replaceAll('\r\n', '\n'));
  for (let repeats = 0; ; repeats++) {
    const slowest = runs.reduce((most, each) => (each.seconds > most.seconds ? each : most));
    if (slowest.isRepeated || repeats >= REPEATS) return { passes: true, seconds: slowest.seconds, answers };
    slowest.seconds = Math.min(slowest.seconds, (await timed(program, slowest.test)).seconds);
    slowest.isRepeated = true;
  }
}

/** `tests` is not empty. */
export async function trySolution(
  runner: Runner,
  request: OpenRequest,
  tests: readonly Content[],
  isRight: IsRight,
): Promise<Trial> {
  // A package may well hold a solution for a compiler that this machine lacks.
  const opened = await runner.open(request).catch((error: unknown) => {
    if (error instanceof UsageError) return { status: 'no-submission' as const, messages: error.message };
    throw error;
  });
  if (opened.status === 'ready')
    return tryOn(opened.program, tests, isRight).finally(() => opened.program.close());
  const lines = opened.messages.trim().split('\n');
  const cause = abridged(lines.find((line) => /error/i.test(line)) ?? (lines[0] as string), 1, 160);
  return { passes: false, why: opened.status === 'compile-error' ? `it does not compile (${cause})` : cause };
}

export function trialSeconds(limit: TimeLimit | undefined): number {
  return typeof limit === 'number' ? Math.min(3600, Math.max(PATIENT_SECONDS, 2 * limit)) : PATIENT_SECONDS;
}

/** `slowest` is absent where no accepted solution runs here. */
export function settleTimeLimit(
  limit: TimeLimit | undefined,
  slowest: number | undefined,
): { seconds?: number; notes: string[] } {
  const took = `The slowest accepted solution takes ${slowest?.toFixed(2)} s here`;
  if (limit === undefined) return { notes: [] };
  if (typeof limit === 'number')
    return {
      seconds: limit,
      notes: (slowest ?? 0) > limit ? [`${took}, over the limit of ${limit} s. Raise timeLimit.`] : [],
    };
  if (slowest === undefined)
    return { notes: ['The package names no time limit, and no accepted solution shows one. Set timeLimit.'] };
  const { multiplier, resolution } = limit;
  const seconds = Number((Math.ceil((multiplier * slowest) / resolution) * resolution).toFixed(3));
  return {
    seconds,
    notes: [`${took}, and ${multiplier} times that, rounded up, gives the limit of ${seconds} s.`],
  };
}
