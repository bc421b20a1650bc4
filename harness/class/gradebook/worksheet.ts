/** Moodle's grading worksheet, read and filled in. */
import { stringify } from 'csv-stringify/sync';
import type { ReadOptions } from '../../base/files.ts';
import { participantOf, type Roster, worksheetRoster } from './roster.ts';
import {
  BYTE_ORDER_MARK,
  cellAt,
  type Grades,
  type Row,
  readNumber,
  readTable,
  tableError,
} from './table.ts';
import { commentColumn, type GradeColumns, gradeColumns, type Sheet } from './worksheet-columns.ts';

export type Worksheet = Sheet & Roster & GradeColumns;

/** Moodle reads back the cells that start with a dash, such as comments, so only real formulas are touched. */
const FORMULA = /^\s*(?:[=@]|[+-]\S.*[(|!])/s;

/** Moodle leaves out, with no error, a row whose grade has changed there since the worksheet was downloaded. */
export const UPLOAD_AGAIN =
  'if you have uploaded these grades before, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet", or Moodle skips their rows';

export async function readWorksheet(path: string, options: ReadOptions = {}): Promise<Worksheet> {
  const table = await readTable(path, options);
  const rows = table.rows.slice(table.rows.findIndex((row) => row.cells.filter(Boolean).length > 2));
  const [header] = rows;
  const participants = rows.slice(1).filter(participantOf);
  if (!header || participants.length === 0 || participantOf(header)) {
    throw tableError(
      table,
      table.rows[0],
      'not a Moodle worksheet: no header over rows like "Participant 123"',
    );
  }
  const sheet = { ...table, rows, header, participants };
  const columns = gradeColumns(sheet);
  const { gradeAt, maximumAt = -1, titled } = columns;
  if (maximumAt < 0) options.warn?.(`${path}: it has no maximum grade, so the points were not scaled`);
  if (!titled) {
    options.warn?.(
      `${path}: "${cellAt(header, gradeAt)}" was taken for the grade, and "${cellAt(header, maximumAt)}" for its maximum`,
    );
  }
  return { ...worksheetRoster(sheet), ...sheet, ...columns };
}

const SIGNATURE = 'Automatic check:';

/** The teacher's own words stay, and ours of an earlier upload go. Moodle takes the cell for HTML. */
function withComment(cell: string, comment: string): string {
  const text = comment.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `${cell.split(SIGNATURE)[0]?.trim()} ${SIGNATURE} ${text}`.trim();
}

/** Grades are scaled to the worksheet's maximum. Every cell but the grade and the comment, and every other row, stays as it was. */
export function fillWorksheet(sheet: Worksheet, { fullMarks, students, warn }: Grades): string {
  const written = cellAt(sheet.participants[0] as Row, sheet.maximumAt ?? -1);
  const maximum = readNumber(written) ?? fullMarks;
  const mark = written.includes(',') ? ',' : '.';
  const byId = new Map(students.map((student) => [student.id, student]));
  const commentAt = commentColumn(sheet);
  const rows = sheet.rows.map((row) => {
    const cells = row.cells.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell));
    const { points, comment } = byId.get(participantOf(row) ?? '') ?? {};
    if (comment && commentAt !== undefined) cells[commentAt] = withComment(cells[commentAt] ?? '', comment);
    if (points !== undefined)
      cells[sheet.gradeAt] = (Math.min(1, points / fullMarks) * maximum).toFixed(2).replace('.', mark);
    return cells;
  });
  const listed = new Set(sheet.enrolled.map(({ id }) => id));
  const problems = {
    'not in the worksheet': students.filter(({ id }) => !listed.has(id)),
    "cut to the worksheet's maximum": students.filter(({ points }) => points > fullMarks),
  };
  for (const [problem, who] of Object.entries(problems))
    if (who.length > 0) warn(`${problem}: ${who.map(({ id }) => id).join(', ')}`);
  return BYTE_ORDER_MARK + stringify(rows, { delimiter: sheet.separator });
}
