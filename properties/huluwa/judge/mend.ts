/** What an answer was meant to be, whatever its spelling and punctuation. */

import { printLines } from '../../../engine/print.ts';
import { meant } from '../../shared/spelling.ts';

const OPENINGS = ['good wins', 'evil wins', 'unfinished', 'illegal line'];

const numbersIn = (line: string): string[] => line.match(/-?\d+/g) ?? [];

/** Lines that are neither the result nor a unit are left out. */
export function mendedReport(lines: readonly string[]): string[] {
  const openingOf = (line: string): string | undefined =>
    meant(line, OPENINGS) ?? OPENINGS.find((each) => new RegExp(`\\b${each.split(' ')[0]}`, 'i').test(line));
  const at = lines.findIndex(openingOf);
  const first = lines[at];
  if (first === undefined) return [...lines];
  const opening = openingOf(first);
  if (opening === 'illegal line') return [`${opening} ${numbersIn(first)[0]}`];
  const units = lines.slice(at + 1).flatMap((line) => {
    const kind = /\b[cgfsS]\b/.exec(line)?.[0];
    return kind && numbersIn(line).length === 2 ? [kind, ...numbersIn(line)].join(' ') : [];
  });
  return [[opening, ...numbersIn(first)].join(' '), ...units];
}

/** Lines with no field of a log are left out, and a flag may be any word that begins as one does, or 0 or 1. */
export function mendedLog(output: string): string {
  const flag = (word: string): string =>
    /^[t1]/i.test(word) ? 'true' : /^[f0]/i.test(word) ? 'false' : word;
  const lines = output.split('\n').map((line) => line.match(/-?\d+|\b(?:true|false)\b/gi) ?? []);
  return printLines(
    lines
      .filter(
        (words, at) =>
          words.length === 7 || (words.length === 2 && at === lines.findIndex((each) => each.length === 2)),
      )
      .map((words) => words.map((word, at) => (at < 5 ? word : flag(word))).join(' ')),
  );
}
