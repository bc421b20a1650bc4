import { posix } from 'node:path';
import { groupBy } from '../base/lists.ts';

export interface Source {
  /** Relative to the submission, with forward slashes. */
  readonly name: string;
  readonly text: string;
  /** It is the assignment's, and was not handed in. */
  readonly isProvided?: boolean;
}

export function extensionOf(name: string): string {
  return posix.extname(name).slice(1).toLowerCase();
}

/** Whether a file looks like a test, a backup or the product of a build. */
export function liesAside(name: string): boolean {
  return /(^|\/)(tests?|old|backup|build|out|target|docs?)\/|test[^/]*$/i.test(name);
}

/** Gives the line of an offset. Offsets must come in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let reached = 0;
  return (offset) => {
    for (; reached < offset; reached++) if (text[reached] === '\n') line++;
    return line;
  };
}

/** The roots, and each source that goes by a name which one of those reached uses. */
export function reachable<Each extends Source>(
  roots: readonly Each[],
  sources: readonly Each[],
  namesOf: (source: Each) => readonly string[],
  usesOf: (source: Each) => readonly string[],
): Each[] {
  const unreached = groupBy(
    sources.flatMap((source) => namesOf(source).map((name) => ({ name, source }))),
    ({ name }) => name,
  );
  const reached = new Set(roots);
  for (const user of reached) {
    for (const name of usesOf(user)) {
      for (const { source } of unreached.get(name) ?? []) reached.add(source);
      unreached.delete(name);
    }
  }
  return [...reached];
}
