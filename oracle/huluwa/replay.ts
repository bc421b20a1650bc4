import { kill, level, type Slots, step } from './field.ts';

const ANY = Number.POSITIVE_INFINITY;

/** Plays a log, up to the first line that breaks a rule. */
export function replay(lines: readonly string[]): Slots | { readonly illegalLine: number } {
  let slots: Slots | undefined;
  for (const [index, line] of lines.entries()) {
    // A blank line is skipped, but counts.
    if (line.trim() === '') continue;
    const fields = line.trim().split(/\s+/);
    if (slots === undefined && isHeader(fields)) slots = level(Number(fields[1]));
    else if (slots === undefined || !isAction(fields) || !act(slots, fields))
      return { illegalLine: index + 1 };
  }
  // An empty log lacks its header.
  return slots ?? { illegalLine: 1 };
}

/** log-format */
function isHeader(fields: readonly string[]): boolean {
  const [delay, index] = fields;
  return fields.length === 2 && isNumber(delay, -ANY, ANY) && isNumber(index, 0, 4);
}

/** log-format */
function isAction(fields: readonly string[]): boolean {
  const [delay, a, b, dx, dy, ...deaths] = fields;
  return (
    fields.length === 7 &&
    isNumber(delay, -ANY, ANY) &&
    isNumber(a, 0, 15) &&
    isNumber(b, -1, 15) &&
    isNumber(dx, -1, 1) &&
    isNumber(dy, -1, 1) &&
    deaths.every((word) => word === 'true' || word === 'false')
  );
}

function isNumber(word: string | undefined, least: number, most: number): boolean {
  return /^[+-]?\d{1,15}$/.test(String(word)) && Number(word) >= least && Number(word) <= most;
}

/** Plays one well-formed line, and says whether it was legal. */
function act(slots: Slots, fields: readonly string[]): boolean {
  const [aNumber, bNumber, dx, dy] = fields.slice(1, 5).map(Number) as [number, number, number, number];
  const [aDied, bDied] = fields.slice(5).map((word) => word === 'true');

  // levels, the-dead: an unused slot cannot act, nor can a dead unit.
  const a = slots[aNumber];
  if (a?.state !== 'alive') return false;
  const b = step(slots, a, dx, dy);
  // edges
  if (b === 'off the field') return false;
  // moving
  if (b === 'moved') return bNumber === -1 && !aDied && !bDied;
  // meeting
  if (b !== slots[bNumber]) return false;
  // allies
  if (b.side === a.side) return !aDied && !bDied;
  // fights, numbering: if both die, `a` dies first.
  if (aDied) kill(slots, a);
  if (bDied) kill(slots, b);
  return true;
}
