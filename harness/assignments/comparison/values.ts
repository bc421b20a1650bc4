/** Whether an output has the right values, however it words them. */
import { countEach } from '../../base/lists.ts';
import { isNumber, isWord, type Token, textOf, tokensOf } from './tokens.ts';
import { bodyOf, type Wording } from './wording.ts';

export interface ValueTerms {
  readonly wording: Wording;
  sameToken(actual: Token, expected: Token): boolean;
}

const ASKS =
  'enter|input|type|give|please|insert|introdu|digit[ea]|ingres|entre[zr]|saisi|geben|podaj|введ|输入|入力';
/** A prompt may number what it asks for. */
const PROMPT = new RegExp(`(?<![^\\s:>?])(?:${ASKS})[^\\n:>?]{0,100}[:>?]+`, 'giu');
/** How far into an output its opening may reach, and its closing. */
const MAX_FRAME = 120;

/** `a` is a word, and `A` may be a grade. */
const folded = (text: string): string => (text.length > 1 ? text.toLowerCase() : text);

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
  for (const [at, token] of tokens.slice(0, MAX_FRAME).entries()) {
    const [text, left = 0] = [folded(token.text), spare.get(folded(token.text))];
    if ((isNumber(token) || values.has(text)) && left === 0) break;
    spare.set(text, Math.max(0, left - 1));
    const breaksLine = (isEnd ? token : tokens[at + 1])?.gap.includes('\n') ?? true;
    const endsLabel = !isEnd && /[:>?=]/.test(text) && tokens.slice(0, at).some(isWord);
    const isLikeFrame = frame.length > 0 && (breaksLine || text === edge || token.text === frame.at(-1));
    if (endsLabel || isLikeFrame) cuts.push(at + 1);
  }
  return cuts;
}

/** The message of the solution's that shares most words with these, if one does. */
function nearestMessage(words: readonly string[], { messages }: Wording): readonly string[] | undefined {
  const own = new Set(words.map(folded));
  const likeness = messages.map((message) => {
    const other = new Set(message.map(folded));
    const shared = [...own].filter((word) => other.has(word)).length;
    return own.size + other.size === 0 ? 1 : shared / (own.size + other.size - shared);
  });
  const best = Math.max(...likeness);
  return best > 0 && likeness.filter((each) => each === best).length === 1
    ? messages[likeness.indexOf(best)]
    : undefined;
}

function matches(
  actual: readonly Token[],
  expected: readonly Token[],
  input: string,
  terms: ValueTerms,
): boolean {
  const { wording, sameToken } = terms;
  const { fixed, vocabulary } = wording;
  const agree = (some: readonly Token[], wanted: readonly Token[]): boolean =>
    some.length === wanted.length && some.every((token, at) => sameToken(token, wanted[at] as Token));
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
  // The right numbers under each other's labels are wrong.
  const labels = (tokens: readonly Token[]): string[] =>
    tokens.filter((each) => isWord(each) && fixed.has(each.text)).map(textOf);
  const [own, right] = [labels(actual), labels(expected)];
  if (wanted.length > 1 && own.join() !== right.join() && own.sort().join() === right.sort().join())
    return false;
  if (agree(given, wanted)) return true;

  const [numbers, words] = [given.filter(isNumber), given.filter((each) => !isNumber(each)).map(textOf)];
  const message = wanted.filter((each) => !isNumber(each)).map(textOf);
  const isOneSentence =
    words.length === new Set(words).size && message.length === new Set(message).size && message.length > 1;
  const saysIt =
    words.join() === message.join() ||
    (isOneSentence && nearestMessage(words, wording)?.join() === message.join());
  // A sentence may repeat the input before its answer.
  const echo =
    actual.some(isWord) && numbers.length < MAX_FRAME ? tokensOf(input.slice(0, 2000)).filter(isNumber) : [];
  return saysIt && [[], echo].some((first) => agree(numbers, [...first, ...wanted.filter(isNumber)]));
}

export function hasRightValues(output: string, expected: string, input: string, terms: ValueTerms): boolean {
  const { wording } = terms;
  const body = bodyOf(tokensOf(expected), wording);
  return [...new Set([output, output.replace(PROMPT, ' ')])].map(tokensOf).some((tokens) => {
    const starts = cutsOf(tokens, wording.opening, wording, false);
    const ends = cutsOf(tokens.toReversed(), wording.closing.toReversed(), wording, true);
    const few = (cuts: readonly number[]): readonly number[] =>
      tokens.length > 1000 ? [0, ...cuts.slice(-1)] : cuts;
    return few(starts).some((start) =>
      few(ends).some(
        (end) =>
          start + end <= tokens.length &&
          matches(tokens.slice(start, tokens.length - end), body, input, terms),
      ),
    );
  });
}
