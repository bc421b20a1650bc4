/** Mutants of the solution as wrong programs. They stand in for known mistakes. */
import { UsageError } from '../../base/errors.ts';
import { limitsOf } from '../../model/settings.ts';
import { grammarOf } from '../../programs/languages/list.ts';
import { findCandidates } from '../../programs/submission/candidates.ts';
import { listSubmission, readSource } from '../../programs/submission/files.ts';
import type { Edit } from '../../source/edit.ts';
import { editsOf } from '../../source/edits.ts';
import { liesAside, type Source } from '../../source/source.ts';
import { Mutator } from './mutator.ts';
import { spread } from './spread.ts';
import type { ProgramsRequest, WrongProgram } from './wrong-programs.ts';

export interface MutantsRequest<Case> extends ProgramsRequest<Case> {
  readonly count: number;
  readonly seed: number;
  readonly jobs: number;
}

/** Edits tried for each mutant that is wanted, since some do not compile. */
const TRIES = 4;

/** Those of the sources in the language of the program's entry, but for tests and backups. */
async function editsIn(sources: readonly Source[], entry: string): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const source of sources) {
    const grammar = grammarOf(source.name);
    const isOwn =
      source.name === entry || (!liesAside(source.name) && grammar?.literals === grammarOf(entry)?.literals);
    if (grammar && isOwn) edits.push(...(await editsOf(source, grammar)));
  }
  return edits;
}

/** At most `count`, each of which compiles. */
export async function mutantsOf<Case>(request: MutantsRequest<Case>): Promise<WrongProgram<Case>[]> {
  const { game, settings, count, seed } = request;
  const { solutionPath: path, contract } = game;
  if (path === undefined)
    throw new UsageError(`--mutants needs a solution that is a program, which ${game.name} lacks`);
  const files = await listSubmission(path, false);
  const found = await findCandidates(files, { path, contract, limits: limitsOf(settings) });
  const sources = await Promise.all(files.map(readSource));
  const entry = 'candidates' in found ? found.candidates[0]?.entry.name : undefined;
  const order = spread(await editsIn(sources, entry ?? ''), seed);
  const mutator = new Mutator(request, sources, request.jobs);
  await mutator.settleFlags();
  const kept: Edit[] = [];
  for (let tried = 0; kept.length < count && tried < TRIES * count; ) {
    const wave = Array.from(
      { length: count - kept.length },
      () => order.next().value as Edit | undefined,
    ).filter((edit) => edit !== undefined);
    const compiles = await Promise.all(wave.map((edit) => mutator.compiles(edit)));
    kept.push(...wave.filter((_, at) => compiles[at]));
    tried += wave.length || Infinity;
  }
  return kept
    .sort((a, b) => (a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1))
    .map((edit, at) => mutator.mutant(edit, at + 1));
}
