/** The cases to choose tests from: the examples, draws from the families, cases at the boundaries, and a shrunk witness per suspect. */
import { buildSuite, isGenerated } from '../../cases/suite.ts';
import type { TestCase } from '../../model/case.ts';
import type { Boundary, Game } from '../../model/game.ts';
import { boundaryCases, withBoundaries } from './boundary-cases.ts';
import type { Tracer } from './branches.ts';
import type { Candidate } from './candidate.ts';
import { examine, isFair, type Suspect, type SuspectName, unexamined } from './candidate.ts';
import { isSmall, keysOf, pickBest, suspectKey } from './goals.ts';
import { hunt, type Search, shrunkWitness } from './witness.ts';
import { type OpenProgram, openEach, type WrongProgram, withFailures } from './wrong-programs.ts';

export interface Pool<Case> {
  readonly cases: readonly Candidate<Case>[];
  /** Those of the chosen tasks. */
  readonly boundaries: readonly Boundary[];
  /** Those that could be run. */
  readonly programs: readonly WrongProgram<Case>[];
  /** For mistakes that no fair case catches, the open points of a case that would. */
  readonly openPoints: ReadonlyMap<SuspectName, readonly string[]>;
}

export interface PoolRequest<Case> {
  readonly size?: number;
  readonly mistakes: readonly Suspect<Case>[];
  readonly programs: readonly WrongProgram<Case>[];
  readonly saved?: readonly string[];
  readonly tracer?: Tracer;
}

const POOL_SIZE = 2000;
const LIGHT_CASES = 1000;
const RICHEST_CASES = 50;
/** A program that starts slowly gets the examples, the witnesses, and so many drawn cases. */
const SLOW_DRAWS = 200;
const FIRST_DRAWS = 40;
const LONG_INPUT = 1000;
/** Of the drawn cases, only so many are traced. */
const TRACED_DRAWS = 500;

function distinct<Each extends { readonly input: string }>(cases: readonly Each[]): Each[] {
  const seen = new Set<string>();
  return cases.filter(({ input }) => seen.size < seen.add(input).size);
}

/**
 * Trying every mistake on a dense case takes a hundred times as long as on a small one. So the densest cases
 * meet only the mistakes that nothing lighter catches, unless they are worth having for their situations.
 */
async function examineLikely<Case>(
  game: Game<Case>,
  suite: readonly Candidate<Case>[],
  mistakes: readonly Suspect<Case>[],
): Promise<Candidate<Case>[]> {
  const drawn = await examine(game, suite, []);
  const density = ({ input, expected }: Candidate<Case>): number => input.length * expected.length;
  const light = drawn.toSorted((a, b) => density(a) - density(b)).slice(0, LIGHT_CASES);
  const likely = new Set([
    ...light,
    ...pickBest(drawn, RICHEST_CASES),
    ...drawn.filter(({ source }) => source === 'saved'),
  ]);
  const examined = await examine(game, [...likely], mistakes);
  // A large case is hard to shrink, so a small one meets every mistake that no small one has caught.
  for (const small of [true, false]) {
    const caught = new Set(examined.filter(({ input }) => !small || isSmall(input)).flatMap(keysOf));
    for (const { id } of game.tasks) {
      const rest = drawn.filter(
        (each) => each.task === id && !likely.has(each) && isSmall(each.input) === small,
      );
      const free = mistakes.filter(({ name }) => !caught.has(suspectKey(id, name)));
      examined.push(...(await examine(game, rest, free)));
    }
  }
  const byInput = new Map(examined.map((each) => [each.input, each]));
  return drawn.map(({ input }) => byInput.get(input) as Candidate<Case>);
}

function shortestCatching<Case>(
  cases: readonly Candidate<Case>[],
  name: SuspectName,
  task: string,
): Candidate<Case>[] {
  return cases
    .filter((each) => each.task === task && each.catches.has(name))
    .sort((a, b) => a.input.length - b.input.length);
}

async function shrunkWitnesses<Case>(
  search: Search<Case>,
  drawn: readonly Candidate<Case>[],
  mistake: Suspect<Case>,
): Promise<Candidate<Case>[]> {
  const starts = search.tasks.flatMap((task) => shortestCatching(drawn, mistake.name, task).slice(0, 1));
  return Promise.all(starts.map((start) => shrunkWitness(search, start, mistake)));
}

/** A small case that catches a program, for each task where only large ones do. */
async function programWitnesses<Case>(
  search: Search<Case>,
  marked: readonly Candidate<Case>[],
  running: OpenProgram<Case>,
  mistakes: readonly Suspect<Case>[],
): Promise<Candidate<Case>[]> {
  const { name } = running;
  const witnesses: Candidate<Case>[] = [];
  for (const task of search.tasks) {
    const [start] = shortestCatching(marked, name, task);
    // A case that gets no answer is left whole: if the program hangs, each step would cost a time limit.
    if (!start || isSmall(start.input) || start.catches.get(name)?.status !== 'answered') continue;
    const small = await shrunkWitness(search, start, running);
    const [run] = await running.confirmed([small]);
    if (!run) continue;
    const judgement = run.judgements.get(search.pins);
    const witness = await examine(
      search.game,
      [{ ...small, rule: judgement?.right === false ? judgement.rule : start.rule }],
      mistakes,
    );
    witnesses.unshift(...withFailures(witness, name, [run]));
  }
  return witnesses;
}

/** Marks the cases that catch a program, and adds its witnesses. */
async function withProgram<Case>(
  search: Search<Case>,
  pool: readonly Candidate<Case>[],
  running: OpenProgram<Case>,
  mistakes: readonly Suspect<Case>[],
): Promise<Candidate<Case>[]> {
  const head = pool.slice(0, pool.findLastIndex(({ source }) => source === 'witness') + 1 + SLOW_DRAWS);
  const failures = await running.confirmed(head);
  if (running.isFast() && failures.length === head.length)
    failures.push(...(await running.confirmed(pool.slice(head.length))));
  const marked = withFailures(pool, running.name, failures);
  return distinct(
    [...(await programWitnesses(search, marked, running, mistakes)), ...marked].sort(examplesFirst),
  );
}

/** Most mutants fail at once, so each meets further cases only until one of each task has caught it. */
async function withMutants<Case>(
  search: Search<Case>,
  pool: readonly Candidate<Case>[],
  mutants: readonly WrongProgram<Case>[],
  mistakes: readonly Suspect<Case>[],
): Promise<Candidate<Case>[]> {
  const bulk = ({ input }: Candidate<Case>): number => Math.max(LONG_INPUT, input.length);
  const ordered = pool.toSorted((a, b) => bulk(a) - bulk(b));
  const found = await openEach(mutants, async (running) => {
    const marked: Candidate<Case>[] = [];
    const isCaught = (task: string): boolean => shortestCatching(marked, running.name, task).length > 0;
    const tried = running.isFast() ? ordered : ordered.slice(0, SLOW_DRAWS);
    for (let at = 0; at < tried.length && !search.tasks.every(isCaught); at = 4 * at + FIRST_DRAWS) {
      const some = tried.slice(at, 4 * at + FIRST_DRAWS);
      marked.push(...withFailures(some, running.name, await running.confirmed(some)));
    }
    return [...(await programWitnesses(search, marked, running, mistakes)), ...marked];
  });
  const byInput = new Map(pool.map((each) => [each.input, each]));
  for (const each of found.flatMap((some) => some ?? [])) {
    const known = byInput.get(each.input) ?? each;
    byInput.set(each.input, { ...known, catches: new Map([...known.catches, ...each.catches]) });
  }
  return [...byInput.values()];
}

async function withBranches<Case>(
  pool: readonly Candidate<Case>[],
  tracer?: Tracer,
): Promise<Candidate<Case>[]> {
  const draws = pool
    .filter((each) => isGenerated(each) && each.input.length <= LONG_INPUT)
    .slice(0, TRACED_DRAWS);
  const traced = (await tracer?.([...pool.filter((each) => !isGenerated(each)), ...draws])) ?? [];
  const byInput = new Map(traced.map((each) => [each.input, each]));
  return pool.map((each) => byInput.get(each.input) ?? each);
}

function examplesFirst(first: TestCase, second: TestCase): number {
  return Number(second.source === 'example') - Number(first.source === 'example');
}

export async function gatherPool<Case>(
  search: Search<Case>,
  request: PoolRequest<Case>,
): Promise<Pool<Case>> {
  const { game, seed, tasks, pins } = search;
  const { mistakes, saved } = request;
  const count = Math.max(POOL_SIZE, request.size ?? 0);
  const suite = (await buildSuite(game, { seed, count, tasks, pins, saved }))
    .map((test) => unexamined(test, game.parse(test.input)))
    .filter(({ instance }) => isFair(game, instance, pins));
  const drawn = await examineLikely(game, distinct([...suite, ...(await boundaryCases(search))]), mistakes);

  const found = (
    await Promise.all(mistakes.map((mistake) => shrunkWitnesses(search, drawn, mistake)))
  ).flat();
  const free = mistakes.filter(({ name }) => !drawn.some(({ catches }) => catches.has(name)));
  const { witnesses, openPoints } = await hunt(search, free);
  found.push(...witnesses.values());
  const small = await examine(game, distinct(found), mistakes);
  let cases: Candidate<Case>[] = distinct([...small, ...drawn].sort(examplesFirst));

  const programs: WrongProgram<Case>[] = [];
  const mutants = request.programs.filter(({ name }) => name.kind === 'mutant');
  for (const program of request.programs.filter((each) => !mutants.includes(each))) {
    const marked = await program.open((running) => withProgram(search, cases, running, mistakes));
    if (marked) programs.push(program);
    cases = marked ?? cases;
  }
  cases = await withMutants(search, cases, mutants, mistakes);
  return {
    cases: await withBranches(withBoundaries(game, cases), request.tracer),
    boundaries: game.boundaries?.all().filter(({ task }) => tasks.includes(task)) ?? [],
    programs: [...programs, ...mutants],
    openPoints,
  };
}
