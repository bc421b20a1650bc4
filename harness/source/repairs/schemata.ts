/**
 * Mutant schemata: many edits in one source, of which each run chooses one. A statement or an expression that has edits
 * becomes a choice among its edited copies and itself. The file `antlion-edit` holds the number of the edit, 0 for none,
 * and how many choices the run may pass: each loop holds one, so an edit that makes a loop endless costs little.
 */
import { withEdit } from '../edit.ts';
import type { Code, Proposal } from './code.ts';
import { indentOf, isSequence, isStatement, leadOf } from './statements.ts';
import { BLOCK, closest, FUNCTION, holds, LOOP, part, parts, type Syntax, testOf } from './tree.ts';

export interface Schema {
  readonly text: string;
  readonly flags: readonly string[];
  /** The edits that an error on this line is to be blamed on. */
  blamedAt(line: number): Proposal[];
}

export const choiceFile = (edit: number, steps: number): Record<string, string> => ({
  'antlion-edit': `${edit} ${steps}`,
});

const MAX_COPIED = 4000;
/** They bracket a copy until the lines are counted: its number follows the first. */
const [OPENS, CLOSES] = ['\u{F0000}', '\u{F0001}'];

const isTest = (node: Syntax): boolean =>
  /_statement$|^elif_clause$/.test(
    closest(node.parent, (each) => part(each, 'condition') !== undefined)?.type ?? '',
  ) && [node.parent, node.parent?.parent].some((each) => each && testOf(each) === node);

function isValueSlot(node: Syntax, { idiom }: Code): boolean {
  if (isTest(node)) return !/instanceof|^true$|;$/.test(node.text) && !/declaration/.test(node.type);
  const isItem = node.parent?.type === 'array_initializer' && node.isNamed;
  if (!isItem && !(node.field === 'value' && /^(init|variable)_declarator$/.test(node.parent?.type ?? '')))
    return false;
  if (/^(array_initializer|(initializer|argument)_list)$/.test(node.type)) return false;
  // A constant, and in C whatever is set before `main`, needs a value that the compiler can work out.
  const declaration = closest(node, /declaration$/);
  if (node.parent?.type !== 'init_declarator')
    return !(idiom.isTyped && /\bfinal\s+(int|char|String)\s/.test(declaration?.text ?? ''));
  const isOdd = /^(static|const)/.test(declaration?.text ?? '') || /lambda|string/.test(node.type);
  return closest(node, FUNCTION) !== undefined && !isOdd;
}

function isStatementSlot(node: Syntax, { idiom, text }: Code): boolean {
  const around = node.parent?.type ?? '';
  if (node.field === 'body' && /switch/.test(around)) return false;
  if (/^(switch_rule|labeled_statement|try_statement|catch_clause)$/.test(around) && !BLOCK.test(node.type))
    return false;
  if (/^for_/.test(around) && node.field !== 'body') return false;
  if (!idiom.indents) return isStatement(node) || BLOCK.test(node.type);
  const isSole = parts(node.parent).length === 1;
  const isWhole = leadOf(node, text).trim() === '' && !/^[ \t]*;/.test(text.slice(node.end, node.end + 20));
  const isPlain = isStatement(node)
    ? isSequence(node.parent)
    : isSequence(node) && !/\b(global|nonlocal)\b/.test(node.text);
  return (
    isPlain &&
    (isWhole || (isSole && isStatement(node))) &&
    !/^(class_definition|match_statement)$/.test(around)
  );
}

/** The node whose copy would hold this edit. Nothing where it needs a build of its own. */
export function slotOf({ node, kind }: Proposal, code: Code): Syntax | undefined {
  // A choice between values has the widest of their types.
  const slot = closest(
    node,
    (each) => (kind !== 'type' && isValueSlot(each, code)) || isStatementSlot(each, code),
  );
  return slot && slot.text.length <= MAX_COPIED ? slot : undefined;
}

/** Numbers the edits, with a gap after those of each slot, so that a choice among them always names two numbers. */
export function numbered(
  edits: readonly Proposal[],
  slots: ReadonlyMap<Proposal, Syntax>,
): Map<Proposal, number> {
  const order = [...new Set(edits.map((edit) => slots.get(edit)))];
  const place = (edit: Proposal): number => order.indexOf(slots.get(edit));
  return new Map(
    edits.toSorted((one, other) => place(one) - place(other)).map((edit, at) => [edit, 1 + at + place(edit)]),
  );
}

interface Copy {
  readonly test: string;
  readonly text: string;
}

function valueChoice(
  node: Syntax,
  { idiom, spelling: { not } }: Code,
  any: string,
  copies: readonly Copy[],
  own: string,
): string {
  const value = (text: string): string => `${isTest(node) ? not + not : ''}(\n${text}\n)`;
  const either = (test: string, yes: string, no: string): string =>
    idiom.indents ? `${yes} if ${test} else ${no}` : `${test} ? ${yes} : ${no}`;
  const rest = copies
    .slice(0, -1)
    .reduceRight((no, { test, text }) => either(test, value(text), no), value((copies.at(-1) as Copy).text));
  return `(${either(any, `(${rest})`, value(own))})`;
}

function statementChoice(
  node: Syntax,
  { idiom, text }: Code,
  any: string,
  copies: readonly Copy[],
  own: string,
): string {
  if (!idiom.indents) {
    const chain = copies.map(({ test, text: copy }) => `if (${test}) {\n${copy}\n}`).join(' else ');
    // The last copy needs no test, and without one Java sees that every way returns if the statement does.
    return `{ if (${any}) {${chain.replace(`if (${copies.at(-1)?.test}) `, '')}} else {\n${own}\n} }`;
  }
  const isInline = leadOf(node, text).trim() !== '';
  const indent = indentOf(node, text) + (isInline ? '\t' : '');
  const branch = (head: string, body: string): string =>
    `${head}:${`\n${indent}${body}`.replaceAll('\n', '\n\t')}`;
  const chain = copies.map(({ test, text: copy }, at) => branch(`${at > 0 ? 'el' : ''}if ${test}`, copy));
  const whole = [branch(`if ${any}`, chain.join(`\n${indent}`)), branch('else', own)].join(`\n${indent}`);
  return isInline ? `\n${indent}${whole}` : whole;
}

type Patch = Pick<Proposal, 'start' | 'before' | 'after'>;

/** The source with these edits made. `from` is where the text starts in it. Of two at one place, the addition comes first. */
export function withEdits(text: string, edits: readonly Patch[], from: number = 0): string {
  return edits
    .toSorted((one, other) => other.start - one.start || other.before.length - one.before.length)
    .reduce((edited, edit) => withEdit(edited, { ...edit, start: edit.start - from }), text);
}

const overlap = (one: Patch, other: Patch): boolean =>
  one.start < other.start + other.before.length && other.start < one.start + one.before.length;

/** A step is counted at the start of each loop's body, and of each `if` that an edit may make a loop of. */
function countsIn({ nodes, idiom, text }: Code, call: string): (Patch & { node: Syntax })[] {
  const step = `${call}(-2, -1)`;
  return nodes.flatMap((node) => {
    const isLone = node.type === 'if_statement' && !part(node, 'alternative');
    const body = LOOP.test(node.type) ? part(node, 'body') : isLone && part(node, 'consequence');
    if (!body) return [];
    const isInline = leadOf(body, text).trim() !== '';
    const newLine = `\n${indentOf(body, text)}${isInline ? '\t' : ''}`;
    const after = idiom.indents ? `${isInline ? newLine : ''}${step}${newLine}` : `if (${step}) {} else `;
    return { node, start: body.start, before: '', after };
  });
}

/** An edit that moves a whole loop takes the loop's count along. */
function withCounts(edit: Proposal, counts: readonly (Patch & { node: Syntax })[]): Patch {
  const moved = counts.filter((count) => LOOP.test(count.node.type) && overlap(count, edit));
  const heads = new Map(
    moved.map(({ node, start, after }) => [node.text.slice(0, start - node.start), after]),
  );
  const after = [...heads].reduce((text, [head, count]) => text.split(head).join(head + count), edit.after);
  return { ...edit, after };
}

/** `made` hold in every run. `numbers` are those of the program's edits, and `slots` has those of this source. */
export function schemaOf(
  code: Code,
  sourceNumber: number,
  slots: ReadonlyMap<Proposal, Syntax>,
  numbers: ReadonlyMap<Proposal, number>,
  made: readonly Proposal[],
): Schema {
  const { call, before = '', after = '', flags = [] } = code.idiom.switchIn(code, sourceNumber);
  const editsAt = new Map<Syntax, Proposal[]>();
  for (const [edit, slot] of slots)
    if (numbers.has(edit)) editsAt.set(slot, [...(editsAt.get(slot) ?? []), edit]);
  const number = (edit: Proposal): number => numbers.get(edit) as number;
  const counts = countsIn(code, call).filter((count) => !made.some((edit) => overlap(edit, count)));
  const always = [...made, ...counts];
  const alwaysIn = (node: Syntax): Patch[] =>
    always.filter((edit) => closest(edit.node, (each) => each === node));
  const chosen = [...editsAt.keys()];

  function inner(node: Syntax): string {
    if (!chosen.some((slot) => slot !== node && holds(node, slot)))
      return withEdits(node.text, alwaysIn(node), node.start);
    const own = always.filter((edit) => edit.node === node);
    const children = node.children.flatMap((child) => {
      const range = { start: child.start, before: child.text, after: '' };
      // An edit that is made hides the choices within its reach.
      return own.some((edit) => overlap(edit, range)) ? [] : { ...range, after: render(child) };
    });
    return withEdits(node.text, [...children, ...own], node.start);
  }

  function render(node: Syntax): string {
    const edits = editsAt.get(node)?.sort((one, other) => number(one) - number(other));
    if (!edits) return inner(node);
    const fixed = alwaysIn(node);
    const copies = edits.map((edit) => ({
      test: `${call}(${number(edit)}, ${number(edit)})`,
      text: `${OPENS}${number(edit)} ${withEdits(node.text, [withCounts(edit, counts), ...fixed.filter((each) => !overlap(each, edit))], node.start)}${CLOSES}`,
    }));
    const first = number(edits[0] as Proposal);
    const any = `${call}(${first}, ${first + edits.length})`;
    return (isStatementSlot(node, code) ? statementChoice : valueChoice)(
      node,
      code,
      any,
      copies,
      inner(node),
    );
  }

  const root = code.nodes[0] as Syntax;
  const marked = `${before}${code.text.slice(0, root.start)}${render(root)}${code.text.slice(root.end)}\n${after}`;
  const byNumber = new Map([...numbers].map(([edit, each]) => [each, edit]));
  let open: Proposal | undefined;
  const owners = marked.split('\n').map((line) => {
    const owner = byNumber.get(Number(line.split(OPENS)[1]?.split(' ')[0])) ?? open;
    open = line.includes(CLOSES) ? undefined : owner;
    return owner;
  });
  return {
    text: marked.replace(new RegExp(`${OPENS}\\d+ |${CLOSES}`, 'gu'), ''),
    flags,
    blamedAt(line) {
      // A choice between values of unlike types is refused as a whole, beside one of its copies.
      const [own, beside] = [owners[line - 1], owners[line] ?? owners[line - 2]];
      return own ? [own] : (beside && editsAt.get(slots.get(beside) as Syntax)) || [];
    },
  };
}
