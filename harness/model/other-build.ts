/** The builds of a program that only help to search or to explain. */
import { debuglog } from 'node:util';
import type { BuildKind, Copy, Program } from './program.ts';

/** Undefined too where it cannot be made. That is the harness's fault or the machine's, and the plain build is still there to judge. */
export async function otherBuild(
  program: Program,
  kind: BuildKind,
  copy?: Copy,
): Promise<Program | undefined> {
  try {
    return await program.builtAs?.(kind, copy);
  } catch (error) {
    debuglog('antlion')('no %s build: %O', kind, error);
    return undefined;
  }
}
