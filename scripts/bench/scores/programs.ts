/** A program with several known mistakes, in whichever tasks they belong to. */
import { sameOutput } from '../../../harness/base/text.ts';
import { hypothesisOf } from '../../../harness/check/diagnosis/hypothesis.ts';
import type { Game, Mistake } from '../../../harness/model/game.ts';
import { appliesTo, taskOf } from '../../../harness/model/parts.ts';
import type { Failure } from '../../../harness/model/result.ts';
import type { Answer, Parsed } from './examination.ts';

type Mistakes = readonly Mistake<unknown>[];

/** Undefined where two of them exclude each other. */
export function programWith(game: Game, set: Mistakes): Answer | undefined {
  const byTask = new Map(
    game.tasks.map(({ id }) => [
      id,
      hypothesisOf(
        game,
        set.filter((each) => appliesTo(each, id)),
        {},
      ),
    ]),
  );
  if ([...byTask.values()].includes(undefined)) return undefined;
  const answers = new Map<string, ReturnType<Answer>>();
  return (instance, input) => {
    if (!answers.has(input))
      answers.set(input, byTask.get(taskOf(game, instance))?.whole?.answer(instance, {}));
    return answers.get(input);
  };
}

/** Whether the program is wrong on a case, and would answer it otherwise without this one mistake. */
function causing(
  game: Game,
  set: Mistakes,
  mistake: Mistake<unknown>,
): (test: Pick<Parsed, 'instance' | 'input' | 'expected'>) => boolean {
  const [all, rest] = [set, set.filter((each) => each !== mistake)].map((each) =>
    programWith(game, each),
  ) as [Answer, Answer];
  return ({ instance, input, expected }) => {
    if (!appliesTo(mistake, taskOf(game, instance))) return false;
    const [given, without = expected] = [all(instance, input), rest(instance, input)];
    if (given === without || given === undefined) return false;
    return (
      given === null ||
      ((without === null || !sameOutput(given, without)) && !game.judge(instance, given, {}, expected).right)
    );
  };
}

/** One mistake can hide another altogether. */
export function showing(game: Game, set: Mistakes, cases: readonly Parsed[]): Mistakes {
  return set.filter((mistake) => mistake.onlyInRuns || cases.some(causing(game, set, mistake)));
}

/** How many of the shown mistakes can each be given a failure of its own, on whose case it is a cause. */
export function ownFailures(
  game: Game,
  set: Mistakes,
  shown: Mistakes,
  failures: readonly Failure[],
): number {
  const cases = failures.map(({ input, expected }) => ({ input, expected, instance: game.parse(input) }));
  const options = shown.map((mistake) => {
    const causes = causing(game, set, mistake);
    return [...failures.keys()].filter((at) =>
      mistake.onlyInRuns ? failures[at]?.rule === mistake.rule : causes(cases[at] as Parsed),
    );
  });
  const most = ([first, ...others]: number[][], taken: readonly number[]): number =>
    first
      ? Math.max(
          most(others, taken),
          ...first.filter((at) => !taken.includes(at)).map((at) => 1 + most(others, [...taken, at])),
        )
      : 0;
  return most(options, []);
}
