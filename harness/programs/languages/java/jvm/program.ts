/** A compiled program, and what is known of how it can be run. */
import type { Products } from '../../../toolchain/cache.ts';
import type { JavaSource } from '../javac/sources.ts';
import { type ClassFile, PUBLIC, STATIC } from './class-file.ts';
import { classesToReset } from './reuse.ts';
import { whyUnfit } from './warm.ts';

export function hasClassicMain({ methods }: ClassFile): boolean {
  return methods.some(
    ({ name, type, flags }) =>
      name === 'main' && type === '([Ljava/lang/String;)V' && flags & STATIC && flags & PUBLIC,
  );
}

export interface JavaProgram {
  readonly sources: readonly JavaSource[];
  /** Those that each case must find in their first state. */
  readonly classes: readonly ClassFile[];
  readonly main: ClassFile;
  readonly coldBecause: string | undefined;
  /** From `classesToReset`. */
  readonly reset: readonly ClassFile[] | undefined;
  /** Antlion's own classes, which a host loads once. */
  readonly support?: Products;
  /** What `main` is given when it has a process to itself. */
  readonly freshArguments?: readonly string[];
}

export function wholeProgram(
  sources: readonly JavaSource[],
  classes: readonly ClassFile[],
  main: ClassFile,
): JavaProgram {
  return { sources, classes, main, coldBecause: whyUnfit(classes), reset: classesToReset(classes, main) };
}
