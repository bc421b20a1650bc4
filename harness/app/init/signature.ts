/** The signature that a solution's function has, from its definition and the sample calls. */
import { UsageError } from '../../base/errors.ts';
import { plural } from '../../base/text.ts';
import { LiteralError, readCall } from '../../formats/calls/literal.ts';
import type { SampleCall } from '../../formats/calls/samples.ts';
import { conformed, isUnknown, typesWithin } from '../../formats/calls/type.ts';
import { typeFrom } from '../../formats/infer/types.ts';
import { isCollection, itemsOf, type Signature, type Type, type Value } from '../../model/value.ts';
import { grammarOf } from '../../programs/languages/list.ts';
import { typeOf } from '../../programs/toolchain/functions.ts';
import { type Declared, type Definition, definitionsOf } from '../../source/definitions.ts';
import type { Source } from '../../source/source.ts';

export interface Solved {
  readonly source: Source;
  readonly definition: Definition;
  readonly isTyped: boolean;
}

/** Which list a parameter gives the length of, and at which depth. */
export type Lengths = ReadonlyMap<number, readonly [list: number, depth: number]>;

export interface Signed {
  readonly signature: Signature;
  readonly calls: readonly (readonly Value[])[];
  readonly lengths: Lengths;
}

const COUNTS = /^(n|m|rows?|cols?|columns?)\d?$|len|size|count|^num|^n_?[a-z]$/i;

export async function solvedIn(sources: readonly Source[], name: string, path: string): Promise<Solved> {
  for (const source of sources) {
    const grammar = grammarOf(source.name);
    const isTyped = grammar?.idiom?.isTyped === true;
    const all = grammar ? await definitionsOf(name, source.text, grammar) : [];
    // Of overloads, the others mostly help the one with the fewest parameters.
    const definition = isTyped
      ? all.toSorted((one, other) => one.parameters.length - other.parameters.length)[0]
      : all.at(-1);
    if (definition) return { source, definition, isTyped };
  }
  throw new UsageError(`${path}: it defines no function ${name}`);
}

/** A pointer that is never stepped from leads to a single value. */
function hintOf(own: Declared, { text }: Definition): Type {
  const type = typeOf(own);
  const name = own.name.replace(/\W/g, '\\$&');
  const isStepped = new RegExp(
    `\\b${name}\\s*(\\[|\\+|--)|\\+\\+\\s*${name}\\b|[(,=]\\s*${name}\\s*[,;)]`,
  ).test(text.slice(text.indexOf('{')));
  return own.layers.join() === '*' && type.kind === 'list' && !isStepped ? type.item : type;
}

/** An array of C comes with its lengths, which are the nearest whole numbers after it, or else before it. */
function lengthsIn({ parameters }: Definition, hints: readonly Type[]): Lengths {
  const lengths = new Map<number, readonly [number, number]>();
  const whole = parameters.flatMap(({ layers }, at) =>
    hints[at]?.kind === 'int' && layers.length === 0 ? at : [],
  );
  const named = whole.filter((at) => COUNTS.test(parameters[at]?.name ?? ''));
  for (const [list, { layers }] of parameters.entries()) {
    let type = layers.length > 0 ? hints[list] : undefined;
    for (let depth = 0; type?.kind === 'list'; type = type.item, depth++) {
      const free = (named.length > 0 ? named : whole).filter((at) => !lengths.has(at));
      const sized = free.find((at) => layers[depth] === `[${parameters[at]?.name}]`);
      const at = sized ?? free.find((each) => each > list) ?? free[0];
      if (at !== undefined) lengths.set(at, [list, depth]);
    }
  }
  return lengths;
}

/** Braces stand for an array too, and a typed language has no tuples to tell from lists. */
function asDeclared(value: Value, hint: Type): Value {
  if (!isCollection(value) || !/list|record/.test(hint.kind)) return conformed(value, hint);
  const hints = typesWithin(hint);
  const items = value.items.map((item, at) => asDeclared(item, (hints[at] ?? hints[0]) as Type));
  return conformed({ kind: value.kind === 'set' || items.length === 0 ? 'list' : value.kind, items }, hint);
}

function withLengths(args: readonly Value[], count: number, lengths: Lengths): Value[] {
  const given = [...args];
  const all = Array.from({ length: count }, (_, at) => (lengths.has(at) ? null : (given.shift() as Value)));
  for (const [at, [list, depth]] of lengths)
    all[at] = BigInt(itemsOf(depth > 0 ? itemsOf(all[list])[0] : all[list]).length);
  return all;
}

/** `path` names the samples in an error. */
export function signatureOf(
  name: string,
  { definition, source }: Solved,
  samples: readonly SampleCall[],
  path: string,
): Signed {
  const { parameters: own, result, isVariadic } = definition;
  const hints = own.map((each) => hintOf(each, definition));
  const lengths = lengthsIn(definition, hints);
  const least = own.filter(({ isOptional }) => !isOptional).length;
  let count: number | undefined;
  const calls = samples.map(({ line, text }) => {
    try {
      const call = readCall(text);
      if (call.name !== name) throw new LiteralError(`expected a call of ${name}, not of ${call.name}`);
      const args =
        call.args.length === own.length - lengths.size
          ? withLengths(call.args, own.length, lengths)
          : call.args;
      if (args.length < least || (args.length > own.length && !isVariadic))
        throw new LiteralError(
          `${name} takes ${plural(args.length < least ? least : own.length, 'argument')}, not ${args.length}`,
        );
      count ??= args.length;
      if (args.length !== count)
        throw new LiteralError(`the first call has ${plural(count, 'argument')}; give each call as many`);
      return args.map((each, at) => (hints[at] ? asDeclared(each, hints[at]) : each));
    } catch (error) {
      throw error instanceof LiteralError ? new UsageError(`${path}:${line}: ${error.message}`) : error;
    }
  });
  const parameters = Array.from({ length: count ?? (least || own.length) }, (_, at) => {
    const label = own[at]?.name.replace(/[^\p{L}\p{N}_]/gu, '_') || `argument${at + 1}`;
    const type = typeFrom(
      calls.map((args) => args[at] as Value),
      hints[at],
    );
    if (!isUnknown(type)) return { name: label, type };
    const advice =
      calls.length > 0
        ? `add a call to ${path} in which it is not empty`
        : 'give --samples, a file with a few calls';
    throw new UsageError(`${source.name}:${definition.line}: the type of ${label} cannot be told; ${advice}`);
  });
  return { signature: { name, parameters, returns: typeOf(result) }, calls, lengths };
}
