/** From a verdict to a grade. */

import { hashOf } from '../../base/hash.ts';
import { sum } from '../../base/lists.ts';
import { pointsFor, rounded } from '../../model/points.ts';
import type { RubricCheck } from '../rubric/result.ts';
import type { Adjustment, Student } from '../student.ts';
import { adjustmentTotal } from './grades.ts';
import type { Judged } from './judge.ts';
import type { Submission } from './results.ts';

/** Safe in a URL, and unique even where file names ignore case. */
export function safeName(id: string): string {
  const plain = id
    .toLowerCase()
    .replace(/[^a-z\d_]+/g, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  return plain === id ? id : `${plain || 'student'}.${hashOf([id]).slice(0, 10)}`;
}

/** The share of the grade that the rubric leaves. */
export function answersWeight(rubric: readonly RubricCheck[]): number {
  return Math.max(0, rounded(1 - sum(rubric.map(({ weight }) => weight))));
}

/** The same work under other adjustments. */
export function withAdjustments<Work extends Pick<Submission, 'score' | 'rubric'>>(
  work: Work,
  adjustments: readonly Adjustment[],
  fullMarks: number,
): Work & Pick<Submission, 'adjustments' | 'points'> {
  // Counted as what is lost, so that weights whose sum is a hair off still leave a faultless submission full marks.
  const parts = [{ weight: answersWeight(work.rubric), earned: work.score }, ...work.rubric];
  const share = 1 - sum(parts.map(({ weight, earned }) => weight * (1 - earned)));
  const adjusted = pointsFor(share, fullMarks) + adjustmentTotal({ adjustments });
  return { ...work, adjustments, points: Math.max(0, Math.round(adjusted * 100) / 100) };
}

export function toSubmission(
  { id, name, late, handedIn, commit }: Student & Pick<Submission, 'handedIn' | 'commit'>,
  { result, content, rubric }: Judged,
  adjustments: readonly Adjustment[],
  fullMarks: number,
): Submission {
  const work = { id, name, late, handedIn, ...result, content, ...(commit && { commit }), rubric };
  return { ...withAdjustments(work, adjustments, fullMarks), page: `students/${safeName(id)}.html` };
}
