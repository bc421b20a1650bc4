/** Answers a compiler's complaints about what the author's own machine has. A program that compiles gets none of it. */
import { posix } from 'node:path';
import type { Note } from '../../../model/program.ts';
import { replaceTokens } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { assetText } from '../../toolchain/builder.ts';
import { breach, onlyOnWindows } from '../../toolchain/notes.ts';
import { includedAt } from './sources.ts';

/** A program, with what has been done to make it compile. */
export interface Draft {
  readonly sources: readonly ParsedSource[];
  /** The names in assets/stand-ins.h that it is given. */
  readonly standIns: readonly string[];
  readonly notes: readonly Note[];
}

/** Each with a header of every system that declares some of the same. */
const WINDOWS_HEADERS = new Map(
  Object.entries({
    'stdio.h': 'conio.h stdafx.h pch.h sdkddkver.h targetver.h crtdbg.h corecrt.h vcruntime.h',
    'stdlib.h':
      'windows.h winuser.h winbase.h wincon.h windef.h winnt.h minwindef.h synchapi.h process.h dos.h',
    'string.h': 'tchar.h mem.h',
    'unistd.h': 'io.h direct.h',
  }).flatMap(([usual, names]) => names.split(' ').map((name) => [name, usual])),
);
/** Those that are often written in quotes. */
const STANDARD = /^(std(io|lib)\.h|string(\.h)?|math\.h|[if]o?stream)$/i;
const MISSING_HEADER = /fatal error: '?([^\n]{1,300}?)(?:: No such file|' file not found)/;
const UNKNOWN_NAME =
  /undeclared|not (been )?declared|unknown type name|does not name a type|no arguments to|undefined (reference|symbol)|referenced from|too few arguments.*mkdir/i;

/** Of the files with its name, the one that Windows would open, by a path from the including one. */
function ownFile(wanted: string, from: string, sources: readonly ParsedSource[]): string | undefined {
  const path = posix.join(posix.dirname(from), wanted).toLowerCase();
  const found =
    sources.find(({ name }) => name.toLowerCase() === path) ??
    sources.find(({ name }) => `/${name.toLowerCase()}`.endsWith(`/${wanted.toLowerCase()}`)) ??
    (/^([a-z]:|\/)/i.test(wanted) ? sources[0] : undefined);
  return found && posix.relative(`/${posix.dirname(from)}`, `/${found.name}`);
}

export function withHeader(draft: Draft, messages: string): Draft | undefined {
  const missing = MISSING_HEADER.exec(messages)?.[1];
  if (missing === undefined) return undefined;
  const wanted = missing.replace(/\\+/g, '/');
  const standIn = WINDOWS_HEADERS.get(wanted.toLowerCase());
  const namesakes = draft.sources
    .filter(({ name }) => posix.basename(name).toLowerCase() === posix.basename(wanted).toLowerCase())
    .slice(0, 100);
  let note: Note | undefined;
  const sources = draft.sources.map((source) =>
    replaceTokens(source, ({ text }, at) => {
      if (includedAt(source.tokens, at) !== missing) return undefined;
      const own = ownFile(wanted, source.name, namesakes);
      const name =
        own ?? standIn ?? (text.startsWith('<') || STANDARD.test(wanted) ? wanted.toLowerCase() : missing);
      if (name === missing) return undefined;
      note =
        name === standIn
          ? onlyOnWindows([missing])
          : breach(`Includes ${missing}, but the file is called ${name}.`);
      return own ? `"${name}"` : `<${name}>`;
    }),
  );
  return note && { ...draft, sources, notes: [...draft.notes, note] };
}

/** The blocks of assets/stand-ins.h, each with the names in its first line. */
function blocksFor(isC: boolean): { names: string[]; code: string }[] {
  return assetText('c', 'stand-ins.h')
    .split(/^(?=\/\/ For )/m)
    .flatMap((code) => {
      const [, onlyC, names] = /^\/\/ For (C's )?(.*)/.exec(code) ?? [];
      return names && (isC || !onlyC) ? { names: names.split(' '), code } : [];
    });
}

/** The names that the compiler misses, and that there are stand-ins for. */
export function standInsWanted({ standIns }: Draft, messages: string, isC: boolean): string[] {
  const complaints = messages.split('\n').filter((line) => UNKNOWN_NAME.test(line));
  const words = new Set(
    complaints.flatMap(
      (line) => line.replace(/did you mean.*|^.*error: |^.*(?=undefined ref)/g, '').match(/\w+/g) ?? [],
    ),
  );
  return blocksFor(isC).flatMap(({ names }) =>
    names.filter((name) => words.has(name) && !standIns.includes(name)),
  );
}

export function standInCode({ standIns }: Draft, isC: boolean): string {
  return blocksFor(isC)
    .flatMap(({ names, code }) => (names.some((name) => standIns.includes(name)) ? code : []))
    .join('');
}
