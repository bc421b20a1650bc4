/** Edits class files. Constants are added and bytes overwritten, so no instruction moves. */
import { type ClassFile, parseClass } from './class-file.ts';

const TAGS = { text: 1, integer: 3, class: 7, string: 8, field: 9, method: 10, nameAndType: 12 } as const;
const [NEW, DUP, INVOKE_SPECIAL, INVOKE_STATIC] = [0xbb, 0x59, 0xb7, 0xb8];

export function integer(value: number, size: number): Buffer {
  const bytes = Buffer.alloc(size);
  bytes.writeUIntBE(value, 0, size);
  return bytes;
}

export const withLength = (text: string): Buffer =>
  Buffer.concat([integer(Buffer.byteLength(text), 2), Buffer.from(text)]);

export const textConstant = (text: string): Buffer =>
  Buffer.concat([integer(TAGS.text, 1), withLength(text)]);

const linkConstant = (tag: number, ...indices: number[]): Buffer =>
  Buffer.concat([integer(tag, 1), ...indices.map((index) => integer(index, 2))]);

/** A copy, in which the first new constant has the index `file.poolCount`. */
export function withConstants({ bytes, poolCount, poolEnd }: ClassFile, added: readonly Buffer[]): ClassFile {
  const grown = Buffer.concat([bytes.subarray(0, poolEnd), ...added, bytes.subarray(poolEnd)]);
  grown.writeUInt16BE(poolCount + added.length, 8);
  return parseClass(grown);
}

/** Constants for `withConstants`. Each method gives an index, and adds nothing twice. */
export class NewConstants {
  readonly added: Buffer[] = [];
  private readonly indices = new Map<string, number>();

  constructor(private readonly file: ClassFile) {}

  text(text: string): number {
    return this.add(textConstant(text));
  }

  string(text: string): number {
    return this.add(linkConstant(TAGS.string, this.text(text)));
  }

  integer(value: number): number {
    return this.add(Buffer.concat([integer(TAGS.integer, 1), integer(value >>> 0, 4)]));
  }

  member(owner: string, name: string, type: string): number {
    const home = this.add(linkConstant(TAGS.class, this.text(owner)));
    const nameAndType = this.add(linkConstant(TAGS.nameAndType, this.text(name), this.text(type)));
    return this.add(linkConstant(type.startsWith('(') ? TAGS.method : TAGS.field, home, nameAndType));
  }

  private add(constant: Buffer): number {
    const key = constant.toString('latin1');
    if (!this.indices.has(key)) this.indices.set(key, this.file.poolCount + this.added.push(constant) - 1);
    return this.indices.get(key) as number;
  }
}

/** Points the static members that match, as `owner.name`, at their namesakes in another class. */
export function redirected(file: ClassFile, members: RegExp, owner: string): ClassFile {
  const uses = [...file.references.values()].filter((use) => members.test(`${use.owner}.${use.name}`));
  if (uses.length === 0) return file;
  const ownerClass = linkConstant(TAGS.class, file.poolCount);
  const { bytes } = withConstants(file, [textConstant(owner), ownerClass]);
  for (const { offset } of uses) bytes.writeUInt16BE(file.poolCount + 1, offset);
  return parseClass(bytes);
}

/** Turns each `new Type()` into a call of a static method that takes nothing and gives a `Type`. */
export function withFactory(file: ClassFile, type: string, owner: string, method: string): ClassFile {
  const found = [...file.references].find(
    ([, use]) => `${use.owner}.${use.name}${use.type}` === `${type}.<init>()V`,
  );
  if (!found) return file;
  const [index, { offset }] = found;
  const constants = new NewConstants(file);
  const factory = constants.member(owner, method, `()L${type};`);
  const { bytes, methods } = withConstants(file, constants.added);
  const creation = Buffer.from([
    NEW,
    ...bytes.subarray(offset, offset + 2),
    DUP,
    INVOKE_SPECIAL,
    ...integer(index, 2),
  ]);
  // Zeros are instructions that do nothing.
  const call = Buffer.concat([Buffer.from([INVOKE_STATIC]), integer(factory, 2)], creation.length);
  for (const code of methods.flatMap(({ code }) => code ?? [])) {
    for (let at = code.indexOf(creation); at >= 0; at = code.indexOf(creation, at)) call.copy(code, at);
  }
  return parseClass(bytes);
}
