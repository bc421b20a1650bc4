/** What the lines of a source do: print, draw by chance, or loop. */
import type { Code } from './code.ts';
import type { Outputs } from './outputs.ts';
import { showsAtDifference } from './texts.ts';
import { calleeOf, closest, FUNCTION, LOOP, part, parts, type Syntax } from './tree.ts';

const PRINT = /\b(f?printf?|println|puts|putchar|log|write\w*)$/;
const CHANCE = /rand|shuffle|\brng\b/i;
/** A generator that the program has written itself multiplies by a long number. */
const MULTIPLIER = /\b\d{5,}n?\b/;

const linesOf = (nodes: readonly Syntax[]): Set<number> => new Set(nodes.map(({ line }) => line));

export function printingLines({ nodes }: Code): Set<number> {
  return linesOf(nodes.filter((node) => node.text === 'cout' || PRINT.test(calleeOf(node) ?? '')));
}

/** Those with a string that is seen where the output first goes wrong. */
export function linesShown({ nodes }: Code, outputs: Outputs): Set<number> {
  return linesOf(nodes.filter((node) => showsAtDifference(node, outputs)));
}

function nameOf(node: Syntax): string | undefined {
  return (part(node, 'name') ?? part(part(node, 'declarator'), 'declarator') ?? part(node.parent, 'name'))
    ?.text;
}

/** Those that draw a random value, by the library or by a short function of their own, whose lines are left out. */
export function drawingLines({ nodes }: Code): Set<number> {
  const dice = nodes.filter(
    (node) =>
      FUNCTION.test(node.type) &&
      node.lastLine - node.line <= 4 &&
      (CHANCE.test(node.text) || MULTIPLIER.test(node.text)),
  );
  const names = new Set(dice.flatMap((node) => nameOf(node) ?? []));
  const draws = nodes.filter((node) => {
    const callee = calleeOf(node) ?? '';
    return (CHANCE.test(callee) && !/seed|srand/.test(callee)) || names.has(callee);
  });
  return linesOf(
    draws.filter((node) => !closest(node, (each) => dice.includes(each) && names.has(nameOf(each) ?? ''))),
  );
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
