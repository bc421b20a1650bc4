import type { Candidate, SuspectName } from './candidate.ts';
import { situationKey } from './goals.ts';
import type { Pool } from './pool.ts';

export interface Missed extends SuspectName {
  /** `catchable`: another test would catch it. `unfair`: only cases on `openPoints` do. `unseen`: no case tried does. */
  readonly why: 'catchable' | 'unfair' | 'unseen';
  /** The tasks in which a fair case would catch it and no test does. */
  readonly tasks: readonly string[];
  readonly openPoints: readonly string[];
}

export interface Coverage {
  readonly suspects: readonly SuspectName[];
  readonly missed: readonly Missed[];
  /** Caught only by a judge that minds spaces and line breaks. */
  readonly bySpacingOnly: readonly string[];
  /** How many the tests show, of those that any case tried does. */
  readonly situations: { readonly covered: number; readonly seen: number };
}

function situationCount<Case>(cases: readonly Candidate<Case>[]): number {
  return new Set(cases.flatMap(({ task, situations }) => situations.map((each) => situationKey(task, each))))
    .size;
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
  const situations = { covered: situationCount(tests), seen: situationCount([...tests, ...pool.cases]) };
  return { suspects, missed, bySpacingOnly, situations };
}
