/** What the lines of a source do: print or loop. */
import type { Code } from './code.ts';
import type { Outputs } from './outputs.ts';
import { showsAtDifference } from './texts.ts';
import { calleeOf, LOOP, part, parts, type Syntax } from './tree.ts';

const PRINT = /\b(f?printf?|println|puts|putchar|log|write\w*)$/;

const linesOf = (nodes: readonly Syntax[]): Set<number> => new Set(nodes.map(({ line }) => line));

export function printingLines({ nodes }: Code): Set<number> {
  return linesOf(nodes.filter((node) => node.text === 'cout' || PRINT.test(calleeOf(node) ?? '')));
}

/** Those with a string that is seen where the output first goes wrong. */
export function linesShown({ nodes }: Code, outputs: Outputs): Set<number> {
  return linesOf(nodes.filter((node) => showsAtDifference(node, outputs)));
}

/** Each with a line that runs once in every round, the outer ones first. */
export function loopsOf({ nodes }: Code): { line: number; lastLine: number; counted: number }[] {
  return nodes
    .filter(({ type }) => LOOP.test(type))
    .map((node) => {
      const [first = node] = parts(part(node, 'body')).filter(({ type }) =>
        /statement|declaration/.test(type),
      );
      return {
        line: node.line,
        lastLine: node.lastLine,
        counted: LOOP.test(first.type) ? node.line : first.line,
      };
    });
}
