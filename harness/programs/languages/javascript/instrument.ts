/** Puts probes into a program's files, on the lines where their code is. assets/tracer.cjs gives them their meaning. */
import type { Node } from 'web-tree-sitter';
import { extensionOf } from '../../../source/source.ts';
import { newBudget, withTree } from '../../../source/syntax.ts';
import type { Block } from '../../toolchain/traced-scripts.ts';
import { Comparisons, TRACER, type Wrap } from './comparisons.ts';
import { GRAMMAR } from './tool.ts';

export interface Instrumented {
  readonly copies: ReadonlyMap<string, string>;
  readonly blocks: readonly Block[];
}

/** The global that holds the tracer. */
export const GLOBAL = '$antlionTracer';
/** A variable, because a global is slow to reach in the warm host. */
const BIND = `${TRACER}??=${GLOBAL};`;
/** Deeper code is left as it is. */
const MAX_DEPTH = 400;
const LISTS = new Set(['program', 'statement_block', 'switch_case', 'switch_default']);
const LOOP = /^(for|for_in|while|do)_statement$/;
const BRANCHING = /^((for|for_in|while|do|if|switch|try|labeled|with)_statement|statement_block)$/;
const ENDS_WITH_SEMICOLON =
  /^((expression|return|throw|break|continue|do)_statement|(lexical|variable)_declaration)$/;
const SHORT_CIRCUIT = /^(&&|\|\||\?\?)=?$/;

const isDirective = (node: Node): boolean =>
  node.type === 'expression_statement' && node.firstChild?.type === 'string';

/** Whether a child runs only sometimes, or many times, when its parent runs once. */
function isBranch(parent: Node, field: string | null, child: Node): boolean {
  const { type } = parent;
  if (child.type === 'statement_block') return false;
  if (type === 'else_clause') return child.isNamed;
  if (field === 'consequence' || (field === 'alternative' && type === 'ternary_expression')) return true;
  if (field === 'body') return type === 'arrow_function' || LOOP.test(type);
  return field === 'right' && SHORT_CIRCUIT.test(parent.childForFieldName('operator')?.type ?? '');
}

class Rewriter {
  private lines = new Set<number>();

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly blocks: [string, Set<number>][],
    private readonly comparisons: Comparisons,
  ) {}

  /** Opens a block. */
  private hit(node: Node): string {
    this.lines = new Set([node.startPosition.row + 1]);
    return `${TRACER}.hit(${this.blocks.push([this.file, this.lines]) - 1})`;
  }

  /** The probe of a way that has no code of its own. */
  private emptyHit(node: Node): string {
    const outer = this.lines;
    const probe = this.hit(node);
    this.lines = outer;
    return probe;
  }

  private branch(node: Node, depth: number): string {
    const outer = this.lines;
    const [probe, code] = [this.hit(node), this.rewrite(node, depth)];
    this.lines = outer;
    return /_(statement|declaration)$/.test(node.type) ? `{${probe};${code}}` : `(${probe},${code})`;
  }

  /** The node's text, with each child's as `each` gives it. */
  private joined(node: Node, each: (child: Node, field: string | null) => string): string {
    let [code, reached] = ['', node.startIndex];
    for (const [at, child] of node.children.entries()) {
      code += this.text.slice(reached, child.startIndex);
      // A comment at the end of a statement would swallow what a probe puts after it.
      if (child.type.endsWith('comment')) code += child.text.replace(/./g, ' ');
      else code += child.type === 'hash_bang_line' ? child.text : each(child, node.fieldNameForChild(at));
      reached = child.endIndex;
    }
    return code + this.text.slice(reached, node.endIndex);
  }

  private statements(node: Node, depth: number, wraps: ReadonlyMap<number, Wrap>, start: string): string {
    const outer = this.lines;
    let [isFirst, opens] = [true, true];
    const open = (at: Node): string => {
      const probe = `${isFirst ? start : ''}${this.hit(at)};`;
      [isFirst, opens] = [false, false];
      return probe;
    };
    const code = this.joined(node, (child, field) => {
      if (child.type === '}' && isFirst) return `${open(node)}}`;
      if (!child.isNamed || field === 'value' || (isFirst && isDirective(child)))
        return this.wrapped(child, depth, wraps);
      const probe = opens ? open(child) : '';
      opens = BRANCHING.test(child.type);
      return probe + this.rewrite(child, depth);
    });
    const rest = isFirst && node.type.startsWith('switch') ? open(node) : '';
    this.lines = outer;
    return code + rest;
  }

  private wrapped(node: Node, depth: number, wraps: ReadonlyMap<number, Wrap>): string {
    const code = this.rewrite(node, depth);
    return wraps.get(node.id)?.(code) ?? code;
  }

  /** In a circle of ES modules, such a function may be called before the first line of its file has run. */
  private hoisted(node: Node, depth: number): string {
    return this.joined(node, (child, field) => {
      if (field === 'body') return this.statements(child, depth, new Map(), BIND);
      this.lines.add(child.startPosition.row + 1);
      return child.text;
    });
  }

  rewrite(node: Node, outerDepth: number): string {
    const { type } = node;
    const depth = outerDepth + 1;
    if (node.childCount === 0 || depth > MAX_DEPTH || type === 'string') {
      if (node.isNamed || /^\w/.test(type)) this.lines.add(node.startPosition.row + 1);
      return this.text.slice(node.startIndex, node.endIndex);
    }
    if (depth <= 3 && type.endsWith('function_declaration')) return this.hoisted(node, depth);
    const wraps = this.comparisons.wrapsFor(node);
    if (LISTS.has(type))
      return this.statements(node, depth, wraps, type === 'program' ? `var ${TRACER};${BIND}` : '');
    const lacksDefault =
      type === 'switch_body' && !node.children.some((each) => each.type === 'switch_default');
    const code = this.joined(node, (child, field) => {
      if (lacksDefault && child.type === '{') return `{default:${this.emptyHit(node)};break;`;
      return isBranch(node, field, child) ? this.branch(child, depth) : this.wrapped(child, depth, wraps);
    });
    if (type === 'if_statement' && !node.childForFieldName('alternative'))
      return `${code}else{${this.emptyHit(node)}}`;
    // A probe's bracket could join a statement to the next line.
    return ENDS_WITH_SEMICOLON.test(type) && !code.endsWith(';') && !isInHeader(node) ? `${code};` : code;
  }
}

const isInHeader = (node: Node): boolean =>
  node.parent?.type === 'for_statement' && node.parent.childForFieldName('body')?.id !== node.id;

/** Nothing when the first file, the entry, cannot be read. Any other such file is left as it is. */
export async function instrument(
  names: readonly string[],
  plain: ReadonlyMap<string, string>,
): Promise<Instrumented | undefined> {
  const copies = new Map(plain);
  const blocks: [string, Set<number>][] = [];
  const [budget, comparisons] = [newBudget(), new Comparisons()];
  for (const name of names.filter((each) => extensionOf(each) !== 'json')) {
    const text = (plain.get(name) as string).replace(/\r\n?/g, '\n');
    const probed = await withTree(text, GRAMMAR, budget, ({ rootNode }) => {
      if (rootNode.hasError) return undefined;
      comparisons.learnConstants(rootNode);
      const code = new Rewriter(name, text, blocks, comparisons).rewrite(rootNode, 0);
      return text.slice(0, rootNode.startIndex) + code + text.slice(rootNode.endIndex);
    });
    if (probed !== undefined) copies.set(name, probed);
    else if (name === names[0]) return undefined;
  }
  return { copies, blocks: blocks.map(([file, lines]) => [file, [...lines].sort((a, b) => a - b)]) };
}
