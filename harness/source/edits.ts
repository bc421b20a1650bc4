/** Small edits of a source in any language: as mutants of a right program, or as repairs of a wrong one. */
import type { Node } from 'web-tree-sitter';
import { changesAt, type Site } from './changes.ts';
import type { Edit } from './edit.ts';
import { lineCounter, type Source } from './source.ts';
import { type Grammar, newBudget, type Spelling, withTree } from './syntax.ts';

const USUAL: Spelling = { not: '!', truths: ['true', 'false'], nothing: ';', rivals: {} };
const IDLE = /^(array_declarator|preproc_include|import_.*|.*annotation|decorator)$/;
const TIDYING =
  /^(["'][^(]*$|assert\b|[\w.:]*(\bclose|\bf?free|sync_with_stdio|\.tie|setrecursionlimit)\s*\()/;

/** What decides no answer: the room in an array, calls that only tidy up or save time, and the exit code. */
function isIdle(node: Node): boolean {
  if (node.type === 'expression_statement') return TIDYING.test(node.text);
  if (node.type === 'comparison_operator') return node.text.startsWith('__name__');
  if (node.type !== 'return_statement') return IDLE.test(node.type);
  return /^main\b/.test(node.parent?.parent?.childForFieldName('declarator')?.text ?? '');
}

export const spellingOf = (grammar: Grammar): Spelling => ({ ...USUAL, ...grammar.spelling });

/** In the order of the text, each result once. Some do not compile. None for a source that is too costly to parse. */
export async function editsOf({ name: file, text }: Source, grammar: Grammar): Promise<Edit[]> {
  const spelling = spellingOf(grammar);
  const changes = await withTree(text, grammar, newBudget(), ({ rootNode }) => {
    const found = [];
    const site: Site = { spelling, operands: [] };
    for (const waiting = [rootNode]; waiting.length > 0; ) {
      const node = waiting.pop() as Node;
      if (isIdle(node)) continue;
      found.push(...changesAt(node, site));
      for (const child of node.namedChildren.toReversed()) waiting.push(child);
    }
    return found.map(({ kind, node, after }) => ({ kind, start: node.startIndex, before: node.text, after }));
  });
  const lineAt = lineCounter(text);
  const distinct = new Map(
    changes?.map((each) => [JSON.stringify([each.start, each.before, each.after]), each]),
  );
  return [...distinct.values()]
    .filter(({ before, after }) => before !== after)
    .sort((a, b) => a.start - b.start)
    .map((each) => ({ ...each, file, line: lineAt(each.start) }));
}
