/** Copies one submission into a scratch folder, opening the zips in it, within limits. */
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode, fileError, messageOf } from '../../base/errors.ts';
import { plural } from '../../base/text.ts';
import { ArchiveError, isSystemError, type Listed, type Listing, listArchive } from './listing.ts';
import { isArchiveName, isSourceName } from './names.ts';

/** For one submission, over all the archives in it. */
export const INTAKE_LIMITS = { mebibytes: 128, files: 20_000, nesting: 4 } as const;

export interface Extracted {
  readonly folder: string;
  /** What was left out, and why. */
  readonly notes: readonly string[];
}

interface Job {
  bytes: number;
  files: number;
  readonly notes: string[];
}

/** What goes wrong when a name cannot exist here, or clashes with another. */
const BAD_NAME_CODES = ['ENAMETOOLONG', 'ENOTDIR', 'EISDIR', 'EEXIST', 'EINVAL', 'EILSEQ'];

async function copyFile(item: Listed & { kind: 'file' }, folder: string, job: Job): Promise<void> {
  const name = item.path.join('/');
  async function* counted(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      job.bytes += chunk.length;
      if (job.bytes > INTAKE_LIMITS.mebibytes * 2 ** 20) {
        throw new ArchiveError(`Refused: it unpacks to more than ${INTAKE_LIMITS.mebibytes} MiB`);
      }
      yield chunk;
    }
  }
  const target = join(folder, name);
  try {
    await mkdir(dirname(target), { recursive: true });
    // Executable, so that `--cmd ./run` works whether or not the zip kept the file's mode.
    await pipeline(await item.open(), counted, createWriteStream(target, { mode: 0o755 }));
  } catch (error) {
    if (error instanceof ArchiveError) throw error;
    if (!isSystemError(error)) throw new ArchiveError(`${name} cannot be read: ${messageOf(error)}`);
    if (!BAD_NAME_CODES.includes(errorCode(error) as string)) throw fileError(name, error);
    job.notes.push(`${name} was left out: no file can have that name here.`);
  }
}

/** A zip beside source code is a backup or a library, not the submission. */
export function zipsToOpen(items: readonly Listed[]): string[] {
  const names = items.flatMap((item) => (item.kind === 'file' ? item.path.join('/') : []));
  return names.some(isSourceName) ? [] : [...new Set(names.filter(isArchiveName))].sort();
}

async function openZip(name: string, folder: string, job: Job, depth: number): Promise<void> {
  if (depth > INTAKE_LIMITS.nesting) {
    throw new ArchiveError(`Refused: zips are nested more than ${INTAKE_LIMITS.nesting} deep`);
  }
  let target = join(folder, name.replace(/\.zip$/i, '').replace(/(^|\/)\.*$/, '$1archive'));
  while (existsSync(target)) target += '_';
  let listing: Listing | undefined;
  try {
    listing = await listArchive(join(folder, name), name);
    await copyAll(listing.items, target, job, depth);
  } catch (error) {
    await rm(target, { recursive: true, force: true });
    throw error;
  } finally {
    listing?.close();
    await rm(join(folder, name));
  }
}

async function copyAll(items: readonly Listed[], folder: string, job: Job, depth: number): Promise<void> {
  const outside = items.find((item) => item.kind === 'outside');
  if (outside) throw new ArchiveError(`Refused: ${outside.path.join('/')} points outside the archive`);
  job.files += items.filter((item) => item.kind !== 'folder').length;
  if (job.files > INTAKE_LIMITS.files) {
    throw new ArchiveError(`Refused: it holds more than ${plural(INTAKE_LIMITS.files, 'file')}`);
  }
  for (const item of items) {
    if (item.kind === 'unreadable') throw item.error;
    if (item.kind === 'file') await copyFile(item, folder, job);
    if (item.kind === 'link') job.notes.push(`${item.path.join('/')} was left out: it is not a plain file.`);
  }
  const zips = zipsToOpen(items).filter((name) => existsSync(join(folder, name)));
  const refusals: ArchiveError[] = [];
  for (const name of zips) {
    await openZip(name, folder, job, depth + 1).catch((error: unknown) => {
      if (!(error instanceof ArchiveError)) throw error;
      refusals.push(error);
    });
  }
  if (zips.length > 0 && refusals.length === zips.length) throw refusals[0];
  job.notes.push(...refusals.map(({ message }) => `An archive was left out. ${message}.`));
}

/** Steps into the lone folder that most zips wrap round a project, so that a command starts at its root. */
async function unwrapped(folder: string): Promise<string> {
  const [only, other] = await readdir(folder, { withFileTypes: true });
  return only?.isDirectory() && !other && only.name !== 'src' ? unwrapped(join(folder, only.name)) : folder;
}

/** Throws `ArchiveError` when the submission cannot be read or is refused. `folder` must exist. */
export async function extract(items: readonly Listed[], folder: string): Promise<Extracted> {
  const job: Job = { bytes: 0, files: 0, notes: [] };
  await copyAll(items, folder, job, 0);
  return { folder: await unwrapped(folder), notes: job.notes };
}
