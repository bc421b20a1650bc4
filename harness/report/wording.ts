/** What every report says in the same words. */

import { percent, plural } from '../base/text.ts';
import type { DoubtfulKind } from '../class/grading/results.ts';
import type { RubricFinding } from '../class/rubric/result.ts';
import type { Adjustment } from '../class/student.ts';
import { errorTitle } from '../model/fault.ts';
import type { Game } from '../model/game.ts';
import { pointsFor } from '../model/points.ts';
import type { RunFailure } from '../model/program.ts';
import {
  type CheckResult,
  type ExerciseScore,
  type Failure,
  isBreach,
  type RuleScore,
  type RuleStatus,
  type Verdict,
} from '../model/result.ts';
import type { Row } from './compare.ts';

export function verdictName(verdict: Verdict): string {
  return verdict.replace('-', ' ');
}

type Blame = Pick<Failure, 'rule' | 'verdict'>;

/** Without a rule, a failure's verdict tells an error from a breach of the contract. */
export function ruleSentence(game: Game, id: string | null, verdict?: Verdict): string {
  if (isBreach({ rule: id, verdict }))
    return "The program must read and write where the assignment says, and run as it is on the course's judge.";
  if (id === null)
    return 'The program must end with an answer, within its limits. This failure points to no rule of the game.';
  return game.rules.find((rule) => rule.id === id)?.sentence ?? '';
}

export function ruleName(id: string | null, verdict?: Verdict): string {
  if (id !== null) return id;
  if (isBreach({ rule: id, verdict })) return 'file contract';
  return verdict === 'runtime-error' ? 'crash' : verdictName(verdict as Verdict);
}

export function isError({ verdict }: Blame): boolean {
  return verdict !== 'wrong-answer';
}

/** What a failure is called, in words that do not depend on its case. An error is called by its name. */
export function headingOf(game: Game, failure: Failure): string {
  const { verdict, rule, title, diagnosis, reason, messages } = failure;
  if (isError(failure)) return errorTitle(verdict as RunFailure, messages);
  if (isBreach(failure)) return reason;
  return diagnosis ?? title ?? `The program breaks this rule: ${ruleSentence(game, rule)}`;
}

const STATUS_NAMES: Readonly<Record<RuleStatus, string>> = {
  kept: 'kept',
  broken: 'broken',
  'not-reached': 'not reached',
  'not-tested': 'not tested',
  waived: 'waived',
};

/** A result of release 0.1.0 has only what the rule earned. */
export function statusName({ status, earned }: RuleScore): string {
  const name = status && STATUS_NAMES[status];
  return name === undefined
    ? percent(earned)
    : status === 'not-tested' || (earned > 0 && earned < 1)
      ? `${name}, ${percent(earned)}`
      : name;
}

export const NOT_REACHED = 'The program never got far enough to show this rule, so it earns nothing.';

export const ONLY_GUIDED = 'None of the usual cases broke this rule; the guided search found one that does.';

export function guidedRuns({ guided = 0 }: Pick<CheckResult, 'guided'>): string | false {
  return guided > 0 && plural(guided, 'guided run');
}

export function penaltyText(penalty: number): string {
  return `Failures that point to no rule cost ${percent(penalty)}.`;
}

export function readingsKept(
  game: Game,
  { readings }: CheckResult,
): { id: string; value: string; sentence: string }[] {
  return Object.entries(readings).map(([id, value]) => {
    const values = game.readings.find((reading) => reading.id === id)?.values;
    return { id, value, sentence: values?.find((each) => each.id === value)?.sentence ?? '' };
  });
}

export function skippedLines({ lines, different }: Extract<Row, { kind: 'skipped' }>): string {
  return `${plural(lines, 'more line')}, ${different === 0 ? 'the same in both' : `${different} of them different`}`;
}

/** The heading over a result's own `messages`. */
export function messagesTitle({ verdict, exercises }: Pick<CheckResult, 'verdict' | 'exercises'>): string {
  if (verdict === 'no-submission') return 'Why nothing ran';
  return exercises ? 'Why an exercise did not run' : "The compiler's messages";
}

export function pointsText({ score, points }: ExerciseScore): string {
  return `${pointsFor(score, points)} of ${points}`;
}

export function findingText({ file, line, message }: RubricFinding): string {
  return file === null ? message : `${file}:${line}: ${message}`;
}

export function adjustmentName({ reason, forLateness }: Adjustment): string {
  return forLateness ? reason : `Adjustment by your teacher: ${reason}`;
}

export function adjustmentText(adjustment: Adjustment): string {
  return `${adjustment.points > 0 ? '+' : ''}${adjustment.points}: ${adjustmentName(adjustment)}`;
}

export function kindSentence({ failed, ran, kind }: DoubtfulKind): string {
  return `${failed} of the ${plural(ran, 'program')} that pass the examples fail on inputs in which ${kind}.`;
}
