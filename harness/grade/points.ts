/** From a verdict to a grade. */

import { adjustmentTotal } from '../gradebook/grades.ts';
import type { Member } from '../gradebook/roster.ts';
import { hashOf } from './frozen.ts';
import type { Judged } from './judge.ts';
import type { Adjustment, Submission } from './results.ts';

/** Safe in a URL, and unique even where file names ignore case. */
function pageOf(id: string): string {
  const plain = id
    .toLowerCase()
    .replace(/[^a-z\d_]+/g, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  return `students/${plain === id ? id : `${plain || 'student'}.${hashOf([id]).slice(0, 10)}`}.html`;
}

export function toSubmission(
  { id, name, late, entry }: Member,
  { result, content, rubric }: Judged,
  adjustments: readonly Adjustment[],
  fullMarks: number,
): Submission {
  const answers = 1 - rubric.reduce((sum, { weight }) => sum + weight, 0);
  const share = rubric.reduce((sum, { weight, earned }) => sum + weight * earned, answers * result.score);
  const points = Math.max(0, Math.round((share * fullMarks + adjustmentTotal({ adjustments })) * 100) / 100);
  const handedIn = entry !== undefined;
  return { id, name, late, handedIn, ...result, content, rubric, adjustments, points, page: pageOf(id) };
}
