/** The teacher's own corrections: rows of id, points and reason. */

import type { ReadOptions } from '../../base/files.ts';
import type { Adjustment } from '../student.ts';
import type { Member } from './members.ts';
import { idKey } from './members.ts';
import { ID_TITLES } from './roster.ts';
import { cellAt, columnOf, type Row, readNumber, readTable, tableError } from './table.ts';

const TITLES = [ID_TITLES, ['points', 'adjustment'], ['reason', 'comment', 'note']] as const;

/** An exact id wins. Failing that, other ids count, such as a user name or a group's name. */
function memberFinder(members: readonly Member[]): (id: string) => readonly Member[] {
  return (id) => {
    const exact = members.filter((member) => member.id === id);
    if (exact.length > 0) return exact;
    return members.filter((member) => [member.id, ...member.aliases].map(idKey).includes(idKey(id)));
  };
}

/** By the id of the student. An id that nobody has is an error, since a correction must not get lost. */
export async function readAdjustments(
  path: string,
  members: readonly Member[],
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
    const points = readNumber(amount);
    if (points === undefined || /(?<!\d)0*[1-9]\d*,\d{3}$/.test(amount)) {
      throw tableError(
        table,
        row,
        `"${amount}" is not a number of points; the columns are id, points, reason`,
      );
    }
    // A reason in the last column may hold separators that nobody quoted.
    const isLast = reasonAt === (header?.cells.length ?? 3) - 1;
    const parts = isLast ? row.cells.slice(reasonAt).filter(Boolean) : [cellAt(row, reasonAt)];
    const reason = parts.join(`${table.separator} `).trim();
    if (reason === '') throw tableError(table, row, 'the reason is missing');
    if (table.separator === ',' && parts.length > 1 && /^\d+$/.test(parts[0] as string)) {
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
