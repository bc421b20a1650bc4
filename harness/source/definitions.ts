/** The definitions of a function in a source, with their parameters as they are written. */
import type { Node } from 'web-tree-sitter';
import { type Grammar, newBudget, withTree } from './syntax.ts';

export interface Declared {
  /** Empty where it has none. */
  readonly name: string;
  /** Without `layers`. Empty where none is written. */
  readonly type: string;
  /** In C and C++, from the name outwards: `*`, or a size in its brackets. */
  readonly layers: readonly string[];
  readonly isConstant: boolean;
  readonly isOptional: boolean;
}

export interface Definition {
  readonly line: number;
  /** Up to its body, on one line. */
  readonly head: string;
  readonly text: string;
  readonly parameters: readonly Declared[];
  /** It takes any number of further arguments. */
  readonly isVariadic: boolean;
  readonly result: Declared;
  /** The classes around it, the outermost first. */
  readonly owners: readonly string[];
  readonly isStatic: boolean;
  readonly isTemplate: boolean;
}

export const DEFINITION =
  /^((generator_)?function(_definition|_declaration|_expression)?|method_(declaration|definition)|arrow_function|lambda)$/;
const OWNER =
  /^((class|interface|enum|record)_(declaration|definition|specifier)|struct_specifier|namespace_definition)$/;
const REST = /splat_pattern$|^rest_pattern$|^variadic_/;
const MAX_DEFINITIONS = 50;

const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;
const within = (node: Node | undefined): Node[] =>
  node?.namedChildren.filter(({ type }) => !type.endsWith('comment')) ?? [];

/** A declarator and those inside it, down to the name. */
function declaratorsOf(node: Node): Node[] {
  const chain: Node[] = [];
  for (let at = field(node, 'declarator'); at; ) {
    chain.push(at);
    at =
      field(at, 'declarator') ??
      (/^(reference|parenthesized)_/.test(at.type) ? within(at).at(-1) : undefined);
  }
  return chain;
}

function layersIn(chain: readonly Node[]): string[] {
  return chain.toReversed().flatMap((each) => {
    if (each.type.endsWith('pointer_declarator')) return '*';
    return each.type.endsWith('array_declarator') ? `[${field(each, 'size')?.text ?? ''}]` : [];
  });
}

function nameOf(node: Node): string | undefined {
  const { parent } = node;
  const own = /_(expression|function)$|^lambda$/.test(node.type)
    ? (field(parent, 'name') ?? field(parent, 'left') ?? field(parent, 'key'))
    : (field(node, 'name') ?? declaratorsOf(node).at(-1));
  return (own?.text === 'module.exports' ? field(node, 'name') : own)?.text.replace(
    /^(module\.)?exports\./,
    '',
  );
}

function declared(node: Node): Declared {
  const chain = declaratorsOf(node);
  const [first, ...others] = within(node).filter(({ type }) => type !== 'modifiers');
  const isSpread = node.type === 'spread_parameter';
  const name =
    field(node, 'name') ??
    field(node, 'left') ??
    chain.at(-1) ??
    (isSpread ? others.at(-1) : (first ?? node));
  return {
    name:
      name && /identifier|variable_declarator/.test(name.type) && name.type !== 'type_identifier'
        ? name.text
        : '',
    type: isSpread
      ? `${first?.text}[]`
      : (field(node, 'type')?.text ?? '') + (field(node, 'dimensions')?.text ?? ''),
    layers: layersIn(chain),
    isConstant: within(node).some(({ text }) => text === 'const'),
    isOptional: /default_|optional_|assignment_pattern/.test(node.type),
  };
}

function definitionOf(node: Node, around: readonly Node[]): Definition {
  const chain = declaratorsOf(node);
  const at = chain.findIndex(({ type }) => type === 'function_declarator');
  const list = field(chain[at] ?? node, 'parameters');
  const all = (list ? within(list) : [field(node, 'parameter') ?? []].flat()).filter(
    ({ type, text }) => text !== 'void' && !type.endsWith('_separator'),
  );
  const isRest = (each: Node): boolean => REST.test(each.type) || REST.test(each.firstNamedChild?.type ?? '');
  const head = node.text.slice(0, (field(node, 'body')?.startIndex ?? node.endIndex) - node.startIndex);
  return {
    line: node.startPosition.row + 1,
    head: head.replace(/\s+/g, ' ').replace(/\s*(:|=>)?\s*$/, ''),
    text: node.text,
    parameters: all.filter((each) => !isRest(each)).map(declared),
    isVariadic:
      all.some(isRest) ||
      (node.type.startsWith('function') && /\barguments\b/.test(node.text) && !field(node, 'type')),
    result: {
      ...{ name: '', isConstant: false, isOptional: false },
      type: (field(node, 'return_type') ?? field(node, 'type'))?.text ?? '',
      layers: layersIn(chain.slice(0, Math.max(0, at))),
    },
    owners: around.filter(({ type }) => OWNER.test(type)).map((owner) => field(owner, 'name')?.text ?? ''),
    isStatic: /\bstatic\b/.test(head),
    isTemplate:
      node.parent?.type === 'template_declaration' || all.some((each) => /\bauto\b/.test(each.text)),
  };
}

/** In the order of the text, and without those that lie within another function. */
export async function definitionsOf(name: string, text: string, grammar: Grammar): Promise<Definition[]> {
  const found = await withTree(text, grammar, newBudget(), ({ rootNode }) => {
    const definitions: Definition[] = [];
    const open: [Node, Node[]][] = [[rootNode, []]];
    for (let next = open.pop(); next && definitions.length < MAX_DEFINITIONS; next = open.pop()) {
      const [node, around] = next;
      if (!DEFINITION.test(node.type)) {
        const inner = OWNER.test(node.type) ? [...around, node] : around;
        for (const child of node.namedChildren.toReversed()) open.push([child, inner]);
      } else if (nameOf(node) === name && field(node, 'body')) definitions.push(definitionOf(node, around));
    }
    return definitions;
  });
  return found ?? [];
}
