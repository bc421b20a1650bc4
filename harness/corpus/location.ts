import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { packagePath } from '../package.ts';

export interface CorpusLocation {
  /** The shipped corpus first, then the user's. */
  readonly replay: readonly string[];
  /** Absent when nothing may be saved. */
  readonly save?: string;
}

/** Follows links in the part of the path that exists. */
function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full
    ? realpathSync(full)
    : join(realPath(dirname(full)), basename(full));
}

export function isInside(path: string, folder: string): boolean {
  const way = relative(realPath(folder), realPath(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** `false` leaves every corpus alone. */
export function locateCorpus(folder: string | false): CorpusLocation {
  if (folder === false) return { replay: [] };
  const shipped = packagePath('corpus');
  // Only a checkout has the build settings; an installed package is never written to.
  const readOnly = isInside(folder, packagePath()) && !existsSync(packagePath('tsconfig.json'));
  return {
    replay: realPath(folder) === realPath(shipped) ? [folder] : [shipped, folder],
    save: readOnly ? undefined : folder,
  };
}
