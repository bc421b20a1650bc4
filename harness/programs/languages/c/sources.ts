/** Works out which files belong together. */
import { posix } from 'node:path';
import { positionsOf } from '../../../base/lists.ts';
import { holds, wordsOf } from '../../../source/code.ts';
import { extensionOf, reachable, type Source } from '../../../source/source.ts';
import type { ParsedSource, Token } from '../../../source/tokens.ts';

export const UNITS: readonly string[] = ['c', 'cpp', 'cc', 'cxx', 'c++'];
export const HEADERS: readonly string[] = ['h', 'hpp', 'hh', 'hxx', 'inl', 'tpp'];
/** The second is Visual Studio's. */
export const MAINS: readonly string[] = ['main', '_tmain'];

export const isUnit = ({ name }: Source): boolean => UNITS.includes(extensionOf(name));
export const hasMain = (source: ParsedSource): boolean => MAINS.some((name) => holds(source, name, '('));

/** The header that the token at this position names, if it follows `#include`. */
export function includedAt(tokens: readonly Token[], at: number): string | undefined {
  const follows = /^#\s*include$/.test(tokens[at - 1]?.text ?? '');
  return follows ? /^["<](.+)[">]$/.exec(tokens[at]?.text ?? '')?.[1] : undefined;
}

function includesOf({ tokens }: ParsedSource): string[] {
  return positionsOf(tokens, ({ text }) => text[0] === '#').flatMap((at) => includedAt(tokens, at + 1) ?? []);
}

export function isC(source: ParsedSource): boolean {
  return (
    extensionOf(source.name) === 'c' && !includesOf(source).some((name) => /^(iostream|bits\/)/.test(name))
  );
}

/** Those whose result is no `int`, by header. Called without it, they compile and give nonsense. */
const WIDE_RESULTS = {
  'string.h': /^str(tok(_r)?|sep|error)$/,
  'stdlib.h': /^(ato(f|ll?)|strto(d|f|u?ll?)|bsearch|getenv)$/,
};

export function callsUndeclared(sources: readonly ParsedSource[]): boolean {
  const included = new Set(sources.flatMap(includesOf));
  const words = sources.flatMap((source) => [...wordsOf(source)]);
  return Object.entries(WIDE_RESULTS).some(
    ([header, name]) => !included.has(header) && words.some((word) => name.test(word)),
  );
}

/** The units, and all of the submission that they may include. */
export function withIncluded(units: readonly ParsedSource[], all: readonly ParsedSource[]): ParsedSource[] {
  return reachable(
    units,
    all,
    ({ name }) => [posix.basename(name)],
    (source) => includesOf(source).map((name) => posix.basename(name)),
  );
}

/** The names of the entry alone; then with the files beside it; then with all that have no `main`. */
export function unitSets(entry: ParsedSource, sources: readonly ParsedSource[]): Set<string>[] {
  const included = new Set(
    includesOf(entry).map((name) => posix.basename(name.replaceAll('\\', '/')).toLowerCase()),
  );
  const helpers = sources.filter(
    (source) =>
      isUnit(source) &&
      source.name !== entry.name &&
      !hasMain(source) &&
      !included.has(posix.basename(source.name).toLowerCase()),
  );
  const beside = helpers.filter(({ name }) => posix.dirname(name) === posix.dirname(entry.name));
  const sets = [[], beside, helpers].filter((set, at, all) => set.length !== all[at - 1]?.length);
  return sets.map((set) => new Set([entry, ...set].map(({ name }) => name)));
}
