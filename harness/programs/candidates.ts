/** Finds the programs in a submission, the likeliest first. */
import { posix } from 'node:path';
import type { Contract, OpenRequest } from '../model/program.ts';
import { extensionOf, type Source } from '../source/source.ts';
import type { Candidate, Language } from './build.ts';
import { JAVASCRIPT, PYTHON } from './interpreted.ts';
import { JAVA } from './java/language.ts';
import { partsCandidate } from './java/parts/candidate.ts';
import { NATIVE } from './native.ts';
import { MIB } from './protocol.ts';
import {
  liesAside,
  listSubmission,
  MAX_ENTRIES,
  MAX_SUBMISSION_BYTES,
  readSource,
  type SubmittedFile,
} from './submitted-files.ts';

const LANGUAGES: readonly Language[] = [JAVA, NATIVE, PYTHON, JAVASCRIPT];
const MAX_SOURCE_BYTES = 4 * MIB;
const MAX_CANDIDATES = 24;

function likelihood({ entry: { name, text } }: Candidate, { inputFile, outputFile }: Contract): number {
  const mentions = [inputFile, outputFile].filter(
    (file) => file && text.toLowerCase().includes(file.toLowerCase()),
  );
  const wellNamed = /^(main|solution|index|app|__main__)\./i.test(posix.basename(name));
  return (
    4 * mentions.length +
    2 * Number(wellNamed) -
    3 * Number(liesAside(name)) +
    text.length / (text.length + 10_000)
  );
}

function whyNothing(entries: readonly SubmittedFile[], { javaClasses }: Contract): string {
  if (entries.length === 0) return 'The submission holds no files.';
  const names =
    entries
      .slice(0, 5)
      .map(({ name }) => name)
      .join(', ') + (entries.length > 5 ? ', ...' : '');
  const wanted = javaClasses?.parts.map(({ className }) => `${className}.java`).join(', ');
  const sources = wanted ? ` The assignment asks for the sources ${wanted}.` : '';
  return `No program in Java, C++, C, Python or JavaScript was found among its files (${names}).${sources} Other languages run with --cmd.`;
}

/** The candidates, or why there are none. */
export async function findCandidates({ path, contract }: OpenRequest): Promise<Candidate[] | string> {
  const entries = await listSubmission(path, false);
  if (entries.length > MAX_ENTRIES) return `The submission holds more than ${MAX_ENTRIES} files.`;
  const candidates: Candidate[] = [];
  let bytes = 0;
  for (const language of LANGUAGES) {
    const sources: Source[] = [];
    for (const entry of entries.filter(({ name }) => language.extensions.includes(extensionOf(name)))) {
      if (entry.bytes > MAX_SOURCE_BYTES) continue;
      bytes += entry.bytes;
      if (bytes > MAX_SUBMISSION_BYTES)
        return `The submission holds more than ${MAX_SUBMISSION_BYTES / MIB} MiB of source.`;
      sources.push(await readSource(entry));
    }
    // The classes that the assignment asks for come before any `main` that was written to try them.
    const parts = language === JAVA && contract.javaClasses && partsCandidate(sources, contract.javaClasses);
    if (parts) return [parts];
    candidates.push(
      ...language.candidates(
        sources.filter(({ name, text }) => text.trim() !== '' || name.endsWith('__init__.py')),
      ),
    );
  }
  if (candidates.length === 0) return whyNothing(entries, contract);
  const ranked = candidates.map((candidate) => ({ candidate, rank: likelihood(candidate, contract) }));
  return ranked
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_CANDIDATES)
    .map(({ candidate }) => candidate);
}
