/** A check as Gradescope's results.json, showing a student no more than the feedback level allows. */

import { printable } from '../../../base/text.ts';
import { pointsFor } from '../../../check/score.ts';
import type { Game } from '../../../model/game.ts';
import type { CheckResult, Failure, RuleScore } from '../../../model/result.ts';
import type { FeedbackLevel, Settings } from '../../../model/settings.ts';
import { checkText } from '../../../report/text/check.ts';
import { percent, ruleSentence, verdictName } from '../../../report/wording.ts';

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

function ruleTest(game: Game, { id, earned }: RuleScore, failures: readonly Failure[]): GradescopeTest {
  const passed = earned === 1 && !failures.some(({ rule }) => rule === id);
  return {
    name: id,
    status: passed ? 'passed' : 'failed',
    output: `${ruleSentence(game, id)}\nEarned: ${percent(earned)}`,
  };
}

function summary(game: Game, result: CheckResult, level: FeedbackLevel): string {
  if (level === 'board') return checkText(game, result, { colour: false });
  const headline = `${verdictName(result.verdict)}: score ${percent(result.score)}`;
  const notes = result.notes.map((note) => `Note: ${note}`);
  return printable([headline, ...notes, result.messages].join('\n\n').trimEnd());
}

export function gradescopeResults(
  game: Game,
  result: CheckResult,
  { points, feedback }: Settings,
): GradescopeResults {
  const rules = feedback === 'verdict' || result.cases === 0 ? [] : result.rules;
  return {
    score: pointsFor(result.score, points),
    output: summary(game, result, feedback),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    visibility: 'visible',
    stdout_visibility: 'hidden',
    tests: rules.map((rule) => ruleTest(game, rule, result.failures)),
  };
}
