/** The score: the weighted mean of what each rule earns. */

import { sum } from '../base/lists.ts';
import type { TestCase } from '../model/case.ts';
import type { Game, Rule } from '../model/game.ts';
import { appliesTo, chosenTasks, rulesFor } from '../model/parts.ts';
import { rounded } from '../model/points.ts';
import type { Failure, RuleScore } from '../model/result.ts';
import type { Settings } from '../model/settings.ts';

/** A program with a failure never rounds up to full marks, even if the rule that it breaks weighs nothing. */
const BEST_FAILING_SCORE = 0.99;

export interface RunRecord {
  /** Cases by the rule that they were built for. */
  readonly casesByRule: ReadonlyMap<string | null, number>;
  readonly casesByTask: ReadonlyMap<string, number>;
  readonly failed: readonly Pick<TestCase, 'task' | 'rule'>[];
  readonly failures: readonly Failure[];
}

export function scoreRules(
  game: Game,
  settings: Settings,
  { casesByRule, casesByTask, failed, failures }: RunRecord,
): RuleScore[] {
  const tasks = chosenTasks(game, settings.tasks);
  const isSmall = (failure: Failure): boolean =>
    game.mistakes.some(({ id, sweeping }) => id === failure.mistake && !sweeping);
  // Where small mistakes explain all of a task's failures, those cost their own rules and nothing else.
  const excused = tasks.filter((task) =>
    failures.every((failure) => failure.task !== task || isSmall(failure)),
  );
  const charged = failed.filter(({ task }) => !excused.includes(task));
  const total = sum(casesByTask.values());

  /** A rule with no case of its own in a short run is judged by the cases of its tasks, or else by all. */
  function missedAround(rule: Rule): number {
    const near = sum([...casesByTask].map(([task, count]) => (appliesTo(rule, task) ? count : 0)));
    return near > 0
      ? charged.filter(({ task }) => appliesTo(rule, task)).length / near
      : charged.length / total;
  }

  return rulesFor(game, tasks).map((rule) => {
    const own = casesByRule.get(rule.id) ?? 0;
    const misses = (tests: RunRecord['failed']): number =>
      tests.filter((test) => test.rule === rule.id).length;
    const missed = own > 0 ? misses(charged) / own : missedAround(rule);
    const broken =
      total === 0 || failures.some((failure) => failure.rule === rule.id || failure.rule === null);
    const weight = settings.weights[rule.id] ?? rule.weight;
    return {
      id: rule.id,
      weight,
      earned: broken ? 0 : rounded(1 - missed),
      cases: own,
      passed: own - misses(failed),
    };
  });
}

export function totalScore(rules: readonly RuleScore[], accepted: boolean): number {
  if (accepted) return 1;
  const weights = sum(rules.map((rule) => rule.weight));
  const earned = sum(rules.map((rule) => rule.weight * rule.earned));
  return weights === 0 ? 0 : Math.min(BEST_FAILING_SCORE, rounded(earned / weights));
}
