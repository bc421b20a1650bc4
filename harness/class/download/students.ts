/** Sorts the files of a download by student. */
import { UsageError } from '../../base/errors.ts';
import { groupBy } from '../../base/lists.ts';
import type { Listed } from '../../programs/archives/listing.ts';
import { isArchiveName } from '../../programs/archives/names.ts';
import { isSourceName } from '../../programs/languages/list.ts';
import { byId } from '../student.ts';
import { SITES } from './sites/all.ts';
import { type Clues, type CourseSite, type HandIn, inside, itemsOf, type TopEntry } from './sites/site.ts';

export interface Sorted {
  /** The site that most of the download is from. */
  readonly site: CourseSite | undefined;
  readonly handIns: readonly HandIn[];
}

const NOT_A_STUDENT = /^(?:\..*|(?:readme|licen[sc]e)(?:\.(?:md|txt))?)$/is;

function topEntries(items: readonly Listed[]): TopEntry[] {
  return [...groupBy(items, ({ path }) => path[0] as string)]
    .filter(([name]) => !NOT_A_STUDENT.test(name))
    .map(([name, own]) => ({
      name,
      isFolder: own.some(({ path, kind }) => path.length > 1 || kind === 'folder'),
      items: own,
    }));
}

const mayHoldCode = ({ name, isFolder }: TopEntry): boolean =>
  isFolder || isSourceName(name) || isArchiveName(name);

/** The site that knows most of the names. A student's own file name may look like another site's. */
function likeliestSite(entries: readonly TopEntry[]): CourseSite | undefined {
  const known = SITES.map((site) => entries.filter(({ name }) => site.recognises(name)).length);
  return SITES[known.findIndex((count) => count > 0 && count === Math.max(...known))];
}

/** Steps into a lone folder round the whole class, but not into the project of a class of one. */
export function withoutWrapper(items: readonly Listed[]): readonly Listed[] {
  const [only, other] = topEntries(items);
  if (!only?.isFolder || other) return items;
  const within = topEntries(inside(only.items));
  const [outer, inner] = [likeliestSite([only]), likeliestSite(within)];
  // A folder with a date in its name reads as Canvas's, which makes no folders.
  if (outer && !(outer === SITES.at(-1) && inner)) return items;
  const code = within.filter(mayHoldCode);
  const isProject =
    code.some(({ name }) => /^(?:src$|main\.)/i.test(name)) || (code.length < 2 && !code[0]?.isFolder);
  return isProject && !inner ? items : withoutWrapper(inside(only.items));
}

/** A report beside a program belongs to it; two programs of one name are two students. */
function plainHandIns(entries: readonly TopEntry[]): HandIn[] {
  const stem = ({ name, isFolder }: TopEntry): string =>
    isFolder ? name : name.replace(/(?<=.)(?:\.tar)?\.[^.]+$/, '');
  const handIn = (id: string, own: readonly TopEntry[]): HandIn => ({
    id,
    name: id,
    late: false,
    aliases: own.map(({ name }) => name),
    items: own.flatMap((entry) => itemsOf(entry)),
  });
  return [...groupBy(entries, stem)].flatMap(([id, own]) =>
    own.filter(mayHoldCode).length > 1 ? own.map((entry) => handIn(entry.name, [entry])) : handIn(id, own),
  );
}

export function checkDistinct(handIns: readonly HandIn[]): void {
  for (const [id, [first, second]] of groupBy(handIns, ({ id }) => id)) {
    if (second) {
      throw new UsageError(
        `two submissions have the id ${id}, from ${first.name} and from ${second.name}; remove or rename one`,
      );
    }
  }
}

export async function sortByStudent(items: readonly Listed[], clues: Clues): Promise<Sorted> {
  const all = topEntries(items);
  const handIns: HandIn[] = [];
  const sites: CourseSite[] = [];
  let rest = all;
  for (;;) {
    const site = likeliestSite(rest);
    if (!site) break;
    const own = rest.filter(({ name }) => site.recognises(name));
    const index = rest.find(({ name }) => name === site.index);
    handIns.push(...(await site.handIns(own, clues, index)).map((each) => ({ ...each, site })));
    rest = rest.filter((entry) => entry !== index && !site.recognises(entry.name));
    sites.push(site);
  }
  if (sites.length > 1)
    clues.warn(`the download mixes names from ${sites.map(({ name }) => name).join(' and ')}`);

  const site = rest.length * 2 <= all.length ? sites[0] : undefined;
  const strays = rest.filter((entry) => site && !mayHoldCode(entry));
  for (const { name } of strays) clues.warn(`${name} was skipped: it is no ${site?.name} submission`);
  const plain = plainHandIns(rest.filter((entry) => !strays.includes(entry)));
  if (site && plain.length > 0)
    clues.warn(
      `not named by ${site.name}, and so graded as students of their own: ${plain.map(({ id }) => id).join(', ')}`,
    );
  handIns.push(...plain);
  checkDistinct(handIns);
  return { site, handIns: handIns.sort(byId) };
}
