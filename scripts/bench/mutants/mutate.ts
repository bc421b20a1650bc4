/** Takes the function `solve` from a JavaScript program, and makes every mutant of it that is one edit away. */
import { type AnyNode, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { type Edit, editsOf } from './edits.ts';

export interface Mutant {
  /** The function and the changed text, so that it outlives changes elsewhere in the program. */
  readonly id: string;
  readonly kind: Edit['kind'];
  readonly source: string;
}

export const syntaxOf = (source: string): ReturnType<typeof parse> => parse(source, { ecmaVersion: 2023 });

export function solveFunctionOf(program: string): string {
  const found = syntaxOf(program).body.find(
    (node) => node.type === 'FunctionDeclaration' && node.id.name === 'solve',
  );
  if (!found) throw new Error('the program has no top-level function named solve');
  return program.slice(found.start, found.end);
}

export function mutantsOf(source: string): Mutant[] {
  const mutants: Mutant[] = [];
  const seen = new Set([source]);
  const uses = new Map<string, number>();
  fullAncestor(syntaxOf(source), (node, _state, ancestors) => {
    const owner = (ancestors as AnyNode[]).findLast((each) => each.type === 'FunctionDeclaration');
    for (const edit of editsOf(node as AnyNode, ancestors as AnyNode[], source)) {
      const changed = source.slice(0, edit.start) + edit.text + source.slice(edit.end);
      if (seen.has(changed) || !parses(changed)) continue;
      seen.add(changed);
      const name = `${owner?.id?.name}: ${describe(edit, source)}`;
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      mutants.push({ id: use === 1 ? name : `${name} #${use}`, kind: edit.kind, source: changed });
    }
  });
  return mutants;
}

function parses(source: string): boolean {
  try {
    syntaxOf(source);
    return true;
  } catch {
    return false;
  }
}

/** The changed line, with the new text in «». For a drop or a swap, the text that goes or moves up. */
function describe({ kind, start, end, text }: Edit, source: string): string {
  const firstLine = (lines: string): string => lines.trim().replace(/\n[\s\S]*/, '');
  if (kind === 'dropped') return `drop ${firstLine(source.slice(start, end))}`;
  if (kind === 'order') return `move up ${firstLine(text)}`;
  const before = source.slice(source.lastIndexOf('\n', start - 1) + 1, start);
  return firstLine(`${before}«${text}»${source.slice(end)}`);
}
