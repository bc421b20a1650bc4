/** For a board with one of the assignment's errors. */

import type { Result } from '../../../engine/insects/solve.ts';
import { type Case, type Fault, MESSAGES } from '../../../engine/insects/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import { type Breach, breach, type Review, weakBeside } from '../../shared/breach.ts';
import { faultyLines } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';
import { faultMeant } from './claims.ts';

type Refusal = Result & { valid: false };

const MOST_LINES = 20;

export function ruleOfFault(fault: Fault): RuleId {
  return fault === 'size' || fault === 'insectCount' || fault === 'foodCount' ? 'limits' : 'entity-checks';
}

function missed(board: Case, { reported, line }: Refusal, lines: readonly string[]): Breach<RuleId> {
  const message = `"${MESSAGES[reported]}"`;
  const reason = `Line ${line} is faulty, so the answer is ${message}.`;
  if (lines.length === 0)
    return breach(ruleOfFault(reported), 'For a faulty file, nothing is printed.', reason);
  const named = faultMeant(lines[0] as string);
  const symptom = `misses ${reported}`;
  const faults = faultyLines(board);
  // Too many insects cannot all differ, and none at all put the food in their place.
  const follows = reported === 'insectCount' && named !== undefined && ruleOfFault(named) !== 'limits';
  if (named && !follows && faults.some(({ faults }) => faults.includes(named))) {
    const first = `The first error is ${message}, on line ${line}.`;
    return breach('validation-order', 'A later error is printed in place of the first.', first, symptom);
  }
  const found = breach(ruleOfFault(reported), `${message} is not printed where it is due.`, reason, symptom);
  if (follows) return weakBeside(found, 'validation-order', 'entity-checks');
  // A message that is due nowhere may have been given for an earlier line, which is sound.
  return named ? weakBeside(found, ruleOfFault(named)) : found;
}

export function reviewError(board: Case, result: Refusal, lines: string[], choice: Choice): Review<RuleId> {
  const accepted = choice['line-errors'] === 'any' ? result.faults : [result.reported];
  const isDue = (line: string): boolean => accepted.some((fault) => MESSAGES[fault] === line);
  const at = lines.some(isDue)
    ? lines.findIndex(isDue)
    : lines.slice(0, MOST_LINES).findIndex((line) => accepted.includes(faultMeant(line) as Fault));
  const line = lines[at];
  if (line === undefined) return { breaches: [missed(board, result, lines)] };

  const fault = faultMeant(line) as Fault;
  const message = MESSAGES[fault];
  const misspelt = breach(
    ruleOfFault(fault),
    'An error message is misspelt.',
    `The message should read "${message}".`,
  );
  const more = breach<RuleId>(
    'validation-order',
    'More than the first error is printed.',
    'The first error must be the whole output.',
  );
  return {
    breaches: [...(line === message ? [] : [misspelt]), ...(lines.length > 1 ? [more] : [])],
    readAs: line === message ? undefined : `${lines.with(at, message).join('\n')}\n`,
    kept: () => [
      ruleOfFault(fault),
      ...(faultyLines(board).length > 1 ? (['validation-order'] as const) : []),
    ],
  };
}
