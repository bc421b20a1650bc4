/** Who is in the class: a list of ids and names, a Canvas gradebook or a Moodle worksheet. */

import { byId, type StudentEntry } from '../download/students.ts';
import type { Student } from '../grading/results.ts';
import { cellAt, columnOf, type Row, readTable, type Table, tableError } from './table.ts';
import { participantOf } from './worksheet.ts';

export interface Member extends Student {
  readonly aliases: readonly string[];
  /** Absent when the student handed in nothing. */
  readonly entry?: StudentEntry;
}

interface Enrolled {
  readonly id: string;
  readonly name: string;
}

export const ID_TITLES = [
  'id',
  'studentid',
  'sid',
  'userid',
  'studentrepositoryname',
  'identifier',
  'username',
];
const NAME_TITLES = ['name', 'fullname', 'student', 'studentname', 'rosteridentifier'];

function listedIn(table: Table): (Enrolled & { row: Row })[] {
  const [first, ...rest] = table.rows;
  const isWorksheet = (first?.cells.length ?? 0) > 5 && rest.length > 0 && rest.every(participantOf);
  if (isWorksheet)
    return rest.map((row) => ({ row, id: participantOf(row) as string, name: cellAt(row, 1) }));
  const header = table.rows.slice(0, 10).find((row) => columnOf(row, ID_TITLES) >= 0);
  if (!header) {
    if (first && (first.cells.length > 2 || columnOf(first, NAME_TITLES) >= 0)) {
      throw tableError(table, first, 'no column is headed "id"');
    }
    return table.rows.map((row) => ({ row, id: cellAt(row, 0), name: cellAt(row, 1) }));
  }
  const whole = columnOf(header, NAME_TITLES);
  const parts =
    whole >= 0 ? [whole] : [['firstname'], ['lastname', 'surname']].map((t) => columnOf(header, t));
  const idAt = columnOf(header, ID_TITLES);
  return table.rows
    .filter((row) => row.line > header.line && row.cells.join() !== header.cells.join())
    .map((row) => ({
      row,
      id: cellAt(row, idAt),
      name: parts
        .map((at) => cellAt(row, at))
        .join(' ')
        .trim(),
    }));
}

export async function readRoster(path: string): Promise<Enrolled[]> {
  const table = await readTable(path);
  const enrolled = new Map<string, Enrolled>();
  for (const { row, id, name } of listedIn(table)) {
    // Canvas puts rows of its own under the header.
    if (/^#/.test(cellAt(row, 0)) || (id === '' && /^(?:points possible)?$/i.test(name))) continue;
    if (id === '') throw tableError(table, row, `${name} has no id`);
    if ((enrolled.get(id)?.name ?? name) !== name)
      throw tableError(table, row, `two students have the id ${id}`);
    enrolled.set(id, { id, name });
  }
  if (enrolled.size === 0) throw tableError(table, undefined, 'it lists no students');
  return [...enrolled.values()];
}

const fold = (text: string): string => text.toLowerCase().replace(/^0*(\d+)(?:\.0+)?$/, '$1');

/** An exact id wins. Failing that, other ids count, whatever their case or leading zeros. */
export function memberFinder(members: readonly Member[]): (id: string) => readonly Member[] {
  const exact = new Map(members.map((member) => [member.id, [member]]));
  const loose = new Map<string, Member[]>();
  for (const member of members) {
    for (const key of new Set([member.id, ...member.aliases].map(fold))) {
      loose.set(key, [...(loose.get(key) ?? []), member]);
    }
  }
  return (id) => exact.get(id) ?? loose.get(fold(id)) ?? [];
}

/** Everyone who handed in or is enrolled. The roster's names win, since Canvas mangles its own. */
export function classMembers(
  entries: readonly StudentEntry[],
  roster: readonly Enrolled[] | undefined,
): { members: Member[]; warnings: string[] } {
  const members = new Map(entries.map((entry): [string, Member] => [entry.id, { ...entry, entry }]));
  const find = memberFinder([...members.values()]);
  const enrolled = new Set(roster?.map(({ id }) => id));
  const unlisted = new Set(roster ? members.keys() : []);
  for (const { id, name } of roster ?? []) {
    // A folder may be named after the student in place of the id.
    const found = [...find(id), ...find(name)].find(
      (member) => member.id === id || (unlisted.has(member.id) && !enrolled.has(member.id)),
    );
    const member = found ?? { id, name: id, late: false, aliases: [] };
    members.set(member.id, { ...member, name: name || member.name, aliases: [...member.aliases, id] });
    unlisted.delete(member.id);
  }
  return {
    members: [...members.values()].sort(byId),
    warnings: unlisted.size > 0 ? [`handed in, but not on the roster: ${[...unlisted].join(', ')}`] : [],
  };
}
