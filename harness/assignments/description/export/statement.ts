/** A statement for a description that has none: the input and its bounds in words, and how answers are compared. */
import { plural } from '../../../base/text.ts';
import {
  type Check,
  type Field,
  type Format,
  isNamed,
  isOpen,
  type Part,
  type Range,
  type Repeat,
  type Slot,
} from '../../../formats/format.ts';
import { written } from '../../../formats/syntax/write-formula.ts';
import type { Comparison } from '../../comparison/compare.ts';

/** LaTeX nests lists no deeper. */
const MAX_INDENT = 3;
const LAWS: Readonly<Record<string, string>> = {
  sorted: 'never fall',
  descending: 'never rise',
  distinct: 'never repeat',
  permutation: 'hold each number within their bounds once',
  tree: 'are the edges of a tree',
  connected: 'are the edges of a connected graph',
  simple: 'are edges of which none is a loop, and no two join the same vertices',
  acyclic: 'are directed edges without a cycle',
};

function code(text: string): string {
  const fence = '`'.repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)));
  return text.includes('`') ? `${fence} ${text} ${fence}` : fence + text + fence;
}

const listed = (items: readonly string[], last: string): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
const anyOf = (words: readonly string[]): string =>
  listed(
    words.map((word) => (word ? code(word) : 'nothing')),
    'or',
  );

const span = (range: Range): string =>
  isOpen(range)
    ? `from ${code(written(range.low))} to ${code(written(range.high))}`
    : code(written(range.low));

function kindInWords(field: Field): string {
  if (field.kind === 'choice') return anyOf(field.words);
  if (field.kind === 'pattern')
    return `text that matches the regular expression ${code(field.pattern.source.slice(4, -2))}`;
  if (field.kind !== 'number') {
    const others = field.characters.filter((each) => each !== ' ');
    const set = [
      others.length > 0 ? `the characters ${code(others.join(''))}` : [],
      field.characters.includes(' ') ? 'inner spaces' : [],
    ];
    return `${field.kind === 'word' ? 'a word' : 'text'} of length ${span(field.length)}, made of ${set.flat().join(' and ')}`;
  }
  const [least, most] = field.places;
  const places = `${least < most ? `${least} to ` : ''}${plural(most, 'decimal place')}`;
  return most === 0
    ? `${isOpen(field.range) ? 'a whole number ' : ''}${span(field.range)}${field.width ? `, with zeros in front to ${field.width} digits` : ''}`
    : `a number ${span(field.range)}, with ${places}`;
}

function valueInWords(name: string, field: Field): string {
  const except = field.excluded.length > 0 ? `, but never ${anyOf(field.excluded)}` : '';
  const invalid =
    field.invalid.length > 0
      ? ` It may also be the invalid value ${anyOf(field.invalid.map((each) => (each.kind === 'constant' ? `${each.value}` : written(each))))}.`
      : '';
  return `- ${code(name)} is ${kindInWords(field)}${except}.${invalid}`;
}

function conditionInWords({ formula, text }: Check): string {
  return formula.kind === 'list' && LAWS[formula.name]
    ? `- The values of ${listed(formula.of.map(code), 'and')} ${LAWS[formula.name]}.`
    : `- ${code(text)} holds.`;
}

const wordOf = (slot: Slot): string =>
  isNamed(slot) || slot.field.kind !== 'choice' ? slot.name : slot.field.words.join('');
const template = (slots: readonly Slot[]): string =>
  slots.map((slot, at) => (at > 0 ? slot.before : '') + wordOf(slot)).join('');

function rowInWords(row: readonly (Slot | Repeat)[]): string {
  const pieces: (Slot[] | Repeat)[] = [];
  for (const part of row) {
    const last = pieces.at(-1);
    if (part.kind === 'value' && Array.isArray(last)) last.push(part);
    else pieces.push(part.kind === 'value' ? [part] : part);
  }
  const words = pieces.flatMap((piece, at) => {
    const slots = Array.isArray(piece) ? piece : (piece.body as Slot[]);
    const sign = at > 0 && slots[0]?.before.trim() ? [code(slots[0].before)] : [];
    if (Array.isArray(piece)) return template(slots) ? [...sign, code(template(slots))] : [];
    const between = piece.separator === ' ' ? 'spaces' : code(piece.separator as string);
    return [...sign, `${span(piece.count)} times ${code(template(slots))}, separated by ${between}`];
  });
  return words.length > 0 ? `A line with ${words.join(', then ')}.` : 'An empty line.';
}

function linesInWords(parts: readonly Part[], depth: number, begun: readonly Slot[] = []): string[] {
  const item = (text: string): string => `${'  '.repeat(Math.min(depth, MAX_INDENT))}- ${text}`;
  const under = (text: string, body: readonly Part[], first?: Slot[]): string[] =>
    body.length > 0 ? [item(text), ...linesInWords(body, depth + 1, first)] : [];
  let row: (Slot | Repeat)[] = [...begun];
  return parts.flatMap((part, at) => {
    if (part.kind === 'check') return [];
    if (part.kind === 'newline') return item(rowInWords(row.splice(0)));
    if (part.kind === 'value' || (part.kind === 'repeat' && part.separator !== undefined)) {
      row = [...row, part];
      return [];
    }
    if (part.kind === 'repeat') {
      const end =
        isOpen(part.count) && part.until === undefined && !part.whileFits
          ? ', up to the end of the input'
          : '';
      return under(`Repeated ${span(part.count)} times${end}:`, part.body);
    }
    const [subject, word] = part.test.kind === 'call' ? part.test.args : [];
    const isCommand = subject?.kind === 'name' && subject.name.startsWith('#') && word?.kind === 'constant';
    if (!isCommand)
      return [...under(`If ${code(written(part.test))}:`, part.yes), ...under('Otherwise:', part.no)];
    // A command's line begins before the branches that finish it.
    const slot = parts.findLast((each, before) => before < at && each.kind === 'value') as Slot;
    const command = {
      ...slot,
      field: { ...slot.field, kind: 'choice', words: [String(word.value)] },
    } as const;
    return under(row.splice(0).length > 0 ? 'Either:' : 'Or:', part.yes, [command]);
  });
}

function inputInWords({ parts, homes, checks, source: { ending, invalid } }: Format): string[] {
  const values = [...homes].flatMap(([name, { field }]) =>
    name.startsWith('#') ? [] : valueInWords(name, field),
  );
  const rules = [...values, ...new Set(checks.map(conditionInWords))];
  const ends = {
    newline: [],
    none: 'The last line has no line break.',
    either: 'The last line may lack its line break.',
  };
  return [
    '## Input',
    linesInWords(parts, 0).join('\n'),
    rules.length > 0 ? ['The values keep to these rules.', rules.join('\n')] : [],
    /\bindex\b/.test(rules.join()) && !homes.has('index')
      ? '`index` counts the rounds of a repetition, from 1.'
      : [],
    invalid === 'several' ? 'An input may have several invalid values, but no line has two.' : [],
    ends[ending ?? 'newline'],
  ].flat();
}

function outputInWords({ compare, tolerance, case: letters }: Comparison): string {
  const spacing = {
    exact: 'Every space and line break counts.',
    lines: 'Spaces at the end of a line do not count.',
  }[compare as string];
  const { absolute, relative } = typeof tolerance === 'object' ? tolerance : {};
  const margins = [absolute ? `${absolute}` : [], relative ? `${relative} times the right one` : []].flat();
  return [
    'Print the answer as the examples do.',
    spacing ?? 'The spacing between words does not count.',
    letters === 'ignored' ? 'Letter case does not count.' : [],
    tolerance === 'last place' ? 'A decimal may be one off in its last place.' : [],
    margins.length > 0 ? `A number may be off by ${margins.join(', or by ')}.` : [],
  ]
    .flat()
    .join(' ');
}

/** Markdown. Without a comparison, a checker judges the answers. */
export function statementOf(format: Format | undefined, comparison: Comparison | undefined): string {
  const output = comparison ? outputInWords(comparison) : 'Print a right answer in the form of the examples.';
  return `${['Write a program that answers each input as the examples show.', ...(format ? inputInWords(format) : []), '## Output', output].join('\n\n')}\n`;
}
