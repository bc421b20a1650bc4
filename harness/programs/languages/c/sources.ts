/** Works out which files belong together. */
import { posix } from 'node:path';
import { holds } from '../../../source/code.ts';
import { extensionOf, type Source } from '../../../source/source.ts';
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

export function includesOf({ tokens }: ParsedSource): string[] {
  return tokens.flatMap((_, at) => includedAt(tokens, at) ?? []);
}

export function isC(source: ParsedSource): boolean {
  return (
    extensionOf(source.name) === 'c' && !includesOf(source).some((name) => /^(iostream|bits\/)/.test(name))
  );
}

/** The units, and all of the submission that they may include. */
export function withIncluded(units: readonly ParsedSource[], all: readonly ParsedSource[]): ParsedSource[] {
  const reached = new Set(units);
  for (const source of reached) {
    const names = new Set(includesOf(source).map((name) => posix.basename(name)));
    for (const other of all) if (names.has(posix.basename(other.name))) reached.add(other);
  }
  return [...reached];
}

/** The names of the entry alone; then with the files beside it; then with all that have no `main`. */
export function unitSets(entry: ParsedSource, sources: readonly ParsedSource[]): string[][] {
  const included = includesOf(entry).map((name) => posix.basename(name.replaceAll('\\', '/')).toLowerCase());
  const helpers = sources.filter(
    (source) =>
      isUnit(source) &&
      source.name !== entry.name &&
      !hasMain(source) &&
      !included.includes(posix.basename(source.name).toLowerCase()),
  );
  const beside = helpers.filter(({ name }) => posix.dirname(name) === posix.dirname(entry.name));
  const sets = [[], beside, helpers].filter((set, at, all) => set.length !== all[at - 1]?.length);
  return sets.map((set) => [entry, ...set].map(({ name }) => name));
}
