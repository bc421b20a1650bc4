/** What the first run fixes for good: RESULTS/frozen/ holds the terms, the cases and the rubric's files. */

import { existsSync } from 'node:fs';
import { chmod, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { failingAt, UsageError } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import { hashOf } from '../../base/hash.ts';
import { readStored } from '../../base/stored.ts';
import { jsonText } from '../../base/text.ts';
import type { TestCase } from '../../model/case.ts';
import type { RubricFiles } from '../../model/rubric.ts';
import { settingsSchema } from '../../model/settings.ts';

const termsSchema = z.object({
  version: z.literal(1),
  game: z.string(),
  /** What `--game` has to be to load that game again. */
  gameSource: z.string(),
  /** The game's `revision`. Release 0.1.0 kept none. */
  revision: z.string().optional(),
  /** Absent while the folder may hold scores of release 0.1.0, which did not judge each rule by itself. */
  scoring: z.literal('by-rule').optional(),
  seed: z.number(),
  settings: settingsSchema,
  /** The teacher's own cases, where they replace the generated ones. */
  tests: z.string().nullable(),
  /** Hashes of the cases and of the rubric command's files. */
  suite: z.string().regex(/^\w+$/),
  tools: z.string().regex(/^\w+$/),
  /** Goes up when everything has to be judged again on terms that are otherwise the same. */
  round: z.int(),
  download: z.string(),
  sandbox: z.enum(['require', 'prefer']),
});

export type Terms = z.infer<typeof termsSchema>;

export function frozenPath(results: string, ...parts: string[]): string {
  return join(results, 'frozen', ...parts);
}

const termsPath = (results: string): string => frozenPath(results, 'terms.json');
const casesPath = (results: string, terms: Terms): string =>
  frozenPath(results, `cases-${terms.suite}.jsonl`);

export function rubricFolder(results: string, terms: Terms): string {
  return frozenPath(results, `rubric-${terms.tools}`);
}

export function isResultsFolder(folder: string): boolean {
  return existsSync(termsPath(folder));
}

const caseLines = (suite: readonly TestCase[]): Buffer[] =>
  suite.map((each) => Buffer.from(`${JSON.stringify(each)}\n`));

export function suiteHash(suite: readonly TestCase[]): string {
  return hashOf(caseLines(suite));
}

export function rubricFilesHash(tools: RubricFiles): string {
  return hashOf([...tools].map(([name, bytes]) => `${name}\0${hashOf([bytes])}`));
}

export async function readTerms(results: string): Promise<Terms | undefined> {
  return isResultsFolder(results) ? readStored(termsPath(results), termsSchema) : undefined;
}

export async function readFrozenCases(results: string, terms: Terms): Promise<TestCase[]> {
  const path = casesPath(results, terms);
  const bytes = await readFile(path).catch(failingAt(path));
  const suite: TestCase[] = [];
  try {
    for (
      let start = 0, end = bytes.indexOf('\n');
      end >= 0;
      start = end + 1, end = bytes.indexOf('\n', start)
    ) {
      suite.push(JSON.parse(bytes.toString('utf8', start, end)));
    }
  } catch {
    // What was read so far fails the comparison below.
  }
  if (suiteHash(suite) === terms.suite) return suite;
  throw new UsageError(
    `${path}: the frozen cases were changed; restore the file, or grade into a new folder`,
  );
}

/** The terms are written last, so a kill leaves either the old ones or the new, each with its files. */
export async function freeze(
  results: string,
  terms: Terms,
  suite: readonly TestCase[],
  tools: RubricFiles | undefined,
): Promise<void> {
  if (!existsSync(casesPath(results, terms))) {
    await writeAtomically(casesPath(results, terms), Buffer.concat(caseLines(suite)));
  }
  for (const [name, bytes] of tools ?? []) {
    await writeAtomically(join(rubricFolder(results, terms), name), bytes);
    await chmod(join(rubricFolder(results, terms), name), 0o755);
  }
  await writeAtomically(termsPath(results), jsonText(terms));
}
