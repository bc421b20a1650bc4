/** Regular expressions for texts with a structure of their own, which characters drawn at random would not have. */
import { charactersOf, isSaturated, lengthsOf } from './characters.ts';
import { extremes } from './counts.ts';

const MESSAGE = /"((?:[^"\\]|\\.)*)"/g;
/** A number, some words, or one other character. */
const UNIT = /(?:(?<![\w)])-)?(?:(?<!\.)\d+\.\d+(?![.\d])|\d+)|\p{L}+(?: \p{L}+)*|./gu;
const MAX_UNITS = 12;
const MAX_PATTERN = 600;
/** Longer numbers are told by their length alone. */
const MAX_WIDTH = 6;
/** Every month has so many days. */
const DAYS = 28;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const kindOf = (unit: string): string =>
  /\d/.test(unit) ? '0' : /\p{L}/u.test(unit) ? 'a' : unit === ' ' ? ' ' : '+';

function either(parts: readonly string[]): string {
  const all = [...new Set(parts.filter(Boolean))];
  return all.length > 1 ? `(${all.join('|')})` : (all[0] ?? '');
}

function repeated(part: string, [least, most]: readonly number[]): string {
  if (most === 0) return '';
  return least === most ? part + (most === 1 ? '' : `{${most}}`) : `${part}{${least},${most}}`;
}

/** With each text that the pattern leaves out. */
function covering(pattern: string, texts: readonly string[]): string {
  const matcher = new RegExp(`^(?:${pattern})$`, 'u');
  return either([pattern, ...texts.filter((text) => !matcher.test(text)).map(literal)]);
}

/** For the numbers of one width from `low` to `high`. */
function digitsFrom(low: string, high: string): string {
  if (low === high) return low;
  const [first, last, rest] = [Number(low[0]), Number(high[0]), low.length - 1];
  if (first === last) return first + digitsFrom(low.slice(1), high.slice(1));
  const [zeros, nines] = ['0'.repeat(rest), '9'.repeat(rest)];
  const [from, to] = [first + Number(!low.endsWith(zeros)), last - Number(!high.endsWith(nines))];
  return either([
    from > first ? first + digitsFrom(low.slice(1), nines) : '',
    from <= to ? (from === to ? from : `[${from}-${to}]`) + '[0-9]'.repeat(rest) : '',
    to < last ? last + digitsFrom(zeros, high.slice(1)) : '',
  ]);
}

/** Without leading zeros. Empty where there are none. */
function wholesFrom(low: number, high: number): string {
  const widths = Array.from({ length: String(high).length }, (_, at) => at + 1);
  const ends = widths.map((width) => [
    Math.max(low, width > 1 ? 10 ** (width - 1) : 0),
    Math.min(high, 10 ** width - 1),
  ]);
  return either(ends.map(([from = 0, to = 0]) => (from <= to ? digitsFrom(`${from}`, `${to}`) : '')));
}

function numberPattern(texts: readonly string[], ceiling: number = Infinity): string {
  const numbers = texts.map(Number).sort((a, b) => a - b);
  const [low, high] = [numbers[0] as number, Math.min(ceiling, numbers.at(-1) as number)];
  const [least, most] = lengthsOf(texts);
  const isPadded = texts.some((text) => /^0\d/.test(text));
  if (texts.every((text) => /^\d+$/.test(text)) && (isPadded || most > MAX_WIDTH)) {
    const padded = (each: number): string => `${each}`.padStart(most, '0');
    if (least === most && most <= MAX_WIDTH) return digitsFrom(padded(Math.min(low, high)), padded(high));
    return isPadded
      ? repeated('[0-9]', [least, most])
      : covering(`[1-9]${repeated('[0-9]', [least - 1, most - 1])}`, texts);
  }
  const [fewest, places] = lengthsOf(texts.map((text) => text.split('.')[1] ?? ''));
  const digits = `\\.${repeated('[0-9]', [Math.max(1, fewest), places])}`;
  const fraction = places === 0 ? '' : fewest === 0 ? `(${digits})?` : digits;
  const upTo = (end: number): number => Math.min(10 ** MAX_WIDTH, Math.floor(end) - Math.sign(places));
  const above = wholesFrom(Math.max(Math.ceil(low), numbers.includes(0) ? 0 : 1), upTo(high));
  const below = wholesFrom(Math.max(Math.ceil(-high), 1), upTo(-low));
  const wholes = either([above, below && `-${below}`]);
  return covering(wholes && wholes + fraction, ceiling < Infinity ? [] : texts);
}

const isName = (text: string): boolean => /^[A-Z][a-z]*( [A-Z][a-z]*)*$/.test(text);

function wordsPattern(texts: readonly string[]): string {
  if (isSaturated(texts, 4) || lengthsOf(texts)[1] === 1) return either(texts.toSorted());
  const words = texts.flatMap((text) => text.split(' '));
  const lengths = lengthsOf(words);
  const word = texts.every(isName)
    ? `[A-Z]${repeated(
        '[a-z]',
        lengths.map((each) => each - 1),
      )}`
    : repeated(`[${charactersOf(words)}]`, lengths);
  return word + repeated(`( ${word})`, extremes(texts.map((text) => text.split(' ').length - 1)));
}

/** Such as `AB-12`, `09:30` and `3+4`, where every sample has the same kinds of unit in the same order. */
function codePattern(units: readonly (readonly string[])[]): string | undefined {
  const [kinds = '', ...others] = units.map((each) => each.map(kindOf).join(''));
  if (kinds.length > MAX_UNITS || others.some((each) => each !== kinds) || !/\w/.test(kinds))
    return undefined;
  const columns = [...kinds].map((_, at) => units.map((each) => each[at] as string));
  const [first = []] = columns;
  const isPadded = new Set(lengthsOf(first)).size === 1 && first.every((text) => /^\d{2,4}$/.test(text));
  if (kinds === '0' && (!isPadded || first.every((text) => /^[01]+$/.test(text)))) return undefined;
  if (kinds === 'a' && !(first.every(isName) && lengthsOf(first)[1] > 1)) return undefined;
  const isDate = kinds === '0+0+0' && columns.some((texts) => texts.every(({ length }) => length === 4));
  const parts = columns.map((texts, at) => {
    const isDay = isDate && texts.every(({ length }) => length <= 2);
    if (kinds[at] === '0') return numberPattern(texts, isDay ? DAYS : Infinity);
    return kinds[at] === 'a' ? wordsPattern(texts) : either(texts.toSorted().map(literal));
  });
  return parts.join('');
}

/** Such as `[1, 2, 3]` and `1+2-3`. */
function listPattern(texts: readonly string[]): string | undefined {
  const brackets = ['[]', '()', '{}'].find(([open, close]) =>
    texts.every((text) => text[0] === open && text.at(-1) === close),
  );
  const insides = texts.map((text) => (brackets ? text.slice(1, -1) : text));
  const lists = insides.filter(Boolean).map((text) => text.split(/(?<=\d)( ?[-+*/,;:|%^] ?| )/));
  const [items, signs] = [0, 1].map((side) =>
    lists.flatMap((list) => list.filter((_, at) => at % 2 === side)),
  ) as [string[], string[]];
  if (signs.length === 0 || !items.every((text) => /^-?\d+(\.\d+)?$/.test(text))) return undefined;
  const item = numberPattern(items);
  const more = extremes(lists.map(({ length }) => (length - 1) / 2));
  const list = item + repeated(`(${either(signs.sort().map(literal))}${item})`, more);
  return (
    literal(brackets?.[0] ?? '') + (insides.includes('') ? `(${list})?` : list) + literal(brackets?.[1] ?? '')
  );
}

/** Messages in quotes, with the escapes that the samples have. */
function quotedPattern(texts: readonly string[]): string | undefined {
  if (!texts.every((text) => /^_( _)*$/.test(text.replaceAll('_', '.').replace(MESSAGE, '_'))))
    return undefined;
  const messages = texts.map((text) => [...text.matchAll(MESSAGE)].map(([, inside]) => inside as string));
  const units = messages.flat().map((message) => message.match(/\\.|./gu) ?? []);
  const plain = charactersOf([
    units
      .flat()
      .filter((unit) => unit[0] !== '\\')
      .join(''),
  ]);
  const escaped = charactersOf(units.flat().flatMap((unit) => (unit[0] === '\\' ? unit.slice(1) : [])));
  const unit = escaped ? `([${plain}]|\\\\[${escaped}])` : `[${plain}]`;
  const one = `"${repeated(unit, extremes(units.map(({ length }) => length)))}"`;
  return plain === ''
    ? undefined
    : one + repeated(`( ${one})`, extremes(messages.map(({ length }) => length - 1)));
}

/** It matches every one of the texts. */
export function patternOf(texts: readonly string[]): string | undefined {
  const [least, most] = lengthsOf(texts);
  if (least === 0 || most > MAX_PATTERN) return undefined;
  const found =
    quotedPattern(texts) ?? codePattern(texts.map((text) => text.match(UNIT) ?? [])) ?? listPattern(texts);
  const pattern = found && covering(found, texts);
  return pattern && pattern.length <= MAX_PATTERN ? pattern : undefined;
}

function isBalanced(text: string): boolean {
  const open: string[] = [];
  const closes = (each: string): boolean =>
    '([{'.includes(each) ? open.push(each) > 0 : ['()', '[]', '{}'].includes(open.pop() + each);
  return (text.match(/[()[\]{}]/g) ?? []).every(closes) && open.length === 0;
}

/** Whether the texts follow a grammar, as formulas and numerals do, that is beyond a pattern. */
export function hasGrammar(texts: readonly string[]): boolean {
  const all = (pattern: RegExp): boolean => texts.every((text) => pattern.test(text));
  const some = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  const isFormula = some(/[([{]/) || (all(/[-+*/=^]/) && all(/\d/));
  if (isFormula && !some(/\p{L}{4}|[!?#$@&"]/u) && texts.every(isBalanced)) return true;
  return all(/^[IVXLCDM]+$/) || (all(/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i) && some(/\D/));
}
