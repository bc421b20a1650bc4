/** Reads what a program printed. Nothing here throws, whatever the text. */
import type { Recruit } from '../../../engine/heroes/preset.ts';
import { TYPES, type UnitType } from '../../../engine/heroes/vocabulary.ts';
import type { Point } from '../../../engine/vocabulary.ts';

export interface Fault {
  readonly code: string;
  readonly text: string;
}

export interface Answer {
  /** All but notes, faults and blank lines, with single spaces. */
  readonly lines: readonly string[];
  readonly notes: readonly string[];
  readonly faults: readonly Fault[];
}

/**
 * Any answer may hold lines `note Text` and `fault Code Text`, anywhere, and its counts leave them out. A program may
 * write anything on these lines, and they go into reports.
 */
const LONGEST_REMARK = 300;
const MOST_NOTES = 8;

function split(output: string): Answer {
  const lines: string[] = [];
  const notes: string[] = [];
  const faults: Fault[] = [];
  for (const written of output.split('\n')) {
    const line = written.trim().replace(/\s{2,}|\t/g, ' ');
    if (line.startsWith('note ')) notes.push(line.slice('note '.length, LONGEST_REMARK));
    else if (line.startsWith('fault ')) {
      const [, code = '', ...words] = line.slice(0, LONGEST_REMARK).split(' ');
      faults.push({ code, text: words.join(' ') });
    } else if (line !== '') lines.push(line);
  }
  return { lines, notes: notes.slice(0, MOST_NOTES), faults };
}

let latest = { output: '', answer: split('') };

/** One output is judged under each reading in turn, so the latest is remembered. */
export function readAnswer(output: string): Answer {
  if (output !== latest.output) latest = { output, answer: split(output) };
  return latest.answer;
}

/** Undefined unless there is a count, and then that many lines that `read` understands. */
function listed<Item>(
  [count, ...lines]: readonly string[],
  read: (line: string) => Item | undefined,
): Item[] | undefined {
  const items = lines.map(read);
  return count === String(lines.length) && !items.includes(undefined) ? (items as Item[]) : undefined;
}

function cellOf(text: string): Point | undefined {
  const match = /^(-?\d{1,10}) (-?\d{1,10})$/.exec(text);
  return match ? { x: Number(match[1]), y: Number(match[2]) } : undefined;
}

export function cellsOf({ lines }: Answer): Point[] | undefined {
  return listed(lines, cellOf);
}

export function recruitsOf({ lines }: Answer): Recruit[] | undefined {
  return listed(lines, (line) => {
    const type = line.slice(0, line.indexOf(' ')) as UnitType;
    const cell = cellOf(line.slice(type.length + 1));
    return cell && TYPES.includes(type) ? { type, ...cell } : undefined;
  });
}

/** For an answer with `fault` lines: whether the model's own fault is among them. */
export function reports({ faults }: Answer, fault: string | undefined): boolean {
  return faults.some(({ code }) => code === fault);
}

/** A program that gave no output has no answer. */
export function answerIn(output: string | null): Answer | null {
  return output === null ? null : readAnswer(output);
}
