import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { createRunner } from '../../../harness/programs/runner.ts';
import { scratch } from '../../support/scratch.ts';

export const FILES = { inputFile: 'input.txt', outputFile: 'output.txt' };
export const LIMITS = { seconds: 5, memoryMib: 128, outputKib: 64 };

export async function openWith(runner, files, request = {}) {
  const opened = await runner.open({ path: scratch(files), contract: {}, limits: LIMITS, ...request });
  if (opened.program) onTestFinished(() => opened.program.close());
  return opened;
}

/** One runner for a file of tests, so that they share a warm compiler. */
export function sharedRunner(sandbox = 'prefer') {
  let runner: ReturnType<typeof createRunner> | undefined;
  afterAll(async () => (await runner)?.close());
  const open = async (files, request) => {
    runner ??= createRunner({ sandbox, jobs: 2 });
    return openWith(await runner, files, request);
  };
  const ready = async (files, request) => {
    const opened = await open(files, request);
    expect(opened.messages).toBeUndefined();
    return opened.program;
  };
  return { open, ready };
}

export async function ownRunner(options) {
  const runner = await createRunner({ sandbox: 'prefer', jobs: 1, ...options });
  onTestFinished(() => runner.close());
  return runner;
}

export function stubEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A runner that finds the tools in use, and newer ones only in these folders. */
export function runnerWithOnly(...homes) {
  stubEnv('ANTLION_TOOLCHAINS', homes.join(':'));
  return ownRunner();
}

export const breachesOf = (program) =>
  program
    .notes()
    .flatMap(({ text, breaksContract }) => (breaksContract ? text : []))
    .join('\n');

export const gist = (outcomes) =>
  outcomes.map(({ status, output }) => (status === 'answered' ? output.trim() : status));
export const notesOf = (program) =>
  program
    .notes()
    .map(({ text }) => text)
    .join('\n');

/** Two cases in a row, so that a leak from the first shows in the second, and then a new process. */
export async function expectBothWays(program, wanted, input = '21') {
  expect(gist(await program.search.answer([input, input]))).toEqual([wanted, wanted]);
  expect(gist(await program.fresh.answer([input]))).toEqual([wanted]);
}

export const java = (body, members = '', others = '') =>
  `import java.io.*; import java.util.*;\npublic class Main { ${members}\npublic static void main(String[] args) throws Throwable { ${body} } }\n${others}`;
