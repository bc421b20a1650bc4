import { UsageError } from '../base/errors.ts';
import type { ReadOptions } from '../base/files.ts';
import type { TestCase } from '../model/case.ts';
import type { Game } from '../model/game.ts';
import { chosenTasks, groupsOn, taskOf } from '../model/parts.ts';
import { whyUnfair } from '../model/readings.ts';
import type { Settings } from '../model/settings.ts';
import { readCase } from './read-case.ts';
import { findTestFiles } from './test-files.ts';

/** The cases in a file or a folder, tidied. Their answers are the engine's; `audit` checks the stored ones. */
export async function readTests(
  game: Game,
  path: string,
  settings: Settings,
  warn?: ReadOptions['warn'],
): Promise<TestCase[]> {
  const tests = new Map<string, TestCase>();
  for (const { inputPath } of await findTestFiles(path)) {
    const instance = await readCase(game, inputPath, settings.readings, {
      encoding: settings.encoding,
      warn,
    });
    const unfair = whyUnfair(game, instance, settings.readings) ?? (await game.screen?.(instance));
    if (unfair !== undefined)
      throw new UsageError(`${inputPath}: no program may be judged on this case: ${unfair}`);
    const [input, task] = [game.print(instance), taskOf(game, instance)];
    if (!chosenTasks(game, settings.tasks).includes(task)) continue;
    const expected = await game.solve(instance, settings.readings);
    tests.set(input, {
      input,
      expected,
      task,
      source: 'given',
      rule: null,
      draw: null,
      ...groupsOn(game, input),
    });
  }
  if (tests.size === 0) throw new UsageError(`${path}: no cases found`);
  return [...tests.values()];
}
