/** The small edits that may mend a wrong output. Some do not compile. */
import { groupBy } from '../../base/lists.ts';
import type { EditKind, Repair } from '../../model/result.ts';
import type { Edit } from '../edit.ts';
import { additionChanges } from './additions.ts';
import type { Change, Code, Proposal } from './code.ts';
import { expressionChanges } from './expressions.ts';
import type { Outputs } from './outputs.ts';
import { isSequence, isStatement, statementChanges } from './statements.ts';
import { textChanges } from './texts.ts';
import { calleeOf, closest, holds, nodeAt, part, parts, type Syntax } from './tree.ts';
import { NUMERIC } from './variables.ts';

/** Slips of a variable or a type are listed anew, since a repair has to mind declarations and to widen. */
const UNDOING: Partial<Record<Edit['kind'], readonly [EditKind, odds: number]>> = {
  ...{ bound: ['bound', 1], operator: ['operator', 0.8], constant: ['constant', 0.8], call: ['call', 0.7] },
  ...{ initial: ['initial-value', 0.8], condition: ['condition', 0.55], dropped: ['extra-statement', 0.7] },
} as const;
const IDLE = /^(preproc_include|import_.*|.*annotation|decorator|package_declaration|ERROR)$/;

/** A program that is made to open another stream may wait on it for ever. */
const OPENING = /\b(readFileSync|writeFileSync|f?open|freopen|require)$/;

const isIdle = (node: Syntax): boolean =>
  closest(
    node,
    ({ type, field, parent }) =>
      IDLE.test(type) ||
      (field === 'arguments' &&
        OPENING.test(calleeOf(parent as Syntax) ?? '') &&
        node.start < (parts(part(parent, field))[0]?.end ?? 0)),
  ) !== undefined;

function undoing({ kind: slip, start, before, after }: Edit, code: Code): Change[] {
  const [kind, odds] = UNDOING[slip] ?? [];
  const node = nodeAt(code.nodes[0] as Syntax, { start, end: start + before.length });
  const isSetting = slip === 'dropped' && code.variables.usedAt(parts(parts(node)[0])[0])?.isUnset === true;
  const isJoining = before === '+' && code.variables.typeOf(node.parent) === 'String';
  // Java refuses to read a variable that may be unset, and would say so far from the edit.
  const isRefused = isSetting && code.variables.all.some(({ type }) => type.startsWith('String'));
  const ordersEquals = /^[!=]==?$/.test(before) && /^[<>]/.test(after);
  const types = parts(node.parent).map((side) => code.variables.typeOf(side));
  const isUnordered =
    ordersEquals &&
    (code.idiom.isTyped ? !types.some((type) => NUMERIC.test(type)) : types.includes('String'));
  const isReal = /^%=?$/.test(after) && /float|double/.test(types.join());
  if (!kind || !odds || isIdle(node) || isReal || isJoining || isRefused || isUnordered) return [];
  const isJump = slip === 'dropped' && after !== code.spelling.nothing;
  return [{ kind: isJump ? 'operator' : kind, odds: ordersEquals ? odds / 2 : odds, node, after }];
}

/** One slip made twice on a line, as in `x < 0 || y < 0`, is one edit. */
function twins(changes: readonly Change[], { text }: Code): Change[] {
  const plain = changes.filter(
    ({ range, kind }) => !range && /^(bound|operator|constant|variable)$/.test(kind),
  );
  return [...groupBy(plain, ({ node, after }) => `${node.line} ${node.text} ${after}`).values()].flatMap(
    (group) => {
      const nodes = [...new Set(group.map(({ node }) => node))].sort((one, other) => one.start - other.start);
      return nodes.slice(1).flatMap((other, at) => {
        const [one, { kind, odds, after }] = [nodes[at] as Syntax, group[0]];
        const node = closest(one, (around) => holds(around, other)) as Syntax;
        const range = { start: one.start, end: other.end, line: one.line };
        const isAlike =
          kind === 'variable'
            ? one.type === other.type && !one.children.length && one.field === other.field
            : /^(&&|\|\||and|or)$/.test(part(node, 'operator')?.type ?? '');
        if (!isAlike || one.end > other.start) return [];
        return {
          kind,
          odds: 0.8 * odds,
          node,
          range,
          after: after + text.slice(one.end, other.start) + after,
        };
      });
    },
  );
}

/** On the lines that `isWanted`, each result once. */
export function proposalsFor(code: Code, outputs: Outputs, isWanted: (line: number) => boolean): Proposal[] {
  const nodes = code.nodes.filter(
    (node) => node.isNamed && (isWanted(node.line) || node.lastLine > node.line) && !isIdle(node),
  );
  const changes = [
    ...code.slips.flatMap((slip) => (isWanted(slip.line) ? undoing(slip, code) : [])),
    ...nodes.flatMap((node) => [
      ...expressionChanges(node, code, outputs),
      ...additionChanges(node, code),
      ...statementChanges(node, code, outputs),
      ...textChanges(node, code, outputs),
    ]),
  ];
  const distinct = new Map<string, Proposal>();
  for (const { range, ...change } of [...changes, ...twins(changes, code)].sort(
    (one, other) => other.odds - one.odds,
  )) {
    const { start, end, line } = range ?? change.node;
    const before = code.text.slice(start, end);
    const key = `${start} ${end} ${change.after}`;
    if (before !== change.after && !distinct.has(key) && (isWanted(line) || isWanted(change.node.line)))
      distinct.set(key, { ...change, file: code.name, line, start, before });
  }
  return [...distinct.values()];
}

/** With enough of its surroundings to be read, and to be found on its line. */
export function asRepair(
  { kind, file, line, start, before, after, node }: Proposal,
  { text, spelling, idiom }: Code,
): Repair {
  if (before === '') {
    // Where indentation makes the blocks, the statement alone does not say which one it joins.
    const own = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', start - 1) + 1, start))?.[0];
    const isAligned = !idiom.indents || after === `\n${own}${after.trim()}`;
    return { kind, file, line, before, after: isAligned ? after.trim() : after };
  }
  const end = start + before.length;
  const isFirst = (around: Pick<Syntax, 'start' | 'text'>): boolean =>
    text.indexOf(around.text, text.lastIndexOf('\n', around.start - 1) + 1) === around.start;
  if (kind === 'extra-statement' && after === spelling.nothing && isFirst(node)) {
    const block = (closest(node, isStatement) ?? node).parent;
    const isAlone = parts(block).length === 1 || !isSequence(block);
    return { kind, file, line, before, after: isAlone ? after : '' };
  }
  const tells = (around: Syntax): boolean =>
    around.start <= start &&
    end <= around.end &&
    isFirst(around) &&
    around.children.length > 0 &&
    around.text !== ';';
  const found = closest(nodeAt(node, { start, end }), tells);
  const isNear = found && found.line === line && (found.lastLine === line || found.text === before);
  const from = isNear
    ? found.start
    : isFirst({ start, text: before })
      ? start
      : text.lastIndexOf('\n', start - 1) + 1;
  const [lead, rest] = [text.slice(from, start).trimStart(), isNear ? text.slice(end, found.end) : ''];
  return { kind, file, line, before: lead + before + rest, after: lead + after + rest };
}
