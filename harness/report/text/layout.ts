/** The pieces that every report in a terminal is made of. */

import { abridged, printable } from '../../base/text.ts';
import type { Painter } from '../draw/ansi.ts';

const MOST_LINES = 60;

export interface TextOptions {
  readonly colour: boolean;
  /** For each failure, the file that holds its input. */
  readonly saved?: readonly (string | undefined)[];
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => (line === '' ? '' : `  ${line}`));
}

/** The bar keeps a program's words from passing for the report's own. */
export function quoted(text: string, paint: Painter): string[] {
  return printable(abridged(text, MOST_LINES))
    .split('\n')
    .map((line) => `${paint('dim', '|')} ${line}`.trimEnd());
}

export function section(title: string, lines: readonly string[], paint: Painter): string[] {
  return lines.length === 0 ? [] : ['', paint('bold', title), ...indented(lines)];
}

export function field(name: string, text: string | null | undefined): string[] {
  if (!text) return [];
  return printable(text)
    .split('\n')
    .map((line, index) => (index === 0 ? `${name}:` : '').padEnd(11) + line);
}

export function noteLine(note: string, paint: Painter): string {
  return `${paint('yellow', '! Note:')} ${printable(note).replaceAll('\n', '\n        ')}`;
}

/** The sign and the colour say whether the exit code is 0. */
export function outcome(ok: boolean, words: string, paint: Painter): string {
  return paint(ok ? 'green' : 'red', `${ok ? '✓' : '✗'} ${words}`);
}

export function facts(...parts: (string | false | null)[]): string {
  return `(${printable(parts.filter(Boolean).join(', '))})`;
}
