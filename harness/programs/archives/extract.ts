/** Copies one submission into a scratch folder, opening the archives in it, within limits. */
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode, fileError, messageOf, UsageError } from '../../base/errors.ts';
import { admit, archivesToOpen, type Intake, ownFileNames } from './admit.ts';
import { INTAKE_LIMITS, submissionBudget } from './limits.ts';
import { ArchiveError, isSystemError, type Listed, type Listing } from './listed.ts';
import { listArchive } from './listing.ts';
import { isProgramName, isZipName, withoutArchiveEnding } from './names.ts';

export interface Extracted {
  readonly folder: string;
  /** What was left out, and why. */
  readonly notes: readonly string[];
}

interface Job extends Intake {
  /** How many files of source code have come out so far. */
  programs: number;
}

/** What goes wrong when a name cannot exist here, or clashes with another. */
const BAD_NAME_CODES = ['ENAMETOOLONG', 'ENOTDIR', 'EISDIR', 'EEXIST', 'EINVAL', 'EILSEQ'];

async function copyFile(item: Listed & { kind: 'file' }, folder: string, job: Job): Promise<void> {
  const name = item.path.join('/');
  const target = join(folder, name);
  try {
    await mkdir(dirname(target), { recursive: true });
    // Executable, so that `--cmd ./run` works whether or not the archive kept the file's mode.
    await pipeline(await item.open(), createWriteStream(target, { mode: 0o755 }));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (!isSystemError(error)) throw new ArchiveError(`${name} cannot be read: ${messageOf(error)}`);
    if (!BAD_NAME_CODES.includes(errorCode(error) as string)) throw fileError(name, error);
    job.notes.push(`${name} was left out: no file can have that name here.`);
  }
}

async function openArchive(name: string, folder: string, job: Job, depth: number): Promise<void> {
  if (depth > INTAKE_LIMITS.nesting) {
    throw new ArchiveError(`Refused: archives are nested more than ${INTAKE_LIMITS.nesting} deep`);
  }
  let target = join(folder, withoutArchiveEnding(name).replace(/(^|\/)\.*$/, '$1archive'));
  while (existsSync(target)) target += '_';
  let listing: Listing | undefined;
  try {
    listing = await listArchive(join(folder, name), name, job.budget);
    await copyAll(listing.items, target, job, depth);
  } catch (error) {
    await rm(target, { recursive: true, force: true });
    throw error;
  } finally {
    listing?.close();
    await rm(join(folder, name));
  }
}

/** Zips go first, and once one has given a program, the other formats lie beside source code too. */
async function openAll(names: readonly string[], folder: string, job: Job, depth: number): Promise<void> {
  const refusals: ArchiveError[] = [];
  const open = (name: string): Promise<void> =>
    openArchive(name, folder, job, depth + 1).catch((error: unknown) => {
      if (!(error instanceof ArchiveError)) throw error;
      refusals.push(error);
    });
  const { programs } = job;
  for (const name of names.filter(isZipName)) await open(name);
  const isFound = job.programs > programs;
  for (const name of names.filter((each) => !isZipName(each))) {
    if (isFound) job.notes.push(`${name} was not opened: the zip beside it holds a program.`);
    else await open(name);
  }
  if (names.length > 0 && refusals.length === names.length) throw refusals[0];
  job.notes.push(...refusals.map(({ message }) => `An archive was left out. ${message}.`));
}

async function copyAll(items: readonly Listed[], folder: string, job: Job, depth: number): Promise<void> {
  for (const item of admit(items, job)) {
    if (item.kind === 'unreadable') throw item.error;
    if (item.kind === 'file') await copyFile(item, folder, job);
    if (item.kind === 'link') job.notes.push(`${item.path.join('/')} was left out: it is not a plain file.`);
  }
  const archives = archivesToOpen(items).filter((name) => existsSync(join(folder, name)));
  await openAll(archives, folder, job, depth);
  job.programs += ownFileNames(items).filter(isProgramName).length;
}

/** Steps into the lone folder that most zips wrap round a project, so that a command starts at its root. */
async function unwrapped(folder: string): Promise<string> {
  const [only, other] = await readdir(folder, { withFileTypes: true });
  return only?.isDirectory() && !other && only.name !== 'src' ? unwrapped(join(folder, only.name)) : folder;
}

/** Throws `ArchiveError` when the submission cannot be read or is refused. `folder` must exist. */
export async function extract(items: readonly Listed[], folder: string): Promise<Extracted> {
  const job: Job = {
    own: { bytes: 0, files: 0 },
    dependencies: { bytes: 0, files: 0 },
    budget: submissionBudget(),
    programs: 0,
    notes: [],
  };
  await copyAll(items, folder, job, 0);
  return { folder: await unwrapped(folder), notes: job.notes };
}
