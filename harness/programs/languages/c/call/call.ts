/** A call of a function, as C and C++ write it. What is handed over by its address is declared first. */
import { floatText } from '../../../../formats/calls/literal.ts';
import { isCollection, itemsOf, type Signature, type Value } from '../../../../model/value.ts';
import type { Declared, Definition } from '../../../../source/definitions.ts';
import { isByPointer } from '../../../toolchain/functions.ts';
import { baseOf } from './driver.ts';

function literal(value: Value, base: string, layers: readonly string[], isCpp: boolean): string {
  if (value === null) return layers.length > 0 ? 'NULL' : '{}';
  if (typeof value === 'boolean') return isCpp ? String(value) : String(Number(value));
  if (typeof value === 'number') return floatText(value);
  if (typeof value === 'string' && layers.length === 0 && /\bchar\b/.test(base))
    return `'${JSON.stringify(value).slice(1, -1).replace("'", "\\'")}'`;
  if (!isCollection(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const inner = layers.slice(1);
  const row = inner[0] === '*' ? `${base}${'*'.repeat(inner.length - 1)}` : undefined;
  const items = value.items.map((item) => {
    const made = row && isCollection(item) ? (isCpp ? `new ${row}[${item.items.length}]` : `(${row}[])`) : '';
    return made + literal(item, base, inner, isCpp);
  });
  return `{${items.join(', ') || (layers.length > 0 ? '0' : '')}}`;
}

export function callOf(
  { name, parameters }: Signature,
  definition: Definition,
  args: readonly Value[],
  isCpp: boolean,
): string {
  const declarations: string[] = [];
  const passed = parameters.map(({ name: given, type }, at) => {
    const [own, value] = [definition.parameters[at] as Declared, args[at] as Value];
    const layers = isByPointer(type, own) ? [] : own.layers;
    const base = baseOf(own, type, definition);
    const text = literal(value, base, layers, isCpp);
    const isConstant = typeof value === 'string' ? own.isConstant || /^'/.test(text) : !isCollection(value);
    if (value === null || (isConstant && layers === own.layers && !/&/.test(definition.head))) return text;
    // An array with a size of its own cannot be given values unless that size is a constant.
    const width = `[${itemsOf(itemsOf(value)[0]).length || 1}]`;
    const sizes = layers
      .slice(1)
      .map((layer) => (definition.parameters.some((each) => layer === `[${each.name}]`) ? width : layer));
    const stars = sizes.filter((layer) => layer === '*').join('');
    const brackets = layers.length > 0 ? `[]${sizes.filter((layer) => layer !== '*').join('')}` : '';
    declarations.push(`${base} ${stars}${own.name || given}${brackets} = ${text};`);
    return `${layers === own.layers ? '' : '&'}${own.name || given}`;
  });
  return [...declarations, `${name}(${passed.join(', ')});`].join('\n');
}
