/** The `main` that calls a function, written for the types of its own definition. It goes at the end of the function's file. */
import { ANY, typesWithin } from '../../../../formats/calls/type.ts';
import type { FunctionEntry } from '../../../../model/program.ts';
import type { Type } from '../../../../model/value.ts';
import type { Declared, Definition } from '../../../../source/definitions.ts';
import { assetText } from '../../../toolchain/builder.ts';
import { isByPointer, typeOf } from '../../../toolchain/functions.ts';

/** Code that is compiled with a program, and is no part of it. */
export interface Added {
  readonly before: string;
  readonly after: string;
}

const LIBRARY = ['map', 'set', 'string', 'vector'].map((name) => `#include <${name}>\n`).join('');
const SCALARS: Readonly<Record<string, string>> = {
  int: 'int',
  float: 'double',
  bool: 'bool',
  char: 'char',
  str: 'std::string',
};

const solid = (type: Type): Type =>
  type.kind === 'either' ? (type.ways.find(({ kind }) => kind !== 'null') ?? ANY) : type;
const itemOf = (type: Type): Type => solid(typesWithin(type)[0] ?? ANY);

/** For a template, whose parameters have no types of their own. */
function libraryType(wanted: Type): string {
  const type = solid(wanted);
  const inner = typesWithin(/dict|map/.test(type.kind) ? itemOf(type) : type)
    .map(libraryType)
    .join(', ');
  const holder = { set: 'set', dict: 'map', map: 'map', record: 'tuple' }[type.kind as string] ?? 'vector';
  return SCALARS[type.kind] ?? `std::${holder}<${inner}>`;
}

export const baseOf = (own: Declared, wanted: Type, { isTemplate }: Definition): string =>
  isTemplate && typeOf({ ...own, layers: [] }).kind === 'any'
    ? libraryType(own.layers.reduce(itemOf, wanted))
    : own.type;

export function declaration(base: string, name: string, layers: readonly string[]): string {
  return `${base} ${layers.reduce((inner, layer) => (layer === '*' ? `(*${inner})` : inner + layer), name)}`;
}

const isText = (layers: readonly string[], type: Type): boolean => layers.length === 1 && type.kind === 'str';

class Driver {
  constructor(private readonly isCpp: boolean) {}

  /** Each array is just as long as its items need, so that a sanitizer sees a step beyond it. */
  read(target: string, own: Declared, layers: readonly string[], type: Type, least: string = '0'): string {
    const [layer, ...rest] = layers;
    if (layer === undefined) {
      const isReal = /float|double/.test(own.type) || type.kind === 'float';
      return this.isCpp
        ? `antlion::read(${target});`
        : `${target} = antlion_read_${isReal ? 'real' : 'whole'}();`;
    }
    const cast = `(__typeof__(${target}))`;
    if (isText(layers, type) && layer !== '*')
      return `__builtin_strcpy((char *)${target}, antlion_read_text(0));`;
    if (isText(layers, type))
      return `${target} = ${cast}antlion_read_text(${own.isConstant ? 0 : 'ANTLION_SPARE'});`;
    const [at, length] = [`antlion_at${rest.length}`, `antlion_length${rest.length}`];
    const count = `${length} > (${least}) ? ${length} : (${least})`;
    const room =
      layer === '*'
        ? `${target} = ${length} < 0 ? 0 : ${cast}__builtin_calloc(${count}, sizeof *${target});`
        : '';
    const item = this.read(`${target}[${at}]`, own, rest, itemOf(type));
    return `{ antlion_whole ${at}, ${length} = antlion_read_length(); ${room} for (${at} = 0; ${at} < ${length}; ${at}++) ${item} }`;
  }

  put(
    source: string,
    own: Declared,
    layers: readonly string[],
    type: Type,
    length: string = 'antlion_lengths[antlion_told++]',
  ): string {
    if (isText(layers, type)) return `antlion_put_text((const char *)${source});`;
    if (layers.length === 0)
      return this.isCpp ? `antlion::put(${source});` : `antlion_put_${formOf(own, type)}(${source});`;
    const [at, end] = [`antlion_at${layers.length}`, `antlion_length${layers.length}`];
    const item = this.put(`${source}[${at}]`, own, layers.slice(1), itemOf(type));
    return `{ antlion_whole ${at}, ${end} = antlion_put_length(${length}); for (${at} = 0; ${at} < ${end}; ${at}++) ${item} }`;
  }
}

function formOf({ type: written }: Declared, { kind }: Type): string {
  if (/\bfloat\b/.test(written)) return 'float';
  if (/double/.test(written) || kind === 'float') return 'real';
  if (kind === 'char' || (written === 'char' && kind !== 'int')) return 'letter';
  if (/bool/i.test(written)) return 'truth';
  return /unsigned|^uint|^size_t/.test(written) ? 'natural' : 'whole';
}

/** Why C cannot hand its result over, if it cannot. */
export function whyUnreadable({ result }: Definition, { resultLength }: FunctionEntry): string | undefined {
  return typeOf(result).kind === 'list' &&
    (resultLength === undefined || (result.layers.length > 1 && result.type !== 'char'))
    ? 'it returns a pointer, and the assignment does not say to how many values (see resultLength)'
    : undefined;
}

/** Without a definition, the program is only compiled. */
export function driverFor(entry: FunctionEntry, definition: Definition | undefined, isCpp: boolean): Added {
  const { signature, raises, resultLength } = entry;
  const before = `${definition?.isTemplate ? LIBRARY : ''}${assetText('c', 'call.h')}${isCpp ? assetText('c', 'call.hpp') : ''}`;
  const main = (lines: readonly string[]): Added => ({
    before,
    after: [
      '',
      '#undef main',
      '#line 1 "antlion-call"',
      'antlion_int main(void) {',
      ...lines,
      'return 0; }',
      '',
    ].join('\n'),
  });
  if (!definition) return main([]);
  const driver = new Driver(isCpp);
  const all = signature.parameters.map(({ name: given, type: wanted }, at) => {
    const own = definition.parameters[at] as Declared;
    const isPointed = isByPointer(wanted, own);
    const layers = isPointed || own.layers.length === 0 ? [] : ['*', ...own.layers.slice(1)];
    // Its own name, since the size of a later array may speak of it.
    const name = own.name && own.name !== signature.name ? own.name : `antlion_argument${at}`;
    return { given, own, layers, name, type: solid(wanted), passed: isPointed ? `&${name}` : name };
  });
  // C89 wants each declaration at the start of a block.
  const reading = all.map(({ own, layers, name, type }) => {
    const base = baseOf(own, type, definition);
    const least = /^\[(.+)\]$/.exec(own.layers[0] ?? '')?.[1];
    return `{ ${declaration(base, name, layers)}; ${driver.read(name, own, layers, type, least)}`;
  });
  const after = [
    `antlion_put_length(${all.length});`,
    ...all.map(({ own, layers, name, type }) => driver.put(name, own, layers, type)),
  ];
  const { result } = definition;
  const call = `${signature.name}(${all.map(({ passed }) => passed).join(', ')})`;
  const own = typeOf(result);
  const counter = all.find(({ given }) => given === resultLength)?.name;
  const returned = driver.put(
    'antlion_result',
    result,
    result.layers,
    result.layers.length > 0 ? own : solid(signature.returns),
    `antlion_result ? ${counter} : -1`,
  );
  const calling =
    own.kind === 'null'
      ? `${call}; antlion_reply("t n");`
      : `${isCpp ? 'auto' : `__typeof__(${call})`} antlion_result = ${call}; antlion_reply("t"); ${returned}`;
  const caught = raises.map(
    (name) => `if (antlion::is_raised("${name}")) { antlion_reply("u"); antlion_put_text("${name}"); } else `,
  );
  const guarded =
    isCpp && raises.length > 0
      ? `try { ${calling} } catch (...) { ${caught.join('')}throw; }`
      : `{ ${calling} }`;
  return main(['antlion_begin();', ...reading, guarded, ...after, 'antlion_end();', '}'.repeat(all.length)]);
}
