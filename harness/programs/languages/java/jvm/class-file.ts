/** Reads as much of a class file as the warm JVM and the traced build need to know (JVM specification, chapter 4). */
import { messageOf } from '../../../../base/errors.ts';

export const STATIC = 0x8;
export const FINAL = 0x10;
export const PUBLIC = 0x1;
export const INTERFACE = 0x200;
export const SYNTHETIC = 0x1000;
export const ENUM = 0x4000;

export interface Member {
  readonly flags: number;
  readonly name: string;
  readonly type: string;
  /** Where its flags stand in the file; the index of its name follows. */
  readonly offset: number;
  readonly isConstant: boolean;
  readonly code: Buffer | undefined;
  /** Where the content of its `Code` attribute starts in the file. */
  readonly body: number | undefined;
}

/** A field or method that the class uses. */
export interface Reference {
  readonly owner: string;
  readonly name: string;
  readonly type: string;
  /** Where the index of its owner stands in the file. */
  readonly offset: number;
}

export type Use = Reference & { readonly opcode: number };

export interface ClassFile {
  readonly bytes: Buffer;
  /** With slashes. */
  readonly name: string;
  readonly parent: string;
  readonly flags: number;
  readonly poolCount: number;
  readonly poolEnd: number;
  /** By index in the constant pool. */
  readonly references: ReadonlyMap<number, Reference>;
  readonly strings: readonly string[];
  readonly fields: readonly Member[];
  readonly methods: readonly Member[];
  /** Without its folder. */
  readonly sourceFile: string | undefined;
  /** The text whose index stands at this place in the file. */
  textAt(offset: number): string;
}

const [UTF8, LONG, DOUBLE, STRING, FIELD, INTERFACE_METHOD] = [1, 5, 6, 8, 9, 11];
const CONSTANT_SIZES: Readonly<Record<number, number>> = {
  5: 8,
  6: 8,
  7: 2,
  8: 2,
  15: 3,
  16: 2,
  19: 2,
  20: 2,
};

const MAGIC = 0xcafebabe;

/** Throws `RangeError` for whatever does not fit, as a read beyond the end does. */
function readClass(bytes: Buffer): ClassFile {
  if (bytes.readUInt32BE(0) !== MAGIC) throw new RangeError('it does not start as one');
  const u2 = (offset: number): number => bytes.readUInt16BE(offset);
  const poolCount = u2(8);
  const starts = new Map<number, number>();
  let at = 10;
  for (let index = 1; index < poolCount; index++) {
    const tag = bytes.readUInt8(at++);
    starts.set(index, at);
    at += tag === UTF8 ? 2 + u2(at) : (CONSTANT_SIZES[tag] ?? 4);
    if (tag === LONG || tag === DOUBLE) index++;
  }
  const poolEnd = at;
  const follow = (offset: number): number => {
    const start = starts.get(u2(offset));
    if (start === undefined) throw new RangeError(`it has no constant ${u2(offset)}`);
    return start;
  };
  const textAt = (offset: number): string => {
    const start = follow(offset);
    if (bytes[start - 1] !== UTF8) throw new RangeError(`its constant ${u2(offset)} is not a text`);
    return bytes.toString('utf8', start + 2, start + 2 + u2(start));
  };
  const references = new Map<number, Reference>();
  const strings: string[] = [];
  for (const [index, offset] of starts) {
    const tag = bytes.readUInt8(offset - 1);
    if (tag === STRING) strings.push(textAt(offset));
    if (tag < FIELD || tag > INTERFACE_METHOD) continue;
    const nameAndType = follow(offset + 2);
    references.set(index, {
      owner: textAt(follow(offset)),
      name: textAt(nameAndType),
      type: textAt(nameAndType + 2),
      offset,
    });
  }
  /** Where the content of each starts, by its name. */
  const readAttributes = (): Map<string, number> => {
    const attributes = new Map<string, number>();
    at += 2;
    for (let left = u2(at - 2); left > 0; left--) {
      attributes.set(textAt(at), at + 6);
      at += 6 + bytes.readUInt32BE(at + 2);
    }
    return attributes;
  };
  const readMember = (): Member => {
    const offset = at;
    at += 6;
    const attributes = readAttributes();
    const body = attributes.get('Code');
    const code =
      body === undefined ? undefined : bytes.subarray(body + 8, at).subarray(0, bytes.readUInt32BE(body + 4));
    return {
      flags: u2(offset),
      name: textAt(offset + 2),
      type: textAt(offset + 4),
      offset,
      isConstant: attributes.has('ConstantValue'),
      code,
      body,
    };
  };
  const readMembers = (): Member[] => {
    at += 2;
    return Array.from({ length: u2(at - 2) }, readMember);
  };
  at += 8 + 2 * u2(at + 6);
  const [fields, methods] = [readMembers(), readMembers()];
  const source = readAttributes().get('SourceFile');
  if (at !== bytes.length) throw new RangeError('its length is not that of its parts');
  const name = textAt(follow(poolEnd + 2));
  const parent = u2(poolEnd + 4) === 0 ? '' : textAt(follow(poolEnd + 4));
  return {
    bytes,
    name,
    parent,
    flags: u2(poolEnd),
    poolCount,
    poolEnd,
    references,
    strings,
    fields,
    methods,
    sourceFile: source === undefined ? undefined : textAt(source),
    textAt,
  };
}

export function parseClass(bytes: Buffer): ClassFile {
  try {
    return readClass(bytes);
  } catch (error) {
    throw new Error(`a class file is damaged: ${messageOf(error)}`);
  }
}

export const OPCODES = { getStatic: 0xb2, firstCall: 0xb6, lastCall: 0xb9 } as const;

/** The length of each instruction, by runs of opcodes: the last opcode of the run, and the length. 0 is not read. */
const LENGTHS: readonly (readonly [number, number])[] = [
  [0x0f, 1],
  [0x10, 2],
  [0x11, 3],
  [0x12, 2],
  [0x14, 3],
  [0x19, 2],
  [0x35, 1],
  [0x3a, 2],
  [0x83, 1],
  [0x84, 3],
  [0x98, 1],
  [0xa7, 3],
  [0xab, 0],
  [0xb1, 1],
  [0xb8, 3],
  [0xb9, 5],
  [0xba, 0],
  [0xbb, 3],
  [0xbc, 2],
  [0xbd, 3],
  [0xbf, 1],
  [0xc1, 3],
  [0xc4, 0],
  [0xc5, 4],
  [0xc7, 3],
];

export const fixedLengthOf = (opcode: number): number => LENGTHS.find(([last]) => opcode <= last)?.[1] ?? 0;

/** Whether code may jump backwards. An operand can look like such a jump, so this errs towards yes. */
export function mayLoop(code: Buffer): boolean {
  const isJump = (opcode: number): boolean =>
    (opcode >= 0x99 && opcode <= 0xa7) || (opcode >= 0xc6 && opcode <= 0xc8);
  return code.some((byte, at) => isJump(byte) && (code[at + 1] ?? 0) >= 0x80);
}

/** The fields and methods that code uses, or nothing when it has a switch, a lambda or a lock, or is damaged. */
export function usesOf(file: ClassFile, code: Buffer): Use[] | undefined {
  const uses = [];
  for (let at = 0; at < code.length; ) {
    const opcode = code.readUInt8(at);
    const length = fixedLengthOf(opcode);
    if (!length || at + length > code.length) return undefined;
    if (opcode >= OPCODES.getStatic && opcode <= OPCODES.lastCall) {
      const reference = file.references.get(code.readUInt16BE(at + 1));
      if (!reference) return undefined;
      uses.push({ ...reference, opcode });
    }
    at += length;
  }
  return uses;
}
