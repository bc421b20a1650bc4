/** The pieces that every report in a terminal is made of. */
import type { Painter } from '../../draw/ansi.ts';
import { abridged, printable } from '../../text.ts';

const MOST_LINES = 60;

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
