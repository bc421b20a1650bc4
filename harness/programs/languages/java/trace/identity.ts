/**
 * The JVM's hash codes of objects depend on all that ran before, and with them the order of a `HashSet`. A traced JVM
 * gives every object the same one, and the program's own classes count theirs out, so that their tables stay quick.
 */
import { type ClassFile, INTERFACE, PUBLIC, SYNTHETIC } from '../jvm/class-file.ts';
import { OP } from '../jvm/code.ts';
import { u2 } from '../jvm/insert.ts';
import { NewConstants, withConstants } from '../jvm/patch.ts';
import { TRACE } from './probes.ts';

const ONE_HASH_CODE = ['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=2'];
/** These slow the start of a JVM, so only a program that needs them gets them. */
const NO_SALT = [
  '--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED',
  '-Dantlion.unsalted=true',
  // Code that is compiled while the JVM starts would keep the old salt.
  '-XX:CompileCommand=quiet',
  ...['Set12', 'SetN$', 'MapN$'].map(
    (name) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${name}*::*`,
  ),
];
/** The order of what these make is drawn anew in each JVM. */
const SALTED = /^java\/util\/((Set|Map)\.(of|ofEntries|copyOf)|stream\/Collectors\.toUnmodifiable(Set|Map))$/;

const FIELD = 'antlion$hash';
const PRIVATE_TRANSIENT = 0x82;

/** Flags under which sets and maps have the same order in every run. */
export function orderFlags(files: readonly ClassFile[]): string[] {
  const uses = files.flatMap(({ references }) => [...references.values()]);
  return [
    ...ONE_HASH_CODE,
    ...(uses.some(({ owner, name }) => SALTED.test(`${owner}.${name}`)) ? NO_SALT : []),
  ];
}

export function withCountedHashCode(file: ClassFile): ClassFile {
  const { bytes, poolEnd, fields, methods } = file;
  const isDefined = methods.some(({ name, type }) => name === 'hashCode' && type === '()I');
  if (!methods[0] || isDefined || file.flags & INTERFACE || file.parent !== 'java/lang/Object') return file;
  const constants = new NewConstants(file);
  const hash = u2(constants.member(file.name, FIELD, 'I'));
  const identity = u2(constants.member(TRACE, 'identity', '(I)I'));
  // return hash = Trace.identity(hash);
  const code = [
    ...[OP.aload0, OP.dup, OP.getField, ...hash, OP.invokeStatic, ...identity],
    ...[OP.dupUnder, OP.putField, ...hash, OP.ireturn],
  ];
  const body = [...[3, 1, 0, code.length].flatMap(u2), ...code, ...[0, 0].flatMap(u2)];
  const field = [PRIVATE_TRANSIENT | SYNTHETIC, constants.text(FIELD), constants.text('I'), 0];
  const method = [
    PUBLIC,
    constants.text('hashCode'),
    constants.text('()I'),
    1,
    constants.text('Code'),
    0,
    body.length,
  ];
  const grown = Buffer.concat([
    bytes.subarray(0, methods[0].offset - 2),
    Buffer.from([...[...field, methods.length + 1, ...method].flatMap(u2), ...body]),
    bytes.subarray(methods[0].offset),
  ]);
  grown.writeUInt16BE(fields.length + 1, poolEnd + 8 + 2 * bytes.readUInt16BE(poolEnd + 6));
  return withConstants({ ...file, bytes: grown }, constants.added);
}
