/** What is wrong with a set of tests, what it could do without, and what it misses. */

import type { ReadOptions } from '../../base/files.ts';
import { countEach, sum } from '../../base/lists.ts';
import type { TestFile } from '../../cases/test-files.ts';
import type { Choice, Game } from '../../model/game.ts';
import { chosenTasks } from '../../model/parts.ts';
import { withBoundaries } from '../generate/boundary-cases.ts';
import { NO_TRACER, type Tracer } from '../generate/branches.ts';
import type { Candidate } from '../generate/candidate.ts';
import { examine, knownMistakes } from '../generate/candidate.ts';
import { checkAnswer } from '../generate/choose-tests.ts';
import { type Coverage, coverageOf } from '../generate/coverage.ts';
import { describeTests, type JudgeTest } from '../generate/describe-tests.ts';
import { boundaryKey, isSmall, keysOf, suspectKey } from '../generate/goals.ts';
import { gatherPool } from '../generate/pool.ts';
import { proveCatches, type WrongProgram } from '../generate/wrong-programs.ts';
import { type Inspected, inspectTest, type Problem } from './inspect-test.ts';

export interface AuditRequest<Case> {
  readonly files: readonly TestFile[];
  readonly seed: number;
  /** Those that the tests have, if empty. */
  readonly tasks: readonly string[];
  readonly pins: Choice;
  readonly programs: readonly WrongProgram<Case>[];
  readonly saved?: readonly string[];
  readonly tracer?: Tracer;
  readonly reading?: ReadOptions;
}

export interface Redundant {
  readonly test: string;
  /** An earlier test with the same input. Null for one that only adds nothing. */
  readonly sameAs: string | null;
}

export interface Audit extends Coverage {
  readonly schema: 1;
  readonly game: string;
  readonly seed: number;
  readonly tests: number;
  /** No answer is wrong, and nothing is missed that a fair test could catch. */
  readonly ok: boolean;
  readonly problems: readonly (Problem & { readonly test: string })[];
  /** All of these can go together without a loss. */
  readonly redundant: readonly Redundant[];
  readonly add: readonly JudgeTest[];
  /** Further cases, for the boundaries that neither the tests nor `add` reach. They do not bear on `ok`. */
  readonly addForBoundaries: readonly JudgeTest[];
}

type Named<Case> = Candidate<Case> & { readonly name: string };

/** The longest go first, so that the readable ones stay. The assignment's examples always stay. */
function redundantAmong<Case>(game: Game<Case>, tests: readonly Named<Case>[]): Redundant[] {
  const firsts = new Map(tests.toReversed().map((test) => [test.input, test]));
  const examples = new Set(game.examples.map((input) => game.print(game.parse(input))));
  const times = countEach([...firsts.values()].flatMap(keysOf));
  const idle = new Set<Named<Case>>();
  for (const test of [...firsts.values()].sort((a, b) => b.input.length - a.input.length)) {
    const keys = keysOf(test);
    // A game with no mistakes and no situations gives nothing to measure a test by.
    if (times.size === 0 || examples.has(test.input) || keys.some((key) => times.get(key) === 1)) continue;
    for (const key of keys) times.set(key, Number(times.get(key)) - 1);
    idle.add(test);
  }
  return tests.flatMap((test): Redundant[] => {
    const first = firsts.get(test.input) as Named<Case>;
    if (first !== test) return [{ test: test.name, sameAs: first.name }];
    return idle.has(test) ? [{ test: test.name, sameAs: null }] : [];
  });
}

/** Few cases that catch all that was missed, small ones wherever one will do. */
function casesToAdd<Case>(pool: readonly Candidate<Case>[], { missed }: Coverage): Candidate<Case>[] {
  const wanted = new Set(missed.flatMap((each) => each.tasks.map((task) => suspectKey(task, each))));
  const added: Candidate<Case>[] = [];
  while (wanted.size > 0) {
    const useful = pool
      .map((each) => ({
        each,
        catches: [...each.catches].filter(([name]) => wanted.has(suspectKey(each.task, name))),
      }))
      .filter(({ catches }) => catches.length > 0);
    const [{ each, catches }] = useful.sort(
      (a, b) =>
        Number(isSmall(b.each.input)) - Number(isSmall(a.each.input)) ||
        b.catches.length - a.catches.length ||
        a.each.input.length - b.each.input.length,
    ) as [(typeof useful)[number]];
    for (const [name] of catches) wanted.delete(suspectKey(each.task, name));
    added.push({ ...each, catches: new Map(catches) });
  }
  return added;
}

/** Few cases that reach the boundaries which are still missed with `added`. Each lists only those that it is there for. */
function casesToReach<Case>(
  pool: readonly Candidate<Case>[],
  { boundaries }: Coverage,
  added: readonly Candidate<Case>[],
): Candidate<Case>[] {
  const missed = boundaries.filter(({ status }) => status === 'reachable');
  const wanted = new Set(missed.map(({ task, sentence }) => boundaryKey(task, sentence)));
  for (const key of added.flatMap(keysOf)) wanted.delete(key);
  const gains = (each: Candidate<Case>): string[] =>
    each.boundaries.filter((sentence) => wanted.has(boundaryKey(each.task, sentence)));
  const worth = (each: Candidate<Case>): number =>
    sum(gains(each).map((sentence) => (each.decisive?.includes(sentence) ? 2 : 1)));
  const shortestFirst = pool.toSorted((a, b) => a.input.length - b.input.length);
  const cases: Candidate<Case>[] = [];
  while (wanted.size > 0) {
    const best = shortestFirst.reduce((most, each) => (worth(each) > worth(most) ? each : most));
    const boundaries = gains(best);
    for (const sentence of boundaries) wanted.delete(boundaryKey(best.task, sentence));
    cases.push({ ...best, source: 'boundary', catches: new Map(), boundaries });
  }
  return cases;
}

export async function auditTests<Case>(game: Game<Case>, request: AuditRequest<Case>): Promise<Audit> {
  const { files, seed, pins, programs, saved, tracer = NO_TRACER } = request;
  const inspected: Inspected<Case>[] = [];
  for (const file of files) inspected.push(await inspectTest(game, file, pins, request.reading));
  const usable = inspected.flatMap(({ file, test }) => (test ? [{ ...test, name: file.name }] : []));
  const present = game.tasks.map(({ id }) => id).filter((id) => usable.some(({ task }) => task === id));
  const tasks = chosenTasks(game, request.tasks.length > 0 ? request.tasks : present);

  const mistakes = knownMistakes(game, tasks, pins);
  const examined = await examine(
    game,
    usable.filter(({ task }) => tasks.includes(task)),
    mistakes,
  );
  const caught = new Set(examined.flatMap(keysOf));
  const loose = mistakes.filter(({ name }) => tasks.some((task) => !caught.has(suspectKey(task, name))));
  const pool = await gatherPool({ game, seed, tasks, pins }, { mistakes: loose, programs, saved, tracer });
  const tests = await proveCatches(await tracer(withBoundaries(game, examined)), pool.programs);
  const coverage = coverageOf(
    tests,
    pool,
    [...mistakes, ...pool.programs].map(({ name }) => name),
  );
  const added = casesToAdd(pool.cases, coverage);
  const extreme = casesToReach(pool.cases, coverage, added);
  for (const each of [...added, ...extreme]) checkAnswer(game, each, pins);

  const problems = inspected.flatMap(({ file, problems }) =>
    problems.map((each) => ({ test: file.name, ...each })),
  );
  return {
    schema: 1,
    game: game.name,
    seed,
    tests: files.length,
    ok:
      added.length === 0 &&
      !problems.some(({ kind }) => kind === 'wrong-answer' || kind === 'unreadable-answer'),
    problems,
    redundant: redundantAmong(game, tests),
    ...coverage,
    add: describeTests(game, added).map((test) => ({ ...test, name: `add-${test.name}` })),
    addForBoundaries: describeTests(game, extreme).map((test) => ({ ...test, name: `reach-${test.name}` })),
  };
}
