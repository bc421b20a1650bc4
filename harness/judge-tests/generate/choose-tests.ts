/** Chooses judge tests: first to catch every suspect, then to reach every boundary and show every rule, then to cover branches and situations. */

import { UsageError } from '../../base/errors.ts';
import { plural, sameOutput } from '../../base/text.ts';
import type { Choice, Game } from '../../model/game.ts';
import { chosenTasks } from '../../model/parts.ts';
import type { Outcome } from '../../model/program.ts';
import type { Tracer } from './branches.ts';
import type { Candidate } from './candidate.ts';
import { examine, knownMistakes } from './candidate.ts';
import { type Coverage, coverageOf } from './coverage.ts';
import { describeTests, type JudgeTest } from './describe-tests.ts';
import { pickBest } from './goals.ts';
import { gatherPool } from './pool.ts';
import { proveCatches, type WrongProgram } from './wrong-programs.ts';

export interface ChooseRequest<Case> {
  readonly seed: number;
  readonly count: number;
  /** The game's own tests come on top of `count`, and it is no error if there are fewer cases. */
  readonly isCountLoose?: boolean;
  /** Students will read them, so each suspect should also be caught by a small one. */
  readonly areRead?: boolean;
  /** All of them, if empty or absent. */
  readonly tasks?: readonly string[];
  readonly pins?: Choice;
  /** Wrong programs to catch besides the game's known mistakes. */
  readonly programs?: readonly WrongProgram<Case>[];
  /** Inputs from a corpus, to choose from too. */
  readonly saved?: readonly string[];
  readonly tracer?: Tracer;
}

export interface ChosenTests extends Coverage {
  readonly tests: readonly JudgeTest[];
  /** How each wrong program first fails, by its path; null where it passes, or could not be run. */
  readonly failures: ReadonlyMap<string, Outcome['status'] | null>;
}

/** Past so many tests every goal is long met, and the rest are taken as the families draw them. */
const MOST_OPTIMISED = 250;

export function checkAnswer<Case>(
  game: Game<Case>,
  { instance, input, expected }: Candidate<Case>,
  pins: Choice,
): void {
  const literal = game.oracle?.(input, pins) ?? expected;
  const judged = [expected, literal].every((answer) => game.judge(instance, answer, pins, expected).right);
  if (judged && (game.hasSeveralAnswers?.(instance) || sameOutput(literal, expected))) return;
  throw new Error(`the engine, the oracle and the judge of ${game.name} disagree on this case:\n${input}`);
}

export async function chooseTests<Case>(
  game: Game<Case>,
  request: ChooseRequest<Case>,
): Promise<ChosenTests> {
  const { seed, pins = {}, programs = [], saved, tracer } = request;
  const count = request.count + (request.isCountLoose ? (game.tests?.size ?? 0) : 0);
  const search = { game, seed, pins, tasks: chosenTasks(game, request.tasks) };
  const mistakes = knownMistakes(game, search.tasks, pins);
  const pool = await gatherPool(search, { size: 2 * count, mistakes, programs, saved, tracer });
  if (pool.cases.length < (request.isCountLoose ? 1 : count)) {
    const found = plural(pool.cases.length, 'distinct fair case');
    throw new UsageError(`only ${found} of ${game.name} could be found; ask for fewer, or pin open points`);
  }
  const best = new Set(pickBest(pool.cases, Math.min(count, MOST_OPTIMISED), request.areRead));
  const picked = [...best, ...pool.cases.filter((each) => !best.has(each))].slice(0, count);
  for (const test of picked) checkAnswer(game, test, pins);
  const chosen = await proveCatches(await examine(game, picked, mistakes), pool.programs);
  const suspects = [...mistakes, ...pool.programs].map(({ name }) => name);
  const tests = describeTests(game, chosen);
  function failure({ name }: WrongProgram<Case>): Outcome['status'] | null {
    const first = tests.find(({ catches }) => catches.includes(name));
    return chosen.find(({ input }) => input === first?.input)?.catches.get(name)?.status ?? null;
  }
  const failures = new Map(
    programs.flatMap((each) => (each.path ? [[each.path, failure(each)] as const] : [])),
  );
  return { tests, failures, ...coverageOf(chosen, pool, suspects) };
}
