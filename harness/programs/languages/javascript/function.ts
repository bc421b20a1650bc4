/** A script's function is called from the end of the script itself, where it is in scope whether or not it is exported. */
import { floatText } from '../../../formats/calls/literal.ts';
import { ANY, isOfType, typesWithin } from '../../../formats/calls/type.ts';
import { itemsOf, type Signature, type Type, type Value } from '../../../model/value.ts';
import type { Source } from '../../../source/source.ts';
import { assetText } from '../../toolchain/builder.ts';
import type { Caller } from '../../toolchain/language.ts';
import { isModule } from './idiom.ts';

export function driverFor(source: Source, { name }: Signature): string {
  const exported = `typeof module === 'object' && (module.exports.${name} ?? module.exports)`;
  const fs = isModule(source) ? 'antlionCallFs' : "require('node:fs')";
  return [
    `\n;${assetText('javascript', 'call.cjs')}`,
    isModule(source) ? `import ${fs} from 'node:fs';` : '',
    `antlionCall(${fs}, typeof ${name} === 'function' ? ${name} : ${exported});`,
  ].join('\n');
}

function literal(value: Value, declared: Type = ANY): string {
  if (typeof value === 'bigint') return `${value}${Number.isSafeInteger(Number(value)) ? '' : 'n'}`;
  if (typeof value === 'number') return floatText(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const type =
    declared.kind === 'either' ? (declared.ways.find((way) => isOfType(value, way)) ?? ANY) : declared;
  const types = typesWithin(type);
  const items = itemsOf(value).map((item, at) =>
    type.kind === 'dict'
      ? itemsOf(item)
          .map((each, side) => literal(each, typesWithin(type.item)[side]))
          .join(': ')
      : literal(item, types[at] ?? types[0]),
  );
  if (type.kind === 'dict') return `{${items.join(', ')}}`;
  const list = `[${items.join(', ')}]`;
  return value.kind === 'set' ? `new Set(${list})` : value.kind === 'map' ? `new Map(${list})` : list;
}

export function callerOf({ name, parameters }: Signature): Caller {
  return {
    callOf: (args) => `${name}(${args.map((each, at) => literal(each, parameters[at]?.type)).join(', ')})`,
  };
}
