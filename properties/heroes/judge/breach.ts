import type { RuleId } from '../rules.ts';

/** One thing that is wrong with an answer. */
export interface Breach {
  /** Finer than the rule. It stays the same while a case shrinks, and known mistakes are recognised by it. */
  readonly symptom: string;
  readonly cause?: string;
  readonly rule: RuleId;
  readonly reason: string;
}

/** The first breach is the one that is reported. Notes count only where there is none. */
export interface Review {
  readonly breaches: readonly Breach[];
  readonly notes?: readonly string[];
}

export function breach(symptom: string, rule: RuleId, reason: string): Breach {
  return { symptom, rule, reason };
}

/** One breach if there is a culprit, and otherwise none. */
export function blame<Culprit>(
  culprit: Culprit | undefined,
  symptom: string,
  rule: RuleId,
  reason: (culprit: Culprit) => string,
): Breach[] {
  return culprit === undefined ? [] : [breach(symptom, rule, reason(culprit))];
}
