/** What `grade` and `appeal` say in a terminal. */
import { join } from 'node:path';
import { plural, printable } from '../../base/text.ts';
import type { Appeal } from '../../class/grading/appeal.ts';
import { OUTPUTS } from '../../class/grading/folder.ts';
import type { Graded } from '../../class/grading/grade.ts';
import { type ClassResults, foundInputs, type Submission } from '../../class/grading/results.ts';
import { who } from '../../class/student.ts';
import { VERDICTS } from '../../model/result.ts';
import { findingText, verdictName } from '../wording.ts';

type Summary = ClassResults & Pick<Graded, 'judged' | 'changes' | 'regraded'>;

/** A name must not start a line of its own. */
const asText = (lines: readonly string[]): string =>
  lines.map((line) => `${printable(line.replace(/(?<!\s)\s*\n\s*/g, ' '))}\n`).join('');

function changeLines({ changes, regraded }: Summary): string[] {
  if (changes.length === 0) return regraded ? ['', 'No grade changed.'] : [];
  return [
    '',
    `${plural(changes.length, 'grade')} changed:`,
    ...changes.flatMap((each) => [
      `  ${who(each)}: ${each.before} -> ${each.after}`,
      ...each.reasons.map((reason) => `      ${reason}`),
    ]),
  ];
}

export function gradeText(graded: Summary, folder: string): string {
  const { submissions, ungraded, seed, cases, settings } = graded;
  const counts = VERDICTS.flatMap((verdict) => {
    const count = submissions.filter((each) => each.verdict === verdict).length;
    return count > 0 ? `${String(count).padStart(6)}  ${verdictName(verdict)}` : [];
  });
  const found = foundInputs(graded).length;
  const file = (label: string, name: string): string => `${label.padEnd(15)}${join(folder, name)}`;
  return asText([
    `Graded ${plural(submissions.length, 'student')} on ${plural(cases, 'case')}, seed ${seed}; ${graded.judged} judged in this run.`,
    ...counts,
    ...(ungraded.length > 0 ? [`${String(ungraded.length).padStart(6)}  not graded`] : []),
    ...changeLines(graded),
    ...(found > 0
      ? [
          '',
          `The guided search found ${plural(found, 'case')} beyond those. --regrade --add-found runs everybody on them.`,
        ]
      : []),
    '',
    file('Report', OUTPUTS.report),
    file('Student pages', OUTPUTS.pages),
    file('Grades', OUTPUTS.grades),
    ...(settings.worksheet === undefined ? [] : [file('Worksheet', OUTPUTS.moodle)]),
    ...(graded.regraded ? [file('Changes', OUTPUTS.changes)] : []),
  ]);
}

export function appealText({ published, replayed, differences }: Appeal): string {
  const grade = ({ verdict, points }: Submission): string =>
    `${verdictName(verdict)}, ${plural(points, 'point')}`;
  const findings = replayed.rubric.flatMap(({ title, findings: found }) =>
    found.map((finding) => `${title}: ${findingText(finding)}`),
  );
  return asText([
    '',
    ...findings,
    ...replayed.adjustments.map(({ points, reason }) => `Adjusted by ${points}: ${reason}`),
    `Published for ${who(published)}: ${grade(published)}.`,
    differences.length === 0 ? 'The replay gives the same.' : `The replay differs: ${grade(replayed)}.`,
    ...differences.map((difference) => `  ${difference}`),
  ]);
}
