/**
 * Finds the columns of Moodle's grading worksheet. Its headers are in the teacher's language, and the teacher may
 * have added columns, so what no known title settles is told by content. Moodle's own order is: identifier, name
 * and other fields unless marking is blind, status, group, grade, maximum or scale, and then only text.
 */
import { cellAt, columnsOf, type Row, readNumber, type Table, tableError } from './table.ts';

export interface Sheet extends Table {
  readonly header: Row;
  readonly participants: readonly Row[];
}

export interface GradeColumns {
  readonly gradeAt: number;
  readonly maximumAt?: number;
  /** False where only the content told. */
  readonly titled: boolean;
}

const words = (text: string): string[] => text.split(' ');
const GRADE = words('grade bewertung note calificación nota valutazione оценка ocena cijfer 成绩 成績 評点');
const MAXIMUM = /m[aá]x|maks|massim|bestwert|макс|最高|最大|满分/i;
const NAME = words(
  'fullname name vollständigernamen vollständigername nomcomplet nombrecompleto nomecompleto полноеимя',
);
const STATUS = words(
  'status statut estado stato stan stav tila durum статус состояние 状态 狀態 ステータス 상태',
);

const FEEDBACK = /feedback|r[eé]troac|retroalimenta|komentarz zwrotny|отзыв|反馈|回饋|フィードバック/i;
const FILES = /file|datei|fichier|archivo|arquivo|ficheiro|bestand|файл|文件|ファイル/i;

const cellsAt = ({ participants }: Sheet, column: number): string[] =>
  participants.map((row) => cellAt(row, column));
const isUngraded = (cell: string): boolean => cell === '' || cell === '-';
const decimalsOf = (cell: string): number => /[.,](\d+)$/.exec(cell)?.[1]?.length ?? 0;
const titleAt = ({ header }: Sheet, column: number): string => `"${cellAt(header, column)}"`;

/** The cell that every row has in this column, if they all have the same. */
function constantAt(sheet: Sheet, column: number): string {
  const [first = '', ...rest] = cellsAt(sheet, column);
  return rest.every((cell) => cell === first) ? first : '';
}

function refuseScale(sheet: Sheet): void {
  const isScale = (column: number): boolean => {
    const steps = constantAt(sheet, column).split('\n');
    const grades = cellsAt(sheet, column - 1);
    return (
      steps.length > 1 && grades.every((cell) => cell === '' || steps.some((step) => step.trim() === cell))
    );
  };
  const hasMaximum = columnsOf(sheet.header, ['maximumgrade']).length > 0;
  const scaleAt = columnsOf(sheet.header, ['scale'])[0] ?? [...sheet.header.cells.keys()].find(isScale);
  if (scaleAt === undefined || hasMaximum) return;
  const steps = constantAt(sheet, scaleAt).replace(/\s*\n\s*/g, ', ');
  throw tableError(
    sheet,
    sheet.header,
    `the assignment is graded on a scale (${steps}), and Antlion gives points; set its grade type to Point in Moodle and download the worksheet again, or leave out --worksheet`,
  );
}

function byTitle(sheet: Sheet): GradeColumns | undefined {
  const { header } = sheet;
  // "Note" is French for a grade, and also what an English teacher may call a column of their own.
  const english = columnsOf(header, ['grade']);
  const [gradeAt, rival] = english.length > 0 ? english : columnsOf(header, GRADE);
  if (gradeAt === undefined || rival !== undefined) return undefined;
  const maxima = [...header.cells.keys()].filter((column) => MAXIMUM.test(cellAt(header, column)));
  const maximumAt = columnsOf(header, ['maximumgrade'])[0] ?? maxima.find((column) => column === gradeAt + 1);
  if (maximumAt === undefined)
    return english.length > 0 && maxima.length === 0 ? { gradeAt, titled: true } : undefined;
  if ((readNumber(constantAt(sheet, maximumAt)) ?? 0) > 0) return { gradeAt, maximumAt, titled: true };
  throw tableError(sheet, header, 'the maximum grade must be the same number in every row');
}

/** A maximum is one number in every row, after a column of grades that do not pass it. */
function byContent(sheet: Sheet): GradeColumns {
  const { header } = sheet;
  const grades = (column: number): string[] => cellsAt(sheet, column - 1).filter((cell) => !isUngraded(cell));
  const maxima = [...header.cells.keys()].filter((column) => {
    const maximum = readNumber(constantAt(sheet, column)) ?? 0;
    return (
      column > 1 && maximum > 0 && grades(column).every((cell) => (readNumber(cell) ?? Infinity) <= maximum)
    );
  });
  if (maxima.length === 0)
    throw tableError(sheet, header, 'no grade column was found; the assignment must be graded in points');

  const isWrittenAlike = (column: number): boolean =>
    grades(column).every((cell) => decimalsOf(cell) === decimalsOf(constantAt(sheet, column)));
  const signs: ((column: number) => boolean)[] = [
    isWrittenAlike,
    (column) => decimalsOf(constantAt(sheet, column)) > 0,
    (column) => cellsAt(sheet, column + 1).every((cell) => cell !== '' && readNumber(cell) === undefined),
    (column) => columnsOf(header, GRADE).includes(column - 1),
  ];
  // One is taken only if no other has a sign of being Moodle's own that it lacks.
  const [maximumAt, rival] = maxima.filter((column) =>
    signs.every((sign) => sign(column) || !maxima.some(sign)),
  );
  if (maximumAt !== undefined && rival === undefined && isWrittenAlike(maximumAt))
    return { gradeAt: maximumAt - 1, maximumAt, titled: false };
  const pairs = maxima.map((column) => `${titleAt(sheet, column - 1)} out of ${titleAt(sheet, column)}`);
  throw tableError(
    sheet,
    header,
    `it is not clear which column is the grade (${pairs.join(', or ')}); give the worksheet as Moodle made it, without added columns`,
  );
}

export function gradeColumns(sheet: Sheet): GradeColumns {
  refuseScale(sheet);
  return byTitle(sheet) ?? byContent(sheet);
}

/** Without a known title, it is the one before the grade, or before the group, whose cells list remarks. */
export function statusColumn(sheet: Sheet & GradeColumns): number | undefined {
  const listsRemarks = (column: number): boolean =>
    cellsAt(sheet, column).some((cell) => / - .*\d/.test(cell));
  return columnsOf(sheet.header, STATUS)[0] ?? [sheet.gradeAt - 1, sheet.gradeAt - 2].find(listsRemarks);
}

/** Absent where the assignment has feedback comments turned off. */
export function commentColumn({ header, gradeAt }: Sheet & GradeColumns): number | undefined {
  const [titled] = columnsOf(header, ['feedbackcomments']);
  const last = header.cells.findLastIndex((title) => FEEDBACK.test(title) && !FILES.test(title));
  return titled ?? (last > gradeAt ? last : undefined);
}

/** Under blind marking there is none, and the status stands in its place. */
export function nameColumn(sheet: Sheet): number | undefined {
  const [titled] = columnsOf(sheet.header, NAME);
  if (titled !== undefined) return titled;
  if (columnsOf(sheet.header, STATUS).includes(1)) return undefined;
  const cells = cellsAt(sheet, 1);
  const isDistinct = new Set(cells).size > 0.8 * cells.length && !cells.some((cell) => cell.includes(' - '));
  const gradeFollows = cellsAt(sheet, 2).every((cell) => isUngraded(cell) || readNumber(cell) !== undefined);
  return isDistinct && !(gradeFollows && readNumber(constantAt(sheet, 3))) ? 1 : undefined;
}
