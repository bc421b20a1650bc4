import type { Judgement } from '../../harness/model/game.ts';

/** One thing that is wrong with an answer. */
export interface Breach<RuleId extends string> {
  readonly rule: RuleId;
  /** One sentence about this case, for the student. */
  readonly reason: string;
  /** Finer than the rule. It stays the same while a case shrinks. */
  readonly symptom?: string;
  /** Gets it a counterexample of its own, beside other ways to break the rule. */
  readonly cause?: string;
}

export function breach<RuleId extends string>(
  rule: RuleId,
  reason: string,
  symptom?: string,
): Breach<RuleId> {
  return { rule, reason, symptom };
}

/** Notes count only where there is no breach. */
export function judgementOf(found: Breach<string> | undefined, notes?: readonly string[]): Judgement {
  if (!found) return { right: true, notes };
  const { rule, reason, symptom, cause } = found;
  return { right: false, rule, reason, symptom, cause };
}
