/** The teacher's own corrections: rows of id, points or a percentage of full marks, and reason. */

import type { ReadOptions } from '../../base/files.ts';
import type { Adjustment } from '../student.ts';
import { type Member, memberFinder } from './members.ts';
import { ID_TITLES } from './roster.ts';
import { cellAt, columnOf, type Row, readNumber, readTable, tableError } from './table.ts';

const TITLES = [ID_TITLES, ['points', 'adjustment'], ['reason', 'comment', 'note']] as const;

/** By the id of the student. An id that nobody has is an error, since a correction must not get lost. */
export async function readAdjustments(
  path: string,
  members: readonly Member[],
  fullMarks: number,
  options?: ReadOptions,
): Promise<Map<string, Adjustment[]>> {
  const table = await readTable(path, options);
  const header = table.rows.find((row) => TITLES.slice(0, 2).every((titles) => columnOf(row, titles) >= 0));
  const [idAt = 0, pointsAt = 1, reasonAt = 2] = header ? TITLES.map((each) => columnOf(header, each)) : [];
  const isData = (row: Row): boolean =>
    row.line > (header?.line ?? 0) && row.cells.join() !== header?.cells.join() && !/^#/.test(cellAt(row, 0));
  const find = memberFinder(members);
  const adjustments = new Map<string, Adjustment[]>();
  for (const row of table.rows.filter(isData)) {
    const [id, amount] = [cellAt(row, idAt), cellAt(row, pointsAt)];
    const bare = amount.replace(/\s*%(?=\)?$)/, '');
    const number = readNumber(bare);
    if (number === undefined || /(?<!\d)0*[1-9]\d*,\d{3}$/.test(bare)) {
      throw tableError(
        table,
        row,
        `"${amount}" is not a number of points or a percentage; the columns are id, points, reason`,
      );
    }
    const points = bare === amount ? number : Math.round(number * fullMarks) / 100;
    // A reason in the last column may hold separators that nobody quoted.
    const isLast = reasonAt === (header?.cells.length ?? 3) - 1;
    const parts = isLast ? row.cells.slice(reasonAt).filter(Boolean) : [cellAt(row, reasonAt)];
    const reason = parts.join(`${table.separator} `).trim();
    if (reason === '') throw tableError(table, row, 'the reason is missing');
    if (table.separator === ',' && parts.length > 1 && /^\d+ ?%?$/.test(parts[0] as string)) {
      throw tableError(table, row, `write ${amount},${parts[0]} with a decimal point, or quote the reason`);
    }
    const students = find(id);
    if (students.length === 0) {
      throw tableError(table, row, `no student has the id "${id}"; one who handed in nothing needs a roster`);
    }
    for (const student of students) {
      adjustments.set(student.id, [...(adjustments.get(student.id) ?? []), { points, reason }]);
    }
  }
  return adjustments;
}
