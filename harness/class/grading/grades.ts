/** The teacher's table of grades. */

import { sum } from '../../base/lists.ts';
import { pointsFor, rounded } from '../../model/points.ts';
import { csv } from '../gradebook/table.ts';
import { byId } from '../student.ts';
import type { ClassReport, Submission } from './results.ts';

const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

export function brokenRules({ failures }: Pick<Submission, 'failures'>): string[] {
  return [...new Set(failures.flatMap(({ rule }) => rule ?? []))];
}

export function adjustmentTotal({ adjustments }: Pick<Submission, 'adjustments'>): number {
  return rounded(sum(adjustments.map(({ points }) => points)));
}

/** A student whom the harness failed to judge has a row without a grade. */
export function gradesCsv({ submissions, ungraded, settings }: ClassReport): string {
  const parts = submissions[0]?.rubric.map(({ id }) => id) ?? [];
  const exercises = submissions[0]?.exercises?.map(({ id }) => `points_${id}`) ?? [];
  const header = [
    'id',
    'name',
    'verdict',
    'score',
    'points',
    'max_points',
    'late',
    'broken_rules',
    ...parts,
    ...exercises,
  ];
  const rows = [...submissions, ...ungraded].sort(byId).map((each) => {
    const { id, name, late } = each;
    if ('fault' in each) {
      return [
        id,
        name,
        'not-graded',
        '',
        '',
        settings.points,
        yesOrNo(late),
        '',
        ...[...parts, ...exercises].map(() => ''),
        '',
        '',
      ];
    }
    return [
      ...[id, name, each.verdict, rounded(each.score), each.points, settings.points, yesOrNo(late)],
      brokenRules(each).join(' '),
      ...each.rubric.map(({ earned }) => rounded(earned)),
      ...(each.exercises ?? []).map(({ score, points }) => pointsFor(score, points)),
      adjustmentTotal(each),
      each.adjustments.map(({ reason }) => reason).join(' / '),
    ];
  });
  return csv([[...header, 'adjustment', 'adjustment_reason'], ...rows]);
}
