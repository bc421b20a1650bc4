import type { ExportRequest, TestBundle } from './bundle.ts';
import { plainBundle } from './plain.ts';
import { polygonPackage } from './polygon.ts';
import { problemPackage } from './problem-package.ts';
import { isZip, packageName } from './write-bundle.ts';

/** The formats that hold tests. An autograder holds Antlion instead. */
export const TEST_FORMATS = {
  plain: plainBundle,
  kattis: (request) => problemPackage('kattis', request),
  icpc: (request) => problemPackage('icpc', request),
  domjudge: (request) => problemPackage('domjudge', request),
  polygon: polygonPackage,
} as const satisfies Record<string, (request: ExportRequest) => Promise<TestBundle>>;

export type Format = keyof typeof TEST_FORMATS | 'gradescope';
export const FORMATS = [...Object.keys(TEST_FORMATS), 'gradescope'] as readonly Format[];

export function isProblemPackage(format: Format): boolean {
  return format === 'kattis' || format === 'icpc' || format === 'domjudge';
}

/** What the judge will have against this name. Kept out of the manifest, which is the same wherever it lands. */
export function nameWarnings(format: Format, path: string): string[] {
  return [
    isProblemPackage(format) && !/^[a-z0-9]+$/.test(packageName(path))
      ? `a problem's name may have only a-z and 0-9, so rename "${packageName(path)}" before you upload it`
      : [],
    (format === 'domjudge' || format === 'gradescope') && !isZip(path)
      ? `${format} takes a zip: end --out with .zip, or zip what is in the folder, not the folder itself`
      : [],
  ].flat();
}
