import { type Breach, breach } from '../../shared/breach.ts';
import type { RuleId } from '../rules.ts';

/** The first breach is the one that is reported. Known mistakes are recognised by the symptoms of them all. */
export interface Review {
  readonly breaches: readonly Breach<RuleId>[];
  readonly notes?: readonly string[];
}

/** One breach if there is a culprit, and otherwise none. */
export function breachBy<Culprit>(
  culprit: Culprit | undefined,
  rule: RuleId,
  reason: (culprit: Culprit) => string,
  symptom: string,
): Breach<RuleId>[] {
  return culprit === undefined ? [] : [breach(rule, reason(culprit), symptom)];
}
