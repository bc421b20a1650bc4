import { existsSync } from 'node:fs';
import { isInside, realPath } from '../../base/files.ts';
import { packagePath } from '../../base/package.ts';

export interface CorpusLocation {
  /** The shipped corpus first, then the user's. */
  readonly replay: readonly string[];
  /** Absent when nothing may be saved. */
  readonly save?: string;
}

/** `false` leaves every corpus alone. */
export function locateCorpus(folder: string | false = 'corpus'): CorpusLocation {
  if (folder === false) return { replay: [] };
  const shipped = packagePath('corpus');
  // Only a checkout has the build settings; an installed package is never written to.
  const readOnly = isInside(folder, packagePath()) && !existsSync(packagePath('tsconfig.json'));
  return {
    replay: realPath(folder) === realPath(shipped) ? [folder] : [shipped, folder],
    save: readOnly ? undefined : folder,
  };
}
