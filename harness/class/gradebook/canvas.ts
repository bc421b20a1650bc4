/** The file that Canvas's gradebook imports. Canvas scales nothing, and takes a 0 as readily as any grade. */

import { pointsFor } from '../../model/points.ts';
import { wordsOf } from '../student.ts';
import type { Member } from './members.ts';
import type { Roster } from './roster.ts';
import { cellAt, columnOf, csv, type Grades, readNumber, tableError } from './table.ts';

export interface CanvasColumn {
  readonly title: string;
  /** In the roster, where that is Canvas's own export and has the assignment. */
  readonly at?: number;
  readonly pointsPossible?: number;
}

export interface ColumnRequest {
  readonly roster: Roster | undefined;
  /** The title that the teacher gave. */
  readonly assignment: string | undefined;
  readonly gameTitle: string;
  warn(message: string): void;
}

export function canvasColumn({ roster, assignment, gameTitle, warn }: ColumnRequest): CanvasColumn {
  const title = assignment ?? gameTitle;
  const points = roster?.rows.slice(0, 10).find((row) => columnOf(row, ['pointspossible']) >= 0);
  const header = roster?.header;
  if (!roster || !header || !points) return { title };
  const columns = [...header.cells.keys()]
    .map((at) => ({ at, title: cellAt(header, at), pointsPossible: readNumber(cellAt(points, at)) }))
    .filter(({ pointsPossible }) => pointsPossible !== undefined);
  const list = (some: readonly CanvasColumn[]): string => some.map((each) => `"${each.title}"`).join(', ');
  const isTitled = (each: CanvasColumn): boolean =>
    [each.title, each.title.replace(/ \(\d+\)$/, '')].some(
      (text) => text.toLowerCase() === title.toLowerCase(),
    );
  const [column, rival] = columns.filter(isTitled);
  if (rival) {
    const cause = `it is not clear which column is the grade (${list(columns.filter(isTitled))}); give one whole as --assignment`;
    throw tableError(roster, header, cause);
  }
  if (column) return column;
  const [only, other] = columns;
  if (only && !other && assignment === undefined) {
    warn(`canvas.csv fills ${list(columns)}, the roster's only assignment; --assignment names another`);
    return only;
  }
  if (only) {
    warn(
      `${roster.path} has no column "${title}", so canvas.csv makes a new assignment; --assignment takes one of ${list(columns)}`,
    );
  }
  return { title };
}

const lettersOf = (name: string): string => [...wordsOf(name).join('')].sort().join('');

/** Canvas names a group's files after the group, and gives one member's grade to all, a 0 too. */
function mayBeAGroup({ handIn, enrolled }: Member): boolean {
  return handIn?.site?.name === 'Canvas' && lettersOf(handIn.name) !== lettersOf(enrolled?.name ?? '');
}

export function canvasCsv(column: CanvasColumn, members: readonly Member[], grades: Grades): string {
  const { fullMarks, students, warn } = grades;
  const outOf = column.pointsPossible || fullMarks;
  const byId = new Map(members.map((member) => [member.id, member]));
  const hasGroups = members.some((member) => member.enrolled && mayBeAGroup(member));
  const leftOut = { grouped: [] as string[], graded: [] as string[], excused: [] as string[] };
  const rows = students.flatMap(({ id, name, points }) => {
    const { handIn, enrolled } = byId.get(id) as Member;
    const before = enrolled ? cellAt(enrolled.row, column.at ?? -1) : '';
    const row = (grade: string | number): (string | number)[][] => [[name, enrolled?.id ?? id, '', grade]];
    if (/^ex(?:cused)?$/i.test(before)) {
      if (handIn) leftOut.excused.push(id);
      return row('EX');
    }
    if (handIn || (!hasGroups && (points > 0 || !(readNumber(before) ?? before))))
      return row(pointsFor(points / fullMarks, outOf));
    leftOut[hasGroups ? 'grouped' : 'graded'].push(id);
    return [];
  });
  const reasons = {
    grouped:
      "some files bear a name that is not their student's, as a group's do, so these may be members of a group: canvas.csv leaves them out, and their 0 in the report is no grade",
    graded: 'handed in nothing but have a grade in Canvas, which canvas.csv leaves alone',
    excused: 'handed in but are excused in Canvas, which canvas.csv keeps',
  };
  for (const [kind, ids] of Object.entries(leftOut))
    if (ids.length > 0) warn(`${reasons[kind as keyof typeof reasons]}: ${ids.join(', ')}`);
  return csv([['Student', 'ID', 'Section', column.title], ['Points Possible', '', '', outOf], ...rows]);
}
