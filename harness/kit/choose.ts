/** Chooses a kit's cases: strong ones that can be judged without the solution, and that grading does not use. */
import { hashOf } from '../base/hash.ts';
import { drawCases } from '../cases/draw-cases.ts';
import type { ChooseRequest, ChosenTests } from '../judge-tests/generate/choose-tests.ts';
import { chooseTests } from '../judge-tests/generate/choose-tests.ts';
import type { Game } from '../model/game.ts';
import { chosenTasks, familiesFor, taskOf } from '../model/parts.ts';

/** So many draws show whether a task has any case with a single right answer. */
const SAMPLE = 300;

export interface KitChoice extends ChooseRequest<unknown> {
  /** The inputs that grading uses. */
  readonly secret: ReadonlySet<string>;
  /** The checker goes into the kit, and can judge a case with several right answers. */
  readonly hasChecker: boolean;
}

/** The tasks in which some cases have several right answers, and those in which all do. */
export function tasksNeedingJudge(game: Game, tasks?: readonly string[]): { some: string[]; all: string[] } {
  const needs = chosenTasks(game, tasks).map((task) => {
    const instances = game.examples.map((input) => game.parse(input));
    for (const { instance } of drawCases(familiesFor(game, [task]), 0))
      if (instances.push(instance) >= SAMPLE) break;
    const own = instances.filter((each) => taskOf(game, each) === task);
    return { task, several: own.map((each) => game.hasSeveralAnswers?.(each) === true) };
  });
  const some = needs.filter(({ several }) => several.includes(true));
  return {
    some: some.map(({ task }) => task),
    all: some.flatMap(({ task, several }) => (several.includes(false) ? [] : task)),
  };
}

export function chooseKitCases(
  game: Game,
  { secret, hasChecker, ...request }: KitChoice,
): Promise<ChosenTests> {
  const examples = new Set(game.examples.map((input) => game.print(game.parse(input))));
  function whyNotInKit(instance: unknown): string | undefined {
    if (!hasChecker && game.hasSeveralAnswers?.(instance)) return 'it has several right answers';
    const input = game.print(instance);
    const isSecret = secret.has(input) || game.tests?.has(input);
    return isSecret && !examples.has(input) ? 'grading uses it' : undefined;
  }
  const open: Game = {
    ...game,
    tests: undefined,
    whyNotAllowed: (instance) => game.whyNotAllowed?.(instance) ?? whyNotInKit(instance),
  };
  // Nothing in a kit may lead back to the seed of the grading.
  const seed = Number.parseInt(hashOf([`kit ${request.seed}`]).slice(0, 7), 16);
  return chooseTests(open, { ...request, seed, saved: [], isCountLoose: true, areRead: true });
}
