/** Puts instructions into a method, and moves all that points into it. They never jump, so its frames stay true. */
import { type Code, type Instruction, OP, paddingAt } from './code.ts';
import { integer } from './patch.ts';

/** By the offset of an instruction. What stands `before` it runs after a jump to it too; what stands `after` it does not run when it jumps. */
export interface Insertions {
  readonly before: ReadonlyMap<number, readonly number[]>;
  readonly after: ReadonlyMap<number, readonly number[]>;
}

/** What inserted code may use beyond the method's own. */
const SPARE = { stack: 6, locals: 2 };
const MAX_LENGTH = 0xffff;
const FRAME = { oneItem: 64, reserved: 128, oneItemFar: 247, sameFar: 251, full: 255 };
const [OBJECT, UNINITIALISED] = [7, 8];

type Move = (offset: number) => number;

export function u2(value: number): number[] {
  if (value > 0xffff) throw new RangeError(`${value} does not fit in two bytes`);
  return [value >> 8, value & 0xff];
}

const u4 = (value: number): number[] => [...integer(value >>> 0, 4)];

function encoded({ opcode, bytes, targets, labels }: Instruction, at: number, label: Move): Iterable<number> {
  const [first, ...rest] = targets.map((target) => label(target) - at);
  if (first === undefined) return bytes;
  if (!labels) {
    const jump = Buffer.from(bytes);
    jump.writeIntBE(first, 1, bytes.length - 1);
    return jump;
  }
  const words =
    opcode === OP.tableSwitch
      ? [labels[0] as number, labels.at(-1) as number, ...rest]
      : [labels.length, ...labels.flatMap((value, index) => [value, rest[index] as number])];
  return [opcode, ...Buffer.alloc(paddingAt(at)), ...[first, ...words].flatMap(u4)];
}

/** A frame stands at a label, but an object that is not yet initialised is known by its very `new`. */
function movedFrames(table: Buffer, label: Move, position: Move): Buffer {
  const out = [...table.subarray(0, 2)];
  let at = 2;
  const next = (): number => {
    at += 2;
    return table.readUInt16BE(at - 2);
  };
  const copyTypes = (count: number): void => {
    for (let left = count; left > 0; left--) {
      const tag = table.readUInt8(at++);
      out.push(tag);
      if (tag === OBJECT) out.push(...u2(next()));
      if (tag === UNINITIALISED) out.push(...u2(position(next())));
    }
  };
  for (let [old, moved] = [-1, -1]; at < table.length; ) {
    const tag = table.readUInt8(at++);
    const isNear = tag < FRAME.reserved;
    const kind = isNear ? (tag < FRAME.oneItem ? FRAME.sameFar : FRAME.oneItemFar) : tag;
    old += 1 + (isNear ? tag % FRAME.oneItem : next());
    out.push(kind, ...u2(label(old) - moved - 1));
    moved = label(old);
    if (kind !== FRAME.full) copyTypes(kind === FRAME.oneItemFar ? 1 : kind - FRAME.sameFar);
    else
      for (const _ of ['locals', 'stack']) {
        const count = next();
        out.push(...u2(count));
        copyTypes(count);
      }
  }
  return Buffer.from(out);
}

/** Nothing for an attribute that plays no part in a run. */
function movedAttribute(name: string, bytes: Buffer, label: Move, position: Move): Buffer | undefined {
  if (name === 'StackMapTable') return movedFrames(bytes, label, position);
  // The message of a NullPointerException takes names from the table of variables.
  const hasRanges = name === 'LocalVariableTable';
  if (!hasRanges && name !== 'LineNumberTable') return undefined;
  const moved = Buffer.from(bytes);
  for (let row = 2; row < bytes.length; row += hasRanges ? 10 : 4) {
    const start = bytes.readUInt16BE(row);
    moved.writeUInt16BE(label(start), row);
    if (hasRanges) moved.writeUInt16BE(label(start + bytes.readUInt16BE(row + 2)) - label(start), row + 2);
  }
  return moved;
}

const moveBy =
  (offsets: ReadonlyMap<number, number>): Move =>
  (offset) => {
    const moved = offsets.get(offset);
    if (moved === undefined) throw new RangeError(`no instruction starts at ${offset}`);
    return moved;
  };

/** The content of the new `Code` attribute. Throws `RangeError` when the method or one of its jumps grows too long. */
export function withInsertions(code: Code, { before, after }: Insertions): Buffer {
  const [labels, positions] = [new Map<number, number>(), new Map<number, number>()];
  let length = 0;
  for (const { at, bytes, labels: isSwitch } of code.instructions) {
    labels.set(at, length);
    length += before.get(at)?.length ?? 0;
    positions.set(at, length);
    if (isSwitch) length += paddingAt(length) - paddingAt(at);
    length += bytes.length + (after.get(at)?.length ?? 0);
  }
  if (length > MAX_LENGTH) throw new RangeError('the method is too long');
  const [label, position] = [moveBy(labels.set(code.length, length)), moveBy(positions)];
  const out = [...u2(code.maxStack + SPARE.stack), ...u2(code.maxLocals + SPARE.locals), ...u4(length)];
  for (const instruction of code.instructions) {
    const { at } = instruction;
    out.push(
      ...(before.get(at) ?? []),
      ...encoded(instruction, position(at), label),
      ...(after.get(at) ?? []),
    );
  }
  out.push(...u2(code.handlers.length));
  for (const { start, end, target, type } of code.handlers)
    out.push(...[label(start), label(end), label(target), type].flatMap(u2));
  const attributes = code.attributes.flatMap(({ name, index, bytes }) => {
    const moved = movedAttribute(name, bytes, label, position);
    return moved ? [Buffer.concat([integer(index, 2), integer(moved.length, 4), moved])] : [];
  });
  return Buffer.concat([Buffer.from(out), integer(attributes.length, 2), ...attributes]);
}
