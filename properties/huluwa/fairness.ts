import { lineText } from '../../engine/huluwa/format.ts';
import { replay } from '../../engine/huluwa/replay.ts';
import { type Case, isGarbled } from '../../engine/huluwa/vocabulary.ts';
import { MAX_INT } from '../../engine/vocabulary.ts';

function isTooLarge(word: string | number | boolean): boolean {
  return Math.abs(Number(word)) > MAX_INT;
}

export function whyNotAllowed({ log }: Case): string | undefined {
  if (log.lines && replay(log).illegal)
    return 'it has blank lines, on which the number of its illegal line depends';
  for (const line of [log.header, ...log.actions]) {
    const fields = isGarbled(line) ? line.text.split(' ') : Object.values(line);
    if (fields.some(isTooLarge)) return 'it has a number that does not fit 32 bits';
    if (isGarbled(line) && /[^ -~]/.test(lineText(line))) return 'it has a character outside printable ASCII';
  }
  return undefined;
}

/** Twice the longest of the recorded games. */
const MAX_ACTIONS = 1000;
const MAX_FIELDS = 10;
/** Leaves out what only some languages read as a number, such as `+1`, `0x1` and `1_0`. */
const PLAIN_FIELD = /^(0|-?[1-9]\d*|\d\.\d|-|[A-Za-z]{1,15})$/;

export function admits({ log }: Case): boolean {
  if (log.lines || log.actions.length > MAX_ACTIONS) return false;
  return [log.header, ...log.actions].filter(isGarbled).every(({ text }) => {
    const fields = text.split(' ');
    return fields.length <= MAX_FIELDS && fields.every((field) => PLAIN_FIELD.test(field));
  });
}
