/** What every format of package is read into. Paths are those of the package's tree. */
import { posix } from 'node:path';
import { plural } from '../../base/text.ts';
import { isSourceName } from '../../programs/languages/list.ts';
import type { Description } from '../description/schema.ts';
import type { Tree } from './tree.ts';

export interface PackageTest {
  readonly input: string;
  /** Absent where a solution has to give it. */
  readonly answer?: string;
  readonly isSample: boolean;
}

export interface PackageGroup {
  readonly name: string;
  readonly points: number;
  readonly tests: readonly PackageTest[];
}

export interface PackageProgram {
  /** Its file or folder. */
  readonly path: string;
  /** Paths in the tree, by their names inside the program. */
  readonly files: ReadonlyMap<string, string>;
}

export interface PackageHelper extends PackageProgram {
  readonly args: readonly string[];
  readonly convention: 'icpc' | 'testlib';
}

/** Seconds, or how to find them from the slowest accepted solution. */
export type TimeLimit = number | { readonly multiplier: number; readonly resolution: number };

export interface Problem {
  /** As a user would call it, such as "a Polygon package". */
  readonly format: string;
  readonly title?: string;
  readonly tests: readonly PackageTest[];
  readonly groups: readonly PackageGroup[];
  readonly limits: { readonly time?: TimeLimit; readonly memoryMib?: number; readonly outputKib?: number };
  /** As the setting names them. Absent where all are allowed. */
  readonly languages?: readonly string[];
  readonly files?: Description['files'];
  readonly output?: Description['output'];
  readonly validators: readonly PackageHelper[];
  readonly checker?: PackageHelper;
  /** The text that is the statement, if any, comes first. */
  readonly statement: readonly string[];
  readonly accepted: readonly PackageProgram[];
  readonly wrong: readonly PackageProgram[];
  /** What could not be taken over, a sentence each. */
  readonly notes: readonly string[];
}

export const REFUSALS = {
  interactive:
    'this problem is interactive. Antlion gives a program its whole input at once, so it cannot judge it',
  multiPass: 'this problem is multi-pass. Antlion runs a program once on each input, so it cannot judge it',
  scored:
    "this problem is scored by a program of its own. Antlion's checkers only say right or wrong, so it cannot judge it",
} as const;

/** A judge knows no wording, and compares numbers as text unless it is told otherwise. */
export const JUDGE_WORDS = { compare: 'words', case: 'matters', tolerance: 'none', wording: 1 } as const;

export function programAt(tree: Tree, path: string): PackageProgram {
  const files: [string, string][] = tree.has(path)
    ? [[posix.basename(path), path]]
    : tree.under(path).map((each) => [each.slice(path.length + 1), each]);
  return { path, files: new Map(files) };
}

/** Whether it is in one of Antlion's languages. */
export function isRunnable({ path, files }: PackageProgram): boolean {
  return files.has(posix.basename(path)) ? isSourceName(path) : [...files.keys()].some(isSourceName);
}

const MOST_NAMED = 4;

/** A note on several things, or none on none. */
export function noteOn(names: readonly string[], noun: string, what: string): string[] {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  const listed = names.slice(0, MOST_NAMED).join(', ') + more;
  return names.length > 0 ? [`Left out ${plural(names.length, noun)} ${what}: ${listed}.`] : [];
}
