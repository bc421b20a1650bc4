/** How surely `check` finds each known mistake. The corpus is off throughout. */
import { buildSuite } from '../../harness/cases/suite.ts';
import type { TestCase } from '../../harness/model/case.ts';
import type { Game, Mistake } from '../../harness/model/game.ts';
import { appliesTo } from '../../harness/model/parts.ts';
import { acceptedChoices } from '../../harness/model/readings.ts';
import { defaultSettings } from '../../harness/model/settings.ts';
import type { Figure } from './figure.ts';

interface Parsed extends TestCase {
  readonly instance: unknown;
}

/** Caught means that no accepted reading fits all of its answers, or that the whole run gives it away. */
function isCaught(game: Game, mistake: Mistake<unknown>, suite: readonly Parsed[]): boolean {
  const own = suite.filter(({ task }) => appliesTo(mistake, task));
  let choices = acceptedChoices(game, {}, [...new Set(own.map(({ task }) => task))]);
  const answers: { task: string; case: unknown; output: string }[] = [];
  for (const { instance, expected, task } of own) {
    const output = mistake.answer(instance, {});
    if (output === null) return true;
    choices = choices.filter((choice) => game.judge(instance, output, choice, expected).right);
    if (choices.length === 0) return true;
    answers.push({ task, case: instance, output });
  }
  return game.tasks.some(
    ({ id }) =>
      game.judgeRun?.(
        answers.filter(({ task }) => task === id),
        choices[0] ?? {},
      ).length,
  );
}

export async function benchMistakes(game: Game, seeds: number): Promise<Figure[]> {
  const misses = new Map<string, number>();
  for (let seed = 1; seed <= seeds; seed++) {
    const suite = (await buildSuite(game, { seed, count: defaultSettings().cases })).map((test) => ({
      ...test,
      instance: game.parse(test.input),
    }));
    for (const mistake of game.mistakes) {
      // Only the order of the search: the mistake's own rule first.
      const likeliestFirst = suite.toSorted(
        (one, other) => Number(other.rule === mistake.rule) - Number(one.rule === mistake.rule),
      );
      if (!isCaught(game, mistake, likeliestFirst)) misses.set(mistake.id, (misses.get(mistake.id) ?? 0) + 1);
    }
  }
  const total = game.mistakes.length;
  const missed = [...misses].map(([id, count]) => `${id} missed on ${count}`).join(', ');
  return [
    {
      name: `known mistakes caught on ${seeds} of ${seeds} seeds`,
      value: total - misses.size,
      atLeast: total,
      detail: missed || `all ${total}`,
    },
  ];
}
