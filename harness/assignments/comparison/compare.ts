/** Compares an output with the right answer, as the `output` of a description says. */
import { linesOf, tidyOutput } from '../../base/text.ts';
import { sameNumber, sameValue, type Tolerance } from './numbers.ts';
import { isNumber, type Token, textOf, tokensOf } from './tokens.ts';
import { hasRightValues, valuesOf } from './values.ts';
import { bodyOf, type Wording } from './wording.ts';

export interface Comparison {
  readonly compare: 'exact' | 'lines' | 'words' | 'values';
  readonly case: 'matters' | 'ignored';
  readonly tolerance: Tolerance;
  /** The share of the score that other wording costs. */
  readonly wording: number;
}

/** `spacing` and `wording` have the right values. */
export type Likeness = 'same' | 'spacing' | 'wording' | 'different';

export interface Compared {
  readonly likeness: Likeness;
  /** What a checker said. */
  readonly reason?: string;
  /** On an answer that is right. */
  readonly notes?: readonly string[];
  /** The right values, where the output departs from the wording before it comes to a wrong one. */
  readonly values?: readonly string[];
  /** The first tokens that differ, and the line of the output where that is. */
  readonly at?: { readonly line: number; readonly actual?: string; readonly expected?: string };
}

/** Whether a line without words is missing or spaced otherwise, whatever the words around it. */
function movesPicture(output: string, expected: string): boolean {
  const lines = new Set(linesOf(output));
  return linesOf(expected).some(
    (line) => /^\s+\S|\S\s+\S/.test(line) && !/\p{L}/u.test(line) && !lines.has(line),
  );
}

export function compareOutputs(
  output: string,
  expected: string,
  input: string,
  comparison: Comparison,
  wording: Wording,
): Compared {
  if (output === expected) return { likeness: 'same' };
  const { compare, tolerance } = comparison;
  const forgives = comparison.wording < 1;
  const plain = (text: string): string =>
    compare === 'exact' ? text.replaceAll('\r\n', '\n') : tidyOutput(text);
  const cased = (text: string): string => (comparison.case === 'ignored' ? text.toLowerCase() : text);
  const [given, wanted] = [tokensOf(plain(output)), tokensOf(plain(expected))];
  const isSame = (actual: Token | undefined, right: Token | undefined): boolean =>
    actual !== undefined &&
    right !== undefined &&
    (isNumber(actual) && isNumber(right)
      ? sameNumber(cased(actual.text), cased(right.text), tolerance, wording.freePlaces)
      : cased(actual.text) === cased(right.text));
  const longer = given.length > wanted.length ? given : wanted;
  const lineOf = (at: number): number =>
    given.slice(0, at + 1).reduce((line, { gap }) => line + gap.split('\n').length - 1, 1);
  const place = (at: number): Compared['at'] => ({
    line: lineOf(at),
    actual: given[at]?.text,
    expected: wanted[at]?.text,
  });

  const packed = (text: string): string => tidyOutput(text).replace(/[ \t]/g, '');
  const isPicture = !/[\p{L}\d]/u.test(bodyOf(wanted, wording).map(textOf).join(''));
  const isRespaced = forgives && compare !== 'values' && isPicture && packed(output) === packed(expected);

  const first = longer.findIndex((_, at) => !isSame(given[at], wanted[at]));
  if (first < 0) {
    const isLabel = (token: Token | undefined): boolean =>
      forgives &&
      token?.kind === 'mark' &&
      [...wording.fixed, ...wording.opening, ...wording.closing].includes(token.text);
    const splitsAlike = ({ gap }: Token, at: number): boolean =>
      at === 0 || !gap === !given[at]?.gap || isLabel(wanted[at]) || isLabel(wanted[at - 1]);
    const isFree = compare === 'words' || compare === 'values';
    const ending = (text: string): string => plain(text).slice(plain(text).trimEnd().length);
    const spaced = wanted.findIndex((token, at) =>
      isFree ? !splitsAlike(token, at) : token.gap !== given[at]?.gap,
    );
    if (spaced < 0 && ending(output) === ending(expected)) return { likeness: 'same' };
    // Where signs or words are the values, as in a picture, a space between them is one too.
    const isValue = (token: Token | undefined): boolean =>
      !!token && !isNumber(token) && !isLabel(token) && !wording.fixed.has(token.text);
    const joinsValues = wanted.some(
      (token, at) => !splitsAlike(token, at) && isValue(token) && isValue(wanted[at - 1]),
    );
    if (compare === 'values' && !joinsValues) return { likeness: 'same' };
    return {
      likeness: isRespaced || (forgives && !joinsValues) ? 'spacing' : 'different',
      at: { line: lineOf(spaced < 0 ? given.length : spaced) },
    };
  }
  if (isRespaced) return { likeness: 'spacing', at: { line: lineOf(first) } };
  // Where numbers are text, 007 is another value than 7.
  const isDigits = ({ text }: Token): boolean =>
    tolerance === 'none' && compare !== 'values' && /^\d+$/.test(text);
  const sameToken = (actual: Token, right: Token): boolean =>
    isSame(actual, right) ||
    (isNumber(actual) &&
      isNumber(right) &&
      !(isDigits(actual) && isDigits(right)) &&
      sameValue(actual.text, right.text, compare !== 'values'));
  const hasValues =
    (forgives || compare === 'values') &&
    hasRightValues(cased(output), cased(expected), input, {
      wording,
      sameToken,
      trustsOwnWords: compare !== 'values',
    });
  if (hasValues && compare === 'values') return { likeness: 'same' };
  if (hasValues)
    return {
      likeness: compare === 'lines' && movesPicture(output, expected) ? 'spacing' : 'wording',
      at: place(first),
    };
  const body = bodyOf(wanted, wording);
  const isValue = (token: Token | undefined): boolean =>
    token === undefined ||
    wording.vocabulary?.has(token.text) === true ||
    (body.includes(token) && !wording.fixed.has(token.text));
  const isWording = !isValue(wanted[first]) && !isValue(given[first]);
  return {
    likeness: 'different',
    at: place(first),
    ...(isWording && { values: valuesOf(expected, wording) }),
  };
}
