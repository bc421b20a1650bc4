/** Which branches of a right program each case takes. They stand in for the faults that nobody has listed. */
import { packagePath } from '../../base/package.ts';
import { limitsOf } from '../../model/settings.ts';
import { ORDER, type Trace } from '../../model/trace.ts';
import type { Candidate } from './candidate.ts';
import type { ProgramsRequest } from './wrong-programs.ts';

/** Gives the same cases, with their `branches` where those could be traced. */
export type Tracer = <Each extends Candidate<unknown>>(cases: readonly Each[]) => Promise<readonly Each[]>;

export const NO_TRACER: Tracer = async (cases) => cases;

/** Each block that ran, and each way in which the two sides of a comparison stood. */
function branchesIn({ hits, numbers }: Trace): string[] {
  return [
    ...[...hits].flatMap((site, at) => (at % 2 === 0 ? `block ${site}` : [])),
    ...numbers.flatMap(({ site, orders }) =>
      Object.entries(ORDER).flatMap(([name, bit]) => (orders & bit ? `${name} ${site}` : [])),
    ),
  ];
}

/** The tracer does nothing where the game has no such program, or that has no traced build. */
export async function withTracer<Result>(
  { game, settings, runner }: ProgramsRequest<unknown>,
  use: (tracer: Tracer) => Promise<Result>,
): Promise<Result> {
  const path = game.solutionPath ?? game.samplePath;
  if (path === undefined) return use(NO_TRACER);
  const opened = await runner.open({
    path: packagePath(path),
    contract: game.contract,
    limits: limitsOf(settings),
    build: { kind: 'traced', flags: game.solutionPath ? settings.compilerFlags : undefined },
  });
  if (opened.status !== 'ready') return use(NO_TRACER);
  const { program } = opened;
  const tracer: Tracer = async (cases) => {
    const traces: (Trace | undefined)[] = [];
    // A batch ends at its first time-out.
    while (traces.length < cases.length) {
      const outcomes = await program.search.answer(cases.slice(traces.length).map(({ input }) => input));
      traces.push(...outcomes.map(({ trace }) => trace));
    }
    return cases.map((each, at) => ({ ...each, branches: traces[at] ? branchesIn(traces[at]) : [] }));
  };
  return use(program.built === 'traced' ? tracer : NO_TRACER).finally(() => program.close());
}
