import { abridged } from '../../base/text.ts';
import { compareOutputs, type Excerpt, spelledOut } from '../compare.ts';
import type { Painter } from '../draw/ansi.ts';
import { skippedLines } from '../wording.ts';

const MOST_LINES = 40;

/** Where several answers are right: one after the other, with nothing marked. */
export function unmarkedLines(expected: string, actual: string, paint: Painter): string[] {
  const block = (output: string): string[] =>
    (output === ''
      ? [paint('dim', '(no output)')]
      : spelledOut(abridged(output, MOST_LINES)).split('\n')
    ).map((line) => `${paint('dim', '|')} ${line}`.trimEnd());
  return [
    paint('cyan', 'One right answer'),
    ...block(expected),
    paint('magenta', 'Actual'),
    ...block(actual),
  ];
}

/** Each line that differs twice, one above the other, with a mark under the place. */
export function comparisonLines(expected: string, actual: string, paint: Painter): string[] {
  const rows = compareOutputs(expected, actual);
  const digits = Math.max(1, ...rows.map((row) => (row.kind === 'skipped' ? 0 : String(row.line).length)));
  const gutter = (line: number | '', name: string): string =>
    `${String(line).padStart(digits)} ${name.padEnd(8)} | `;
  const side = (excerpt: Excerpt | undefined, absent: string): string => {
    if (!excerpt) return paint('dim', absent);
    return (
      excerpt.before + paint('inverse', excerpt.changed) + excerpt.after || paint('dim', '(an empty line)')
    );
  };
  return rows.flatMap((row) => {
    if (row.kind === 'skipped') return [paint('dim', `${gutter('', '')}… ${skippedLines(row)}`)];
    if (row.kind === 'same') return [paint('dim', gutter(row.line, 'both')) + row.text];
    const lines = [
      paint('cyan', gutter(row.line, 'expected')) + side(row.expected, '(no such line)'),
      paint('magenta', gutter('', 'actual')) +
        side(row.actual, actual === '' ? '(no output)' : '(no such line)'),
    ];
    if (!row.expected || !row.actual) return lines;
    const { before, changed } = row.actual;
    return [
      ...lines,
      paint('dim', gutter('', '')) + ' '.repeat(before.length) + '^'.repeat(changed.length || 1),
    ];
  });
}
