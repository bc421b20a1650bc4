/** Joins the hand-ins to the roster. A match that could be another student's stops the run. */
import { countEach, groupBy } from '../../base/lists.ts';
import type { Clues, HandIn } from '../download/sites/site.ts';
import { byId, nameKey, namesAgree, type Student, who } from '../student.ts';
import { hidesName } from './groups.ts';
import type { Enrolled, Roster } from './roster.ts';
import { tableError } from './table.ts';

export interface Member extends Student {
  readonly aliases: readonly string[];
  /** Absent when the student handed in nothing. */
  readonly handIn?: HandIn;
  readonly enrolled?: Enrolled;
}

/** For each hand-in, the students that it may be from. */
type Matcher = (handIns: readonly HandIn[], students: readonly Enrolled[]) => (readonly Enrolled[])[];

/** Case and leading zeros do not count in an id. */
export const idKey = (text: string): string => text.toLowerCase().replace(/^0*(\d+)(?:\.0+)?$/, '$1');

/** An exact id wins. Failing that, other ids count, such as a user name or a group's name. */
export function memberFinder(members: readonly Member[]): (id: string) => readonly Member[] {
  return (id) => {
    const exact = members.filter((member) => member.id === id);
    if (exact.length > 0) return exact;
    return members.filter((member) => [member.id, ...member.aliases].map(idKey).includes(idKey(id)));
  };
}

function byKeys(ofHandIn: (each: HandIn) => string[], ofStudent: (each: Enrolled) => string[]): Matcher {
  return (handIns, students) => {
    const pairs = students.flatMap((student) => ofStudent(student).map((key) => ({ key, student })));
    const index = groupBy(pairs, ({ key }) => key);
    const found = (key: string): Enrolled[] =>
      (key ? (index.get(key) ?? []) : []).map(({ student }) => student);
    return handIns.map((each) => [...new Set(ofHandIn(each).flatMap(found))]);
  };
}

/** `lab1-NAME`: a student's id or name, with the same words round it as other folders have. */
function byPattern(roster: Roster): Matcher {
  return (handIns, students) => {
    const keys = students.flatMap((student) =>
      [...[student.id, ...student.aliases].map(idKey), nameKey(student.name)].map((key) => ({
        key,
        student,
      })),
    );
    const index = groupBy(keys, ({ key }) => key);
    const readings = handIns.map(({ id, site }) => {
      const parts = site ? [] : [...id.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].slice(0, 20);
      return parts.flatMap(({ index: from }, at) =>
        parts.slice(at).flatMap((last) => {
          const to = last.index + last[0].length;
          const pattern = `${id.slice(0, from)}*${id.slice(to)}`.toLowerCase();
          const found = [idKey, nameKey].flatMap((key) => index.get(key(id.slice(from, to))) ?? []);
          return [...new Set(found.map(({ student }) => student))].map((student) => ({ pattern, student }));
        }),
      );
    });
    const uses = countEach(readings.flatMap((own) => [...new Set(own.map(({ pattern }) => pattern))]));
    return readings.map((own, at) => {
      const most = Math.max(...own.map(({ pattern }) => uses.get(pattern) as number));
      if (most === 1 && uses.size > 1 && own[0]) {
        const { student } = own[0];
        const cause = `${handIns[at]?.id} may be the work of ${who({ ...student, name: student.name || student.id })}, but no other name has its pattern; rename it`;
        throw tableError(roster, student.row, cause);
      }
      return own.flatMap(({ pattern, student }) => (uses.get(pattern) === most ? student : []));
    });
  };
}

/** A site's own number that the roster also has, under another name, is likelier a group's or a coincidence. */
export function checkSamePerson(
  handIn: HandIn,
  student: Enrolled,
  all: readonly HandIn[],
  roster: Roster,
): void {
  if (!handIn.site?.hasOwnNumbers || hidesName(handIn, all, student)) return;
  const key = nameKey(handIn.name);
  if (student.name === '' || nameKey(student.name) === key) return;
  if (namesAgree(handIn.name, student.name) && !roster.enrolled.some(({ name }) => nameKey(name) === key))
    return;
  throw tableError(
    roster,
    student.row,
    `${student.id} is ${student.name} here, but ${handIn.name} in the download; for groups give a table with a group column, or else mend the name`,
  );
}

/** Everyone who handed in or is enrolled. The roster's names win, since Canvas mangles its own. */
export function classMembers(handIns: readonly HandIn[], roster: Roster | undefined, clues: Clues): Member[] {
  const members = new Map(handIns.map((handIn): [HandIn, Member] => [handIn, { ...handIn, handIn }]));
  if (!roster) return [...members.values()].sort(byId);
  const pattern = byPattern(roster);
  const matchers = [
    byKeys(
      ({ id }) => [id],
      ({ id }) => [id],
    ),
    byKeys(
      ({ id, aliases }) => [id, ...aliases].map(idKey),
      ({ id }) => [idKey(id)],
    ),
    byKeys(
      ({ id, aliases }) => [id, ...aliases].map(idKey),
      ({ aliases }) => aliases.map(idKey),
    ),
    byKeys(
      ({ name }) => [nameKey(name)],
      ({ name }) => [nameKey(name)],
    ),
    pattern,
  ];
  const absent = new Set(roster.enrolled);
  let strangers = [...handIns];
  for (const matcher of matchers) {
    const found = matcher(strangers, [...absent]);
    for (const [at, handIn] of strangers.entries()) {
      const [student, rival] = found[at] ?? [];
      if (!student) continue;
      if (rival)
        throw tableError(roster, rival.row, `${who(handIn)} may be ${student.id} or ${rival.id}; rename it`);
      if (!absent.delete(student)) {
        const other = strangers[found.findIndex(([each]) => each === student)] as HandIn;
        throw tableError(
          roster,
          student.row,
          `${who(other)} and ${who(handIn)} both match ${student.id}; remove one`,
        );
      }
      // A pair that earlier results show has been seen by the teacher.
      if (clues.graded.get(handIn.id) !== student.name) checkSamePerson(handIn, student, handIns, roster);
      const id = matcher === pattern ? student.id : handIn.id;
      const aliases = [handIn.id, ...handIn.aliases, student.id, ...student.aliases];
      members.set(handIn, {
        id,
        name: student.name || (handIn.name === handIn.id ? id : handIn.name),
        late: handIn.late,
        aliases,
        handIn,
        enrolled: student,
      });
    }
    strangers = strangers.filter((_, at) => !found[at]?.length);
  }
  if (strangers.length === handIns.length) {
    const [handIn, student] = [handIns[0] as HandIn, roster.enrolled[0] as Enrolled];
    const cause = `it matches no submission: the download has ids like ${handIn.id}, and the roster like ${student.id}`;
    throw tableError(roster, student.row, cause);
  }
  if (strangers.length > 0)
    clues.warn(`handed in, but not on the roster: ${strangers.map(({ id }) => id).join(', ')}`);
  const others = [...absent].map((enrolled) => {
    const { id, name, aliases } = enrolled;
    return { id, name: name || id, late: false, aliases, enrolled };
  });
  return [...members.values(), ...others].sort(byId);
}
