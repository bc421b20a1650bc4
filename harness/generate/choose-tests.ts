/** Chooses judge tests: first to catch every suspect, then to show every rule, then to cover situations. */
import { chosenTasks } from '../cases/suite.ts';
import { UsageError } from '../errors.ts';
import type { Choice, Game } from '../game.ts';
import { plural, sameOutput } from '../text.ts';
import { describeTests, type JudgeTest } from './describe-tests.ts';
import { pickBest, situationKey } from './goals.ts';
import { gatherPool, type Missed, missedBy, type Pooled } from './pool.ts';
import { knownMistakes, type Suspect, type SuspectName, type Trial } from './trial.ts';

export interface ChooseRequest<Case> {
  readonly seed: number;
  readonly count: number;
  /** All of them, if empty or absent. */
  readonly tasks?: readonly string[];
  readonly pins?: Choice;
  /** Wrong programs to catch besides the game's known mistakes. */
  readonly programs?: readonly Suspect<Case>[];
  /** Inputs from a corpus, to choose from too. */
  readonly saved?: readonly string[];
}

export interface ChosenTests {
  readonly tests: readonly JudgeTest[];
  readonly suspects: readonly SuspectName[];
  readonly missed: readonly Missed[];
  /** How many the tests show, of those that any case considered does. */
  readonly situations: { readonly covered: number; readonly seen: number };
}

const POOL_SIZE = 3000;
/** Past so many tests every goal is long met, and the rest are taken as the families draw them. */
const MOST_OPTIMISED = 250;

function checkAnswer<Case>(game: Game<Case>, { subject, input, expected }: Trial<Case>, pins: Choice): void {
  const literal = game.oracle?.(input, pins) ?? expected;
  const judged = [expected, literal].every((answer) => game.judge(subject, answer, pins, expected).right);
  if (judged && (game.hasSeveralAnswers?.(subject) || sameOutput(literal, expected))) return;
  throw new Error(`the engine, the oracle and the judge of ${game.name} disagree on this case:\n${input}`);
}

function situationCount<Case>(cases: readonly Pooled<Case>[]): number {
  return new Set(cases.flatMap(({ task, situations }) => situations.map((each) => situationKey(task, each))))
    .size;
}

export async function chooseTests<Case>(
  game: Game<Case>,
  request: ChooseRequest<Case>,
): Promise<ChosenTests> {
  const { seed, count, pins = {}, programs = [], saved } = request;
  const search = { game, seed, pins, tasks: chosenTasks(game, request.tasks) };
  const suspects = [...knownMistakes(game, search.tasks, pins), ...programs];
  const pool = await gatherPool(search, { size: Math.max(POOL_SIZE, 2 * count), suspects, saved });
  if (pool.cases.length < count) {
    const found = plural(pool.cases.length, 'distinct fair case');
    throw new UsageError(`only ${found} of ${game.name} could be found; ask for fewer, or pin open points`);
  }
  const best = new Set(pickBest(pool.cases, Math.min(count, MOST_OPTIMISED)));
  const chosen = [...best, ...pool.cases.filter((each) => !best.has(each))].slice(0, count);
  for (const test of chosen) checkAnswer(game, test, pins);
  return {
    tests: describeTests(game, chosen),
    suspects: suspects.map(({ name }) => name),
    missed: missedBy(chosen, pool, suspects),
    situations: { covered: situationCount(chosen), seen: situationCount(pool.cases) },
  };
}
