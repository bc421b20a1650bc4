import { UsageError } from '../base/errors.ts';
import { beforeExit, removeFolder } from '../base/scratch.ts';
import type { Opened, OpenRequest, Runner, RunnerOptions } from '../model/program.ts';
import type { Candidate } from './build.ts';
import { findCandidates } from './candidates.ts';
import { commandCandidates } from './command.ts';
import { makeRunnerFolder } from './folders.ts';
import { RunningProgram } from './running-program.ts';
import { prepareSite } from './site.ts';
import { Workshop } from './workshop.ts';

/** How the note on a submission with more than one program begins. */
export const SEVERAL_PROGRAMS = 'Holds several programs';

type Attempt =
  Exclude<Opened, { status: 'ready' }> | { readonly status: 'ready'; readonly program: RunningProgram };

async function openCandidate(
  workshop: Workshop,
  candidate: Candidate,
  request: OpenRequest,
): Promise<Attempt> {
  const { language } = candidate;
  const build = await candidate.build(workshop, request);
  if ('messages' in build) return { status: 'compile-error', language, notes: [], ...build };
  return { status: 'ready', program: new RunningProgram(workshop, language, build, request) };
}

async function rating(workshop: Workshop, candidate: Candidate, request: OpenRequest): Promise<number> {
  const opened = await openCandidate(workshop, candidate, request).catch((error) => {
    // A stray file in a language that has no compiler here matters only if it turns out the likeliest.
    if (error instanceof UsageError) return undefined;
    throw error;
  });
  if (opened?.status !== 'ready') return 0;
  try {
    return (await request.rate?.(opened.program.search)) ?? 0;
  } finally {
    await opened.program.close();
  }
}

/** Where no candidate rates above zero, the likeliest by its looks stands, even if it does not compile. */
async function choose(
  workshop: Workshop,
  candidates: readonly Candidate[],
  request: OpenRequest,
): Promise<Candidate> {
  let best = { candidate: candidates[0] as Candidate, rating: 0 };
  if (candidates.length === 1 || !request.rate) return best.candidate;
  for (const candidate of candidates) {
    const rated = await rating(workshop, candidate, request);
    if (rated > best.rating) best = { candidate, rating: rated };
  }
  return best.candidate;
}

async function open(workshop: Workshop, request: OpenRequest): Promise<Opened> {
  const candidates = await (request.command === undefined ? findCandidates : commandCandidates)(request);
  if (typeof candidates === 'string') {
    return { status: 'no-submission', language: null, messages: candidates, notes: [] };
  }
  const chosen = await choose(workshop, candidates, request);
  const opened = await openCandidate(workshop, chosen, request);
  if (candidates.length === 1) return opened;
  const text = `${SEVERAL_PROGRAMS}; ${chosen.entry.name} was taken as the one for this assignment.`;
  if (opened.status !== 'ready')
    return { ...opened, notes: [...opened.notes, { text, breaksContract: false }] };
  opened.program.remark(text);
  return opened;
}

/** Throws `UsageError` when a sandbox is required and there is none. */
export async function createRunner(options: RunnerOptions): Promise<Runner> {
  const scratch = makeRunnerFolder();
  let started: Workshop | undefined;
  const cleanUp = beforeExit(() => {
    started?.dismiss();
    removeFolder(scratch);
  });
  const site = await prepareSite(scratch, options).catch((error) => {
    cleanUp();
    throw error;
  });
  const workshop = new Workshop(site, options.jobs);
  started = workshop;
  return {
    sandbox: site.sandbox ? 'bubblewrap' : 'none',
    open: (request) => open(workshop, request),
    versions: () => ({ ...workshop.versions }),
    close: () => workshop.close().finally(cleanUp),
  };
}
