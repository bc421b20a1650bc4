/** Decides, from names and declared sizes alone, what of a listing is copied and what is opened. */
import { sum } from '../../base/lists.ts';
import { plural } from '../../base/text.ts';
import { isSourceName } from '../languages/list.ts';
import { dependencyFinder } from './dependencies.ts';
import { type Budget, INTAKE_LIMITS } from './limits.ts';
import { ArchiveError, type Listed } from './listed.ts';
import { isArchiveName, isProgramName, isZipName } from './names.ts';

interface Amount {
  readonly bytes: number;
  readonly files: number;
}

/** What one submission has taken so far. */
export interface Intake {
  own: Amount;
  dependencies: Amount;
  readonly budget: Budget;
  readonly notes: string[];
}

const MOST_NAMED = 3;

const nameOf = ({ path }: Listed): string => path.join('/');
const bytesOf = (items: readonly Listed[]): number =>
  sum(items.map((item) => (item.kind === 'file' ? item.bytes : 0)));

function plus({ bytes, files }: Amount, items: readonly Listed[]): Amount {
  return {
    bytes: bytes + bytesOf(items),
    files: files + items.filter(({ kind }) => kind !== 'folder').length,
  };
}

function excessOf({ bytes, files }: Amount): string | undefined {
  if (files > INTAKE_LIMITS.files) return `it holds more than ${plural(INTAKE_LIMITS.files, 'file')}`;
  const { mebibytes } = INTAKE_LIMITS;
  return bytes > mebibytes * 2 ** 20 ? `it unpacks to more than ${mebibytes} MiB` : undefined;
}

export function ownFileNames(items: readonly Listed[]): string[] {
  const dependencyOf = dependencyFinder(items);
  return items.filter((item) => item.kind === 'file' && !dependencyOf(item)).map(nameOf);
}

/** An archive beside source code is a backup, a library or data, not the submission. */
export function archivesToOpen(items: readonly Listed[]): string[] {
  const names = ownFileNames(items);
  if (names.some(isSourceName)) return [];
  return [...new Set(names.filter(names.some(isProgramName) ? isZipName : isArchiveName))].sort();
}

/** Dependencies never cost a student the grade. They are kept while they fit, since `--cmd` may need them. */
export function admit(items: readonly Listed[], intake: Intake): readonly Listed[] {
  const outside = items.find((item) => item.kind === 'outside');
  if (outside) throw new ArchiveError(`Refused: ${nameOf(outside)} points outside the archive`);
  const dependencyOf = dependencyFinder(items);
  const own = items.filter((item) => !dependencyOf(item));
  // An archive's own size is mostly that of its dependencies, so only what comes out of it counts.
  const opened = new Set(archivesToOpen(items));
  const packedBytes = bytesOf(own.filter((item) => opened.has(nameOf(item))));
  const { bytes, files } = plus(intake.own, own);
  intake.own = { bytes: bytes - packedBytes, files };
  const excess = excessOf(intake.own);
  if (excess) throw new ArchiveError(`Refused: ${excess}`);
  intake.budget.spend('bytes', packedBytes);

  const dependencies = plus(intake.dependencies, items.filter(dependencyOf));
  if (!excessOf(dependencies)) {
    intake.dependencies = dependencies;
    return items;
  }
  const folders = [...new Set(items.flatMap((item) => dependencyOf(item) ?? []))];
  const named = folders.slice(0, MOST_NAMED).join(', ') + (folders.length > MOST_NAMED ? ' and others' : '');
  intake.notes.push(`Installed packages were left out, being too large to copy: ${named}.`);
  return own;
}
