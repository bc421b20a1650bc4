/** Builds a program with the tool in use, or with a newer one where that does better. */
import type { OpenRequest } from '../../model/program.ts';
import type { Builder } from './builder.ts';
import type { Build, Candidate, CompileError } from './language.ts';
import { remark } from './notes.ts';
import { requireRelease } from './releases.ts';

/** The compiler's own errors come first, since they may be why the function was not found as it is asked for. */
export function orComplaint(
  built: Build | CompileError,
  complaint: string | undefined,
): Build | CompileError {
  return complaint === undefined || 'messages' in built ? built : { messages: complaint };
}

const shortfallsOf = (built: Build | CompileError): number =>
  'messages' in built ? Number.POSITIVE_INFINITY : (built.shortfalls ?? 0);

/** Throws `UsageError` when the tool is missing, or when every one installed is too old. */
export async function buildCandidate(
  builder: Builder,
  candidate: Candidate,
  request: OpenRequest,
): Promise<Build | CompileError> {
  const kind = candidate.tool;
  const usual = await builder.tool(kind);
  const first = await candidate.build(builder, usual, request);
  // No list of features is complete, so any failure is worth the second try.
  const newer = shortfallsOf(first) > 0 ? await builder.newerTool(kind) : undefined;
  const second = newer ? await candidate.build(builder, newer, request) : first;
  if ('messages' in second) {
    if (!('messages' in first)) return first;
    requireRelease(kind, newer ?? usual, second.needs, second.messages);
    // The older tool's complaints would begin with the new feature, and hide the real error.
    return (first.needs ?? 0) > kind.releaseOf(usual) ? second : first;
  }
  if (!newer || shortfallsOf(second) >= shortfallsOf(first)) return first;
  const [old, used] = [usual, newer].map((tool) => kind.releaseName(kind.releaseOf(tool)));
  builder.versions[`newer ${kind.name}`] = newer.version;
  return {
    ...second,
    notes: [...(second.notes ?? []), remark(`Needs more than ${old}, so ${used} was used.`)],
  };
}
