import type { Boundary } from '../../model/game.ts';
import type { Candidate, SuspectName } from './candidate.ts';
import { boundaryKey, situationKey } from './goals.ts';
import type { Pool } from './pool.ts';

export interface Missed extends SuspectName {
  /** `catchable`: another test would catch it. `unfair`: only cases on `openPoints` do. `unseen`: no case tried does. */
  readonly why: 'catchable' | 'unfair' | 'unseen';
  /** The tasks in which a fair case would catch it and no test does. */
  readonly tasks: readonly string[];
  readonly openPoints: readonly string[];
}

export interface BoundaryResult extends Boundary {
  /** `reachable`: no test reaches it, and another would. `unseen`: no fair case tried does. */
  readonly status: 'reached' | 'reachable' | 'unseen';
}

/** How many the tests have, of those that any case tried does. */
interface Share {
  readonly covered: number;
  readonly seen: number;
}

export interface Coverage {
  readonly suspects: readonly SuspectName[];
  readonly missed: readonly Missed[];
  /** Caught only by a judge that minds spaces and line breaks. */
  readonly bySpacingOnly: readonly string[];
  readonly situations: Share;
  /** Of a right program: its blocks of code, and the ways in which its comparisons come out. */
  readonly branches: Share;
  readonly boundaries: readonly BoundaryResult[];
}

function shareOf<Case>(
  tests: readonly Candidate<Case>[],
  pool: Pool<Case>,
  keysOf: (each: Candidate<Case>) => readonly string[],
): Share {
  const count = (cases: readonly Candidate<Case>[]): number => new Set(cases.flatMap(keysOf)).size;
  return { covered: count(tests), seen: count([...tests, ...pool.cases]) };
}

function boundaryResults<Case>(tests: readonly Candidate<Case>[], pool: Pool<Case>): BoundaryResult[] {
  const [reached, reachable] = [tests, pool.cases].map(
    (cases) =>
      new Set(cases.flatMap(({ task, boundaries }) => boundaries.map((each) => boundaryKey(task, each)))),
  );
  return pool.boundaries.map((each) => {
    const key = boundaryKey(each.task, each.sentence);
    return { ...each, status: reached?.has(key) ? 'reached' : reachable?.has(key) ? 'reachable' : 'unseen' };
  });
}

function differsOnlyInSpacing<Case>({ expected, catches }: Candidate<Case>, suspect: SuspectName): boolean {
  const words = (text: string): string => text.trim().split(/\s+/).join(' ');
  const outcome = catches.get(suspect);
  return outcome?.status === 'answered' && words(outcome.output) === words(expected);
}

export function coverageOf<Case>(
  tests: readonly Candidate<Case>[],
  pool: Pool<Case>,
  suspects: readonly SuspectName[],
): Coverage {
  const missed: Missed[] = [];
  const bySpacingOnly: string[] = [];
  for (const suspect of suspects) {
    const catching = tests.filter(({ catches }) => catches.has(suspect));
    const possible = new Set(
      pool.cases.filter(({ catches }) => catches.has(suspect)).map(({ task }) => task),
    );
    const tasks = [...possible].filter((task) => !catching.some((test) => test.task === task));
    const openPoints = pool.openPoints.get(suspect) ?? [];
    const hopeless = openPoints.length > 0 ? 'unfair' : 'unseen';
    if (tasks.length > 0 || catching.length === 0) {
      missed.push({ ...suspect, why: tasks.length > 0 ? 'catchable' : hopeless, tasks, openPoints });
    } else if (catching.every((test) => differsOnlyInSpacing(test, suspect))) bySpacingOnly.push(suspect.id);
  }
  return {
    suspects,
    missed,
    bySpacingOnly,
    situations: shareOf(tests, pool, ({ task, situations }) =>
      situations.map((each) => situationKey(task, each)),
    ),
    branches: shareOf(tests, pool, ({ branches = [] }) => branches),
    boundaries: boundaryResults(tests, pool),
  };
}
