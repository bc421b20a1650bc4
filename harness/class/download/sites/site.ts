/** What Antlion has to know of a course site to sort its download by student. */

import { decodeText } from '../../../base/encoding.ts';
import { UsageError } from '../../../base/errors.ts';
import { readBytes } from '../../../base/files.ts';
import { groupBy } from '../../../base/lists.ts';
import type { Moment } from '../../../base/time.ts';
import type { Listed } from '../../../programs/archives/listing.ts';
import type { Student } from '../../student.ts';

/** A file or folder at the top of the download. */
export interface TopEntry {
  readonly name: string;
  readonly isFolder: boolean;
  readonly items: readonly Listed[];
}

/** An upload, in whose place the site shows a file of feedback. */
export interface Attachment {
  /** Of the feedback, in the zip. */
  readonly path: string;
  /** The student's own name for the upload. */
  readonly file: string;
  readonly item?: Listed;
  readonly isArchive: boolean;
}

/** How feedback reaches whoever handed in: as a page at a path of the zip, or in place of an upload. */
export interface Return {
  /** As the download names the student or the group. */
  readonly owner: string;
  readonly page?: string;
  readonly attachments?: readonly Attachment[];
}

/** The files of one student, or of one group. */
export interface HandIn extends Student {
  /** Other ids by which a roster or an adjustment may name the student. */
  readonly aliases: readonly string[];
  /** With paths relative to the submission. */
  readonly items: readonly Listed[];
  /** Absent for a plain file or folder. */
  readonly site?: CourseSite;
  /** The id is one that the site made up to hide the student. */
  readonly anonymous?: boolean;
  /** When it came in, where the download says. */
  readonly at?: Moment;
  /** The members of a group share one. Absent where the site would drop a file of feedback. */
  readonly wayBack?: Return;
}

/** What is known of the class from elsewhere, for a name that can be read in two ways. */
export interface Clues {
  readonly enrolled: ReadonlySet<string>;
  /** The names in earlier results, by id. */
  readonly graded: ReadonlyMap<string, string>;
  /** The teacher's `--cmd`, which may name a file. */
  readonly command?: string;
  warn(message: string): void;
}

export interface CourseSite {
  readonly name: string;
  /** The site's own file at the top, which is no submission. */
  readonly index?: string;
  /** Its numbers mean nothing outside it, so one that a roster also has may be another person's. */
  readonly hasOwnNumbers?: boolean;
  /** Its names say who was late, so the others were on time. */
  readonly marksLate?: boolean;
  /** The name of the zip in which it takes feedback. */
  readonly feedbackZip?: string;
  recognises(name: string): boolean;
  /** Throws `UsageError` where it cannot be sure whose a file is. */
  handIns(entries: readonly TopEntry[], clues: Clues, index?: TopEntry): Promise<HandIn[]>;
}

export function inside(items: readonly Listed[]): Listed[] {
  return items.flatMap((item) =>
    item.path.length > 1 ? { ...item, path: item.path.slice(1) } : item.kind === 'unreadable' ? item : [],
  );
}

/** A folder's content, or the file under the student's own name for it. */
export function itemsOf(entry: TopEntry, fileName: string = entry.name): Listed[] {
  const path = [fileName.replace(/^\.+$/, '_')];
  return entry.isFolder ? inside(entry.items) : entry.items.map((item) => ({ ...item, path }));
}

/** Empty for a folder, and for a file that is too large or damaged: judging it will say so. */
export async function peek({ name, isFolder, items: [item] }: TopEntry): Promise<string> {
  if (isFolder || item?.kind !== 'file') return '';
  return item
    .open()
    .then((stream) => readBytes(stream, name, 4 * 2 ** 20))
    .then(decodeText, () => '');
}

/** An entry, with what its name says. */
export interface Upload {
  readonly entry: TopEntry;
  readonly id: string;
  readonly name: string;
  /** The student's own name for the file. */
  readonly file?: string;
}

export function byStudent<Each extends Upload>(uploads: readonly Each[]): [Each, ...Each[]][] {
  const students = [...groupBy(uploads, ({ id }) => id).values()];
  for (const [first, ...rest] of students) {
    const other = rest.find(({ name }) => name !== first.name);
    if (other) {
      throw new UsageError(
        `${first.entry.name} and ${other.entry.name} have the id ${first.id} under two names, so it is not clear whose they are; rename one`,
      );
    }
  }
  return students;
}

/** Of two files with one name, the later upload is kept. */
export function handInOf(uploads: readonly [Upload, ...Upload[]]): HandIn {
  const [{ id, name }] = uploads;
  const items = uploads.flatMap(({ entry, file }) => itemsOf(entry, file));
  return { id, name, late: false, aliases: [], items };
}
