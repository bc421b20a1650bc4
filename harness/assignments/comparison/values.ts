/** Whether an output has the right values, however it words them. */
import { countEach } from '../../base/lists.ts';
import { withoutAsides } from './asides.ts';
import { comesNearest, folded, type LineTerms, saysEachLine } from './messages.ts';
import { isNumber, isWord, type Token, textOf, tokensOf } from './tokens.ts';
import { bodyOf, type Wording } from './wording.ts';

export interface ValueTerms extends Pick<LineTerms, 'trustsOwnWords'> {
  readonly wording: Wording;
  sameToken(actual: Token, expected: Token): boolean;
}

/** Of the places where an output's opening may end, so many are tried. A long output gets fewer. */
const MAX_CUTS = 12;
const LONG = 1000;

/** A number in the middle of a phrase, as in a prompt for 3 numbers or for number 1. */
function isInPhrase(tokens: readonly Token[], at: number): boolean {
  const [before, own, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const leads = before !== undefined && (isWord(before) || before.text === '#');
  const goesOn = after !== undefined && (isWord(after) || /[:>?=]/.test(after.text));
  return leads && goesOn && !`${own?.gap}${after.gap}`.includes('\n');
}

/** The lengths at which the start of an output can be taken for wording like `frame`. */
function cutsOf(
  tokens: readonly Token[],
  frame: readonly string[],
  { vocabulary }: Wording,
  isEnd: boolean,
): number[] {
  const spare = countEach(frame.map(folded));
  const values = new Set([...(vocabulary ?? [])].map(folded));
  const edge = frame.findLast((text) => /\p{L}/u.test(text))?.toLowerCase();
  const cuts = [0];
  let hasWord = false;
  for (const [at, token] of tokens.entries()) {
    const [text, left = 0] = [folded(token.text), spare.get(folded(token.text))];
    if (left === 0 && (values.has(text) || (isNumber(token) && (isEnd || !isInPhrase(tokens, at))))) break;
    hasWord ||= isWord(token);
    spare.set(text, Math.max(0, left - 1));
    const breaksLine = (isEnd ? token : tokens[at + 1])?.gap.includes('\n') ?? true;
    const endsLabel = !isEnd && /[:>?=]/.test(text) && hasWord;
    const isLikeFrame = frame.length > 0 && (breaksLine || text === edge || token.text === frame.at(-1));
    if (endsLabel || isLikeFrame) cuts.push(at + 1);
  }
  // Where it has the frame itself, a number in that is no value.
  return frame.every((text, at) => tokens[at]?.text === text)
    ? [frame.length, ...cuts.filter((cut) => cut > frame.length)]
    : cuts;
}

/** The right numbers under each other's labels are wrong. */
function swapsLabels(actual: readonly Token[], expected: readonly Token[]): boolean {
  const labels = (tokens: readonly Token[]): string[] => {
    const plain = tokens.filter(({ kind }) => kind !== 'mark');
    return plain
      .filter((token, at) => isWord(token) && plain[at + 1]?.kind === 'number')
      .map(({ text }) => folded(text));
  };
  const [own, right] = [labels(actual), labels(expected)];
  return own.join() !== right.join() && own.sort().join() === right.sort().join();
}

const numbersIn = (input: string): Token[] => tokensOf(input.slice(0, 2000)).filter(isNumber);

const agreeing =
  ({ sameToken }: ValueTerms) =>
  (some: readonly Token[], wanted: readonly Token[]): boolean =>
    some.length === wanted.length && some.every((token, at) => sameToken(token, wanted[at] as Token));

function matches(
  actual: readonly Token[],
  expected: readonly Token[],
  input: string,
  terms: ValueTerms,
): boolean {
  const { wording } = terms;
  const { fixed, vocabulary } = wording;
  const agree = agreeing(terms);
  const wanted = expected.filter(({ text }) => !fixed.has(text));
  if (!vocabulary)
    return agree(
      actual.filter(({ text }) => !fixed.has(text)),
      wanted,
    );

  const known = new Map([...vocabulary, ...wanted.map(textOf)].map((text) => [folded(text), text]));
  const signs = new Set([...known.keys()].join(''));
  const given = actual.flatMap((token) => {
    if (isNumber(token) || (token.kind === 'sign' && [...token.text].some((each) => signs.has(each))))
      return token;
    const text = vocabulary.has(token.text) ? token.text : known.get(folded(token.text));
    return text === undefined ? [] : { ...token, text };
  });
  if (agree(given, wanted)) return true;

  const [numbers, words] = [given.filter(isNumber), given.filter((each) => !isNumber(each)).map(textOf)];
  const message = wanted.filter((each) => !isNumber(each)).map(textOf);
  const isOneSentence =
    words.length === new Set(words).size && message.length === new Set(message).size && message.length > 1;
  const saysIt =
    words.join() === message.join() || (isOneSentence && comesNearest(words, message, wording.messages));
  // A sentence may repeat the input before its answer.
  const echo = actual.some(isWord) && numbers.length < LONG ? numbersIn(input) : [];
  return saysIt && [[], echo].some((first) => agree(numbers, [...first, ...wanted.filter(isNumber)]));
}

function matchesWithin(
  tokens: readonly Token[],
  right: readonly Token[],
  input: string,
  terms: ValueTerms,
): boolean {
  const { wording } = terms;
  const body = bodyOf(right, wording);
  const most = tokens.length > LONG ? 2 : MAX_CUTS;
  const few = (cuts: readonly number[]): number[] => [
    ...new Set([...cuts.slice(0, most), ...cuts.slice(-most)]),
  ];
  const starts = few(cutsOf(tokens, wording.opening, wording, false));
  const ends = few(cutsOf(tokens.toReversed(), wording.closing.toReversed(), wording, true));
  const isRight = (start: number, end: number): boolean =>
    start + end <= tokens.length && matches(tokens.slice(start, tokens.length - end), body, input, terms);
  return (
    starts.some((start) => ends.some((end) => isRight(start, end))) ||
    (wording.lines !== undefined &&
      saysEachLine(tokens, right, {
        ...terms,
        messages: wording.lines,
        agree: agreeing(terms),
        input: numbersIn(input),
      }))
  );
}

export function hasRightValues(output: string, expected: string, input: string, terms: ValueTerms): boolean {
  if (swapsLabels(tokensOf(output), tokensOf(expected))) return false;
  const { bare } = terms.wording;
  const stripped = [false, true].map((hasMenu) => withoutAsides(output, hasMenu));
  const holds = (outputs: readonly string[], right: string, wording: Wording): boolean =>
    [...new Set(outputs)].some((each) =>
      matchesWithin(tokensOf(each), tokensOf(right), input, { ...terms, wording }),
    );
  return (
    holds([output, ...stripped], expected, terms.wording) ||
    (bare !== undefined && holds(stripped, withoutAsides(expected, bare.hasMenu), bare))
  );
}

/** The values of an answer, for a student to read. */
export function valuesOf(expected: string, wording: Wording): string[] {
  const { bare } = wording;
  if (bare) return valuesOf(withoutAsides(expected, bare.hasMenu), bare);
  return bodyOf(tokensOf(expected), wording).flatMap(({ text }) => (wording.fixed.has(text) ? [] : text));
}
