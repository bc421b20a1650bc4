/** Opens a class: a folder or a zip with one entry per student. Nothing is unpacked until it is judged. */

import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { failingAt, UsageError } from '../../base/errors.ts';
import { isInside } from '../../base/files.ts';
import { withScratch } from '../../base/scratch.ts';
import { extract } from '../../programs/archives/extract.ts';
import {
  ArchiveError,
  type Listed,
  type Listing,
  listArchive,
  listFolder,
} from '../../programs/archives/listing.ts';
import { isArchiveName } from '../../programs/archives/names.ts';
import { readSubmitters } from './gradescope.ts';
import { readSiteName } from './site-names.ts';
import { type Sorted, type StudentEntry, sortByStudent, withoutWrapper } from './students.ts';

export interface Download extends Sorted {
  close(): void;
}

export type HandedIn =
  | {
      readonly status: 'unpacked';
      readonly folder: string;
      readonly files: readonly string[];
      readonly content: string;
      readonly notes: readonly string[];
    }
  | { readonly status: 'refused'; readonly reason: string };

export interface NotStudents {
  /** The teacher's own files and folders, which may lie among the submissions. */
  readonly paths: readonly string[];
  isResults(folder: string): boolean;
}

async function listClass(path: string, others: NotStudents): Promise<Listing> {
  const status = await stat(path).catch(failingAt(path));
  if (!status.isDirectory()) return listArchive(path, path);
  const own = others.paths.filter((each) => isInside(each, path) && !isInside(path, each));
  const isOwn = (place: string): boolean => own.some((each) => isInside(place, each));
  const listing = await listFolder(path, (place) => isOwn(place) || others.isResults(place));
  // A folder that is there only to hold the results is no student either.
  const leadsToOwn = (item: Listed): boolean =>
    item.kind === 'folder' && own.some((each) => isInside(each, join(path, ...item.path)));
  return { ...listing, items: listing.items.filter((item) => !leadsToOwn(item)) };
}

export async function openDownload(path: string, others: NotStudents): Promise<Download> {
  const listing = await listClass(path, others);
  try {
    // An entry that leads out of a student's folder is that student's; any other is nobody's.
    const isStray = ({ kind, path: [first = '', ...rest] }: Listed): boolean =>
      kind === 'outside' && (/^(?:|\.\.|[a-z]:)$/i.test(first) || rest.length === 0);
    const strays = listing.items.filter(isStray);
    const items = withoutWrapper(listing.items.filter((item) => !isStray(item)));
    const { site, entries, warnings } = sortByStudent(items, await readSubmitters(items));
    const refused = strays.map((item) => `refused ${item.path.join('/')}: it points outside the archive`);
    if (entries.length === 0) throw new UsageError([`${path}: holds no submissions`, ...refused].join('; '));
    const [top = ''] = items[0]?.path ?? [];
    if (entries.length === 1 && isArchiveName(top) && !readSiteName(top)) {
      refused.push(`${top} is graded as one student; if it is the whole class, give its own path`);
    }
    return { site, entries, warnings: [...refused, ...warnings], close: listing.close };
  } catch (error) {
    listing.close();
    throw error;
  }
}

async function filesIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  return found
    .flatMap((each) => (each.isFile() ? relative(folder, join(each.parentPath, each.name)) : []))
    .sort();
}

/** Of names and bytes alone, so that a new download of the same work is not judged again. */
async function hashFiles(folder: string, files: readonly string[]): Promise<string> {
  const whole = createHash('sha256');
  for (const file of files) {
    const part = createHash('sha256');
    for await (const chunk of createReadStream(join(folder, file))) part.update(chunk);
    whole.update(`${file}\0${part.digest('hex')}\0`);
  }
  return whole.digest('hex').slice(0, 32);
}

/** Unpacks one student's files for as long as `use` runs. */
export function withHandedIn<T>(entry: StudentEntry, use: (handedIn: HandedIn) => Promise<T>): Promise<T> {
  return withScratch(async (scratch) => {
    let handedIn: HandedIn;
    try {
      const { folder, notes } = await extract(entry.items, scratch);
      const files = await filesIn(folder);
      handedIn = { status: 'unpacked', folder, files, notes, content: await hashFiles(folder, files) };
    } catch (error) {
      if (!(error instanceof ArchiveError)) throw error;
      handedIn = { status: 'refused', reason: `${error.message}.` };
    }
    return use(handedIn);
  });
}
