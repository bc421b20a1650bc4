/** A student's feedback as plain text, with no more in it than the feedback level allows. */
import { percent, printable } from '../../base/text.ts';
import { brokenRules } from '../../class/grading/grades.ts';
import type { ClassReport, Submission } from '../../class/grading/results.ts';
import type { Game } from '../../model/game.ts';
import type { CheckResult } from '../../model/result.ts';
import type { FeedbackLevel } from '../../model/settings.ts';
import { forStudent, nextStep, reaches } from '../feedback.ts';
import { adjustmentText, findingText, ruleSentence, verdictName } from '../wording.ts';
import { checkText } from './check.ts';

/** With the seed, a student who has not handed in yet could draw the class's cases. */
export function resultText(game: Game, whole: CheckResult, level: FeedbackLevel): string {
  const result = forStudent(whole, level);
  if (reaches(level, 'board-only')) return checkText(game, result, { colour: false, hidesSeed: true });
  const headline = `${verdictName(result.verdict)}: score ${percent(result.score)}`;
  const notes = result.notes.map((note) => `Note: ${note}`);
  return printable([headline, ...notes, result.messages].join('\n\n').trimEnd());
}

/** It names nobody, since a group's feedback goes to all its members. */
export function feedbackText(
  game: Game,
  { title, feedback, settings }: ClassReport,
  submission: Submission,
): string {
  const { points, adjustments, rubric } = submission;
  const rules =
    feedback === 'rule'
      ? brokenRules(submission).map((id) => `Broken rule ${id}: ${ruleSentence(game, id)}`)
      : [];
  const checks = rubric.flatMap((check) => [
    `${check.title}: ${percent(check.earned)}`,
    ...check.findings.map((finding) => `  ${findingText(finding)}`),
  ]);
  const head = [
    `${title}: ${points} of ${settings.points} points`,
    ...adjustments.map(adjustmentText),
    ...checks,
  ];
  const parts = [
    printable(head.join('\n')),
    nextStep(submission, feedback),
    resultText(game, submission, feedback).trimEnd(),
    printable(rules.join('\n')),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** One line, for a gradebook. It leaves out the points, which the gradebook scales. */
export function shortComment(level: FeedbackLevel, submission: Submission): string {
  const { verdict, adjustments } = submission;
  const rules = reaches(level, 'rule') ? brokenRules(submission) : [];
  return [
    `${verdictName(verdict)}.`,
    ...(rules.length > 0 ? [`Broken rules: ${rules.join(', ')}.`] : []),
    ...adjustments.map(
      ({ reason, forLateness }) => `${forLateness ? '' : 'Adjusted: '}${reason.replace(/\.$/, '')}.`,
    ),
    ...(rules.length > 0 || verdict === 'compile-error' ? ['Your feedback file explains it.'] : []),
  ].join(' ');
}
