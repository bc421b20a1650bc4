/** A syntax tree as plain objects, which outlast the parser's and are cheap to climb. */
import type { Tree } from 'web-tree-sitter';
import { CALL } from '../changes.ts';

export interface Syntax {
  readonly type: string;
  /** Its role in its parent, such as `condition`. */
  readonly field: string | null;
  readonly isNamed: boolean;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly lastLine: number;
  readonly text: string;
  readonly parent: Syntax | undefined;
  /** Without the comments. */
  readonly children: readonly Syntax[];
}

export const BLOCK = /^(compound_statement|block|statement_block)$/;
export const LOOP = /^((while|do|for|for_in|enhanced_for)_statement|for_range_loop)$/;
export const FUNCTION =
  /^(function(_definition|_declaration|_expression)?|(method|constructor)_(declaration|definition)|arrow_function|lambda(_expression)?)$/;
export const STRING = /^(string(_literal)?|template_string)$/;
export const MEMBER = /^(field_(expression|access)|member_expression|attribute)$/;

/** A source beyond these is generated or pasted, and its edits would take long to list. */
const [MAX_NODES, MAX_DEPTH] = [20_000, 150];

/** In the order of the text, the root first. Nothing for a tree that is too large. */
export function nodesOf(tree: Tree, text: string): Syntax[] | undefined {
  if (tree.rootNode.descendantCount > MAX_NODES) return undefined;
  const nodes: Syntax[] = [];
  const open: (Syntax & { children: Syntax[] })[] = [];
  const cursor = tree.walk();
  for (let more = true; more && open.length <= MAX_DEPTH; ) {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const [line, lastLine] = [cursor.startPosition.row + 1, cursor.endPosition.row + 1];
    const role = { field: cursor.currentFieldName, isNamed: cursor.nodeIsNamed, parent: open.at(-1) };
    const node = { type, start, end, line, lastLine, text: text.slice(start, end), ...role, children: [] };
    if (!type.endsWith('comment')) {
      nodes.push(node);
      open.at(-1)?.children.push(node);
      if (cursor.gotoFirstChild()) {
        open.push(node);
        continue;
      }
    }
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent() && open.pop() !== undefined;
  }
  cursor.delete();
  return open.length <= MAX_DEPTH ? nodes : undefined;
}

export const part = (node: Syntax | undefined, field: string): Syntax | undefined =>
  node?.children.find((child) => child.field === field);
export const parts = (node: Syntax | undefined): Syntax[] =>
  node?.children.filter(({ isNamed }) => isNamed) ?? [];
export const holds = (outer: Syntax, { start, end }: Pick<Syntax, 'start' | 'end'>): boolean =>
  outer.start <= start && end <= outer.end;

/** The node itself, or the nearest one around it, that passes the test. */
export function closest(
  node: Syntax | undefined,
  test: RegExp | ((node: Syntax) => boolean),
): Syntax | undefined {
  let at = node;
  while (at && !(test instanceof RegExp ? test.test(at.type) : test(at))) at = at.parent;
  return at;
}

/** The smallest node that holds this stretch of the text. */
export function nodeAt(root: Syntax, range: Pick<Syntax, 'start' | 'end'>): Syntax {
  let at = root;
  for (let inner: Syntax | undefined = root; inner; inner = at.children.find((child) => holds(child, range)))
    at = inner;
  return at;
}

/** What a call is made to, with whatever stands before the name. */
export function calleeOf(node: Syntax): string | undefined {
  const args = CALL.test(node.type) && part(node, 'arguments');
  return args ? node.text.slice(0, args.start - node.start).trim() : undefined;
}

/** Of a function, or of the variable that it is given to. */
export function nameOf(node: Syntax): string | undefined {
  return (part(node, 'name') ?? part(part(node, 'declarator'), 'declarator') ?? part(node.parent, 'name'))
    ?.text;
}

export const signOf = (node: Syntax | undefined): Syntax | undefined =>
  node?.children.find(({ field }) => field?.startsWith('operator'));
export const isCompared = ({ parent }: Syntax): boolean =>
  /^([<>]=?|[!=]==?)$/.test(signOf(parent)?.type ?? '');

/** The expression that decides an `if` or a loop, without the brackets that the statement needs. */
export function testOf(node: Syntax): Syntax | undefined {
  const held = part(node, 'condition');
  return held && /^(parenthesized_expression|condition_clause)$/.test(held.type) ? parts(held).at(-1) : held;
}
