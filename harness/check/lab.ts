/** Checks each exercise of a lab by itself, and joins the results. One that is missing or broken costs only its own points. */
import { sum } from '../base/lists.ts';
import { collected, type Suite } from '../cases/suite.ts';
import type { Exercise, Game } from '../model/game.ts';
import { inExercise, labRule, settingsFor } from '../model/lab.ts';
import { rounded } from '../model/points.ts';
import type { Checked, CheckResult, Verdict } from '../model/result.ts';
import type { Settings } from '../model/settings.ts';

interface Part extends Checked {
  readonly exercise: Exercise;
}

/** A lab that is handed in only in part is not right, though nothing in it need have failed. */
function verdictOf(results: readonly CheckResult[]): Verdict {
  const verdicts = results.map(({ verdict }) => verdict);
  if (new Set(verdicts).size === 1) return verdicts[0] as Verdict;
  return (
    results.flatMap(({ failures }) => failures)[0]?.verdict ??
    (verdicts.includes('compile-error') ? 'compile-error' : 'wrong-answer')
  );
}

export function labResult(game: Game, parts: readonly Pick<Part, 'exercise' | 'result'>[]): CheckResult {
  const results = parts.map(({ result }) => result);
  const { seed, sandbox } = results[0] as CheckResult;
  const worth = (of: (result: CheckResult) => number): number =>
    sum(parts.map(({ exercise, result }) => exercise.points * of(result))) /
    sum(parts.map(({ exercise }) => exercise.points));
  const named = (of: (result: CheckResult) => readonly string[]): string[] =>
    parts.flatMap(({ exercise, result }) => of(result).map((text) => `${exercise.id}: ${text}`));
  const [penalty, warnings] = [
    rounded(worth((each) => each.penalty ?? 0)),
    named((each) => each.warnings ?? []),
  ];
  return {
    ...({ schema: 1, game: game.name, seed } as const),
    cases: sum(results.map(({ cases }) => cases)),
    guided: sum(results.map(({ guided = 0 }) => guided)),
    verdict: verdictOf(results),
    score: worth(({ score }) => score),
    ...(penalty > 0 && { penalty }),
    exercises: parts.map(
      ({
        exercise: {
          id,
          game: { title },
          points,
        },
        result: { verdict, score },
      }) => ({ id, title, points, verdict, score }),
    ),
    failures: parts.flatMap(({ exercise: { id }, result }) =>
      result.failures.map((failure) => ({
        ...failure,
        task: id,
        rule: failure.rule && labRule(id, failure.rule),
      })),
    ),
    notes: named(({ notes }) => notes),
    ...(warnings.length > 0 && { warnings }),
    rules: parts.flatMap(({ exercise: { id, points }, result: { rules } }) => {
      const total = sum(rules.map(({ weight }) => weight)) || 1;
      return rules.map((rule) => ({
        ...rule,
        id: labRule(id, rule.id),
        weight: rounded((points * rule.weight) / total),
      }));
    }),
    readings: {},
    language: [...new Set(results.flatMap(({ language }) => language ?? []))].join(', ') || null,
    sandbox,
    messages: named(({ messages }) => (messages === '' ? [] : [messages])).join('\n\n'),
  };
}

/** An exercise that the suite has no case of is left out. */
export async function checkLab(
  { game, suite, settings }: { readonly game: Game; readonly suite: Suite; readonly settings: Settings },
  checkOne: (own: { game: Game; suite: Suite; settings: Settings; file?: string }) => Promise<Checked>,
): Promise<Checked> {
  const tests = await collected(suite);
  const parts: Part[] = [];
  for (const exercise of game.exercises ?? []) {
    const own = [...tests.entries()].filter(([, { task }]) => task === exercise.id);
    if (own.length === 0) continue;
    const { result, failedCases } = await checkOne({
      ...{ game: exercise.game, file: exercise.file, settings: settingsFor(exercise, settings) },
      suite: own.map(([, test]) => inExercise(exercise, test)),
    });
    parts.push({ exercise, result, failedCases: failedCases.flatMap((at) => own[at]?.[0] ?? []) });
  }
  return { result: labResult(game, parts), failedCases: parts.flatMap(({ failedCases }) => failedCases) };
}
