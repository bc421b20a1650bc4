/** The sanitized builds of one program, and what they make of a case. */
import { UsageError } from '../../base/errors.ts';
import { otherBuild } from '../../model/other-build.ts';
import type { BuildKind, Hazard, Outcome, Program, UnsetRead } from '../../model/program.ts';
import type { Place } from '../../model/trace.ts';

/** The answer hangs on memory that was never set. */
export interface Unset {
  /** The compiler's guesses. */
  readonly reads: readonly UnsetRead[];
  /** Where the garbage did harm, if a sanitizer saw it. */
  readonly place: Place | undefined;
}

export type Cause = Hazard | Unset;

export const samePlace = (first?: Place, second?: Place): boolean =>
  first?.file === second?.file && first?.line === second?.line;

const hasEnded = ({ status }: Outcome): boolean => status === 'answered' || status === 'runtime-error';

function behaveAlike(first: Outcome, second: Outcome): boolean {
  const [one, other] = [first.hazard, second.hazard];
  if (one || other) return one?.what === other?.what && samePlace(one?.place, other?.place);
  return first.status === second.status && (!hasEnded(first) || first.output === second.output);
}

/** A build that cannot be made or started is the machine's fault, and says nothing of the program. */
function orNothing(error: unknown): undefined {
  if (error instanceof UsageError) return undefined;
  throw error;
}

export class Sanitizers {
  private readonly builds = new Map<BuildKind, Promise<Program | undefined>>();
  private reads: Promise<readonly UnsetRead[] | undefined> | undefined;

  /** Compiling takes seconds, so it starts at once, beside the search. */
  constructor(readonly program: Program) {
    this.build('sanitized').catch(() => undefined);
  }

  async exist(): Promise<boolean> {
    return (await this.build('sanitized')) !== undefined;
  }

  /** Fewer outcomes than inputs after a time-out, and none without the build. */
  async run(inputs: readonly string[], kind: BuildKind = 'sanitized'): Promise<Outcome[]> {
    return (await (await this.build(kind))?.search.answer(inputs).catch(orNothing)) ?? [];
  }

  /**
   * `filled` is the sanitized build's outcome, and `plain` the plain build's. Where a build that differs from the first
   * only in what it fills fresh memory with behaves otherwise, the program reads memory that it never set.
   */
  async causeOf(input: string, filled: Outcome, plain: Outcome): Promise<Cause | undefined> {
    // The sanitizers' own needs may have run it into a limit.
    if (!hasEnded(filled) && filled.status !== plain.status) return undefined;
    if (!(await this.hangsOnFill(input, filled))) return filled.hazard;
    this.reads ??= this.build('sanitized')
      .then((program) => program?.unsetReads?.())
      .catch(orNothing);
    const [reads = [], place] = [await this.reads, filled.hazard?.place];
    const there = reads.filter((read) => samePlace(read.place, place));
    return { reads: there.length > 0 ? there : reads, place };
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.builds.values()].map(async (build) => (await build)?.close()));
  }

  /** It misses a read that changes no answer. Each is asked twice, in turn, since a program may also vary by the clock or by chance. */
  private async hangsOnFill(input: string, filled: Outcome): Promise<boolean> {
    const [zeroed] = await this.run([input], 'zeroed');
    if (!zeroed || !hasEnded(zeroed) || behaveAlike(filled, zeroed)) return false;
    for (const [kind, first] of [
      ['sanitized', filled],
      ['zeroed', zeroed],
      ['zeroed', zeroed],
      ['sanitized', filled],
    ] as const) {
      const [again] = await this.run([input], kind);
      if (!again || !behaveAlike(first, again)) return false;
    }
    return true;
  }

  private build(kind: BuildKind): Promise<Program | undefined> {
    const build = this.builds.get(kind) ?? otherBuild(this.program, kind);
    this.builds.set(kind, build);
    return build;
  }
}
