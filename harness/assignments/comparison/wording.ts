/** Learns what in a solution's answers is wording: that which stays the same whatever the input. */
import { countEach } from '../../base/lists.ts';
import { placesIn } from '../../formats/numbers.ts';
import { haveMenu, withoutAsides } from './asides.ts';
import { distinctMessages, type LineMessages, lineMessagesOf, linesOf, MAX_MESSAGES } from './messages.ts';
import { isNumber, isWord, type Token, textOf, tokensOf } from './tokens.ts';

export interface Wording {
  /** What every answer begins and ends with. */
  readonly opening: readonly string[];
  readonly closing: readonly string[];
  /** Words and punctuation between the values. */
  readonly fixed: ReadonlySet<string>;
  /** The words that are values, such as `yes` and `no`. Undefined where there is no end to them. */
  readonly vocabulary?: ReadonlySet<string>;
  /** The ways in which those come together, if there are only a few. */
  readonly messages: readonly (readonly string[])[];
  readonly lines?: LineMessages;
  /** The same of its answers without their prompts and counters, if they have any. */
  readonly bare?: Wording & { readonly hasMenu: boolean };
  /** The most places of its decimals, if their number varies. */
  readonly freePlaces?: number;
}

export const NO_WORDING: Wording = { opening: [], closing: [], fixed: new Set(), messages: [] };

const MAX_VOCABULARY = 30;
/** So few words may each be rare. More that occur only once are a sign that others will come. */
const FEW = 6;

/** A number that all answers happen to begin with is a value, unless words come after it. */
function sharedStart(answers: readonly (readonly Token[])[]): string[] {
  const [first = []] = answers;
  const end = first.findIndex(({ text }, at) => answers.some((each) => each[at]?.text !== text));
  const shared = first.slice(0, end < 0 ? undefined : end);
  const lastWord = shared.findLastIndex(isWord);
  const after = shared.findIndex(({ kind }, at) => at > lastWord && kind !== 'mark');
  // Lines of values may hold words too, as in a count from 1 that says Fizz.
  const bare = shared.findIndex(
    (token, at) =>
      isNumber(token) && (at === 0 || token.gap.includes('\n')) && shared[at + 1]?.gap.includes('\n'),
  );
  return lastWord < 0 || bare >= 0 ? [] : shared.slice(0, after < 0 ? undefined : after).map(textOf);
}

function isFixed({ kind, text }: Token, bodies: readonly (readonly Token[])[]): boolean {
  const timesIn = (tokens: readonly Token[]): number => tokens.filter((each) => each.text === text).length;
  if (new Set(bodies.map(timesIn)).size === 1) return kind !== 'number';
  const lines = bodies.flatMap(linesOf);
  // Between numbers, a comma is wording. In a picture, a dot is not.
  if (kind === 'mark') return lines.every((line) => timesIn(line) === 0 || line.some(isNumber));
  const worded = lines.filter((line) => line.some(isWord));
  return (
    kind === 'word' && worded.every((line) => timesIn(line) > 0 && line.some((each) => each.text !== text))
  );
}

/** Words that are always there are values all the same if they come in other orders. */
function fixedAmong(candidates: readonly Token[], bodies: readonly (readonly Token[])[]): Set<string> {
  const fixed = candidates.filter((token) => isFixed(token, bodies));
  const words = new Set(fixed.filter(isWord).map(textOf));
  const orders = bodies.map((body) => body.map(textOf).filter((text) => words.has(text)));
  const isShuffled =
    distinctMessages(orders).length > distinctMessages(orders.map((each) => each.toSorted())).length;
  return new Set(fixed.filter((token) => !(isShuffled && isWord(token))).map(textOf));
}

/** Without what it begins and ends with. */
export function bodyOf(
  tokens: readonly Token[],
  { opening, closing }: Pick<Wording, 'opening' | 'closing'>,
): Token[] {
  const start = opening.every((text, at) => tokens[at]?.text === text) ? opening.length : 0;
  const ends = closing.every((text, at) => tokens[tokens.length - closing.length + at]?.text === text);
  return tokens.slice(start, ends ? Math.max(start, tokens.length - closing.length) : undefined);
}

function wordingOf(outputs: readonly string[]): Wording {
  const answers = outputs.map(tokensOf).filter((tokens) => tokens.length > 0);
  const decimals = answers.flat().filter((token) => isNumber(token) && token.text.includes('.'));
  const places = [...new Set(decimals.map(({ text }) => placesIn(text)))];
  // A solution that prints 2 places here and 4 there pads them with zeros.
  const isFree = places.length > 1 && !decimals.some(({ text }) => /\.\d+0$/.test(text));
  const freePlaces = isFree ? Math.max(...places) : undefined;
  if (new Set(outputs.filter((output) => output.trim() !== '')).size < 2)
    return { ...NO_WORDING, freePlaces };

  const opening = sharedStart(answers);
  const closing = sharedStart(answers.map((tokens) => tokens.slice(opening.length).reverse())).reverse();
  const bodies = answers.map((tokens) => bodyOf(tokens, { opening, closing }));
  const texts = bodies.flat().filter((token) => !isNumber(token));
  const times = countEach(texts.map(textOf));
  const kinds = [...new Map(texts.map((token) => [token.text, token])).values()];
  const common = kinds.filter(({ text }) => 2 * (times.get(text) as number) >= bodies.length).slice(0, 200);
  const fixed = fixedAmong(common, bodies);
  const varying = [...times.keys()].filter((text) => !fixed.has(text));
  const once = varying.filter((text) => times.get(text) === 1).length;
  const letters = varying.filter((text) => /^\p{L}$/u.test(text)).length;
  const isClosed =
    varying.length <= FEW || (varying.length <= MAX_VOCABULARY && once <= FEW && letters <= 2 * FEW);
  const said = bodies.map((body) =>
    body.filter((token) => !isNumber(token) && !fixed.has(token.text)).map(textOf),
  );
  const messages = distinctMessages(said);
  return {
    ...{ opening, closing, fixed, freePlaces },
    lines: lineMessagesOf(answers),
    vocabulary: isClosed ? new Set(varying) : undefined,
    messages: isClosed && messages.length <= MAX_MESSAGES ? messages : [],
  };
}

export function learnWording(outputs: readonly string[]): Wording {
  const hasMenu = haveMenu(outputs);
  const bare = outputs.map((output) => withoutAsides(output, hasMenu));
  // Text that is only echoed has one now and then.
  const hasAsides = 2 * bare.filter((each, at) => each !== outputs[at]).length > outputs.length;
  return { ...wordingOf(outputs), bare: hasAsides ? { ...wordingOf(bare), hasMenu } : undefined };
}
