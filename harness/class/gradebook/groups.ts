/** A site names a group's files after the group, with a number that is the group's own or one member's. */
import { groupBy } from '../../base/lists.ts';
import type { HandIn } from '../download/sites/site.ts';
import { checkDistinct } from '../download/students.ts';
import { nameKey, namesAgree, wordsOf } from '../student.ts';
import { type Enrolled, GROUP_TITLES, type Roster } from './roster.ts';
import { cellAt, columnOf, tableError } from './table.ts';

/** From the strictest. Sites drop from a file's name what it cannot hold, and Canvas its spaces too. */
const SPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name.replaceAll('_', ' '),
  (name) => wordsOf(name).join(' '),
  (name) => wordsOf(name).join(''),
];

/** Gives the members of the group of a name; none where there is no such group. */
function groupFinder(roster: Roster, column: number): (name: string) => Enrolled[][] {
  const groups = [...groupBy(roster.enrolled, ({ row }) => cellAt(row, column))].filter(
    ([name]) => name !== '',
  );
  const indexes = SPELLINGS.map((spell) => groupBy(groups, ([name]) => spell(name)));
  return (name) =>
    SPELLINGS.map((spell, at) => (spell(name) ? indexes[at]?.get(spell(name)) : undefined))
      .find(Boolean)
      ?.map(([, members]) => members) ?? [];
}

/** Blind marking gives everybody the word that the worksheet has in front of a number. */
export function hidesName({ name }: HandIn, all: readonly HandIn[], student?: Enrolled): boolean {
  const word = student ? cellAt(student.row, 0).replace(/\s*\d+$/, '') : '';
  return (
    ['Participant', word].includes(name) || (all.length > 1 && all.every((other) => other.name === name))
  );
}

/** Each member of a group gets the group's files. */
export function withGroupMembers(handIns: readonly HandIn[], roster: Roster): HandIn[] {
  const byId = new Map(roster.enrolled.map((student) => [student.id, student]));
  const named = handIns.filter(({ site }) => site);
  const isOwn = ({ id, name }: HandIn): boolean => nameKey(byId.get(id)?.name ?? '') === nameKey(name);
  const [best] = roster.groupsAt
    .map((column) => {
      const find = groupFinder(roster, column);
      return {
        column,
        find,
        matches: named.filter((each) => !isOwn(each) && find(each.name).length > 0).length,
      };
    })
    .sort((a, b) => b.matches - a.matches);
  if (!best) return [...handIns];
  const ofGroups = best.matches > 0;
  const hasGroups = ofGroups || (roster.header !== undefined && columnOf(roster.header, GROUP_TITLES) >= 0);

  const shared = handIns.flatMap((handIn) => {
    if (!handIn.site || !hasGroups) return handIn;
    const { id, name } = handIn;
    const student = byId.get(id);
    const [members, rivals] = best.find(name);
    if (!ofGroups && members?.some((member) => member !== student))
      throw tableError(
        roster,
        student?.row,
        `"${name}" is both a student and a group, so it is not clear whose the files are`,
      );
    if (rivals) throw tableError(roster, rivals[0]?.row, `the files of "${name}" may be those of two groups`);
    if (members) {
      const label = ({ name, row }: Enrolled): string => name || cellAt(row, 0);
      return members.map((member) => ({ ...handIn, id: member.id, name: label(member), aliases: [name] }));
    }
    // The number may be a group's, and would give its grade to the participant who happens to have the same.
    const isSure =
      !student ||
      hidesName(handIn, named, student) ||
      (student.name !== '' && namesAgree(name, student.name));
    if (isSure || !handIn.site.hasOwnNumbers) return handIn;
    throw tableError(
      roster,
      student.row,
      `"${name}" handed in under the number ${id}, but is neither this participant nor a group here; download both files again`,
    );
  });
  checkDistinct(shared);
  return shared;
}
