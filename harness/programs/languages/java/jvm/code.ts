/** Reads a method's `Code` attribute (JVM specification, 4.7.3). Throws `RangeError` for whatever does not fit. */
import { type ClassFile, fixedLengthOf, OPCODES, type Reference } from './class-file.ts';

export const OP = {
  iconstM1: 0x02,
  iconst0: 0x03,
  iconst1: 0x04,
  sipush: 0x11,
  ldc: 0x12,
  ldcWide: 0x13,
  iload: 0x15,
  lload: 0x16,
  dload: 0x18,
  aload: 0x19,
  iload0: 0x1a,
  aload0: 0x2a,
  iaload: 0x2e,
  baload: 0x33,
  istore: 0x36,
  istore0: 0x3b,
  dup: 0x59,
  dupUnder: 0x5a,
  dup2: 0x5c,
  iand: 0x7e,
  ior: 0x80,
  ixor: 0x82,
  iinc: 0x84,
  lcmp: 0x94,
  fcmpg: 0x96,
  dcmpg: 0x98,
  ifeq: 0x99,
  ifne: 0x9a,
  ifle: 0x9e,
  ifIcmple: 0xa4,
  ifAcmpne: 0xa6,
  goto: 0xa7,
  tableSwitch: 0xaa,
  lookupSwitch: 0xab,
  ireturn: 0xac,
  return: 0xb1,
  getField: 0xb4,
  putField: 0xb5,
  invokeStatic: 0xb8,
  invokeDynamic: 0xba,
  athrow: 0xbf,
  instanceOf: 0xc1,
  monitorEnter: 0xc2,
  monitorExit: 0xc3,
  wide: 0xc4,
  ifNull: 0xc6,
  ifNonNull: 0xc7,
  gotoWide: 0xc8,
} as const;

export interface Instruction {
  readonly at: number;
  readonly opcode: number;
  readonly bytes: Buffer;
  /** Where it may jump. A switch has its default first, and then one for each label. */
  readonly targets: readonly number[];
  readonly labels?: readonly number[];
  readonly reference?: Reference;
}

export interface Handler {
  readonly start: number;
  readonly end: number;
  readonly target: number;
  readonly type: number;
}

export interface Code {
  readonly maxStack: number;
  readonly maxLocals: number;
  readonly length: number;
  readonly instructions: readonly Instruction[];
  readonly handlers: readonly Handler[];
  readonly attributes: readonly { readonly name: string; readonly index: number; readonly bytes: Buffer }[];
  /** The line that begins at an offset. */
  readonly lines: ReadonlyMap<number, number>;
}

export const isBranch = (opcode: number): boolean =>
  (opcode >= OP.ifeq && opcode <= OP.ifAcmpne) || opcode === OP.ifNull || opcode === OP.ifNonNull;

export const isCall = (opcode: number): boolean => opcode >= OPCODES.firstCall && opcode <= OP.invokeDynamic;

/** The operands of a switch start at a multiple of four. */
export const paddingAt = (at: number): number => 3 - (at % 4);

function switchAt(code: Buffer, at: number, opcode: number): Instruction {
  const start = at + 1 + paddingAt(at);
  const word = (index: number): number => code.readInt32BE(start + 4 * index);
  const isTable = opcode === OP.tableSwitch;
  const count = isTable ? word(2) - word(1) + 1 : word(1);
  const [labels, targets] = [[] as number[], [at + word(0)]];
  for (let index = 0; index < count; index++) {
    labels.push(isTable ? word(1) + index : word(2 + 2 * index));
    targets.push(at + word(3 + (isTable ? index : 2 * index)));
  }
  const words = isTable ? 3 + labels.length : 2 + 2 * labels.length;
  return { at, opcode, bytes: code.subarray(at, start + 4 * words), targets, labels };
}

function instructionAt(file: ClassFile, code: Buffer, at: number): Instruction {
  const opcode = code.readUInt8(at);
  if (opcode === OP.tableSwitch || opcode === OP.lookupSwitch) return switchAt(code, at, opcode);
  let length = fixedLengthOf(opcode);
  if (opcode === OP.invokeDynamic || opcode === OP.gotoWide) length = 5;
  if (opcode === OP.monitorEnter || opcode === OP.monitorExit) length = 1;
  if (opcode === OP.wide) length = code[at + 1] === OP.iinc ? 6 : 4;
  if (length === 0 || at + length > code.length) throw new RangeError(`no instruction starts at ${at}`);
  const jumps = isBranch(opcode) || opcode === OP.goto || opcode === OP.gotoWide;
  const refers = opcode >= OPCODES.getStatic && opcode <= OPCODES.lastCall;
  return {
    at,
    opcode,
    bytes: code.subarray(at, at + length),
    targets: jumps ? [at + code.readIntBE(at + 1, length - 1)] : [],
    reference: refers ? file.references.get(code.readUInt16BE(at + 1)) : undefined,
  };
}

/** `body` is that of a `Member`. */
export function readCode(file: ClassFile, body: number): Code {
  const u2 = (offset: number): number => file.bytes.readUInt16BE(offset);
  const length = file.bytes.readUInt32BE(body + 4);
  const code = file.bytes.subarray(body + 8, body + 8 + length);
  const instructions: Instruction[] = [];
  for (let at = 0; at < length; ) {
    const instruction = instructionAt(file, code, at);
    instructions.push(instruction);
    at += instruction.bytes.length;
  }
  let at = body + 8 + length;
  const table = <Row>(readRow: () => Row): Row[] => {
    at += 2;
    return Array.from({ length: u2(at - 2) }, readRow);
  };
  const handlers = table(() => {
    at += 8;
    return { start: u2(at - 8), end: u2(at - 6), target: u2(at - 4), type: u2(at - 2) };
  });
  const attributes = table(() => {
    const start = at;
    at += 6 + file.bytes.readUInt32BE(at + 2);
    return { name: file.textAt(start), index: u2(start), bytes: file.bytes.subarray(start + 6, at) };
  });
  const lines = new Map<number, number>();
  for (const { bytes } of attributes.filter(({ name }) => name === 'LineNumberTable'))
    for (let row = 2; row < bytes.length; row += 4)
      lines.set(bytes.readUInt16BE(row), bytes.readUInt16BE(row + 2));
  return { maxStack: u2(body), maxLocals: u2(body + 2), length, instructions, handlers, attributes, lines };
}
