/** What interpreted languages share. A script runs from a copy in the working folder, so paths beside it work too. */
import { posix } from 'node:path';
import type { Contract, FunctionEntry } from '../../model/program.ts';
import { holds, wordsOf } from '../../source/code.ts';
import { extensionOf, reachable } from '../../source/source.ts';
import { type ParsedSource, parseSources } from '../../source/tokens.ts';
import { withoutTrials } from '../../source/top-level.ts';
import type { Tool } from '../sandbox/executables.ts';
import type { Builder, Compiled } from './builder.ts';
import { definingAmong, type Manners } from './functions.ts';
import type { Build, Crash } from './language.ts';
import { warning } from './notes.ts';
import { findPlaces } from './places.ts';
import { joined, startsAmong } from './provided.ts';
import { requireRelease } from './releases.ts';
import type { ToolKind } from './tools.ts';

export interface Script extends ParsedSource {
  /** The words in the names of the modules that it imports. */
  readonly imports: readonly string[];
  /** It guards a part of its own for being run. */
  readonly hasMainGuard: boolean;
}

/** A part of the standard library that only a run can miss: a word of the code, and what an earlier release says. */
export type LibraryFeature = readonly [release: number, word: string, complaint: RegExp];

const stemOf = (name: string): string => posix.parse(name).name;
/** A name that no interpreter takes for an option. */
export const scriptOf = (entry: Script): string => `./${posix.basename(entry.name)}`;
const isCode = ({ name }: Script): boolean => extensionOf(name) !== 'json';

/** A file that another one imports is a library, unless it has a guard. */
function entriesAmong(sources: readonly Script[]): Script[] {
  const imported = new Set(
    sources.flatMap(({ name, imports }) => imports.filter((stem) => stem !== stemOf(name))),
  );
  const scripts = sources.filter((source) => isCode(source) && stemOf(source.name) !== '__init__');
  const entries = scripts.filter(({ name, hasMainGuard }) => hasMainGuard || !imported.has(stemOf(name)));
  return entries.length > 0 ? entries : scripts;
}

/** A provided script starts the run if it guards a part for that, or is named for it. */
export function programsAmong(
  own: readonly Script[],
  given: readonly Script[],
): { entry: Script; all: Script[] }[] {
  const isProgram = ({ name, hasMainGuard }: Script): boolean =>
    hasMainGuard || /^(main|driver)$/i.test(stemOf(name));
  const files = joined(own, given);
  return startsAmong(files, isProgram, entriesAmong).map((entry) => ({
    entry,
    all: entry.isProvided ? files.all : joined(own, given, entry).all,
  }));
}

export interface CalledScript {
  /** Without its trials at the top level. */
  readonly entry: Script;
  readonly all: Script[];
  readonly unused: readonly number[];
  readonly complaint?: string;
}

/** The scripts that may hold the function. */
export async function functionsAmong(
  own: readonly Script[],
  given: readonly Script[],
  { signature }: FunctionEntry,
  manners: Manners & { readonly nothing: string; asScript(source: ParsedSource): Script },
): Promise<CalledScript[]> {
  const found: CalledScript[] = [];
  const handedIn = joined(own, given).all.filter((source) => !source.isProvided && isCode(source));
  for (const { source, definition, complaint } of await definingAmong(handedIn, signature, manners)) {
    const grammar = manners.grammarOf(source);
    const { text, unused } = await withoutTrials(source.plain, signature.name, grammar, manners.nothing);
    const [trimmed = source] =
      unused.length > 0 ? await parseSources([{ name: source.name, text }], () => grammar) : [];
    const entry = manners.asScript(trimmed);
    const all = joined(
      own.map((each) => (each === source ? entry : each)),
      given,
      entry,
    ).all;
    const isBound =
      !definition &&
      (holds(entry, signature.name, '=') || (entry.imports.length > 0 && wordsOf(entry).has(signature.name)));
    found.push({ entry, all, unused, complaint: isBound ? undefined : complaint });
  }
  return found;
}

/** The entry first, and then all that it may import. */
export function reachedFrom(entry: Script, sources: readonly Script[]): Script[] {
  const folderOf = (name: string): string[] =>
    /^(__init__|index)$/.test(stemOf(name)) ? [stemOf(posix.dirname(name))] : [];
  return reachable(
    [entry],
    sources,
    ({ name }) => [stemOf(name), ...folderOf(name)],
    ({ imports }) => imports,
  );
}

/** Runs the language's `assets/check.*` on the entry, which goes on to the files that it is sure to load. */
export function checkSyntax(
  builder: Builder,
  tool: Tool,
  argv: readonly string[],
  reached: readonly Script[],
): Promise<Compiled> {
  const files = Object.fromEntries(reached.map(({ name, text }) => [name, text]));
  return builder.compile(tool, { argv: [tool.path, ...argv, `./${reached[0]?.name}`] }, { stdin: '', files });
}

export function copied(
  reached: readonly Script[],
  all: readonly Script[],
  contract: Contract,
): Pick<Build, 'sources' | 'cwd' | 'places'> & { readonly copies: ReadonlyMap<string, string> } {
  const entry = reached[0] as Script;
  const found = findPlaces([entry, ...all.filter((source) => source !== entry && isCode(source))], contract);
  return {
    sources: reached.map(({ name }) => name),
    copies: new Map([...all, ...found.sources].map(({ name, text }) => [name, text])),
    cwd: posix.dirname(entry.name),
    places: found.places,
  };
}

/** The features that the code names and the tool lacks, and a check of a crash's messages for them. */
export function missingFeatures(
  features: readonly LibraryFeature[],
  words: ReadonlySet<string>,
  kind: ToolKind,
  tool: Tool,
): { shortfalls: number; vet(stderr: string): void } {
  const missing = features.filter(([release, word]) => release > kind.releaseOf(tool) && words.has(word));
  return {
    shortfalls: missing.length,
    vet: (stderr) =>
      requireRelease(kind, tool, missing.find(([, , complaint]) => complaint.test(stderr))?.[0], stderr),
  };
}

/** The first of the places, each a path and a line, that is in the program's own files. */
export function ownPlace(
  places: readonly RegExpMatchArray[],
  sources: readonly Script[],
): string | undefined {
  for (const [, path = '', line] of places) {
    const normal = posix.normalize(path);
    const own = normal.includes('/work/') && sources.find(({ name }) => normal.endsWith(`/work/${name}`));
    if (own) return `${own.name}:${line}`;
  }
  return undefined;
}

export function missingModule({ label }: ToolKind, name: string | undefined): Pick<Crash, 'note'> {
  if (name === undefined) return {};
  const text = `Needs the ${label} module ${name}, which is neither handed in nor installed where the program can see it.`;
  return { note: warning(text) };
}
