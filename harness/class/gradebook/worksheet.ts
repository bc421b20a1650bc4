/** Moodle's grading worksheet. Its headers are in the teacher's language, so columns are told by content. */
import { stringify } from 'csv-stringify/sync';
import type { ClassResults } from '../grading/results.ts';
import { BYTE_ORDER_MARK, cellAt, columnOf, type Row, readNumber, readTable, tableError } from './table.ts';

export interface Worksheet {
  readonly separator: string;
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly gradeAt: number;
  /** The maximum grade as the worksheet writes it, if it has that column. */
  readonly maximum?: string;
}

const GRADE_TITLES = [
  'grade',
  'bewertung',
  'note',
  'calificación',
  'nota',
  'valutazione',
  'оценка',
  '成绩',
  '評点',
];
/** Moodle reads back the cells that start with a dash, such as comments, so only real formulas are touched. */
const FORMULA = /^\s*(?:[=@]|[+-]\S.*[(|!])/s;

/** The number in "Participant 123", in any language. */
export function participantOf(row: Row): string | undefined {
  return /^\p{L}\D*(\d+)$/u.exec(cellAt(row, 0))?.[1];
}

/** The maximum is the same number in every row, and stands right after the grade. */
function maximumColumn(header: Row, rows: readonly Row[]): number {
  const isGrade = (cell: string): boolean => cell === '' || cell === '-' || readNumber(cell) !== undefined;
  return header.cells.findLastIndex((_, column) => {
    const maximum = cellAt(rows[0] as Row, column);
    const fits = (row: Row): boolean => cellAt(row, column) === maximum && isGrade(cellAt(row, column - 1));
    return column > 1 && (readNumber(maximum) ?? 0) > 0 && rows.every(fits);
  });
}

export async function readWorksheet(path: string): Promise<Worksheet> {
  const table = await readTable(path);
  const start = table.rows.findIndex((row) => row.cells.filter(Boolean).length > 2);
  const [header, ...rows] = table.rows.slice(start);
  const participants = rows.filter(participantOf);
  if (!header || participants.length === 0 || participantOf(header)) {
    throw tableError(
      table,
      table.rows[0],
      'not a Moodle worksheet: no header over rows like "Participant 123"',
    );
  }
  const maximumAt = maximumColumn(header, participants);
  const titledAt = columnOf(header, GRADE_TITLES);
  const gradeAt =
    titledAt >= 0 && (maximumAt < 0 || /^grade$/i.test(cellAt(header, titledAt))) ? titledAt : maximumAt - 1;
  if (gradeAt < 0) {
    throw tableError(table, header, 'no grade column was found; the assignment must be graded in points');
  }
  if (maximumAt < 0 && columnOf(header, ['maximumgrade', 'scale']) >= 0) {
    throw tableError(table, header, 'the maximum grade must be the same number in every row');
  }
  const maximum = maximumAt < 0 ? undefined : cellAt(participants[0] as Row, maximumAt);
  return { separator: table.separator, header, rows, gradeAt, maximum };
}

/** Grades are scaled to the worksheet's maximum. Every other cell, and every other row, stays as it was. */
export function fillWorksheet(sheet: Worksheet, results: ClassResults): { text: string; warnings: string[] } {
  const full = results.settings.points;
  const maximum = readNumber(sheet.maximum ?? '') ?? full;
  const mark = sheet.maximum?.includes(',') ? ',' : '.';
  const students = new Map(results.submissions.map((each) => [each.id, each]));
  const rows = [sheet.header, ...sheet.rows].map((row) => {
    const cells = row.cells.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell));
    const student = students.get(participantOf(row) ?? '');
    if (student) {
      cells[sheet.gradeAt] = (Math.min(1, student.points / full) * maximum).toFixed(2).replace('.', mark);
    }
    return cells;
  });
  const listed = new Set(sheet.rows.map(participantOf));
  const problems = {
    'not in the worksheet': results.submissions.filter(({ id }) => !listed.has(id)),
    "cut to the worksheet's maximum": results.submissions.filter(({ points }) => points > full),
  };
  return {
    text: BYTE_ORDER_MARK + stringify(rows, { delimiter: sheet.separator }),
    warnings: Object.entries(problems).flatMap(([problem, who]) =>
      who.length > 0 ? `${problem}: ${who.map(({ id }) => id).join(', ')}` : [],
    ),
  };
}
