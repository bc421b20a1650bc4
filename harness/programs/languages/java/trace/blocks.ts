/** Counts the basic blocks of a method, and the ways out of a branch that have no block to themselves. */
import { type Code, type Instruction, isBranch, isCall, OP } from '../jvm/code.ts';
import type { Probes } from './probes.ts';

/** In steps. A call into the JDK runs unseen, and is far dearer than a block of the program's own. */
const COST = { block: 1, comparison: 1, libraryCall: 8 };

const fallsThrough = ({ opcode, targets }: Instruction): boolean =>
  targets.length > 0 ? isBranch(opcode) : opcode !== OP.athrow && (opcode < OP.ireturn || opcode > OP.return);

/** How many ways lead to each offset. */
function waysIn({ instructions, handlers }: Code): Map<number, number> {
  const ways = new Map([[0, 1]]);
  const add = (at: number): unknown => ways.set(at, (ways.get(at) ?? 0) + 1);
  for (const instruction of instructions) {
    if (fallsThrough(instruction)) add(instruction.at + instruction.bytes.length);
    instruction.targets.forEach(add);
  }
  for (const { target } of handlers) add(target);
  return ways;
}

/** A call may never return, so the line after one starts a block too. */
function blocksOf({ instructions, handlers, lines }: Code): Instruction[][] {
  const starts = new Set([
    ...instructions.flatMap(({ targets }) => targets),
    ...handlers.map(({ target }) => target),
  ]);
  const blocks: Instruction[][] = [];
  let [hasEnded, hasCall] = [true, false];
  for (const instruction of instructions) {
    if (hasEnded || starts.has(instruction.at) || (hasCall && lines.has(instruction.at))) {
      blocks.push([]);
      hasCall = false;
    }
    blocks.at(-1)?.push(instruction);
    hasEnded = instruction.targets.length > 0 || !fallsThrough(instruction);
    hasCall ||= isCall(instruction.opcode);
  }
  return blocks;
}

/** Comes after the probes of comparisons, whose cost it counts. */
export function probeBlocks(probes: Probes): void {
  const { code, before, after, compared } = probes;
  const ways = waysIn(code);
  const isShared = (at: number): boolean => (ways.get(at) ?? 0) > 1;
  // The start of a `finally` is its own handler, so what ends a run would be thrown there for ever.
  const catchesItself = (at: number): boolean =>
    code.handlers.some(({ start, end, target }) => start <= target && target <= at && at < end);
  const costOf = ({ at, opcode, reference }: Instruction): number =>
    COST.comparison * (compared.get(at) ?? 0) +
    (isCall(opcode) && reference?.owner.startsWith('java/') ? COST.libraryCall : 0);
  let line: number | undefined;
  for (const block of blocksOf(code)) {
    const lines = new Set<number>();
    for (const { at } of block) {
      line = code.lines.get(at) ?? line;
      if (line !== undefined) lines.add(line);
    }
    const first = block.find(({ at }) => !catchesItself(at));
    if (!first) continue;
    const cost = block.reduce((sum, instruction) => sum + costOf(instruction), COST.block);
    const hit = [...probes.newBlock([...lines]), ...probes.push(cost), ...probes.call('hit', 'II')];
    before.set(first.at, [...hit, ...(before.get(first.at) ?? [])]);

    const { at, opcode, bytes, targets } = block.at(-1) as Instruction;
    if (!isBranch(opcode)) continue;
    const here = line === undefined ? [] : [line];
    const onward: number[] = [];
    if (targets.some(isShared)) {
      // No code can stand on a jump, so it is counted beforehand, and taken back when it was not made.
      const site = probes.newBlock(here);
      before.set(at, [...(before.get(at) ?? []), ...site, ...probes.call('count', 'I')]);
      onward.push(...site, ...probes.call('takeBack', 'I'));
    }
    if (isShared(at + bytes.length)) onward.push(...probes.newBlock(here), ...probes.call('count', 'I'));
    after.set(at, onward);
  }
}
