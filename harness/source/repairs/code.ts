/** A source, read for repairs. */
import type { HandedIn } from '../../model/program.ts';
import type { EditKind } from '../../model/result.ts';
import type { Edit } from '../edit.ts';
import { editsOf, spellingOf } from '../edits.ts';
import { type Grammar, type Idiom, newBudget, type Spelling, withTree } from '../syntax.ts';
import { nodesOf, type Syntax } from './tree.ts';
import { Variables } from './variables.ts';

export interface Code extends HandedIn {
  readonly idiom: Idiom;
  readonly spelling: Spelling;
  /** In the order of the text, the root first. */
  readonly nodes: readonly Syntax[];
  readonly variables: Variables;
  /** The slips that a right program could be given, many of which undo another. */
  readonly slips: readonly Edit[];
}

/** An edit that may mend something. */
export interface Proposal extends Omit<Edit, 'kind'> {
  readonly kind: EditKind;
  /** How usual the slip is that it undoes, from 0 to 1. */
  readonly odds: number;
  /** It lies within this node, or at its end. */
  readonly node: Syntax;
}

/** What the kinds of edit give: `node` is replaced, unless `range` says what is. */
export interface Change extends Pick<Proposal, 'kind' | 'odds' | 'node' | 'after'> {
  readonly range?: Pick<Syntax, 'start' | 'end' | 'line'>;
}

export const to = (
  kind: EditKind,
  odds: number,
  node: Syntax | undefined,
  texts: readonly string[],
): Change[] => (node ? texts.map((after) => ({ kind, odds, node, after })) : []);

/** Two nodes change places. `node` holds both. */
export function swap(kind: EditKind, odds: number, node: Syntax, one: Syntax, other: Syntax): Change {
  const between = node.text.slice(one.end - node.start, other.start - node.start);
  const range = { start: one.start, end: other.end, line: one.line };
  return { kind, odds, node, range, after: other.text + between + one.text };
}

/** Nothing for a source that is too costly to read. */
export async function readCode(source: HandedIn, grammar: Grammar): Promise<Code | undefined> {
  const { idiom } = grammar;
  const nodes = await withTree(source.text, grammar, newBudget(), (tree) => nodesOf(tree, source.text));
  if (!nodes || !idiom) return undefined;
  const variables = new Variables(nodes, idiom.indents === true);
  return {
    ...source,
    idiom,
    spelling: spellingOf(grammar),
    nodes,
    variables,
    slips: await editsOf(source, grammar),
  };
}
