/** Mechanical changes to JavaScript. They know the syntax, and nothing of any game or any known mistake. */
import type { AnyNode, Identifier, Literal } from 'acorn';

export interface Edit {
  readonly kind: 'operator' | 'constant' | 'condition' | 'string' | 'dropped' | 'order' | 'variable';
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const OPERATOR_GROUPS = [
  ['<', '<=', '>', '>=', '===', '!=='],
  ['+', '-', '*', '/', '%'],
  ['&&', '||', '??'],
  ['=', '+=', '-=', '*='],
  ['++', '--'],
];

const rivalsOf = (operator: string): string[] =>
  OPERATOR_GROUPS.find((group) => group.includes(operator))?.filter((other) => other !== operator) ?? [];

const replace = (kind: Edit['kind'], { start, end }: AnyNode, texts: readonly string[]): Edit[] =>
  texts.map((text) => ({ kind, start, end, text }));

const textOf = (node: AnyNode, source: string): string => source.slice(node.start, node.end);

/** Every edit that applies to this node itself. Some change nothing, or do not parse. */
export function editsOf(node: AnyNode, ancestors: readonly AnyNode[], source: string): Edit[] {
  switch (node.type) {
    case 'Identifier':
      return wrongVariables(node, ancestors);
    case 'BinaryExpression':
    case 'AssignmentExpression':
      return operatorSwaps(node.operator, node.left.end, source);
    case 'LogicalExpression':
      return [
        ...operatorSwaps(node.operator, node.left.end, source),
        ...(node.operator === '??'
          ? []
          : [node.left, node.right].flatMap((side) => conditions(side, source))),
      ];
    case 'UpdateExpression':
      return operatorSwaps(node.operator, node.start, source);
    case 'UnaryExpression':
      return replace('operator', node, [textOf(node.argument, source)]);
    case 'BreakStatement':
      return [...replace('operator', node, ['continue;']), ...replace('dropped', node, [';'])];
    case 'Literal':
      return literals(node);
    case 'TemplateLiteral':
      return node.quasis.flatMap((part) => replace('string', part, misspellings(part.value.raw)));
    case 'ConditionalExpression':
      return conditions(node.test, source);
    case 'IfStatement':
    case 'WhileStatement':
    case 'ForStatement':
      return [...(node.test ? conditions(node.test, source) : []), ...replace('dropped', node, [';'])];
    // Declarations are never dropped: the crash that follows would flatter any set of cases.
    case 'ForOfStatement':
    case 'ExpressionStatement':
    case 'ReturnStatement':
      return replace('dropped', node, [';']);
    case 'BlockStatement':
      return neighbourSwaps(node.body, source);
    case 'CallExpression':
      return neighbourSwaps(node.arguments, source);
    case 'ArrayExpression': {
      const elements = node.elements.filter((element) => element !== null);
      return [...neighbourSwaps(elements, source), ...droppedElements(elements)];
    }
    default:
      return [];
  }
}

function operatorSwaps(operator: string, from: number, source: string): Edit[] {
  const start = source.indexOf(operator, from);
  return rivalsOf(operator).map((text) => ({ kind: 'operator', start, end: start + operator.length, text }));
}

function conditions(test: AnyNode, source: string): Edit[] {
  return replace('condition', test, [`!(${textOf(test, source)})`, 'true', 'false']);
}

function literals(node: Literal): Edit[] {
  const { value } = node;
  if (typeof value === 'string') {
    const quoted = misspellings(value).map((text) => `'${JSON.stringify(text).slice(1, -1)}'`);
    return replace('string', node, quoted);
  }
  if (typeof value !== 'number') return [];
  const numbers = [value + 1, value - 1, 0].map((other) => (other < 0 ? `(${other})` : `${other}`));
  return replace('constant', node, numbers);
}

function misspellings(text: string): string[] {
  return ['', `${text}x`, text.toLowerCase()];
}

function neighbourSwaps(nodes: readonly AnyNode[], source: string): Edit[] {
  return nodes.slice(1).flatMap((second, index): Edit[] => {
    const first = nodes[index] as AnyNode;
    if (first.type.endsWith('Declaration') || second.type.endsWith('Declaration')) return [];
    const text = textOf(second, source) + source.slice(first.end, second.start) + textOf(first, source);
    return [{ kind: 'order', start: first.start, end: second.end, text }];
  });
}

function droppedElements(elements: readonly AnyNode[]): Edit[] {
  if (elements.length < 2) return [];
  return elements.map(({ start, end }, index) => {
    const next = elements[index + 1];
    const span = next ? { start, end: next.start } : { start: (elements[index - 1] as AnyNode).end, end };
    return { kind: 'dropped', ...span, text: '' };
  });
}

/** A use of a variable becomes one of the variable declared just before or just after it. */
function wrongVariables(use: Identifier, ancestors: readonly AnyNode[]): Edit[] {
  const scope = ancestors.map(declaredIn).findLast((names) => names.some(({ name }) => name === use.name));
  if (!scope || scope.includes(use)) return [];
  const place = scope.findIndex(({ name }) => name === use.name);
  const neighbours = [scope[place - 1], scope[place + 1]].flatMap((other) => other?.name ?? []);
  return replace('variable', use, neighbours);
}

function declaredIn(node: AnyNode): Identifier[] {
  let names: readonly AnyNode[] = [];
  if (node.type === 'FunctionDeclaration') names = node.params;
  if (node.type === 'BlockStatement') {
    names = node.body.flatMap((each) =>
      each.type === 'VariableDeclaration' ? each.declarations.map(({ id }) => id) : [],
    );
  }
  return names.filter((name) => name.type === 'Identifier');
}
