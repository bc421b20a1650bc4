/** The cases to choose tests from: the examples, draws from the families, and a shrunk witness per suspect. */
import { buildSuite } from '../../cases/suite.ts';
import type { Game } from '../../model/game.ts';
import { isSmall, keysOf, pickBest, suspectKey } from './goals.ts';
import { type Examined, examine, isFair, type Suspect, type SuspectName, type Trial } from './trial.ts';
import { hunt, type Search, shrinkTrial } from './witness.ts';
import { confirmedBreaches, type RunningProgram, type WrongProgram, withBreaches } from './wrong-programs.ts';

interface Origin {
  /** `example`, `saved`, `witness`, or the id of a family. */
  readonly source: string;
  /** The rule that it was built or shrunk for. */
  readonly rule: string | null;
  /** Which of its family's arbitraries drew it. */
  readonly variant?: number;
}

export type Pooled<Case> = Examined<Case> & Origin;

export interface Pool<Case> {
  readonly cases: readonly Pooled<Case>[];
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
}

const POOL_SIZE = 2000;
const LIGHT_CASES = 1000;
const RICHEST_CASES = 50;
/** A program that starts slowly gets the examples, the witnesses, and so many drawn cases. */
const SLOW_DRAWS = 200;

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
  suite: readonly (Trial<Case> & Origin)[],
  mistakes: readonly Suspect<Case>[],
): Promise<Pooled<Case>[]> {
  const drawn = await examine(game, suite, []);
  const density = ({ input, expected }: Trial<Case>): number => input.length * expected.length;
  const light = drawn.toSorted((a, b) => density(a) - density(b)).slice(0, LIGHT_CASES);
  const likely = new Set([
    ...light,
    ...pickBest(drawn, RICHEST_CASES),
    ...drawn.filter(({ source }) => source === 'saved'),
  ]);
  const examined = await examine(game, [...likely], mistakes);
  const caught = new Set(examined.flatMap(keysOf));
  for (const { id } of game.tasks) {
    const rest = drawn.filter((each) => each.task === id && !likely.has(each));
    const free = mistakes.filter(({ name }) => !caught.has(suspectKey(id, name)));
    examined.push(...(await examine(game, rest, free)));
  }
  const byInput = new Map(examined.map((each) => [each.input, each]));
  return drawn.map(({ input }) => byInput.get(input) as Pooled<Case>);
}

function shortestCatching<Case>(
  cases: readonly Pooled<Case>[],
  name: SuspectName,
  task: string,
): Pooled<Case>[] {
  return cases
    .filter((each) => each.task === task && each.catches.has(name))
    .sort((a, b) => a.input.length - b.input.length);
}

async function shrunkWitnesses<Case>(
  search: Search<Case>,
  drawn: readonly Pooled<Case>[],
  mistake: Suspect<Case>,
): Promise<(Trial<Case> & Origin)[]> {
  const starts = search.tasks.flatMap((task) => shortestCatching(drawn, mistake.name, task).slice(0, 1));
  const witnesses = await Promise.all(starts.map((start) => shrinkTrial(search, start, mistake)));
  return witnesses.map((trial) => ({ ...trial, source: 'witness', rule: mistake.name.rule }));
}

/** Marks the cases that catch a program, and adds a small one where only large ones do. */
async function withProgram<Case>(
  search: Search<Case>,
  pool: readonly Pooled<Case>[],
  running: RunningProgram<Case>,
  mistakes: readonly Suspect<Case>[],
): Promise<Pooled<Case>[]> {
  const { name } = running;
  const head = pool.slice(0, pool.findLastIndex(({ source }) => source === 'witness') + 1 + SLOW_DRAWS);
  const breaches = await confirmedBreaches(running, head);
  if (running.program.pace() === 'fast' && breaches.length === head.length) {
    breaches.push(...(await confirmedBreaches(running, pool.slice(head.length))));
  }
  let cases = withBreaches(pool, name, breaches);
  for (const task of search.tasks) {
    const [start] = shortestCatching(cases, name, task);
    // A case that gets no answer is left whole: if the program hangs, each step would cost a time limit.
    if (!start || isSmall(start.input) || start.catches.get(name)?.output === null) continue;
    const small = await shrinkTrial(search, start, running);
    const [breach] = await running.confirm([small]);
    const witness = await examine(
      search.game,
      [{ ...small, source: 'witness', rule: breach?.rule ?? start.rule }],
      mistakes,
    );
    if (breach) cases = distinct([...withBreaches(witness, name, [breach]), ...cases].sort(examplesFirst));
  }
  return cases;
}

function examplesFirst(first: Origin, second: Origin): number {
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
    .map(({ draw, ...rest }) => ({
      ...rest,
      subject: game.parse(rest.input),
      variant: draw?.variant,
      from: { source: rest.source, draw },
    }))
    .filter(({ subject }) => isFair(game, subject, pins));
  const drawn = await examineLikely(game, suite, mistakes);

  const found = (
    await Promise.all(mistakes.map((mistake) => shrunkWitnesses(search, drawn, mistake)))
  ).flat();
  const free = mistakes.filter(({ name }) => !drawn.some(({ catches }) => catches.has(name)));
  const { witnesses, openPoints } = await hunt(search, free);
  for (const [{ name }, trial] of witnesses) found.push({ ...trial, source: 'witness', rule: name.rule });
  const small = await examine(game, distinct(found), mistakes);
  let cases: Pooled<Case>[] = distinct([...small, ...drawn].sort(examplesFirst));

  const programs: WrongProgram<Case>[] = [];
  for (const program of request.programs) {
    const marked = await program.open((running) => withProgram(search, cases, running, mistakes));
    if (marked) programs.push(program);
    cases = marked ?? cases;
  }
  return { cases, programs, openPoints };
}
