/** Who is in the class: a list of ids and names, a Canvas gradebook or a Moodle worksheet. */
import type { ReadOptions } from '../../base/files.ts';
import { cellAt, columnOf, columnsOf, type Row, readTable, type Table, tableError } from './table.ts';
import { nameColumn, type Sheet } from './worksheet-columns.ts';

export interface Enrolled {
  readonly id: string;
  /** Empty where the table has none. */
  readonly name: string;
  /** Its other ids, such as a user name. */
  readonly aliases: readonly string[];
  readonly row: Row;
}

export interface Roster extends Table {
  readonly header?: Row;
  readonly enrolled: readonly Enrolled[];
  /** The columns that may hold a group's name. */
  readonly groupsAt: readonly number[];
}

/** The first that a row has filled in is the student's id, and the rest are aliases. */
export const ID_TITLES: readonly string[] = [
  ...['id', 'canvasuserid', 'studentid', 'sid', 'userid', 'studentrepositoryname', 'identifier', 'username'],
  ...['idnumber', 'studentnumber', 'orgdefinedid', 'sisuserid', 'sisloginid', 'loginid', 'login'],
  ...['githubusername', 'github', 'email', 'emailaddress'],
];
const NAME_TITLES = ['name', 'fullname', 'student', 'studentname', 'rosteridentifier'];
const NAME_PARTS = [
  ['firstname', 'givenname'],
  ['lastname', 'surname', 'familyname'],
];
export const GROUP_TITLES: readonly string[] = [
  ...['group', 'groupname', 'team', 'teamname', 'gruppe', 'groupe', 'grupo', 'gruppo', 'grupa', 'groep'],
  ...['группа', '小组', 'グループ'],
];

/** The number in "Participant 123", in any language. */
export function participantOf(row: Row): string | undefined {
  return /^\p{L}\D*(\d+)$/u.exec(cellAt(row, 0))?.[1];
}

function idsIn(row: Row, header: Row): string[] {
  // Brightspace writes an id as `#123`.
  const ids = columnsOf(header, ID_TITLES).flatMap((column) => cellAt(row, column).replace(/^#/, '') || []);
  return [...ids, ...ids.flatMap((id) => /^(.+)@/.exec(id)?.[1] ?? [])];
}

export function worksheetRoster(sheet: Sheet): Roster {
  const { header, participants } = sheet;
  const nameAt = nameColumn(sheet);
  const titled = columnsOf(header, GROUP_TITLES);
  return {
    ...sheet,
    enrolled: participants.map((row) => ({
      id: participantOf(row) as string,
      name: nameAt === undefined ? '' : cellAt(row, nameAt),
      aliases: idsIn(row, header),
      row,
    })),
    groupsAt: titled.length > 0 ? titled : [...header.cells.keys()].slice(2),
  };
}

function plainRoster(table: Table): Roster {
  const header = table.rows.slice(0, 10).find((row) => columnOf(row, ID_TITLES) >= 0);
  const rows = table.rows.filter((row) => !/^#(?!\S+$)/.test(cellAt(row, 0)));
  if (!header) {
    const [first] = rows;
    if (first && (first.cells.length > 2 || columnOf(first, NAME_TITLES) >= 0))
      throw tableError(table, first, 'no column is headed "id", "ID number", "username" or "email"');
    const listed = rows.filter((row) => !cellAt(row, 0).startsWith('#'));
    const enrolled = listed.map((row) => ({ row, id: cellAt(row, 0), name: cellAt(row, 1), aliases: [] }));
    return { ...table, enrolled, groupsAt: [] };
  }
  const whole = columnOf(header, NAME_TITLES);
  const parts = whole >= 0 ? [whole] : NAME_PARTS.map((titles) => columnOf(header, titles));
  const isRemark = (row: Row): boolean =>
    cellAt(row, 0).startsWith('#') && columnOf(header, ['orgdefinedid']) < 0;
  const enrolled = rows
    .filter((row) => row.line > header.line && row.cells.join() !== header.cells.join() && !isRemark(row))
    .map((row) => {
      const [id = '', ...aliases] = idsIn(row, header);
      const name = parts.map((column) => cellAt(row, column)).join(' ');
      return { row, id, name: name.trim(), aliases };
    });
  return { ...table, header, enrolled, groupsAt: columnsOf(header, GROUP_TITLES) };
}

export async function readRoster(path: string, options?: ReadOptions): Promise<Roster> {
  const table = await readTable(path, options);
  const [header, ...participants] = table.rows;
  const isWorksheet =
    header !== undefined &&
    participants.length > 0 &&
    participants.every(participantOf) &&
    (/^Participant \d/.test(cellAt(participants[0] as Row, 0)) ||
      (header.cells.length > 5 &&
        columnOf(
          header,
          ID_TITLES.filter((title) => title !== 'identifier'),
        ) !== 0));
  const roster = isWorksheet ? worksheetRoster({ ...table, header, participants }) : plainRoster(table);

  const byId = new Map<string, Enrolled>();
  for (const student of roster.enrolled) {
    const { row, id, name } = student;
    // Canvas puts rows of its own under the header.
    if (id === '' && /^(?:points possible)?$/i.test(name)) continue;
    if (id === '') throw tableError(table, row, `${name} has no id`);
    if ((byId.get(id)?.name ?? name) !== name) throw tableError(table, row, `two students have the id ${id}`);
    byId.set(id, student);
  }
  if (byId.size === 0) throw tableError(table, undefined, 'it lists no students');
  return { ...roster, enrolled: [...byId.values()] };
}
