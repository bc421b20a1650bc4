/** The cases that a program is judged on: the examples, the game's own tests, the saved cases, those found in the solution, then new ones from the families. */

import { createHash } from 'node:crypto';
import { batches } from '../base/lists.ts';
import type { TestCase } from '../model/case.ts';
import type { Choice, Game } from '../model/game.ts';
import { chosenTasks, familiesFor, groupsOn, taskOf } from '../model/parts.ts';
import { screened, whyUnfair } from '../model/readings.ts';
import type { Settings } from '../model/settings.ts';
import { drawCases } from './draw-cases.ts';

/** Gives the same cases each time it is walked. */
export type Suite = Iterable<TestCase> | AsyncIterable<TestCase>;

export interface SuiteRequest {
  readonly seed: number;
  readonly count: number;
  /** All of them, if empty or absent. */
  readonly tasks?: readonly string[];
  readonly pins?: Choice;
  /** Inputs from a corpus. All are run; new cases still make up at least a quarter of `count`. */
  readonly saved?: readonly string[];
  /** From a search of the solution. They take the place of as many new cases. */
  readonly found?: readonly Pick<TestCase, 'input' | 'rule'>[];
}

type Unsolved<Case> = Omit<TestCase, 'expected'> & { readonly instance: Case };

const SOLVE_BATCH = 250;
/** So many unusable draws in a row mean that the families have nothing new left. */
const MAX_BARREN_DRAWS = 2000;
const MAX_REFUSED_BATCHES = 20;

export function suiteRequest(
  seed: number,
  { cases, tasks, readings }: Settings,
  saved: readonly string[] = [],
): SuiteRequest {
  return { seed, count: cases, tasks, pins: readings, saved };
}

export function isGenerated(test: TestCase): boolean {
  return test.draw !== null;
}

/** Remembers inputs by 48 bits of their hash, so that a long run does not hold them. */
export function firstSightings(): (input: string) => boolean {
  const seen = new Set<number>();
  return (input) => seen.size < seen.add(createHash('sha1').update(input).digest().readUIntBE(0, 6)).size;
}

async function* pickCases<Case>(game: Game<Case>, request: SuiteRequest): AsyncGenerator<Unsolved<Case>[]> {
  const tasks = chosenTasks(game, request.tasks);
  const isNew = firstSightings();
  const usable = (instance: Case, source: string): Unsolved<Case> | undefined => {
    const task = taskOf(game, instance);
    if (!tasks.includes(task) || whyUnfair(game, instance, request.pins ?? {})) return undefined;
    const input = game.print(instance);
    if (!isNew(input)) return undefined;
    return { instance, input, task, source, rule: null, draw: null, ...groupsOn(game, input) };
  };
  const given = (inputs: readonly string[], source: string): Unsolved<Case>[] =>
    inputs.flatMap((input) => usable(game.parse(input), source) ?? []);

  const examples = given(game.examples, 'example').filter(({ groups }, at) => groups || at < request.count);
  const tests = given([...(game.tests?.keys() ?? [])], 'test');
  const saved = await screened(game, given(request.saved ?? [], 'saved'));
  const searched = (request.found ?? []).flatMap(({ input, rule }) =>
    given([input], 'solution').map((each) => ({ ...each, rule })),
  );
  const found = await screened(game, searched);
  yield* batches([...examples, ...tests, ...saved, ...found], SOLVE_BATCH);

  const room = Math.max(0, request.count - examples.length);
  let wanted = Math.max(room - saved.length - found.length, Math.ceil(room / 4));
  let [barren, refused] = [0, 0];
  let drawn: Unsolved<Case>[] = [];
  if (wanted === 0) return;
  for (const { instance, family, draw } of drawCases(familiesFor(game, tasks), request.seed)) {
    const fresh = usable(instance, family.id);
    if (fresh) drawn.push({ ...fresh, rule: game.ruleOf?.(instance) ?? family.rule, draw });
    barren = fresh ? 0 : barren + 1;
    if (drawn.length < Math.min(wanted, SOLVE_BATCH) && barren <= MAX_BARREN_DRAWS) continue;
    const passed = await screened(game, drawn);
    yield passed;
    drawn = [];
    wanted -= passed.length;
    if (wanted === 0 || barren > MAX_BARREN_DRAWS || (passed.length === 0 && ++refused > MAX_REFUSED_BATCHES))
      return;
  }
}

/** Makes its cases as they are asked for, so its memory does not grow with their number. */
export function streamSuite<Case>(game: Game<Case>, request: SuiteRequest): AsyncIterable<TestCase> {
  const solve = async ({ instance, ...rest }: Unsolved<Case>): Promise<TestCase> => ({
    ...rest,
    expected: await game.solve(instance, request.pins ?? {}),
  });
  return {
    async *[Symbol.asyncIterator]() {
      for await (const batch of pickCases(game, request)) yield* await Promise.all(batch.map(solve));
    },
  };
}

export async function collected(suite: Suite): Promise<TestCase[]> {
  const cases: TestCase[] = [];
  for await (const each of suite) cases.push(each);
  return cases;
}

export function buildSuite<Case>(game: Game<Case>, request: SuiteRequest): Promise<TestCase[]> {
  return collected(streamSuite(game, request));
}
