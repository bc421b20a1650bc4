/** Says how an export was made, what each test is for, and what it catches. */

import { VERSION } from '../../base/package.ts';
import { jsonText } from '../../base/text.ts';
import type { SuspectName } from '../generate/candidate.ts';
import type { ChosenTests } from '../generate/choose-tests.ts';
import type { Missed } from '../generate/coverage.ts';
import type { Bundle } from './bundle.ts';
import { MANIFEST } from './write-bundle.ts';

export interface ExportTerms {
  readonly game: string;
  readonly format: string;
  readonly seed: number;
  readonly tasks: readonly string[];
  readonly readings: Readonly<Record<string, string>>;
}

export interface TestsRecord {
  readonly count: number;
  readonly situations: ChosenTests['situations'];
  readonly branches: ChosenTests['branches'];
  readonly boundaries: ChosenTests['boundaries'];
  /** The suspects that no test catches. */
  readonly missed: readonly Missed[];
  /**
   * Each has its `name`, the `file` of its input, and its `kind`: `example`, `small` or `large`. `task`, `rule` and `purpose`
   * say what it is for. `catches`, `catchesPrograms` and `catchesMutants` are the ids of the suspects that fail it, `situations`
   * and `boundaries` are what it reaches, and `severalAnswers` says that its answer is one of several right ones.
   */
  readonly tests: readonly object[];
  /** What the tests were to catch: known mistakes, wrong programs and mutants. */
  readonly suspects: readonly SuspectName[];
}

export interface Manifest extends ExportTerms, Partial<TestsRecord> {
  readonly schema: 1;
  readonly generator: 'antlion';
  readonly version: string;
  readonly notes: readonly string[];
  readonly files: readonly string[];
}

export function testsRecord(
  { tests, situations, branches, boundaries, missed, suspects }: ChosenTests,
  inputPaths: readonly string[],
): TestsRecord {
  const ids = (names: readonly SuspectName[], kind: SuspectName['kind']): string[] =>
    names.filter((name) => name.kind === kind).map(({ id }) => id);
  return {
    count: tests.length,
    situations,
    branches,
    boundaries,
    missed,
    tests: tests.map(
      ({ name, kind, task, rule, purpose, severalAnswers, catches, situations, boundaries }, index) => ({
        name,
        file: inputPaths[index],
        kind,
        task,
        rule,
        purpose,
        severalAnswers,
        catches: ids(catches, 'mistake'),
        catchesPrograms: ids(catches, 'program'),
        ...(suspects.some(({ kind }) => kind === 'mutant') && { catchesMutants: ids(catches, 'mutant') }),
        situations,
        boundaries,
      }),
    ),
    suspects,
  };
}

export function withManifest(
  bundle: Bundle,
  terms: ExportTerms,
  record?: TestsRecord,
): Bundle & { readonly manifest: Manifest } {
  const manifest: Manifest = {
    schema: 1,
    generator: 'antlion',
    version: VERSION,
    ...terms,
    notes: bundle.notes,
    ...record,
    files: Object.keys(bundle.files).sort(),
  };
  return { ...bundle, files: { ...bundle.files, [MANIFEST]: jsonText(manifest) }, manifest };
}
