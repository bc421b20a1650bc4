/** Reads GCC's assembly for x86-64, as far as tracing needs it. */
import { posix } from 'node:path';
import type { Place } from '../../../../model/trace.ts';

export interface Instruction {
  /** Its index among the lines. */
  readonly at: number;
  readonly name: string;
  readonly operands: string;
  /** The function that it is part of. */
  readonly symbol: string;
  readonly isEntry: boolean;
  /** Those by which a jump reaches it. */
  readonly labels: readonly string[];
  /** Absent in the code of a library. */
  readonly place: Place | undefined;
}

const FILE = /^\s\.file\s+(\d+)\s+"((?:[^"\\]|\\.)*)"/;
const LOCATION = /^\s\.loc\s+(\d+)\s+(\d+)/;
const JUMP_LABEL = /^(\.L\d+):/;
const SYMBOL = /^([^\s.#][^\s:]*):/;
const INSTRUCTION = /^\t([a-z]\w*)\s*([^#]*)/;

/** A name that is not ASCII is written as octal bytes. */
function fileName(quoted: string): string {
  const bytes = Buffer.from(quoted)
    .toString('latin1')
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(Number.parseInt(code, 8)) : code,
    );
  return posix.normalize(Buffer.from(bytes, 'latin1').toString());
}

/** Leaves out what the program wrote in assembly itself. */
export function instructionsOf(lines: readonly string[], own: ReadonlySet<string>): Instruction[] {
  const files = new Map<string | undefined, string>();
  const instructions: Instruction[] = [];
  let [symbol, isEntry, isInline] = ['', false, false];
  let labels: string[] = [];
  let place: Place | undefined;
  for (const [at, line] of lines.entries()) {
    if (/^\s?#(NO_)?APP$/.test(line)) isInline = !line.includes('NO_');
    if (isInline) continue;
    const [, name, operands = ''] = INSTRUCTION.exec(line) ?? [];
    if (name) {
      instructions.push({ at, name, operands: operands.trim(), symbol, isEntry, labels, place });
      [isEntry, labels] = [false, []];
      continue;
    }
    const [location, file, label, start] = [LOCATION, FILE, JUMP_LABEL, SYMBOL].map((kind) =>
      kind.exec(line),
    );
    if (location) {
      const known = files.get(location[1]);
      place = known && location[2] !== '0' ? { file: known, line: Number(location[2]) } : undefined;
    } else if (file && own.has(fileName(file[2] as string))) files.set(file[1], fileName(file[2] as string));
    else if (label) labels.push(label[1] as string);
    else if (start) [symbol, isEntry, place] = [start[1] as string, true, undefined];
  }
  return instructions;
}

export const isBranch = ({ name }: Instruction): boolean => /^j(?!mp)/.test(name);
export const leavesBlock = ({ name }: Instruction): boolean => /^(j|ret)/.test(name);

export function calleeOf({ name, operands }: Instruction): string | undefined {
  return name === 'call' ? operands.replace(/@PLT$/, '') : undefined;
}

const LOOK_AHEAD = 40;
const READS_FLAGS = /^(?:j(?!mp)|set|f?cmov|adc|sbb)(\w*)/;
const ENDS_FLAGS = /^(cmp|test|(add|sub|and|or|xor|neg)[bwlq]$|v?u?comis|fu?comi|call|ret|jmp)/;

/** Whether the processor's flags, as they stand before this instruction, are still to be read. */
export function needsFlags(instructions: readonly Instruction[], from: number): boolean {
  const next = instructions
    .slice(from, from + LOOK_AHEAD)
    .find(({ name }) => READS_FLAGS.test(name) || ENDS_FLAGS.test(name));
  return next !== undefined && READS_FLAGS.test(next.name);
}

/** Whether the next test asks for `above` or `below`, which is all that shows a comparison to be unsigned. */
export function isUnsigned(instructions: readonly Instruction[], from: number): boolean {
  const next = instructions.slice(from, from + LOOK_AHEAD).find(({ name }) => READS_FLAGS.test(name));
  return /^(j|set|cmov)n?[ab]/.test(next?.name ?? '');
}
