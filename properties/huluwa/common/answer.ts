/** Reads what a program printed, whatever that is. */
import { lineText, parseLog } from '../../../engine/huluwa/format.ts';
import { isGarbled, type LegalLog, type Log } from '../../../engine/huluwa/vocabulary.ts';

export function lineRefused(lines: readonly string[]): number | undefined {
  const digits = /^illegal line (\d{1,9})$/.exec(lines[0] ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const REMEMBERED = 64;
const latest = new Map<string, Log | undefined>();

function parsed(output: string): Log | undefined {
  try {
    return parseLog(output);
  } catch {
    return undefined;
  }
}

/** Undefined for an output with no word in it. A few outputs are held against many mistakes, so they are remembered. */
export function logIn(output: string): Log | undefined {
  if (latest.size >= REMEMBERED) latest.clear();
  if (!latest.has(output)) latest.set(output, parsed(output));
  return latest.get(output);
}

/** The first line of `given`, with the header as 0, that `written` does not repeat; -1 if none. Delays may differ. */
export function firstChange(given: LegalLog, written: Log): number {
  return [given.header, ...given.actions].findIndex((line, index) => {
    const copy = index === 0 ? written.header : written.actions[index - 1];
    return !copy || isGarbled(copy) || lineText({ ...copy, delay: line.delay }) !== lineText(line);
  });
}
