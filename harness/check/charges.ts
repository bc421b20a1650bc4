/** Which failures count against a program, and which of those no rule pays for. */

import type { Game, Rule } from '../model/game.ts';
import { rulesFor } from '../model/parts.ts';
import type { Failure } from '../model/result.ts';
import type { Settings } from '../model/settings.ts';
import type { Finding } from './findings.ts';
import { coversErrors } from './groups.ts';
import type { Standing } from './standing.ts';

/** A failure, with what was found where it came from one case. */
export interface Charge extends Partial<Finding<unknown>> {
  readonly failure: Failure;
}

/** An error, or a wrong answer to a case that belongs to no family and so to no rule with a weight. */
export function isUnplaced(game: Game, { failure, fault, run }: Charge): boolean {
  if (failure.rule === null) return true;
  const isStray = fault?.byFamily === true && run?.test.rule === null;
  return isStray && game.rules.some(({ id, weight }) => id === failure.rule && weight === 0);
}

/** A waiver does not cover an error outside a group, nor a failure that kept the program from another rule. `waived` are notes. */
export function withoutWaived(
  game: Game,
  { waive = [] }: Settings,
  found: readonly Charge[],
  standingOf: (rule: Rule) => Standing,
): { charges: Charge[]; waived: string[] } {
  const isWaived = (rule: string | null): boolean => waive.includes(rule as string);
  const isMissed = (rule: Rule): boolean =>
    !isWaived(rule.id) &&
    standingOf(rule).status === 'not-reached' &&
    !found.some(({ failure }) => failure.rule === rule.id);
  const charges: Charge[] = [];
  const waived = new Set<string>();
  for (const charge of found) {
    const { rule, verdict, task } = charge.failure;
    if (!isWaived(rule)) charges.push(charge);
    else if (verdict !== 'wrong-answer' && !game.rules.some((each) => each.id === rule && coversErrors(each)))
      charges.push({ ...charge, failure: { ...charge.failure, rule: null } });
    else if (rulesFor(game, [task]).some(isMissed)) charges.push(charge);
    else waived.add(`The program does not keep the rule ${rule}, which is waived.`);
  }
  return { charges, waived: [...waived] };
}
