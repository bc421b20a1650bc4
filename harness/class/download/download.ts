/** Opens a class: a folder or a zip with one entry per student. Nothing is unpacked until it is judged. */

import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { failingAt, UsageError } from '../../base/errors.ts';
import { isInside } from '../../base/files.ts';
import { type Listed, type Listing, listArchive, listFolder } from '../../programs/archives/listing.ts';
import { isArchiveName } from '../../programs/archives/names.ts';
import type { Clues } from './sites/site.ts';
import { type Sorted, sortByStudent, withoutWrapper } from './students.ts';

export interface Download extends Sorted {
  close(): void;
}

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

export async function openDownload(path: string, others: NotStudents, clues: Clues): Promise<Download> {
  const listing = await listClass(path, others);
  try {
    // An entry that leads out of a student's folder is that student's; any other is nobody's.
    const isStray = ({ kind, path: [first = '', ...rest] }: Listed): boolean =>
      kind === 'outside' && (/^(?:|\.\.|[a-z]:)$/i.test(first) || rest.length === 0);
    const strays = listing.items.filter(isStray);
    const items = withoutWrapper(listing.items.filter((item) => !isStray(item)));
    const { site, handIns } = await sortByStudent(items, clues);
    const refused = strays.map((item) => `refused ${item.path.join('/')}: it points outside the archive`);
    const [first, second] = handIns;
    if (!first) throw new UsageError([`${path}: holds no submissions`, ...refused].join('; '));
    for (const message of refused) clues.warn(message);
    const [top = ''] = items[0]?.path ?? [];
    if (!second && !first.site && isArchiveName(top))
      clues.warn(`${top} is graded as one student; if it is the whole class, give its own path`);
    return { site, handIns, close: listing.close };
  } catch (error) {
    listing.close();
    throw error;
  }
}
