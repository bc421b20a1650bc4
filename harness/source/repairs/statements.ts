/** Edits of whole statements: one that is missing, one in the wrong place, and a value that is never set. */
import { type Change, type Code, swap, to } from './code.ts';
import { literalOf, type Outputs } from './outputs.ts';
import { BLOCK, closest, FUNCTION, LOOP, part, parts, type Syntax } from './tree.ts';
import { NUMERIC } from './variables.ts';

const JUMP = /^(break|continue|return|throw|raise)_statement$/;
const DECLARES = /declaration$|definition$|^(import|preproc)/;
const MOST_BORROWED = 3;

export const isSequence = (node: Syntax | undefined): boolean =>
  BLOCK.test(node?.type ?? '') ||
  /^(module|program|case_statement|switch_(case|default|block_statement_group))$/.test(node?.type ?? '');
export const isStatement = (node: Syntax): boolean =>
  (/_statement$/.test(node.type) &&
    !/^(case|import\w*|export|future_import|global|nonlocal)_/.test(node.type)) ||
  node.type === 'for_range_loop';

/** What stands before a node on its line. */
export const leadOf = ({ start }: Syntax, text: string): string =>
  text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
export const indentOf = (node: Syntax, text: string): string => /^[ \t]*/.exec(leadOf(node, text))?.[0] ?? '';

const loopAround = (node: Syntax): Syntax | undefined => {
  const found = closest(node.parent, ({ type }) => LOOP.test(type) || FUNCTION.test(type));
  return found && LOOP.test(found.type) && part(found, 'alternative') === undefined ? found : undefined;
};

/** Each as a line of its own, after the statement. */
function added(node: Syntax, { text }: Code, odds: number, statements: readonly string[]): Change[] {
  const range = { start: node.end, end: node.end, line: node.lastLine };
  const indent = indentOf(node, text);
  return statements.map((each) => ({
    kind: 'missing-statement',
    odds,
    node,
    range,
    after: `\n${indent}${each}`,
  }));
}

function missing(node: Syntax, code: Code, { lacking }: Outputs): Change[] {
  const { idiom, variables, text, nodes } = code;
  const isWhole = isStatement(node) || /^(declaration|(local_variable|lexical)_declaration)$/.test(node.type);
  const standsAlone =
    leadOf(node, text).trim() === '' && /^[ \t]*($|\n|\/[/*]|#)/.test(text.slice(node.end, node.end + 200));
  if (!isWhole || !isSequence(node.parent) || JUMP.test(node.type) || !standsAlone) return [];
  const end = idiom.indents ? '' : ';';
  const next = parts(node.parent).find(({ start }) => start >= node.end);
  const isLast = !next || JUMP.test(next.type);
  const place = { ...node, start: node.end };
  const visible = variables.settableAt(place);
  const counters = visible.filter(({ type }) => !idiom.isTyped || NUMERIC.test(type)).slice(0, 3);
  const isBranch = !next && /^(if_statement|else_clause|elif_clause)$/.test(node.parent?.parent?.type ?? '');
  const isCase = !next && /case|group/.test(node.parent?.type ?? '');
  const borrowed = nodes
    .filter(
      (each) =>
        each.type === 'expression_statement' && each.parent !== node.parent && each.line === each.lastLine,
    )
    .filter((each) => closest(each, FUNCTION) === closest(node, FUNCTION))
    .sort((one, other) => Math.abs(one.start - node.end) - Math.abs(other.start - node.end))
    .slice(0, isLast ? MOST_BORROWED : 0)
    .filter((each) => variables.fitAt(each, place));
  const prints = lacking.map((each) => idiom.print(literalOf(each)));
  const isAlone = node.type === 'if_statement' && !part(node, 'alternative') && !idiom.indents;
  return [
    ...added(node, code, 0.5, isCase || (isBranch && loopAround(node)) ? [`break${end}`] : []),
    ...added(node, code, 0.3, isBranch && loopAround(node) ? [`continue${end}`] : []),
    ...added(node, code, isLast ? 0.45 : 0.15, prints),
    ...added(node, code, 0.5, isAlone ? prints.map((each) => `else ${each}`) : []),
    ...added(
      node,
      code,
      0.3,
      isLast && lacking.length > 0 ? counters.map(({ name, type }) => idiom.printLine(name, type)) : [],
    ),
    ...added(
      node,
      code,
      0.3,
      LOOP.test(next?.type ?? '') ? counters.map(({ name }) => `${name} = 0${end}`) : [],
    ),
    ...added(
      node,
      code,
      0.25,
      !next && loopAround(node) ? counters.map(({ name }) => `${name} += 1${end}`) : [],
    ),
    ...added(
      node,
      code,
      0.25,
      borrowed.map((each) => each.text),
    ),
  ];
}

function order(node: Syntax, { text, idiom, variables }: Code): Change[] {
  const all = isSequence(node) ? parts(node) : [];
  const swaps = all.slice(1).flatMap((other, at) => {
    const one = all[at] as Syntax;
    if (
      ![one, other].every((each) => isStatement(each) && !JUMP.test(each.type) && !DECLARES.test(each.type))
    )
      return [];
    return swap(
      'order',
      one.type === 'if_statement' && other.type === one.type ? 0.6 : 0.3,
      node,
      one,
      other,
    );
  });
  // The last statement of a body belongs after it.
  const body = LOOP.test(node.type) || node.type === 'if_statement' ? parts(node).at(-1) : undefined;
  const block = body?.type === 'else_clause' ? parts(body).at(-1) : body;
  const [last, before] = BLOCK.test(block?.type ?? '') ? parts(block).toReversed() : [];
  if (
    !last ||
    !/^(expression|delete)_statement$/.test(last.type) ||
    last.line !== last.lastLine ||
    !isSequence(node.parent)
  )
    return swaps;
  if (!idiom.indents && !variables.fitAt(last, node)) return swaps;
  const kept = idiom.indents && !before ? 'pass' : '';
  const range = { start: last.start, end: node.end, line: last.line };
  const after = `${kept}${text.slice(last.end, node.end)}\n${indentOf(node, text)}${last.text}`;
  return [...swaps, { kind: 'order', odds: 0.4, node, range, after }];
}

/** Two loops, the one directly in the other, change their heads. */
function nesting(node: Syntax, { text }: Code): Change[] {
  const body = LOOP.test(node.type) ? part(node, 'body') : undefined;
  const [inner, ...rest] = BLOCK.test(body?.type ?? '') ? parts(body) : [body];
  if (!inner || rest.length > 0 || inner.type !== node.type || !/^for|_for_/.test(node.type)) return [];
  const [one, other] = [node, inner].map((loop) => {
    const head = text.slice(loop.start, part(loop, 'body')?.start).trimEnd();
    return { ...loop, end: loop.start + head.length, text: head };
  }) as [Syntax, Syntax];
  return [swap('order', 0.5, node, one, other)];
}

function jumps(node: Syntax, { idiom, spelling }: Code): Change[] {
  const end = idiom.indents ? '' : ';';
  if (
    node.type !== 'return_statement' ||
    !loopAround(node) ||
    (idiom.isTyped && node.parent?.type !== 'if_statement')
  )
    return [];
  return to('extra-statement', 0.35, node, [`break${end}`, `continue${end}`, spelling.nothing]);
}

function keywords(node: Syntax, { idiom }: Code): Change[] {
  const body = part(node, 'consequence') ?? part(node, 'body');
  if (body?.text === ';' && node.parent)
    return [{ kind: 'extra-statement', odds: 0.9, node: node.parent, range: body, after: '' }];
  if (node.type === 'while_statement' && !/break|continue/.test(node.text))
    return to('condition', 0.3, node.children[0], ['if']);
  if (node.type !== 'if_statement') return [];
  const previous = isSequence(node.parent)
    ? parts(node.parent).findLast(({ end }) => end <= node.start)
    : undefined;
  const range = { start: node.start, end: node.start + 'if'.length, line: node.line };
  const isOpen = previous?.type === node.type && !/\belse\b/.test(previous.text);
  const joined: Change = {
    kind: 'condition',
    odds: 0.5,
    node: node.parent as Syntax,
    range,
    after: idiom.indents ? 'elif' : 'else if',
  };
  return [
    ...(isOpen ? [joined] : []),
    ...to('condition', 0.3, node.children[0], part(node, 'alternative') ? [] : ['while']),
  ];
}

function unset(node: Syntax, { variables }: Code): Change[] {
  const variable = variables.all.find(({ declared }) => declared === node);
  return variable?.isUnset && NUMERIC.test(variable.type)
    ? to('initial-value', 0.7, node, [`${node.text} = 0`, `${node.text} = 1`])
    : [];
}

export function statementChanges(node: Syntax, code: Code, outputs: Outputs): Change[] {
  return [missing, order, nesting, jumps, keywords, unset].flatMap((kind) => kind(node, code, outputs));
}
