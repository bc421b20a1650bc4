/** Sorts the files of a download by student. */

import { groupBy } from '../../base/lists.ts';
import type { Listed } from '../../programs/archives/listing.ts';
import { isArchiveName, isSourceName } from '../../programs/archives/names.ts';
import type { Student } from '../grading/results.ts';
import { METADATA_FILE, type Submitter } from './gradescope.ts';
import { type CourseSite, readSiteName, type SiteName, withoutCanvasSuffix } from './site-names.ts';

export interface StudentEntry extends Student {
  /** Other ids by which a roster or an adjustment may name the student. */
  readonly aliases: readonly string[];
  /** With paths relative to the submission. */
  readonly items: readonly Listed[];
}

export interface Sorted {
  readonly site: CourseSite | null;
  readonly entries: readonly StudentEntry[];
  readonly warnings: readonly string[];
}

/** A file or folder at the top of the download. */
interface Top {
  readonly name: string;
  readonly isFolder: boolean;
  readonly items: readonly Listed[];
  readonly from?: SiteName;
}

const NOT_A_STUDENT = /^(?:\..*|(?:readme|licen[sc]e)(?:\.(?:md|txt))?)$/is;

function topsOf(items: readonly Listed[]): Top[] {
  return [...groupBy(items, ({ path }) => path[0] as string)]
    .filter(([name]) => !NOT_A_STUDENT.test(name) && name !== METADATA_FILE)
    .map(([name, own]) => ({
      name,
      isFolder: own.some(({ path, kind }) => path.length > 1 || kind === 'folder'),
      items: own,
      from: readSiteName(name),
    }));
}

function inside(items: readonly Listed[]): Listed[] {
  return items.flatMap((item) =>
    item.path.length > 1 ? { ...item, path: item.path.slice(1) } : item.kind === 'unreadable' ? item : [],
  );
}

const mayHoldCode = ({ name, isFolder }: Top): boolean =>
  isFolder || isSourceName(name) || isArchiveName(name);

/** Steps into a lone folder round the whole class, but not into the project of a class of one. */
export function withoutWrapper(items: readonly Listed[]): readonly Listed[] {
  const [only, other] = topsOf(items);
  if (!only?.isFolder || other || only.from) return items;
  const within = topsOf(inside(only.items));
  const code = within.filter(mayHoldCode);
  const isProject =
    code.some(({ name }) => /^(?:src$|main\.)/i.test(name)) || (code.length < 2 && !code[0]?.isFolder);
  return isProject && !within.some(({ from }) => from) ? items : withoutWrapper(inside(only.items));
}

function itemsOf(top: Top, fileName: string): Listed[] {
  return top.isFolder ? inside(top.items) : top.items.map((item) => ({ ...item, path: [fileName] }));
}

function siteEntry(tops: readonly (Top & { from: SiteName })[]): StudentEntry {
  const uploads = tops.toSorted((first, second) => first.from.upload - second.from.upload);
  const { site, id, name } = (uploads[0] as (typeof tops)[number]).from;
  const given = uploads.map((top) => (top.from.file ?? top.name).replace(/^\.+$/, '_'));
  const restored = site === 'Canvas' ? given.map(withoutCanvasSuffix) : given;
  const names = new Set(restored).size === new Set(given).size ? restored : given;
  const items = uploads.flatMap((top, index) => itemsOf(top, names[index] as string));
  return { id, name, late: uploads.some(({ from }) => from.late), aliases: [], items };
}

/** Each member of a group gets the group's files. */
function forSubmitters(entry: StudentEntry, submitters: readonly Submitter[] = []): StudentEntry[] {
  if (submitters.length === 0) return [entry];
  return submitters.map(({ name, sid, email }, index) => ({
    ...entry,
    id: sid ?? (index === 0 ? entry.id : `${entry.id}-${index + 1}`),
    name: name ?? email ?? entry.name,
    aliases: [entry.id, ...(email ? [email] : [])],
  }));
}

/** A report beside a program belongs to it; two programs of one name are two students. */
function plainEntries(tops: readonly Top[]): StudentEntry[] {
  const stem = ({ name, isFolder }: Top): string =>
    isFolder ? name : name.replace(/(?<=.)(?:\.tar)?\.[^.]+$/, '');
  const entry = (id: string, own: readonly Top[]): StudentEntry => ({
    id,
    name: id,
    late: false,
    aliases: own.map((top) => top.name),
    items: own.flatMap((top) => itemsOf(top, top.name)),
  });
  return [...groupBy(tops, stem)].flatMap(([id, own]) =>
    own.filter(mayHoldCode).length > 1 ? own.map((top) => entry(top.name, [top])) : entry(id, own),
  );
}

const collator = new Intl.Collator('en', { numeric: true });

export function byId(first: Student, second: Student): number {
  return collator.compare(first.id, second.id) || (first.id < second.id ? -1 : 1);
}

export function sortByStudent(
  items: readonly Listed[],
  submitters: ReadonlyMap<string, readonly Submitter[]>,
): Sorted {
  const tops = topsOf(items);
  const named = tops.filter((top): top is Top & { from: SiteName } => top.from !== undefined);
  const fromSite = [...groupBy(named, ({ from }) => `${from.site} ${from.id}`).values()].flatMap((own) =>
    forSubmitters(siteEntry(own), submitters.get((own[0] as Top).name)),
  );
  const site = named.length * 2 >= tops.length ? (named[0]?.from.site ?? null) : null;
  const strays = tops.filter((top) => site && !top.from && !mayHoldCode(top));
  const warnings = strays.map(({ name }) => `${name} was skipped: it is no ${site} submission`);
  const plain = plainEntries(tops.filter((top) => !top.from && !strays.includes(top)));

  const entries = new Map<string, StudentEntry>();
  for (const entry of [...fromSite.sort(byId), ...plain]) {
    let id = entry.id;
    for (let copy = 2; entries.has(id); copy++) id = `${entry.id}~${copy}`;
    if (id !== entry.id) warnings.push(`two submissions have the id ${entry.id}; one is listed as ${id}`);
    entries.set(id, { ...entry, id });
  }
  return { site, entries: [...entries.values()].sort(byId), warnings };
}
