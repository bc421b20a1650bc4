/** How a source uses chance: where it draws, and where the odds come from. */
import { NUMBER } from '../changes.ts';
import type { Code } from './code.ts';
import { calleeOf, closest, FUNCTION, holds, isCompared, nameOf, part, parts, type Syntax } from './tree.ts';

const CHANCE = /rand|shuffle|\brng\b/i;
/** A generator that the program has written itself multiplies by a long number. */
const MULTIPLIER = /\b\d{5,}n?\b/;
/** Steps from a draw back to its odds. */
const MAX_STEPS = 3;

/** The calls that draw a random value, by the library or by a short function of their own. One within such a function counts only if it is compared there. */
export function drawsIn({ nodes }: Code): Syntax[] {
  const isDie = (node: Syntax): boolean =>
    FUNCTION.test(node.type) &&
    node.lastLine - node.line <= 6 &&
    (CHANCE.test(node.text) || /Hash\(/.test(node.text) || MULTIPLIER.test(node.text));
  const dice = nodes.filter(isDie);
  const names = new Set(dice.flatMap((node) => nameOf(node) ?? []));
  // A function that is handed a die knows it by its parameter.
  for (const call of nodes.filter((node) => calleeOf(node) !== undefined)) {
    const called = nodes.find((node) => FUNCTION.test(node.type) && nameOf(node) === calleeOf(call));
    for (const [at, given] of parts(part(call, 'arguments')).entries()) {
      const parameter = parts(part(called, 'parameters'))[at];
      if (parameter && names.has(calleeOf(given) ?? given.text)) names.add(parameter.text);
    }
  }
  const draws = nodes.filter((node) => {
    const callee = calleeOf(node) ?? '';
    return (CHANCE.test(callee) && !/seed|srand/.test(callee)) || names.has(callee);
  });
  const isWithinDie = (node: Syntax): boolean =>
    closest(node, (each) => dice.includes(each) && names.has(nameOf(each) ?? '')) !== undefined;
  return draws.filter((node) => !isWithinDie(node) || comparedSide(node));
}

function comparedSide(draw: Syntax): Syntax | undefined {
  const side = closest(draw, (node) => isCompared(node) || /statement$/.test(node.type));
  return side && isCompared(side) ? side : undefined;
}

/** What gives the names in a piece of code their values. A callback's parameter has its own from what is gone through. */
function originsOf(piece: Syntax, { nodes, variables }: Code): Syntax[] {
  return nodes
    .filter((node) => holds(piece, node))
    .flatMap((node) => {
      const own =
        calleeOf(node) && nodes.find((each) => FUNCTION.test(each.type) && nameOf(each) === calleeOf(node));
      const variable = variables.usedAt(node);
      if (!variable) return own || [];
      const { declared, scope } = variable;
      const isParameter = FUNCTION.test(scope.type) && !holds(part(scope, 'body') ?? scope, declared);
      if (isParameter) return part(scope.parent?.parent, 'function') ?? [];
      return closest(declared, /statement$|declaration$/) ?? [];
    });
}

/** The lines that spell out the odds which a draw is compared with, by how many steps they lie from it. Undefined for a draw that is not compared. */
export function oddsFor(draw: Syntax, code: Code): Map<number, number> | undefined {
  const side = comparedSide(draw);
  if (!side) return undefined;
  const steps = new Map<number, number>();
  let pieces = parts(side.parent).filter((other) => other !== side);
  for (let step = 1; step <= MAX_STEPS; step++) {
    pieces = [...new Set(pieces.flatMap((piece) => originsOf(piece, code)))];
    for (const piece of pieces)
      if (!steps.has(piece.line) && code.nodes.some((node) => NUMBER.test(node.type) && holds(piece, node)))
        steps.set(piece.line, step);
  }
  return steps;
}
