/** The part of a description that asks for a function. */
import { FUNCTION_NAME, LiteralError } from '../../formats/calls/literal.ts';
import { ANY, isUnknown, readType, typesWithin } from '../../formats/calls/type.ts';
import type { FunctionEntry } from '../../model/program.ts';
import type { Type, Words } from '../../model/value.ts';
import type { Description } from './schema.ts';

type Fail = (keys: readonly (string | number)[], cause: string) => never;

const KEYS = ['arguments', 'returns', 'raises', 'resultLength'] as const;
const OUTPUT_KEYS = ['order', 'arguments', 'printed'] as const;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** A set's items and a map's keys have to be values that cannot change. */
function hasLooseKey(type: Type): boolean {
  const isLoose = (key: Type): boolean =>
    /list|set|dict|map|iterator/.test(key.kind === 'record' ? key.written : key.kind) ||
    typesWithin(key).some(isLoose);
  const [item = ANY] = typesWithin(type);
  const key = type.kind === 'set' ? item : /dict|map/.test(type.kind) ? typesWithin(item)[0] : undefined;
  return (key !== undefined && isLoose(key)) || typesWithin(type).some(hasLooseKey);
}

export const wordsFor = (solution: string = ''): Words => (/\.py$/i.test(solution) ? 'python' : 'usual');

/** Undefined where the description is of a program. */
export function entryOf(description: Description, fail: Fail): FunctionEntry | undefined {
  const { function: name, solution, raises = [], resultLength } = description;
  const output = typeof description.output === 'object' ? description.output : {};
  if (name === undefined) {
    const stray = [
      ...KEYS.filter((key) => description[key] !== undefined).map((key) => [key]),
      ...OUTPUT_KEYS.filter((key) => output[key]).map((key) => ['output', key]),
    ];
    return stray[0] && fail(stray[0], 'this is for a function; name that under "function"');
  }
  if (!new RegExp(`^${FUNCTION_NAME.source}$`, 'u').test(name))
    fail(['function'], 'expected only its name, such as search; its arguments go under "arguments"');
  for (const key of ['input', 'files', 'ending'] as const)
    if (description[key] !== undefined)
      fail([key], 'this is for a program, and a function has "arguments" in its place');
  function typeAt(text: string | null, ...keys: string[]): Type {
    try {
      return readType(text ?? 'null');
    } catch (error) {
      if (error instanceof LiteralError) fail(keys, error.message);
      throw error;
    }
  }
  const parameters = Object.entries(description.arguments ?? {}).map(([own, text]) => {
    const type = typeAt(text, 'arguments', own);
    if (!NAME.test(own)) fail(['arguments', own], 'a name has letters, digits and underscores');
    if (isUnknown(type)) fail(['arguments', own], 'say what it holds, as in list[int]');
    if (hasLooseKey(type))
      fail(['arguments', own], "a set's items and a map's keys cannot be lists, sets or maps; use a tuple");
    return { name: own, type };
  });
  if (
    resultLength !== undefined &&
    !parameters.some((each) => each.name === resultLength && each.type.kind === 'int')
  )
    fail(['resultLength'], 'expected the name of an argument that is an int');
  const returns = description.returns === undefined ? ANY : typeAt(description.returns, 'returns');
  return {
    kind: 'function',
    signature: { name, parameters, returns },
    words: wordsFor(solution),
    raises,
    prints: output.printed === 'compared',
    resultLength,
  };
}
