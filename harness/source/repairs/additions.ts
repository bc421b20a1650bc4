/** Edits that add what an expression forgot: a running best, a floor, a further case, a last test, an offset. */
import { type Change, type Code, to } from './code.ts';
import { closest, isCompared, LOOP, part, parts, type Syntax, signOf } from './tree.ts';
import { NUMERIC } from './variables.ts';

const NEAREST = 3;

const numbersAt = (node: Syntax, { variables, idiom }: Code): string[] =>
  variables
    .visibleAt(node)
    .filter(({ type }) => !idiom.isTyped || NUMERIC.test(type))
    .slice(0, NEAREST)
    .map(({ name }) => name);

/** `best = value` in a loop was to keep the larger, and a running sum was not to fall below zero. */
function extremes(node: Syntax, { variables, idiom }: Code): Change[] {
  const [left, right] = [part(node, 'left'), part(node, 'right')];
  const own =
    /^assignment(_expression)?$/.test(node.type) && node.children[1]?.type === '=' && variables.usedAt(left);
  const isRepeated = closest(node, ({ type }) => LOOP.test(type)) !== undefined;
  if (
    !own ||
    !right ||
    !isRepeated ||
    idiom.maths === undefined ||
    (idiom.isTyped && !NUMERIC.test(own.type))
  )
    return [];
  const isRunning = parts(right).some(({ text }) => text === own.name);
  const pairs = isRunning ? ['max(0'] : [`max(${own.name}`, `min(${own.name}`];
  return to(
    'call',
    0.3,
    right,
    pairs.map((start) => `${idiom.maths}${start}, ${right.text})`),
  );
}

/** `size == 0` was to take in 1 as well. */
function furtherCase(node: Syntax): Change[] {
  const [left, right] = parts(node);
  const isEquality =
    left && isCompared(left) && /^===?$/.test((signOf(node) ?? node.children[1])?.type ?? '');
  return isEquality && right?.text === '0' ? to('bound', 0.4, node, [`${left.text} <= 1`]) : [];
}

/** A function ends with yes, where that was to hang on a count. */
function lastTest(node: Syntax, code: Code): Change[] {
  if (node.type !== 'true' || node.parent?.type !== 'return_statement') return [];
  const counted = code.nodes.filter(({ type }) => /^(update_expression|augmented_assignment\w*)$/.test(type));
  const counts = [
    ...new Set(counted.flatMap((each) => (code.variables.fitAt(each, node) && parts(each)[0]?.text) || [])),
  ];
  return to(
    'condition',
    0.3,
    node,
    counts.slice(0, NEAREST).map((name) => `${name} == 0`),
  );
}

/** A position is handed on to a call on a part, without what that part leaves out. */
function offsets(node: Syntax, code: Code): Change[] {
  const own = node.parent?.type.startsWith('argument') && code.variables.usedAt(node);
  const isReturned = node.parent?.parent?.parent?.type === 'return_statement';
  if (!own || !isReturned || (code.idiom.isTyped && !NUMERIC.test(own.type))) return [];
  const others = numbersAt(node, code).filter((name) => name !== own.name);
  return to(
    'bound',
    0.15,
    node,
    others.map((name) => `${own.name} - ${name}`),
  );
}

export function additionChanges(node: Syntax, code: Code): Change[] {
  return [extremes, furtherCase, lastTest, offsets].flatMap((kind) => kind(node, code));
}
