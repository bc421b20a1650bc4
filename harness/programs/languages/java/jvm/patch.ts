/** Edits class files. Constants are added and bytes overwritten, so no instruction moves. */
import { type ClassFile, parseClass } from './class-file.ts';

const TAGS = { text: 1, class: 7, method: 10, nameAndType: 12 } as const;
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
  const first = file.poolCount;
  const { bytes, methods } = withConstants(file, [
    ...[owner, method, `()L${type};`].map(textConstant),
    linkConstant(TAGS.class, first),
    linkConstant(TAGS.nameAndType, first + 1, first + 2),
    linkConstant(TAGS.method, first + 3, first + 4),
  ]);
  const creation = Buffer.from([
    NEW,
    ...bytes.subarray(offset, offset + 2),
    DUP,
    INVOKE_SPECIAL,
    ...integer(index, 2),
  ]);
  // Zeros are instructions that do nothing.
  const call = Buffer.concat([Buffer.from([INVOKE_STATIC]), integer(first + 5, 2)], creation.length);
  for (const code of methods.flatMap(({ code }) => code ?? [])) {
    for (let at = code.indexOf(creation); at >= 0; at = code.indexOf(creation, at)) call.copy(code, at);
  }
  return parseClass(bytes);
}
