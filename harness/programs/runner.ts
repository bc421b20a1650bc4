/** Opens submissions: finds the program, builds it, and readies it to run. */
import { beforeExit, removeFolder } from '../base/scratch.ts';
import type { Opened, OpenRequest, Runner, RunnerOptions } from '../model/program.ts';
import { buildCommand } from './languages/command/build.ts';
import { TOOLS } from './languages/list.ts';
import { RunningProgram } from './running/program.ts';
import { makeRunnerFolder } from './sandbox/folders.ts';
import { prepareIsolation } from './sandbox/isolation.ts';
import { SupervisorPool } from './sandbox/pool.ts';
import { findCandidates } from './submission/candidates.ts';
import { choose, type Rate } from './submission/choose.ts';
import { readEverything } from './submission/files.ts';
import { Builder } from './toolchain/builder.ts';
import { buildCandidate } from './toolchain/compile.ts';

function rater(builder: Builder, request: OpenRequest): Rate | undefined {
  const { rate } = request;
  return (
    rate &&
    (async (candidate) => {
      const build = await buildCandidate(builder, candidate, request);
      if ('messages' in build) return build;
      const program = new RunningProgram(builder.pool, candidate.language, build, request);
      return rate(program.search).finally(() => program.close());
    })
  );
}

async function openProgram(builder: Builder, request: OpenRequest): Promise<Opened> {
  const found = await findCandidates(request);
  if ('messages' in found) return { status: 'no-submission', language: null, ...found };
  const { chosen, notes } = await choose(found.candidates, request.contract, rater(builder, request));
  const { language } = chosen;
  const build = await buildCandidate(builder, chosen, request);
  if ('messages' in build)
    return {
      status: 'compile-error',
      language,
      messages: build.messages,
      notes: [...notes, ...found.notesOn(chosen, [chosen.entry.name])],
    };
  const program = new RunningProgram(builder.pool, language, build, request);
  program.note(...notes, ...found.notesOn(chosen, build.sources));
  return { status: 'ready', program };
}

async function openCommand(builder: Builder, command: string, request: OpenRequest): Promise<Opened> {
  const files = await readEverything(request.path);
  if (typeof files === 'string')
    return { status: 'no-submission', language: null, messages: files, notes: [] };
  const build = await buildCommand(builder, { command, files, known: TOOLS }, request.contract);
  return { status: 'ready', program: new RunningProgram(builder.pool, 'command', build, request) };
}

/** Throws `UsageError` when a sandbox is required and there is none. */
export async function createRunner(options: RunnerOptions): Promise<Runner> {
  const scratch = makeRunnerFolder();
  let started: SupervisorPool | undefined;
  const cleanUp = beforeExit(() => {
    started?.dismiss();
    removeFolder(scratch);
  });
  const isolation = await prepareIsolation(scratch, options).catch((error) => {
    cleanUp();
    throw error;
  });
  const pool = new SupervisorPool(isolation, options.jobs);
  const builder = new Builder(pool);
  started = pool;
  return {
    sandbox: isolation.sandbox ? 'bubblewrap' : 'none',
    open: (request) =>
      request.command === undefined
        ? openProgram(builder, request)
        : openCommand(builder, request.command, request),
    versions: () => ({ ...builder.versions }),
    close: () => pool.close().finally(cleanUp),
  };
}
