/** Mutants of the solution as wrong programs. They stand in for known mistakes. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { UsageError } from '../../base/errors.ts';
import { withScratch } from '../../base/scratch.ts';
import type { BuildOptions, Limits, Program } from '../../model/program.ts';
import type { Run } from '../../model/run.ts';
import { limitsOf } from '../../model/settings.ts';
import { grammarOf } from '../../programs/languages/list.ts';
import { findCandidates } from '../../programs/submission/candidates.ts';
import { listSubmission, readSource } from '../../programs/submission/files.ts';
import { type Edit, editsOf, withEdit } from '../../source/edits.ts';
import { liesAside, type Source } from '../../source/source.ts';
import type { Candidate, SuspectName } from './candidate.ts';
import { mutantName } from './mutant-name.ts';
import { spread } from './spread.ts';
import { asSuspect, type OpenProgram, type ProgramsRequest, type WrongProgram } from './wrong-programs.ts';

export interface MutantsRequest<Case> extends ProgramsRequest<Case> {
  readonly count: number;
  readonly seed: number;
  readonly jobs: number;
}

/** Many mutants hang, so they get little time. That counts only on a case where the solution needs far less. */
const SECONDS = { mutant: 0.3, solution: 0.06 };
/** Edits tried for each mutant that is wanted, since some do not compile. */
const TRIES = 4;
/** Cases run before it is seen whether the mutant floods its output or its memory, which is slow. */
const FIRST_CASES = 4;
const ZEROED = '-ftrivial-auto-var-init=zero';

class Mutator<Case> {
  private readonly inTurn;
  private readonly limits: Limits;
  private flags: BuildOptions['flags'];
  /** Both by input. */
  private readonly fair = new Map<string, Promise<boolean>>();
  private readonly unfair = new Set<string>();

  constructor(
    private readonly request: MutantsRequest<Case>,
    private readonly sources: readonly Source[],
  ) {
    this.inTurn = pLimit(request.jobs);
    this.limits = limitsOf(request.settings);
  }

  /** Undefined when it does not compile. */
  private withProgram<Result>(
    edit: Edit | undefined,
    use: (program: Program) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { runner, game, settings } = this.request;
    const seconds = Math.min(this.limits.seconds, edit ? SECONDS.mutant : SECONDS.solution);
    return withScratch(async (path) => {
      for (const { name, text } of this.sources) {
        await mkdir(dirname(join(path, name)), { recursive: true });
        await writeFile(join(path, name), edit?.file === name ? withEdit(text, edit) : text);
      }
      const opened = await runner.open({
        path,
        contract: game.contract,
        limits: { ...this.limits, seconds },
        cold: settings.cold,
        build: { flags: this.flags },
      });
      return opened.status === 'ready'
        ? use(opened.program).finally(() => opened.program.close())
        : undefined;
    });
  }

  /** A variable that a mutant leaves unset then holds the same in every run, where the compiler can see to that. */
  async settleFlags(): Promise<void> {
    const own = this.request.settings.compilerFlags;
    this.flags = { ...own, c: [...(own?.c ?? []), ZEROED], 'c++': [...(own?.['c++'] ?? []), ZEROED] };
    if (!(await this.compiles(undefined).catch(() => false))) this.flags = own;
  }

  async compiles(edit: Edit | undefined): Promise<boolean> {
    return (await this.inTurn(() => this.withProgram(edit, async () => true))) ?? false;
  }

  /** Whether the solution itself passes this case, in a part of a mutant's time. */
  private isFair(test: Candidate<Case>, name: SuspectName): Promise<boolean> {
    const passes = async (program: Program): Promise<boolean> => {
      const { failures } = asSuspect(this.request, name, program);
      // The first try may pay for the start, or for a busy machine.
      for (let tries = 0; tries < 3; tries++) if (!(await failures([test]))[0]) return true;
      return false;
    };
    const known = this.fair.get(test.input) ?? this.withProgram(undefined, passes).then(Boolean);
    this.fair.set(test.input, known);
    return known;
  }

  /** Passes over the cases that the solution itself is slow on or fails, and stops once the mutant has run into a limit. */
  private async failures(
    running: OpenProgram<Case>,
    cases: readonly Candidate<Case>[],
  ): Promise<(Run<Case> | undefined)[]> {
    const runs = new Map<Candidate<Case>, Run<Case> | undefined>();
    for (let left = cases, isOver = false, isCaught = false; !isOver; ) {
      left = left.filter((each) => !runs.has(each) && !this.unfair.has(each.input));
      const some = runs.size === 0 ? left.slice(0, FIRST_CASES) : left;
      isOver = some.length === 0;
      for (const [at, run] of (await running.failures(some)).entries()) {
        const test = some[at] as Candidate<Case>;
        // A recorded answer may be one that the solution does not give.
        const isDoubtful: boolean | undefined =
          run &&
          (run.outcome.status === 'time-limit' || (!isCaught && this.request.game.tests?.has(test.input)));
        const isUnfair: boolean | undefined = isDoubtful && !(await this.isFair(test, running.name));
        isCaught ||= run !== undefined && !isUnfair;
        if (isUnfair) this.unfair.add(test.input);
        else isOver ||= run?.outcome.status.endsWith('-limit') ?? false;
        runs.set(test, isUnfair ? undefined : run);
      }
    }
    return cases.map((each) => runs.get(each));
  }

  /** A failure counts if a new process repeats the first. A mutant may well read memory that it never wrote. */
  private async confirmed(
    running: OpenProgram<Case>,
    cases: readonly Candidate<Case>[],
  ): Promise<(Run<Case> | undefined)[]> {
    const runs = await this.failures(running, cases);
    for (const [at, run] of runs.entries()) {
      if (!run) continue;
      if (run.outcome.status === 'time-limit' || (await running.confirmed(cases.slice(at, at + 1)))[0]) break;
      runs[at] = undefined;
    }
    return runs;
  }

  mutant(edit: Edit, number: number): WrongProgram<Case> {
    const name = mutantName(edit, number, this.sources.find(({ name }) => name === edit.file) as Source);
    return {
      name,
      open: (use) =>
        this.inTurn(() =>
          this.withProgram(edit, (program) => {
            const running = asSuspect(this.request, name, program);
            const failures = (cases: readonly Candidate<Case>[]) => this.failures(running, cases);
            return use({ ...running, failures, confirmed: (cases) => this.confirmed(running, cases) });
          }),
        ),
    };
  }
}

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
  const mutator = new Mutator(request, sources);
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
