/** The suite of a check or a class, with the cases that a search of the solution finds. */
import type { TestCase } from '../model/case.ts';
import type { Game } from '../model/game.ts';
import { inLab, settingsFor, splitInput } from '../model/lab.ts';
import { chosenTasks } from '../model/parts.ts';
import type { Runner } from '../model/program.ts';
import type { Settings } from '../model/settings.ts';
import type { Place } from '../model/trace.ts';
import { searchSolution } from './guided/solution.ts';
import { streamSuite, suiteRequest } from './suite.ts';

export interface SearchedSuite {
  readonly suite: AsyncIterable<TestCase>;
  /** The lines of the solution that no case was found to reach. */
  readonly unreached: readonly Place[];
}

/** Each exercise of a lab gets the cases that it would have by itself. */
export async function searchedSuite(
  game: Game,
  runner: Runner,
  seed: number,
  settings: Settings,
  saved: readonly string[],
): Promise<SearchedSuite> {
  if (!game.exercises) {
    const { found, unreached } = await searchSolution(game, runner, seed, settings);
    return { suite: streamSuite(game, { ...suiteRequest(seed, settings, saved), found }), unreached };
  }
  const [tests, unreached]: [TestCase[], Place[]] = [[], []];
  for (const exercise of game.exercises.filter(({ id }) => chosenTasks(game, settings.tasks).includes(id))) {
    const own = saved.map(splitInput).flatMap(([id, input]) => (id === exercise.id ? input : []));
    const searched = await searchedSuite(exercise.game, runner, seed, settingsFor(exercise, settings), own);
    for await (const test of searched.suite) tests.push(inLab(exercise, test));
    unreached.push(...searched.unreached.map(({ file, line }) => ({ file: `${exercise.id}/${file}`, line })));
  }
  const suite = {
    async *[Symbol.asyncIterator]() {
      yield* tests;
    },
  };
  return { suite, unreached };
}
