/** Finds the function that an assignment asks for, and says plainly where a definition departs from its signature. */
import { plural } from '../../base/text.ts';
import { LiteralError } from '../../formats/calls/literal.ts';
import { ANY, readType, signatureText, typesWithin, typeText } from '../../formats/calls/type.ts';
import type { Signature, Type } from '../../model/value.ts';
import { wordsOf } from '../../source/code.ts';
import { type Declared, type Definition, definitionsOf } from '../../source/definitions.ts';
import type { Grammar } from '../../source/syntax.ts';
import type { ParsedSource } from '../../source/tokens.ts';

/** How a language's functions are called. */
export interface Manners {
  grammarOf(source: ParsedSource): Grammar;
  /** A function is a method of a class. */
  readonly hasOwners?: boolean;
  /** Parameters that a call leaves out are undefined. */
  readonly takesFewer?: boolean;
}

export interface Defining<Parsed extends ParsedSource = ParsedSource> {
  readonly source: Parsed;
  /** Absent where the source only mentions the name. A script may still get it by an import or an assignment. */
  readonly definition?: Definition;
  /** Why it cannot be called. It is told only once the source compiles, since a syntax error can hide a definition. */
  readonly complaint?: string;
}

const MAX_SOURCES = 24;

/** `any` where it is not one of the usual ones. */
export function typeOf({ type, layers }: Declared): Type {
  let known = ANY;
  try {
    known = readType(type.replace(/^["']|["']$/g, ''));
  } catch (error) {
    if (!(error instanceof LiteralError)) throw error;
  }
  return layers.reduce<Type>(
    (item, _, at) => (at === 0 && item.kind === 'char' ? { kind: 'str' } : { kind: 'list', item }),
    known,
  );
}

const HOLDERS: Readonly<Record<string, RegExp>> = {
  int: /^(int|float)$/,
  float: /^float$/,
  bool: /^(bool|int)$/,
  char: /^(char|int|str)$/,
  str: /^str$/,
};

/** Whether a variable of the second type can hold each value of the first. */
function fits(wanted: Type, own: Type): boolean {
  if (own.kind === 'any' || wanted.kind === 'any' || wanted.kind === 'null') return true;
  if (wanted.kind === 'either') return wanted.ways.every((way) => fits(way, own));
  if (own.kind === 'either') return own.ways.some((way) => fits(wanted, way));
  const [items, holders] = [typesWithin(wanted), typesWithin(own)];
  // C and Java keep a text in an array of characters, and the other way round.
  if (own.kind === 'str' && items.length > 0) return items.every(({ kind }) => kind === 'char');
  if (wanted.kind === 'str' && holders[0]?.kind === 'char') return true;
  if (items.length === 0) return HOLDERS[wanted.kind]?.test(own.kind) === true;
  if (holders.length === 0 || /dict|map/.test(wanted.kind) !== /dict|map/.test(own.kind)) return false;
  if (own.kind === 'record' && holders.length !== items.length) return false;
  return items.every((item, at) => fits(item, (holders[at] ?? holders[0]) as Type));
}

/** C hands over a single value by a pointer to it. */
export const isByPointer = (wanted: Type, { layers }: Declared): boolean =>
  layers.length === 1 && /^(int|float|bool|char)$/.test(wanted.kind);

function misfitOf(
  definition: Definition,
  { parameters, returns }: Signature,
  isTyped: boolean,
  manners: Manners,
): string | undefined {
  const { parameters: own, isVariadic, result, owners } = definition;
  if (owners.length > 0 && !manners.hasOwners) return `it lies within ${owners.at(-1) || 'a namespace'}`;
  const least = manners.takesFewer ? 0 : own.filter(({ isOptional }) => !isOptional).length;
  if (parameters.length < least || (parameters.length > own.length && !isVariadic))
    return `it takes ${plural(Math.max(least, Math.min(own.length, parameters.length)), 'argument')}, not ${parameters.length}`;
  if (!isTyped) return undefined;
  for (const [at, { type }] of parameters.entries()) {
    const each = own[at];
    if (each && !fits(type, typeOf(isByPointer(type, each) ? { ...each, layers: [] } : each)))
      return `its argument ${each.name || at + 1} cannot hold ${typeText(type)}`;
  }
  return typeOf(result).kind === 'null' && !/null|any/.test(returns.kind) ? 'it returns nothing' : undefined;
}

export function noFunction(signature: Signature, names: readonly string[]): string {
  const where = [...names.slice(0, 5), ...(names.length > 5 ? ['...'] : [])].join(', ');
  return `No function ${signature.name} was found in ${where}. The assignment asks for ${signatureText(signature)}.`;
}

/** The sources that define it, or else those that mention it. */
export async function definingAmong<Parsed extends ParsedSource>(
  sources: readonly Parsed[],
  signature: Signature,
  manners: Manners,
): Promise<Defining<Parsed>[]> {
  const all: Defining<Parsed>[] = [];
  for (const source of sources.filter((each) => wordsOf(each).has(signature.name)).slice(0, MAX_SOURCES)) {
    const grammar = manners.grammarOf(source);
    const isTyped = grammar.idiom?.isTyped === true;
    const found = (await definitionsOf(signature.name, source.plain, grammar)).map((definition) => ({
      definition,
      misfit: misfitOf(definition, signature, isTyped, manners),
    }));
    // A typed language picks among overloads. In a script, the last definition replaces the others.
    const best = isTyped
      ? found.find(({ misfit }) => !misfit)
      : found.findLast(({ definition }) => definition.owners.length === 0);
    const { definition, misfit } = best ?? found[0] ?? {};
    const complaint = definition
      ? misfit &&
        `${source.name}:${definition.line}: ${definition.head.slice(0, 200)} has another signature: ${misfit}. The assignment asks for ${signatureText(signature)}.`
      : noFunction(signature, [source.name]);
    all.push({ source, definition, complaint });
  }
  const ranks = [all.filter(({ complaint }) => !complaint), all.filter(({ definition }) => definition), all];
  return ranks.find(({ length }) => length > 0) ?? [];
}
