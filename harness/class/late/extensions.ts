/** The teacher's table of extensions, and of times that a site does not give. */
import type { ReadOptions } from '../../base/files.ts';
import { endOf, instantOf, type Moment, readMoment, readSpan } from '../../base/time.ts';
import { type Member, memberFinder } from '../gradebook/members.ts';
import { ID_TITLES } from '../gradebook/roster.ts';
import { cellAt, columnOf, type Row, readTable, tableError } from '../gradebook/table.ts';

export interface Extension {
  /** The student's own deadline. */
  readonly until?: Moment;
  /** Milliseconds after everybody's. */
  readonly by?: number;
  /** When the work came in. It wins over what the site says. */
  readonly submitted?: Moment;
}

const GRANTED = ['extension', 'until', 'deadline', 'due', 'duedate'];
const SUBMITTED = ['submitted', 'submittedat', 'handedin'];

/** By the id of the student. An id that nobody has is an error, since an extension must not get lost. */
export async function readExtensions(
  path: string,
  members: readonly Member[],
  deadline: Moment | undefined,
  options?: ReadOptions,
): Promise<Map<string, Extension>> {
  const table = await readTable(path, options);
  const header = table.rows.find(
    (row) => columnOf(row, ID_TITLES) >= 0 && columnOf(row, [...GRANTED, ...SUBMITTED]) >= 0,
  );
  const [idAt = 0, grantedAt = 1, submittedAt = -1] = header
    ? [ID_TITLES, GRANTED, SUBMITTED].map((titles) => columnOf(header, titles))
    : [];
  const isData = (row: Row): boolean =>
    row.line > (header?.line ?? 0) && row.cells.join() !== header?.cells.join() && !/^#/.test(cellAt(row, 0));
  const find = memberFinder(members);
  const extensions = new Map<string, Extension>();
  const rows = table.rows.filter(isData);
  // A class list may be filled in for a few. With no row filled in, the wrong column is likelier.
  const filled = rows.filter((row) => cellAt(row, grantedAt) + cellAt(row, submittedAt) !== '');
  for (const row of filled.length > 0 ? filled : rows) {
    const fail = (cause: string): never => {
      throw tableError(table, row, cause);
    };
    const [id, granted, came] = [cellAt(row, idAt), cellAt(row, grantedAt), cellAt(row, submittedAt)];
    const [until, submitted] = [readMoment(granted), readMoment(came)];
    const by = until ? undefined : readSpan(granted);
    if (granted === '' && came === '') fail('it has nothing under a column "extension" or "submitted"');
    const unsure = [until ? '' : granted, submitted ? '' : came].find((cell) => /^\d\d?\/\d/.test(cell));
    if (unsure)
      fail(
        `in "${unsure}" it is not clear which is the month; write it as 2026-10-16, in a column that is formatted as text`,
      );
    if (!until && by === undefined && granted !== '')
      fail(`"${granted}" is no extension; write a span such as 2 days, or a date such as 2026-10-16 23:59`);
    if (came !== '' && !submitted) fail(`"${came}" is no time; write it as 2026-10-16 23:59`);
    if (!deadline && (until ?? submitted))
      fail('a date has to be held against the deadline; give --deadline');
    if (deadline && until && instantOf(endOf(until), deadline.offset) < instantOf(deadline))
      fail(`"${granted}" is before the deadline, so it is no extension`);
    const students = find(id);
    if (students.length === 0)
      fail(`no student has the id "${id}"; one who handed in nothing needs a roster`);
    for (const student of students) {
      if (extensions.has(student.id)) fail(`${student.id} has an earlier row; keep one`);
      extensions.set(student.id, { until: until && endOf(until), by, submitted });
    }
  }
  return extensions;
}
