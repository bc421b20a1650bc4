/** A call of a method, as Java writes it. */
import { floatText } from '../../../../formats/calls/literal.ts';
import { isCollection, itemsOf, type Value } from '../../../../model/value.ts';
import type { Definition } from '../../../../source/definitions.ts';

/** The types between its angle brackets. */
function argumentsOf(type: string): string[] {
  const types = [''];
  let depth = 0;
  for (const sign of /<(.*)>$/.exec(type)?.[1] ?? '') {
    depth += Number(sign === '<') - Number(sign === '>');
    if (sign === ',' && depth === 0) types.push('');
    else types[types.length - 1] += sign;
  }
  return types.map((each) => each.trim());
}

function literal(value: Value, type: string = '', isInArray: boolean = false): string {
  if (typeof value === 'bigint')
    return type === 'BigInteger'
      ? `new BigInteger("${value}")`
      : `${value}${/^long$/i.test(type) ? 'L' : ''}`;
  if (typeof value === 'number') return floatText(value) + (/^float$/i.test(type) ? 'f' : '');
  if (typeof value === 'string' && /^(char|Character)$/.test(type))
    return `'${JSON.stringify(value).slice(1, -1).replace("'", "\\'")}'`;
  if (!isCollection(value))
    return JSON.stringify(value) + (type === 'char[]' && value !== null ? '.toCharArray()' : '');
  if (type.endsWith('[]'))
    return `${isInArray ? '' : `new ${type.replace(/<.*>/, '')} `}{${value.items.map((each) => literal(each, type.slice(0, -2), true)).join(', ')}}`;
  const types = argumentsOf(type);
  const own = /^(?:\w+\.)*(Linked\w+|Tree\w+|ArrayDeque)/.exec(type)?.[1];
  if (value.kind === 'map') {
    const entries = value.items.map(
      (pair) =>
        `Map.entry(${itemsOf(pair)
          .map((each, at) => literal(each, types[at]))
          .join(', ')})`,
    );
    return `new ${own ?? 'HashMap'}<>(Map.ofEntries(${entries.join(', ')}))`;
  }
  const usual = value.kind === 'set' ? 'HashSet' : /^(Queue|Deque)/.test(type) ? 'LinkedList' : 'ArrayList';
  return `new ${own ?? usual}<>(Arrays.asList(${value.items.map((each) => literal(each, types[0])).join(', ')}))`;
}

export function callOf(
  name: string,
  { owners, isStatic, parameters }: Definition,
  args: readonly Value[],
): string {
  const owner = owners.length === 0 ? '' : isStatic ? `${owners.join('.')}.` : `new ${owners.join('.')}().`;
  return `${owner}${name}(${args.map((each, at) => literal(each, parameters[at]?.type.replace(/\s+(?=\[)/g, ''))).join(', ')})`;
}
