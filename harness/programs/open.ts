import type { BuildKind, Copy, Helper, Opened, OpenRequest, Program } from '../model/program.ts';
import { buildCommand, textsAmong } from './languages/command/build.ts';
import { TOOLS } from './languages/list.ts';
import { RunningHelper } from './running/helper.ts';
import { RunningProgram } from './running/program.ts';
import { findCandidates, onlyLanguageOf } from './submission/candidates.ts';
import { choose, type Rate } from './submission/choose.ts';
import { listSubmission, listWithHeaders, readEverything } from './submission/files.ts';
import type { Builder } from './toolchain/builder.ts';
import { buildCandidate } from './toolchain/compile.ts';
import type { Candidate } from './toolchain/language.ts';

const WARNING = /^(-W(?![alp],)|--?pedantic|-Xlint)/;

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

async function builtAs(
  builder: Builder,
  original: RunningProgram,
  candidate: Candidate | undefined,
  request: OpenRequest,
  kind: BuildKind,
  copy?: Copy,
): Promise<Program | undefined> {
  if (!candidate || (kind !== 'plain' && !candidate.kinds?.includes(kind))) return undefined;
  const { language } = candidate;
  const given = request.build?.flags?.[language]?.filter((flag) => !WARNING.test(flag)) ?? [];
  const flags = copy?.flags && { flags: { [language]: [...copy.flags, ...given] } };
  const other = { ...request, build: { ...request.build, ...flags, kind } };
  const build = await buildCandidate(builder, candidate, other);
  if ('messages' in build) copy?.refused?.(build.messages);
  if ('messages' in build || (kind !== 'plain' && build.kind !== kind)) return undefined;
  return new RunningProgram(builder.pool, candidate.language, build, other, { original });
}

async function openProgram(builder: Builder, request: OpenRequest): Promise<Opened> {
  const found = await findCandidates(await listSubmission(request.path, false), request);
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
  const program: RunningProgram = new RunningProgram(builder.pool, language, build, request, {
    sources: found.handedIn(chosen, build.sources),
    builtAs: async (kind, copy) =>
      builtAs(
        builder,
        program,
        copy ? await found.edited(chosen, copy.sources) : chosen,
        request,
        kind,
        copy,
      ),
  });
  program.note(...notes, ...found.notesOn(chosen, build.sources));
  return { status: 'ready', program };
}

async function openCommand(builder: Builder, command: string, request: OpenRequest): Promise<Opened> {
  const files = await readEverything(request.path);
  if (typeof files === 'string')
    return { status: 'no-submission', language: null, messages: files, notes: [] };
  const build = await buildCommand(builder, { command, files, known: TOOLS }, request.contract);
  return {
    status: 'ready',
    program: new RunningProgram(builder.pool, 'command', build, request, { sources: textsAmong(files) }),
  };
}

export async function openHelper(
  builder: Builder,
  { path, limits }: Pick<OpenRequest, 'path' | 'limits'>,
): Promise<Opened<Helper>> {
  const request = { path, limits, contract: {} };
  const found = await findCandidates(await listWithHeaders(path), request);
  if ('messages' in found) return { status: 'no-submission', language: null, ...found };
  const chosen = found.candidates[0] as Candidate;
  const build = await buildCandidate(builder, chosen, request);
  if ('messages' in build)
    return { status: 'compile-error', language: chosen.language, messages: build.messages, notes: [] };
  return { status: 'ready', program: new RunningHelper(builder.pool.isolation, build, limits) };
}

/** Never throws, since a build that needs the same work meets the same error. */
export async function prepareFor(builder: Builder, path: string): Promise<void> {
  await listSubmission(path, false)
    .then((files) => onlyLanguageOf(files)?.prepare?.(builder))
    .catch(() => undefined);
}

export function openSubmitted(builder: Builder, request: OpenRequest): Promise<Opened> {
  const { command } = request;
  return command === undefined ? openProgram(builder, request) : openCommand(builder, command, request);
}
