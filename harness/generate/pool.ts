/** The cases to choose tests from: the examples, draws from the families, and a shrunk witness per suspect. */
import { buildSuite } from '../cases/suite.ts';
import { type Candidate, examine, isFair, type Suspect, type SuspectName, type Trial } from './trial.ts';
import { hunt, type Search, shrinkTrial } from './witness.ts';

export interface Origin {
  /** `example`, `saved`, `witness`, or the id of a family. */
  readonly source: string;
  /** The rule that it was built or shrunk for. */
  readonly rule: string | null;
  /** Which of its family's arbitraries drew it. */
  readonly variant?: number;
}

export type Pooled<Case> = Candidate<Case> & Origin;

export interface Pool<Case> {
  readonly cases: readonly Pooled<Case>[];
  readonly openPoints: ReadonlyMap<Suspect<Case>, readonly string[]>;
}

export interface Missed extends SuspectName {
  /** `no-room`: more tests would catch it. `unfair`: only cases on `openPoints` do. `unseen`: no case found does. */
  readonly why: 'no-room' | 'unfair' | 'unseen';
  /** The tasks in which a fair case would catch it and no test does. */
  readonly tasks: readonly string[];
  readonly openPoints: readonly string[];
}

export interface PoolRequest<Case> {
  readonly size: number;
  readonly suspects: readonly Suspect<Case>[];
  readonly saved?: readonly string[];
}

/** Of the shortest cases that catch a suspect, so many are shrunk: each may end at another minimum. */
const STARTS = { mistake: 2, program: 1 } as const;

async function shrunkWitnesses<Case>(
  search: Search<Case>,
  drawn: readonly Pooled<Case>[],
  suspect: Suspect<Case>,
): Promise<(Trial<Case> & Origin)[]> {
  const caught = drawn
    .filter(({ catches }) => catches.has(suspect))
    .sort((a, b) => a.input.length - b.input.length);
  const starts = search.tasks.flatMap((task) =>
    caught.filter((each) => each.task === task).slice(0, STARTS[suspect.name.kind]),
  );
  const witnesses = [];
  for (const start of starts) {
    const rule = suspect.name.rule ?? start.catches.get(suspect)?.rule ?? start.rule;
    witnesses.push({ ...(await shrinkTrial(search, start, [suspect])), source: 'witness', rule });
  }
  return witnesses;
}

export async function gatherPool<Case>(
  search: Search<Case>,
  request: PoolRequest<Case>,
): Promise<Pool<Case>> {
  const { game, seed, tasks, pins } = search;
  const { size, suspects, saved } = request;
  const suite = (await buildSuite(game, { seed, count: size, tasks, pins, saved }))
    .map(({ draw, ...rest }) => ({ ...rest, subject: game.parse(rest.input), variant: draw?.variant }))
    .filter(({ subject }) => isFair(game, subject, pins));
  const drawn = await examine(game, suite, suspects);

  const found = (
    await Promise.all(suspects.map((suspect) => shrunkWitnesses(search, drawn, suspect)))
  ).flat();
  const free = suspects.filter(
    (suspect) => suspect.name.kind === 'mistake' && !drawn.some(({ catches }) => catches.has(suspect)),
  );
  const { witnesses, openPoints } = await hunt(search, free);
  for (const [{ name }, trial] of witnesses) found.push({ ...trial, source: 'witness', rule: name.rule });

  const examples = drawn.filter(({ source }) => source === 'example');
  const all = [...examples, ...(await examine(game, found, suspects)), ...drawn];
  const byInput = new Map<string, Pooled<Case>>();
  for (const each of all) {
    const first = byInput.get(each.input) ?? each;
    // A slow program is not run on every case, so two sightings of one case may know different things.
    byInput.set(each.input, { ...first, catches: new Map([...first.catches, ...each.catches]) });
  }
  return { cases: [...byInput.values()], openPoints };
}

/** The suspects that `tests` let through, in some task, and why. */
export function missedBy<Case>(
  tests: readonly Candidate<Case>[],
  pool: Pool<Case>,
  suspects: readonly Suspect<Case>[],
): Missed[] {
  return suspects.flatMap((suspect): Missed[] => {
    const caughtIn = (cases: readonly Candidate<Case>[]): Set<string> =>
      new Set(cases.filter(({ catches }) => catches.has(suspect)).map(({ task }) => task));
    const caught = caughtIn(tests);
    const tasks = [...caughtIn(pool.cases)].filter((task) => !caught.has(task));
    if (tasks.length > 0) return [{ ...suspect.name, why: 'no-room', tasks, openPoints: [] }];
    const openPoints = pool.openPoints.get(suspect) ?? [];
    return caught.size > 0
      ? []
      : [{ ...suspect.name, why: openPoints.length > 0 ? 'unfair' : 'unseen', tasks, openPoints }];
  });
}
