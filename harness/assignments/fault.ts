/** Words whatever goes wrong in an author's code as their error, with its place and the case. */
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { GameError } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import { abridged } from '../base/text.ts';

/** Texts to show under an error, by their titles. */
export type Evidence = Readonly<Record<string, string>>;

const OURS = ['harness', 'dist', 'scripts'].map((folder) => packagePath(folder) + sep);

export function shownPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near === '' || near.startsWith('..') ? path : near;
}

/** The innermost frame that is the author's own, as FILE:LINE:COLUMN. */
export function placeOf(error: unknown): string | undefined {
  const frames = error instanceof Error ? String(error.stack) : '';
  for (const [, location = '', position] of frames.matchAll(
    /^ +at (?:async )?(?:[^(\n]* \()?(.+?)(:\d+:\d+)\)?$/gm,
  )) {
    const path = location.startsWith('file:') ? fileURLToPath(location) : location;
    const foreign =
      OURS.some((folder) => path.startsWith(folder)) || path.split(sep).includes('node_modules');
    if (isAbsolute(path) && !foreign) return shownPath(path) + position;
  }
  return undefined;
}

export function shownValue(value: unknown): string {
  return inspect(value, { depth: 1, maxArrayLength: 8, maxStringLength: 80, breakLength: Infinity });
}

export function gameFault(place: string, what: string, evidence: Evidence = {}): GameError {
  const blocks = Object.entries(evidence)
    .filter(([, text]) => text !== '')
    .map(([title, text]) => `${title}:\n${abridged(text, 200, 2000).replace(/^/gm, '  ')}`);
  const whose = 'This is a fault in the assignment, not in a submission.';
  return new GameError([`${place}: ${what}`, ...blocks, whose].join('\n'));
}

/** `part` is the field of the definition that threw, and `source` names the game where there is no better place. */
export function thrownBy(part: string, error: unknown, source: string, evidence?: Evidence): GameError {
  if (error instanceof GameError) return error;
  const thrown = error instanceof Error ? String(error) : shownValue(error);
  return gameFault(placeOf(error) ?? source, `${part} threw ${thrown}`, evidence);
}

export function hungIn(part: string, seconds: number, source: string, evidence?: Evidence): GameError {
  return gameFault(source, `${part} did not finish within ${seconds} s (see hangsAfter)`, evidence);
}

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}
