/** For a board with one of the assignment's errors. */

import type { Result } from '../../../engine/insects/solve.ts';
import { type Case, type Fault, MESSAGES } from '../../../engine/insects/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { faultNamed } from '../common/answer.ts';
import { faultyLines } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';

export function ruleOfFault(fault: Fault): RuleId {
  return fault === 'size' || fault === 'insectCount' || fault === 'foodCount' ? 'limits' : 'entity-checks';
}

export function errorBreach(
  board: Case,
  result: Result & { valid: false },
  lines: string[],
  choice: Choice,
): Breach<RuleId> | undefined {
  const accepted = choice['line-errors'] === 'any' ? result.faults : [result.reported];
  const named = faultNamed(lines[0]);
  const message = `"${MESSAGES[result.reported]}"`;
  if (lines.some((line) => accepted.some((fault) => MESSAGES[fault] === line))) {
    if (lines.length === 1) return undefined;
    return breach('validation-order', 'The first error must be the whole output.', 'more than the error');
  }
  const symptom = `misses ${result.reported}`;
  if (named && faultyLines(board).some(({ faults }) => faults.includes(named))) {
    return breach('validation-order', `The first error is ${message}, on line ${result.line}.`, symptom);
  }
  return breach(
    ruleOfFault(result.reported),
    `Line ${result.line} is faulty, so the answer is ${message}.`,
    symptom,
  );
}
