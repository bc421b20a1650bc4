/** What Moodle's worksheet says of when each student handed in. */
import { type Moment, readMoment, readSpan } from '../../base/time.ts';
import { cellAt, columnsOf, type Row } from './table.ts';
import type { Worksheet } from './worksheet.ts';
import { statusColumn } from './worksheet-columns.ts';

export interface Arrival {
  readonly at?: Moment;
  /** Milliseconds after the due date, with Moodle's own extensions counted. Absent where the status cannot be read. */
  readonly lateBy?: number;
  /** An extension that was granted in Moodle. */
  readonly until?: Moment;
}

/** These come with a span too. */
const NOT_LATE = /\b(overdue|early|remaining)\b/i;

/** The status is a list of remarks. One with a date is an extension, and one with a span is how late the work came. */
function readStatus(status: string): Omit<Arrival, 'at'> {
  const remarks = status.split(/\s+-\s+|\n/).filter((each) => /\d/.test(each) && !NOT_LATE.test(each));
  const until = remarks.map(readMoment).find(Boolean);
  const spans = remarks.filter((each) => !readMoment(each)).map(readSpan);
  return { until, lateBy: spans.includes(undefined) ? undefined : (spans[0] ?? 0) };
}

/** Moodle puts the submission's date after the grade, and before the grade's own date. */
function timeColumn({ header, participants, gradeAt }: Worksheet): number {
  const holdsDates = (column: number): boolean => {
    const cells = participants.map((row) => cellAt(row, column)).filter((cell) => !/^-?$/.test(cell));
    return cells.length > 0 && cells.every(readMoment);
  };
  const others = columnsOf(header, ['lastmodifiedgrade']);
  return (
    columnsOf(header, ['lastmodifiedsubmission'])[0] ??
    [...header.cells.keys()].findIndex(
      (column) => column > gradeAt && !others.includes(column) && holdsDates(column),
    )
  );
}

/** By participant number. */
export function arrivalsIn(sheet: Worksheet): Map<string, Arrival> {
  const [statusAt, timeAt] = [statusColumn(sheet), timeColumn(sheet)];
  const arrival = (row: Row): Arrival => ({
    at: readMoment(cellAt(row, timeAt)),
    ...(statusAt !== undefined && readStatus(cellAt(row, statusAt))),
  });
  return new Map(sheet.enrolled.map(({ id, row }) => [id, arrival(row)]));
}
