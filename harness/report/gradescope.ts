/** A check as Gradescope's results.json, showing a student no more than the feedback level allows. */

import { percent, printable } from '../base/text.ts';
import type { Submission } from '../class/grading/results.ts';
import type { RubricCheck } from '../class/rubric/result.ts';
import type { Game } from '../model/game.ts';
import { type Failure, isKept, type RuleScore } from '../model/result.ts';
import type { Settings } from '../model/settings.ts';
import { resultText } from './text/feedback.ts';
import { findingText, NOT_REACHED, ruleSentence } from './wording.ts';

interface GradescopeTest {
  readonly name: string;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

export interface GradescopeResults {
  readonly score: number;
  readonly output: string;
  readonly output_format: 'text';
  readonly test_output_format: 'text';
  readonly test_name_format: 'text';
  readonly visibility: 'visible';
  readonly stdout_visibility: 'hidden';
  readonly tests: readonly GradescopeTest[];
}

function ruleTest(
  game: Game,
  { id, earned, status }: RuleScore,
  failures: readonly Failure[],
): GradescopeTest {
  const passed = isKept({ earned, status }) && !failures.some(({ rule }) => rule === id);
  return {
    name: id,
    status: passed ? 'passed' : 'failed',
    output: `${ruleSentence(game, id)}\nEarned: ${percent(earned)}${status === 'not-reached' && earned === 0 ? `\n${NOT_REACHED}` : ''}`,
  };
}

function rubricTest({ title, earned, findings }: RubricCheck): GradescopeTest {
  const lines = [`Earned: ${percent(earned)}`, ...findings.map(findingText)];
  return { name: title, status: earned === 1 ? 'passed' : 'failed', output: printable(lines.join('\n')) };
}

/** Gradescope has no way to leave a student without a score. */
export function gradescopeFault(cause: string): object {
  const output = `${printable(cause)}\n\nThe program was not graded, and this is no verdict on it. Please tell your teacher.`;
  return { score: 0, output_format: 'text', output, extra_data: { fault: true } };
}

export function gradescopeResults(game: Game, result: Submission, { feedback }: Settings): GradescopeResults {
  const rules =
    feedback === 'verdict' || result.cases === 0
      ? []
      : result.rules.filter(({ status }) => status !== 'waived');
  return {
    score: result.points,
    output: resultText(game, result, feedback),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
    tests: [
      ...rules.map((rule) => ruleTest(game, rule, result.failures)),
      ...(feedback === 'verdict' ? [] : result.rubric.map(rubricTest)),
    ],
  };
}
