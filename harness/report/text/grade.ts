/** What `grade` and `appeal` say in a terminal. */
import { join } from 'node:path';
import { abridged, plural, printable } from '../../base/text.ts';
import type { Appeal } from '../../class/grading/appeal.ts';
import { OUTPUTS } from '../../class/grading/folder.ts';
import type { Graded } from '../../class/grading/grade.ts';
import { type ClassResults, foundInputs, type Submission } from '../../class/grading/results.ts';
import { who } from '../../class/student.ts';
import type { Game } from '../../model/game.ts';
import { VERDICTS } from '../../model/result.ts';
import { findingText, verdictName } from '../wording.ts';

type Summary = ClassResults &
  Pick<Graded, 'judged' | 'changes' | 'regraded' | 'site'> & { readonly feedbackZips: readonly string[] };

const [MOST_COPIES, MOST_SCOPE] = [5, 12];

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

function copyLines({ copies = [] }: Summary): string[] {
  if (copies.length === 0) return [];
  const more = copies.length > MOST_COPIES ? [`  The report lists ${copies.length - MOST_COPIES} more.`] : [];
  const groups = copies.slice(0, MOST_COPIES).map(({ ids }) => `  ${abridged(ids.join(', '), 1, 200)}`);
  return ['', 'The same apart from spacing and comments, which touches no grade:', ...groups, ...more];
}

/** Grades go first: a feedback file marks a grade as changed, and Moodle then skips its row. */
function stepLines({ site, settings, feedbackZips }: Summary, folder: string): string[] {
  const at = (name: string): string => join(folder, name);
  const withZip = (step: (zip: string) => string): string[] =>
    feedbackZips.slice(0, 1).map((zip) => step(at(zip)));
  const steps = {
    Moodle: [
      "In the assignment's settings, turn on the feedback types Feedback comments, Feedback files and Offline grading worksheet.",
      ...(settings.worksheet === undefined
        ? [
            'On its page of submissions, choose "Download grading worksheet", and run this command again with --worksheet FILE.',
          ]
        : []),
      `On its page of submissions, choose "Upload grading worksheet" and give ${at(OUTPUTS.moodle)}. Unless you gave --roster, it leaves the grade of those who handed in nothing as it is.`,
      ...withZip((zip) => `Only then choose "Upload multiple feedback files in a zip" and give ${zip}.`),
    ],
    Canvas: [
      `Under Grades, choose Import and give ${at(OUTPUTS.canvas)}.`,
      ...withZip(
        (zip) =>
          `On the assignment's page, choose "Re-Upload Submissions" and give ${zip}. Each upload adds a comment, so do it once.`,
      ),
    ],
  }[site as string];
  if (steps)
    return ['', `To publish on ${site}:`, ...steps.map((step, number) => `  ${number + 1}. ${step}`)];
  return [
    '',
    `To publish, enter the points of ${OUTPUTS.grades}${site ? ` on ${site}` : ''}, and send each student their own page.`,
  ];
}

/** `init` keeps to what the samples show, and a teacher who leaves that as it is would not know what went untested. */
function scopeLines({ scope = [] }: Game): string[] {
  if (scope.length === 0) return [];
  const more = scope.length > MOST_SCOPE ? [`  and ${scope.length - MOST_SCOPE} more`] : [];
  return [
    '',
    'Every generated input keeps to these. If your assignment allows more, change them and add --regrade:',
    ...scope.slice(0, MOST_SCOPE).map((line) => `  ${abridged(line, 1, 100)}`),
    ...more,
  ];
}

export function gradeText(game: Game, graded: Summary, folder: string): string {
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
    ...scopeLines(game),
    ...copyLines(graded),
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
    ...graded.feedbackZips.map((zip) => file('Feedback', zip)),
    ...(graded.regraded ? [file('Changes', OUTPUTS.changes)] : []),
    ...stepLines(graded, folder),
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
