/** Tells a program that is written for a later release of its language from one that is broken. */
import { UsageError } from '../../base/errors.ts';
import { abridged } from '../../base/text.ts';
import type { ParsedSource } from '../../source/tokens.ts';
import type { Tool } from '../sandbox/executables.ts';
import type { ToolKind } from './tools.ts';

/** What an earlier release says of it. With `unparsed`, the grammar does not know it either. */
export type Feature = readonly [release: number, complaint: RegExp, grammar?: 'unparsed'];

/** The latest release that the complaints point to. A syntax error is one in every release. */
export function releaseNeeded(
  features: readonly Feature[],
  messages: string,
  sources: readonly ParsedSource[],
): number | undefined {
  // The lines are the program's to choose, and the patterns are slow on very long ones.
  const said = abridged(messages, 400);
  const met = features.filter(([, complaint]) => complaint.test(said));
  const isBroken =
    sources.some(({ hasSyntaxError }) => hasSyntaxError) && !met.some(([, , grammar]) => grammar);
  return met.length === 0 || isBroken ? undefined : Math.max(...met.map(([release]) => release));
}

/** Throws when the tool is older: this machine cannot tell whether the program is right, so it gets no verdict. */
export function requireRelease(
  kind: ToolKind,
  tool: Tool,
  release: number | undefined,
  messages: string,
): void {
  const installed = kind.releaseOf(tool);
  if (release === undefined || release <= installed) return;
  throw new UsageError(
    `The program seems to need ${kind.releaseName(release)} or later, and only ${kind.releaseName(installed)} was found. Install a newer one, and put it on the PATH or name its folder in ANTLION_TOOLCHAINS.\n${abridged(messages, 8)}`,
  );
}
