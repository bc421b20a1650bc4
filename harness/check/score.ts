/** The score: the weighted share of the rules that a program keeps, less what its crashes cost. */

import { groupBy, sum } from '../base/lists.ts';
import type { TestCase } from '../model/case.ts';
import type { Game, Rule } from '../model/game.ts';
import { chosenTasks, rulesAimedAt, rulesFor } from '../model/parts.ts';
import { rounded } from '../model/points.ts';
import { type CheckResult, type Failure, isBreach, type RuleScore } from '../model/result.ts';
import type { Settings } from '../model/settings.ts';
import { weightOf } from '../model/settings.ts';
import type { Standing } from './standing.ts';

/** A program with a failure never rounds up to full marks, even if the rule that it breaks weighs nothing. */
const BEST_FAILING_SCORE = 0.99;

export interface RunRecord {
  /** Cases by the rule that they were built for. */
  readonly casesByRule: ReadonlyMap<string | null, number>;
  readonly failed: readonly Pick<TestCase, 'rule' | 'groups'>[];
  readonly failures: readonly Failure[];
  /** Of a rule that no failure names. */
  standingOf(rule: Rule): Standing;
}

export function scoreRules(game: Game, settings: Settings, record: RunRecord): RuleScore[] {
  const { casesByRule, failed, failures } = record;
  function standingOf(rule: Rule): Standing {
    if (settings.waive?.includes(rule.id)) return { status: 'waived', earned: 1 };
    if (failures.some((failure) => failure.rule === rule.id)) return { status: 'broken', earned: 0 };
    // On the course's judge, a program that breaks the contract would get nowhere.
    return failures.some(isBreach) ? { status: 'not-reached', earned: 0 } : record.standingOf(rule);
  }
  return rulesFor(game, chosenTasks(game, settings.tasks)).map((rule) => {
    const { status, earned } = standingOf(rule);
    const cases = casesByRule.get(rule.id) ?? 0;
    const passed = cases - failed.filter((test) => rulesAimedAt(test).includes(rule.id)).length;
    return { id: rule.id, weight: weightOf(rule, settings), earned, cases, passed, status };
  });
}

/** A failure that no rule pays for costs as much as an average rule of its task, unless it kept the program from one. */
function penaltyFor(game: Game, rules: readonly RuleScore[], { task }: Failure): number {
  const own = rules.filter(
    ({ id, weight }) => weight > 0 && rulesFor(game, [task]).some((rule) => rule.id === id),
  );
  const isPaid = own.some(({ status, earned }) => status !== 'broken' && earned < 1);
  return isPaid || own.length === 0 ? 0 : sum(own.map(({ weight }) => weight)) / own.length;
}

/** `unplaced` are those of the failures that belong to no rule. */
export function totalScore(
  game: Game,
  rules: readonly RuleScore[],
  failures: readonly Failure[],
  unplaced: readonly Failure[],
): Pick<CheckResult, 'score' | 'penalty'> {
  if (failures.length === 0) return { score: 1 };
  const weights = sum(rules.map((rule) => rule.weight));
  if (weights === 0) return { score: 0 };
  const earned = sum(rules.map((rule) => rule.weight * rule.earned));
  const errors = [...groupBy(unplaced, ({ title = '' }) => title).values()];
  const costs = errors.map((alike) => Math.max(...alike.map((failure) => penaltyFor(game, rules, failure))));
  const penalty = Math.min(earned, sum(costs));
  const score = Math.min(BEST_FAILING_SCORE, rounded((earned - penalty) / weights));
  return penalty > 0 ? { score, penalty: rounded(penalty / weights) } : { score };
}
