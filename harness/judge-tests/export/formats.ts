/** The export formats. A new one is a line here, and a file that makes its bundle. */

import type { Bundle, ExportRequest, TestBundle } from './bundle.ts';
import type { AutograderRequest } from './gradescope.ts';
import { autograderBundle } from './gradescope.ts';
import { plainBundle } from './plain.ts';
import { polygonPackage } from './polygon.ts';
import { problemPackage } from './problem-package.ts';
import { isZip, packageName } from './write-bundle.ts';

export type Exporter = {
  /** Its judge takes the file's name for the problem's. */
  readonly needsPlainName?: boolean;
  readonly needsZip?: boolean;
  readonly ignoresSpacing?: boolean;
} & (
  | { ofTests(request: ExportRequest): Promise<TestBundle> }
  /** An autograder holds Antlion in place of tests. */
  | { ofTerms(request: AutograderRequest): Promise<Bundle> }
);

const PACKAGE = { needsPlainName: true, ignoresSpacing: true };

const EXPORTERS = {
  plain: { ofTests: plainBundle },
  kattis: { ...PACKAGE, ofTests: (request) => problemPackage('kattis', request) },
  icpc: { ...PACKAGE, ofTests: (request) => problemPackage('icpc', request) },
  domjudge: { ...PACKAGE, needsZip: true, ofTests: (request) => problemPackage('domjudge', request) },
  polygon: { ignoresSpacing: true, ofTests: polygonPackage },
  gradescope: { needsZip: true, ofTerms: autograderBundle },
} satisfies Record<string, Exporter>;

export type Format = keyof typeof EXPORTERS;
export const FORMATS: Readonly<Record<Format, Exporter>> = EXPORTERS;
export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** What the judge will have against this name. Kept out of the manifest, which is the same wherever it lands. */
export function nameWarnings(format: Format, path: string): string[] {
  return [
    FORMATS[format].needsPlainName && !/^[a-z0-9]+$/.test(packageName(path))
      ? `a problem's name may have only a-z and 0-9, so rename "${packageName(path)}" before you upload it`
      : [],
    FORMATS[format].needsZip && !isZip(path)
      ? `${format} takes a zip: end --out with .zip, or zip what is in the folder, not the folder itself`
      : [],
  ].flat();
}
