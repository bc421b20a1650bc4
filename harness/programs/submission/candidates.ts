/** Finds the programs in a submission, the likeliest first. */
import { posix } from 'node:path';
import { sum } from '../../base/lists.ts';
import type { Contract, HandedIn, Note, OpenRequest } from '../../model/program.ts';
import { extensionOf, liesAside, type Source } from '../../source/source.ts';
import { parseSources } from '../../source/tokens.ts';
import { grammarOf, isSourceName, LANGUAGES, sourceName, TOOLS } from '../languages/list.ts';
import { MIB } from '../sandbox/protocol.ts';
import { noFunction } from '../toolchain/functions.ts';
import type { Candidate, Language } from '../toolchain/language.ts';
import { breach, warning } from '../toolchain/notes.ts';
import { isAllowed, notAllowed, passedOver } from './allowed.ts';
import { MAX_ENTRIES, MAX_SUBMISSION_BYTES, readSource, type SubmittedFile } from './files.ts';
import { otherLanguageAmong } from './other-languages.ts';
import { parseProvided, providedBy } from './provided.ts';

const MAX_SOURCE_BYTES = 16 * MIB;
const MAX_CANDIDATES = 24;

export interface Found {
  /** At least one. */
  readonly candidates: readonly Candidate[];
  /** The sources of these names, as they were handed in. */
  handedIn(chosen: Candidate, names: readonly string[]): HandedIn[];
  /** The same program, with these sources in place of its own. */
  edited(chosen: Candidate, changed: readonly Source[]): Promise<Candidate | undefined>;
  /** What is to be said of the files, once it is known which sources make the program. */
  notesOn(chosen: Candidate, sources: readonly string[]): Note[];
}

export interface NothingFound {
  /** There are sources, and the function is in none of them. */
  readonly status?: 'compile-error';
  /** That of a program which is not allowed. */
  readonly language?: string;
  readonly messages: string;
  readonly notes: readonly Note[];
}

/** How much a program looks like the one for this assignment. Its length only breaks a tie. */
export function likelihood(
  { entry: { name, text } }: Candidate,
  { inputFile, outputFile }: Contract,
): number {
  const mentions = [inputFile, outputFile].filter(
    (file) => file && text.toLowerCase().includes(file.toLowerCase()),
  );
  const wellNamed = /^(main|solution|index|app|__main__)\./i.test(posix.basename(name));
  return 4 * mentions.length + 2 * Number(wellNamed) - 3 * Number(liesAside(name));
}

const tooLarge = ({ name }: SubmittedFile): string =>
  `${name} is larger than ${MAX_SOURCE_BYTES / MIB} MiB, the limit for one source, and was left out.`;

const someOf = (files: readonly SubmittedFile[]): string =>
  [...files.slice(0, 5).map(({ name }) => name), ...(files.length > 5 ? ['...'] : [])].join(', ');

const noFile = (file: string, files: readonly SubmittedFile[]): string =>
  `No source called ${file} was found among its files (${someOf(files) || 'none'}).`;

function noProgram(files: readonly SubmittedFile[], { entry }: Contract): string {
  if (files.length === 0) return 'The submission holds no files.';
  const known = TOOLS.map(({ label }) => label)
    .join(', ')
    .replace(/, (?!.*,)/, ' or ');
  const wanted =
    entry?.kind === 'parts'
      ? LANGUAGES.filter(({ name }) => entry.drivers[name]).flatMap(({ extensions }) =>
          entry.parts.map(({ name }) => `${name}.${Object.keys(extensions)[0]}`),
        )
      : [];
  const sources = wanted.length > 0 ? ` The assignment asks for the sources ${wanted.join(', ')}.` : '';
  return `No program in ${known} was found among its files (${someOf(files)}).${sources} Other languages run with --cmd.`;
}

/** Whatever its folder and its capitals. */
function isNamed(name: string, pattern: string): boolean {
  const pieces = pattern
    .split('*')
    .map((piece) => piece.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`));
  return new RegExp(`(^|/)${pieces.join('[^/]{0,100}')}(\\.[^./]+)?$`, 'iu').test(name);
}

function belongsTo({ extensions, dataExtensions = [] }: Language, name: string): boolean {
  return [...Object.keys(extensions), ...dataExtensions].includes(extensionOf(name));
}

export function onlyLanguageOf(files: readonly SubmittedFile[]): Language | undefined {
  const [language, other] = LANGUAGES.filter((each) => files.some(({ name }) => belongsTo(each, name)));
  return other ? undefined : language;
}

/** By the name that the compiler is given. A copy with `.txt` added yields to the file that has the name itself. */
function sourceFiles(files: readonly SubmittedFile[]): Map<string, SubmittedFile> {
  const taken = new Set(files.map(({ name }) => name));
  const named = files.map((file) => [sourceName(file.name), file] as const);
  return new Map(
    named.filter(
      ([name, file]) =>
        (name === file.name || !taken.has(name)) && LANGUAGES.some((each) => belongsTo(each, name)),
    ),
  );
}

async function candidatesAmong(
  sources: readonly Source[],
  { contract, languages, file }: OpenRequest,
): Promise<Candidate[]> {
  const { entry } = contract;
  const provided = await providedBy(contract);
  const written = sources.filter(
    ({ name, text }) => text.trim() !== '' || posix.parse(name).name === '__init__',
  );
  const parsed = await parseSources(written, grammarOf);
  const candidates: Candidate[] = [];
  for (const language of LANGUAGES) {
    const own = parsed.filter(({ name }) => belongsTo(language, name));
    if (own.length === 0) continue;
    const given = await parseProvided(provided.filter(({ name }) => belongsTo(language, name)));
    const called = entry && entry.kind !== 'program' ? await language.called(own, given, entry) : [];
    // The parts that the assignment asks for come before any program that was written to try them.
    if (entry?.kind === 'parts' && called.some((parts) => isAllowed(parts, languages))) return called;
    const mayBeWhole = called.length === 0 && entry?.kind !== 'function';
    candidates.push(
      ...(mayBeWhole ? language.candidates(own, entry?.kind === 'parts' ? [] : given) : called),
    );
  }
  const asked = candidates.filter(
    ({ entry: start }) => file === undefined || start.isProvided || isNamed(start.name, file),
  );
  const ranked = asked.map((candidate) => ({ candidate, rank: likelihood(candidate, contract) }));
  return ranked
    .sort((a, b) => b.rank - a.rank || b.candidate.entry.text.length - a.candidate.entry.text.length)
    .map(({ candidate }) => candidate);
}

export async function findCandidates(
  files: readonly SubmittedFile[],
  request: OpenRequest,
): Promise<Found | NothingFound> {
  const { contract, languages, file } = request;
  if (files.length > MAX_ENTRIES)
    return { messages: `The submission holds more than ${MAX_ENTRIES} files.`, notes: [] };
  const named = sourceFiles(files);
  const fitting = [...named].filter(([, { bytes }]) => bytes <= MAX_SOURCE_BYTES);
  if (sum(fitting.map(([, { bytes }]) => bytes)) > MAX_SUBMISSION_BYTES)
    return {
      messages: `The submission holds more than ${MAX_SUBMISSION_BYTES / MIB} MiB of source.`,
      notes: [],
    };
  const sources: Source[] = [];
  for (const [name, each] of fitting) sources.push({ ...(await readSource(each)), name });
  const leftOut = [...named.values()].filter(({ bytes }) => bytes > MAX_SOURCE_BYTES).map(tooLarge);
  const warningsBeside = (bytes: number): Note[] =>
    [leftOut, otherLanguageAmong(files, bytes) ?? []].flat().map(warning);
  const asked = sources.filter(({ name }) => file === undefined || isNamed(name, file));
  if (file !== undefined && asked.length === 0)
    return { messages: noFile(file, files), notes: warningsBeside(0) };
  const all = await candidatesAmong(sources, request);
  const candidates = all.filter((each) => isAllowed(each, languages)).slice(0, MAX_CANDIDATES);
  const barred = all.find((each) => !isAllowed(each, languages));
  if (barred && candidates.length === 0)
    return { language: barred.language, messages: notAllowed(barred, languages), notes: [] };
  const code = asked.flatMap(({ name }) => (isSourceName(name) ? name : []));
  if (candidates.length === 0 && contract.entry?.kind === 'function' && code.length > 0)
    return {
      status: 'compile-error',
      messages: noFunction(contract.entry.signature, code),
      notes: warningsBeside(0),
    };
  const provided = new Set((await providedBy(contract)).map(({ name }) => posix.basename(name)));
  if (candidates.length === 0)
    return { messages: leftOut.join(' ') || noProgram(files, contract), notes: warningsBeside(0) };
  return {
    candidates,
    handedIn: ({ entry, unused = [] }, used) =>
      sources
        .filter(
          ({ name }) =>
            used.includes(name) && (contract.entry?.kind === 'parts' || !provided.has(posix.basename(name))),
        )
        .map((source) => {
          const givenName = named.get(source.name)?.name;
          return {
            ...source,
            ...(givenName !== source.name && { givenName }),
            ...(source.name === entry.name && unused.length > 0 && { unused }),
          };
        }),
    async edited({ entry }, changed) {
      const texts = sources.map((source) => changed.find(({ name }) => name === source.name) ?? source);
      return (await candidatesAmong(texts, request)).find((each) => each.entry.name === entry.name);
    },
    notesOn: ({ entry }, used) => [
      ...used.flatMap((name) => {
        const given = named.get(name)?.name ?? name;
        return given === name ? [] : breach(`${given} has .txt added to its name, and was taken as ${name}.`);
      }),
      ...(barred ? [passedOver(barred, entry, languages)] : []),
      ...warningsBeside(entry.text.length),
    ],
  };
}
