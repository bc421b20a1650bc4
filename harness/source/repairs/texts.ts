/** Edits of a string: its words and its format, read off the right output where the wrong one shows the string. */
import { type Change, type Code, to } from './code.ts';
import { type Alignment, literalOf, type Outputs } from './outputs.ts';
import { calleeOf, closest, STRING, type Syntax } from './tree.ts';

interface Template {
  readonly opening: string;
  readonly quote: string;
  /** The fixed texts as they are printed. A hole lies between each two. */
  readonly pieces: readonly string[];
  readonly holes: readonly string[];
}

/** Where each piece starts and ends in the output. */
type Match = readonly (readonly [start: number, end: number])[];

const HOLE = /(%[-+0#]{0,3}\d{0,3}(?:\.\d{0,3})?[hlLz]{0,2}[diufegxscb]|\$?\{[^{}]{0,80}\})/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '' };
const [MAX_LENGTH, MAX_STARTS, MOST_MATCHES] = [300, 200, 2];

function templateOf({ text, type }: Syntax): Template | undefined {
  const [, opening, quote, body] =
    (STRING.test(type) && text.length <= MAX_LENGTH && /^(f?(["'`]))(.*)\2$/.exec(text)) || [];
  if (opening === undefined || !quote || body === undefined || body.startsWith(quote)) return undefined;
  const split = body.split(HOLE);
  const printed = (piece: string): string =>
    piece.replace(/\\(.)|%n|%%/g, (all, letter?: string) =>
      letter ? (ESCAPES[letter] ?? letter) : all === '%n' ? '\n' : '%',
    );
  return {
    opening,
    quote,
    pieces: split.filter((_, at) => at % 2 === 0).map(printed),
    holes: split.filter((_, at) => at % 2),
  };
}

function written({ opening, quote, pieces, holes }: Template): string {
  const escaped = (piece: string): string => {
    const body = literalOf(piece).slice(1, -1);
    const quoted = quote === '"' ? body : body.replaceAll('\\"', '"').replaceAll(quote, `\\${quote}`);
    return holes[0]?.startsWith('%') ? quoted.replaceAll('%', '%%') : quoted;
  };
  return opening + pieces.map((piece, at) => escaped(piece) + (holes[at] ?? '')).join('') + quote;
}

function matchAt(output: string, start: number, pieces: readonly string[]): Match | undefined {
  const match: [number, number][] = [];
  let at = start;
  for (const [index, piece] of pieces.entries()) {
    if (index > 0) {
      const value = /^ *(-?\d+(\.\d+)?|\p{L}+|\S)/u.exec(output.slice(at, at + 60))?.[0];
      if (!value) return undefined;
      const isLonger = !output.startsWith(piece, at + value.length) && /\p{L}/u.test(value);
      at = isLonger ? output.indexOf(piece, at) : at + value.length;
    }
    if (at < 0 || !output.startsWith(piece, at)) return undefined;
    match.push([at, at + piece.length]);
    at += piece.length;
  }
  return match;
}

/** How far a match lies from the first difference; 0 where it holds or touches it. */
const distance = (match: Match, { firstDifference }: Outputs): number =>
  Math.max(0, (match[0]?.[0] as number) - firstDifference, firstDifference - (match.at(-1)?.[1] as number));

/** The nearest to the first difference comes first. */
function matchesOf({ pieces }: Template, outputs: Outputs): Match[] {
  const { actual, firstDifference } = outputs;
  const matches: Match[] = [];
  const end = Math.min(actual.length, firstDifference + MAX_STARTS);
  for (let start = 0; start <= end; start++) {
    const isInWord =
      /[\w.]{2}/.test(actual.slice(Math.max(0, start - 1), start + 1)) && /^(\w|$)/.test(pieces[0] as string);
    const match = isInWord ? undefined : matchAt(actual, start, pieces);
    if (match) matches.push(match);
  }
  return matches.sort((one, other) => distance(one, outputs) - distance(other, outputs));
}

/** The hole that would print a number in this form. */
function formatted(hole: string, sample: string, width: number): string {
  const places = /^-?\d+\.(\d+)$/.exec(sample)?.[1]?.length;
  if (/^%.*[feg]$/.test(hole)) return /^-?[\d.]+$/.test(sample) ? `%.${places ?? 0}f` : hole;
  if (/^%.*[diu]$/.test(hole))
    return places ? `%.${places}f` : hole.replace(/^%[-+\d.]*/, width ? `%0${width}` : '%');
  if (hole.startsWith('$'))
    return places ? `\${(${hole.slice(2, -1).replace(/\.toFixed\(.*/, '')}).toFixed(${places})}` : hole;
  if (hole.startsWith('%') || !(places || width)) return hole;
  return hole.replace(/(:[^:]*)?\}$/, places ? `:.${places}f}` : `:0${width}d}`);
}

function rewritten(
  template: Template,
  match: Match,
  { before, after }: Alignment,
  expected: string,
): Template[] {
  const spans = match.map(([start, end]) => [before[start], after[end]] as [number, number]);
  const pieces = spans.map(([start, end]) => expected.slice(start, end));
  const samples = template.holes.map((_, at) => expected.slice(spans[at]?.[1], spans[at + 1]?.[0]));
  const width = samples.find((sample) => /^0\d+$/.test(sample))?.length ?? 0;
  const holes = template.holes.map((hole, at) => formatted(hole, samples[at] as string, width));
  // What is missing at either end may as well be another statement's to print.
  const trimmed = pieces.with(-1, (pieces.at(-1) as string).replace(/\n.*/s, '\n'));
  return [{ holes }, { pieces }, { pieces, holes }, { pieces: trimmed }].map((change) => ({
    ...template,
    ...change,
  }));
}

const callAround = (node: Syntax): string =>
  calleeOf(closest(node, (each) => calleeOf(each) !== undefined) ?? node) ?? '';

/** A format that reads, and the formats that are mistaken for one another. */
function formats(node: Syntax, template: Template): Change[] {
  const { holes, pieces } = template;
  const retyped = (from: RegExp, into: string): Template => ({
    ...template,
    holes: holes.map((hole) => hole.replace(from, into)),
  });
  const bare = {
    ...template,
    pieces: pieces.map((_, at) => (at < holes.length && (at > 0 || holes[0] === '%c') ? ' ' : '')),
  };
  const others = [
    retyped(/l*[du]$/, 'lld'),
    retyped(/l*[fu]$/, 'd'),
    retyped(/l*[df]$/, 'lf'),
    retyped(/l*[df]$/, 'f'),
  ];
  if (!holes[0]?.startsWith('%')) return [];
  return [
    ...to('format', 0.9, node, /scanf$/.test(callAround(node)) ? [written(bare)] : []),
    ...to('format', 0.35, node, others.map(written)),
  ];
}

/** Values that run together cannot be told apart in the output, so the usual gaps are tried between and after them. */
function gaps(node: Syntax, template: Template): Change[] {
  const { holes, pieces } = template;
  const joined = pieces.slice(1, holes.length > 1 ? -1 : undefined).includes('');
  const spaced = (gap: string): Template => ({
    ...template,
    pieces: pieces.map((piece, at) =>
      at > 0 && (at < holes.length || at === 1) && piece === '' ? gap : piece,
    ),
  });
  return to('text', 0.6, node, joined ? [' ', '\n'].map(spaced).map(written) : []);
}

/** Whether the string is seen where the output first goes wrong. */
export function showsAtDifference(node: Syntax, outputs: Outputs): boolean {
  const template = templateOf(node);
  if (!template || template.pieces.join('') === '' || /scanf$/.test(callAround(node))) return false;
  const [match] = matchesOf(template, outputs);
  return match !== undefined && distance(match, outputs) === 0;
}

export function textChanges(node: Syntax, { nodes }: Code, outputs: Outputs): Change[] {
  const template = templateOf(node);
  if (!template || /^(preproc_include|import_statement|expression_statement)$/.test(node.parent?.type ?? ''))
    return [];
  const inferred = matchesOf(template, outputs)
    .slice(0, MOST_MATCHES)
    .flatMap((match) =>
      outputs.alignments.flatMap((each) => rewritten(template, match, each, outputs.expected)),
    )
    .filter(({ pieces, holes }) => holes.length > 0 || pieces[0] !== '' || template.pieces[0]?.trim() === '');
  const isWord = ({ text, type }: Syntax): boolean =>
    type === node.type &&
    (/^.\w{1,20}.$/.test(text) ? /^.\w{1,20}.$/.test(node.text) : text.length === node.text.length);
  const far = ({ start }: Syntax): number => Math.abs(start - node.start);
  const words =
    template.holes.length === 0 ? nodes.filter(isWord).sort((one, other) => far(one) - far(other)) : [];
  return [
    ...inferred.flatMap((each) =>
      to(each.holes.join() === template.holes.join() ? 'text' : 'format', 0.8, node, [written(each)]),
    ),
    ...formats(node, template),
    ...gaps(node, template),
    ...to('text', 0.35, node, [...new Set(words.map(({ text }) => text))].slice(0, 4)),
    ...to('text', 0.3, node, template.holes.length === 0 ? [written({ ...template, pieces: [''] })] : []),
  ];
}
