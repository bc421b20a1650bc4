/** The slips that one node of a syntax tree allows. The grammars mostly agree on their names for nodes. */
import type { Node } from 'web-tree-sitter';
import type { EditKind } from './edit.ts';
import type { Spelling } from './syntax.ts';

export interface Change {
  readonly kind: EditKind;
  readonly node: Node;
  readonly after: string;
}

export interface Site {
  readonly spelling: Spelling;
  /** The variables that were last computed with, the latest first. */
  operands: readonly string[];
}

export type Rivals = Readonly<Record<string, readonly string[]>>;

const BOUNDS: Rivals = { '<': ['<='], '<=': ['<'], '>': ['>='], '>=': ['>'] };
const OPERATORS: Rivals = {
  ...{ '<': ['>'], '<=': ['>=', '=='], '>': ['<'], '>=': ['<=', '=='] },
  ...{
    '==': ['!=', '<=', '>='],
    '!=': ['==', '<', '>'],
    '===': ['!==', '<=', '>='],
    '!==': ['===', '<', '>'],
  },
  ...{ '+': ['-'], '-': ['+'], '*': ['+', '/'], '/': ['*', '%'], '%': ['/'], '**': ['*'] },
  ...{ '&&': ['||'], '||': ['&&'], and: ['or'], or: ['and'], '&': ['|'], '|': ['&'], '^': ['|'] },
  ...{ '+=': ['=', '-='], '-=': ['=', '+='], '*=': ['=', '+='], '/=': ['%='], '%=': ['/='], '//=': ['%='] },
  ...{ '++': ['--'], '--': ['++'] },
};
const CALLS: Rivals = {
  ...{ min: ['max'], max: ['min'], fmin: ['fmax'], fmax: ['fmin'], any: ['all'], all: ['any'] },
  ...{
    floor: ['ceil'],
    ceil: ['floor'],
    round: ['floor'],
    lower_bound: ['upper_bound'],
    upper_bound: ['lower_bound'],
  },
};
const NARROWER: Rivals = {
  ...{ long: ['int'], 'long int': ['int'], 'long long': ['int'], 'long long int': ['int'], int64_t: ['int'] },
  ...{ 'unsigned long': ['unsigned'], 'unsigned long long': ['unsigned'], double: ['float'] },
};
/** Calls that can be left out, leaving their argument. */
const WRAPPERS = /\b(f?abs|ll?abs|sorted|reversed|tolower|toupper|floor|trunc)$/;

export const BINARY = /^(binary_(expression|operator)|boolean_operator|comparison_operator)$/;
const UPDATE = /^((augmented_)?assignment(_expression)?|update_expression)$/;
export const SUBSCRIPT = /^(subscript(_expression|_argument_list)?|array_access)$/;
export const NUMBER = /^(number(_literal)?|integer|float|decimal_(integer|floating_point)_literal)$/;
export const CALL = /^(call(_expression)?|method_invocation)$/;

export const rivalsIn = (rivals: Rivals, text: string): readonly string[] =>
  (Object.hasOwn(rivals, text) && rivals[text]) || [];
const to = (kind: EditKind, node: Node | null | undefined, texts: readonly string[]): Change[] =>
  node ? texts.map((after) => ({ kind, node, after })) : [];

function operators(node: Node, { spelling }: Site): Change[] {
  if (!BINARY.test(node.type) && !UPDATE.test(node.type)) return [];
  const rivals = { ...OPERATORS, ...spelling.rivals };
  return node.children.flatMap((sign) => {
    if (sign.isNamed) return [];
    const sides = /^(&&|\|\||and|or)$/.test(sign.type)
      ? node.namedChildren.filter(({ isExtra }) => !isExtra)
      : [];
    return [
      ...to('bound', sign, rivalsIn(BOUNDS, sign.type)),
      ...to('operator', sign, rivalsIn(rivals, sign.type)),
      ...to(
        'condition',
        node,
        sides.map(({ text }) => text),
      ),
    ];
  });
}

function isInitial({ parent, id }: Node): boolean {
  const field = /^(init|variable)_declarator$/.test(parent?.type ?? '') ? 'value' : 'right';
  const isPlain =
    field === 'value' || (/^assignment/.test(parent?.type ?? '') && parent?.child(1)?.type === '=');
  return isPlain && parent?.childForFieldName(field)?.id === id;
}

function constants(node: Node, { spelling: { truths } }: Site): Change[] {
  const { type } = node;
  const kind = (): EditKind => (isInitial(node) ? 'initial' : 'constant');
  if (type === 'true' || type === 'false')
    return to(kind(), node, [truths[Number(type === 'true')] as string]);
  if (/^char(acter)?_literal$/.test(type) && /^'[!-$(-Z^-}]'$/.test(node.text))
    return to(
      kind(),
      node,
      [-1, 1]
        .map((step) => `'${String.fromCharCode(node.text.charCodeAt(1) + step)}'`)
        .filter((text) => text !== "'''"),
    );
  if (type === 'identifier' || SUBSCRIPT.test(type)) return isInitial(node) ? to('initial', node, ['0']) : [];
  const [, digits, rest] =
    (NUMBER.test(type) && /^(-?(?:0|[1-9]\d*))(\.\d*f?|[ul]*|n)$/i.exec(node.text)) || [];
  if (digits === undefined) return [];
  const near = [1n, -1n].map((step) => BigInt(digits) + step);
  return to(
    kind(),
    node,
    near.map((value) => (value < 0n && !isInitial(node) ? `(${value}${rest})` : `${value}${rest}`)),
  );
}

function conditions(node: Node, { spelling: { not, truths } }: Site): Change[] {
  if (
    /^(unary_(expression|operator)|not_operator)$/.test(node.type) &&
    /^(!|not|-)$/.test(node.firstChild?.type ?? '')
  )
    return to('operator', node, [node.lastChild?.text ?? '']);
  const held = node.childForFieldName('condition');
  const test =
    held && /^(parenthesized_expression|condition_clause)$/.test(held.type) ? held.lastNamedChild : held;
  if (!test || /^(__name__|;)/.test(test.text)) return [];
  // A loop that never ends, or never begins, is no likely slip.
  return /^(while|for|do)_/.test(node.type) ? [] : to('condition', test, [`${not}(${test.text})`, ...truths]);
}

function statements(node: Node, { spelling: { nothing } }: Site): Change[] {
  if (node.type === 'break_statement')
    return to('dropped', node, [nothing, node.text.replace('break', 'continue')]);
  if (node.type === 'continue_statement')
    return to('dropped', node, [nothing, node.text.replace('continue', 'break')]);
  // A program that reads nothing is caught by any test, and in C does something else in each run.
  return node.type === 'expression_statement' && !/^(f?scanf|(std::)?cin)\b/.test(node.text)
    ? to('dropped', node, [nothing])
    : [];
}

function types(node: Node): Change[] {
  if (node.type === 'cast_expression') return to('type', node, [node.childForFieldName('value')?.text ?? '']);
  const isType = /^(primitive_type|sized_type_specifier|integral_type|floating_point_type)$/.test(node.type);
  return isType ? to('type', node, rivalsIn(NARROWER, node.text)) : [];
}

function calls(node: Node): Change[] {
  const callee =
    CALL.test(node.type) && (node.childForFieldName('function') ?? node.childForFieldName('name'));
  if (!callee) return [];
  const [, owner = '', name = ''] = /^(.*\W)?(\w+)$/s.exec(callee.text) ?? [];
  const args = node.childForFieldName('arguments')?.namedChildren ?? [];
  return [
    ...to(
      'call',
      callee,
      rivalsIn(CALLS, name).map((rival) => owner + rival),
    ),
    ...to('call', node, WRAPPERS.test(name) && args.length === 1 ? [`(${args[0]?.text})`] : []),
    // Python's loops have their bounds here.
    ...(name === 'range' ? args.slice(0, 2).filter(({ type }) => !NUMBER.test(type)) : []).flatMap((end) =>
      to('bound', end, [`${end.text} - 1`, `${end.text} + 1`]),
    ),
  ];
}

/** An operand becomes the variable that was computed with just before, as `i` stands where `j` should. */
function variables(node: Node, site: Site): Change[] {
  const around = node.type === 'identifier' ? node.parent : null;
  const isIndex = around && SUBSCRIPT.test(around.type) && around.lastNamedChild?.id === node.id;
  if (!around || !(isIndex || BINARY.test(around.type)) || /^(cin|cout|endl)$/.test(node.text)) return [];
  const others = site.operands.filter((name) => name !== node.text).slice(0, 1);
  site.operands = [node.text, ...others];
  return to('variable', node, others);
}

/** Nodes have to come in the order of the text. */
export function changesAt(node: Node, site: Site): Change[] {
  return [operators, constants, conditions, statements, types, calls, variables].flatMap((slip) =>
    slip(node, site),
  );
}
