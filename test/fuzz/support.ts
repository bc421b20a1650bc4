/**
 * Every parser of ours, on damaged input: a result or a clear error, never a crash or a hang.
 * FUZZ_RUNS makes the runs longer, and FUZZ_SEED makes them other ones.
 */
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect } from 'vitest';
import { UsageError } from '../../harness/base/errors.ts';

export const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const seed = Number(process.env.FUZZ_SEED ?? 1);
/** Far beyond any honest run. A test's own time-out cannot end a regular expression. */
const HANG_MS = 60_000;

/** Unbiased, because a bias towards small numbers would put most of the damage in the first words. */
const parameters = (runs) => ({ seed, numRuns: Math.ceil(runs), unbiased: true });

export function fuzz(arbitrary, body, runs = RUNS) {
  const property = fc.asyncProperty(arbitrary, async (value) => {
    await body(value);
  });
  return fc.assert(property, parameters(runs));
}

/** For a reader in another process, which takes them all at once. */
export const samplesOf = (arbitrary, runs = RUNS) => fc.sample(arbitrary, parameters(runs));

export const withoutHang = (work) => runInNewContext('work()', { work }, { timeout: HANG_MS });

/** The result, or undefined after an error that is meant for the user and mentions `source`. */
export async function orRefusal(read, source) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    expect(error.message).toMatch(source);
  }
}

/** Of a command: it either does its work, or says what the user can mend. */
export function expectClearEnding({ code, stderr }) {
  expect(stderr).not.toMatch(/internal fault|Cannot read properties|is not a function|is not iterable/);
  if (code === 2) expect(stderr).not.toBe('');
}
