/** Tells which of the solution's few messages a program means by its own words. */
import { isNumber, isWord, type Token, textOf } from './tokens.ts';

export type Message = readonly string[];
type Line = readonly Token[];

/** The messages that the solution's lines consist of, by whether numbers stand beside them. */
export interface LineMessages {
  readonly withNumbers: readonly Message[];
  readonly alone: readonly Message[];
  /** Which lines an answer has, and how many, hangs on the input. */
  readonly areMixed: boolean;
}

export const MAX_MESSAGES = 12;

/** `a` is a word, and `A` may be a grade. */
export const folded = (text: string): string => (text.length > 1 ? text.toLowerCase() : text);

export const distinctMessages = (all: readonly Message[]): Message[] => [
  ...new Map(all.map((words) => [words.join(' '), words])).values(),
];

export function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  for (const token of tokens) if (token.gap.includes('\n') || !lines.at(-1)?.push(token)) lines.push([token]);
  return lines;
}

const wordsOf = (line: readonly Token[]): string[] => line.filter(isWord).map(textOf);

/** Undefined where there are too many, or signs carry meaning. */
export function lineMessagesOf(answers: readonly (readonly Token[])[]): LineMessages | undefined {
  const lines = answers.flatMap(linesOf);
  const among = (hasNumbers: boolean): Message[] =>
    distinctMessages(lines.filter((line) => line.some(isNumber) === hasNumbers).map(wordsOf));
  const [withNumbers, alone] = [among(true), among(false)];
  const areMixed = new Set(answers.map((tokens) => linesOf(tokens).length)).size > 2;
  const hasSigns = lines.some((line) => line.some(({ kind }) => kind === 'sign') && !line.some(isNumber));
  return withNumbers.length + alone.length > MAX_MESSAGES || hasSigns
    ? undefined
    : { withNumbers, alone, areMixed };
}

/** Whether no rival shares as much with these words, bar a close tie that a word of its own breaks, and none is said whole. */
export function comesNearest(words: Message, message: Message, all: readonly Message[]): boolean {
  const known = new Set(all.flat().map(folded));
  const own = new Set(words.map(folded).filter((word) => known.has(word)));
  const shared = (other: Message): string[] => other.filter((word) => own.has(folded(word)));
  const likeness = (other: Message): number =>
    shared(other).length / (own.size + other.length - shared(other).length) ||
    Number(own.size + other.length === 0);
  const isSaidToo = (rival: Message): boolean =>
    shared(rival).length === rival.length && rival.some((word) => !message.includes(word));
  const isBeaten = (rival: Message): boolean =>
    likeness(rival) < likeness(message) ||
    (likeness(rival) === likeness(message) &&
      likeness(message) >= 0.5 &&
      shared(message).some((word) => !rival.includes(word)));
  return (
    all.length > 0 &&
    all.every((other) => other.join() === message.join() || (isBeaten(other) && !isSaidToo(other)))
  );
}

export interface LineTerms {
  readonly messages: LineMessages;
  /** The numbers of the input. */
  readonly input: readonly Token[];
  /** A message may be in words of which the solution has none. Nothing then shows that two are not swapped. */
  readonly trustsOwnWords: boolean;
  agree(some: readonly Token[], wanted: readonly Token[]): boolean;
}

/** Either may begin by repeating a value of the input. In the solution's line, the words must then be the answer. */
function haveSameNumbers(line: Line, right: Line, { messages, input, agree }: LineTerms): boolean {
  const beginsWithEcho = ([first, next]: Line): boolean =>
    next !== undefined && !isNumber(next) && input.some((each) => agree([each], [first as Token]));
  const [own, others] = [line.filter(isNumber), right.filter(isNumber)];
  return (
    agree(own, others) ||
    (beginsWithEcho(line) && line.some(isWord) && agree(own.slice(1), others)) ||
    (beginsWithEcho(right) && messages.withNumbers.length > 1 && agree(own, others.slice(1)))
  );
}

const signsOf = (line: Line): string =>
  line.flatMap(({ kind, text }) => (kind === 'sign' ? text : [])).join();
/** A prompt with no line break after it stands before the message. */
const afterPrompt = (line: Line): string[] =>
  wordsOf(line.slice(line.findLastIndex(({ text }) => /[:>?]/.test(text)) + 1));

/** That word is a value, such as a grade, even if the solution was not seen to print it. */
const swapsOneWord = (words: Message, message: Message): boolean =>
  words.length === message.length &&
  words.filter((word, at) => word !== message[at]).length === 1 &&
  (message.length > 1 || words.join().length < 3);

/** Line by line: the same numbers, and words that can mean only that line's message. */
export function saysEachLine(
  actual: readonly Token[],
  expected: readonly Token[],
  terms: LineTerms,
): boolean {
  const { withNumbers, alone, areMixed } = terms.messages;
  const [given, wanted] = [linesOf(actual), linesOf(expected)];
  const known = new Set([...withNumbers, ...alone].flat().map(folded));
  const meanings = new Map<string, string>();
  /** One phrase of its own for two messages shows on an input that has both. */
  function isOwnPhraseFor(words: Message, message: string): boolean {
    const isOwn = 2 * words.filter((word) => known.has(folded(word))).length < words.length;
    const meant = meanings.get(words.join()) ?? message;
    meanings.set(words.join(), meant);
    return terms.trustsOwnWords && areMixed && isOwn && meant === message;
  }
  function says(line: Line, right: Line): boolean {
    const message = wordsOf(right);
    const rivals = distinctMessages([...(right.some(isNumber) ? withNumbers : alone), message]);
    const isMeant = [wordsOf(line), afterPrompt(line)].some(
      (words) => words.join() === message.join() || comesNearest(words, message, rivals),
    );
    return (
      haveSameNumbers(line, right, terms) &&
      signsOf(line) === signsOf(right) &&
      message.every((word) => known.has(folded(word)) || wordsOf(line).includes(word)) &&
      (isMeant ||
        (!swapsOneWord(wordsOf(line), message) && isOwnPhraseFor(afterPrompt(line), message.join())))
    );
  }
  return given.length === wanted.length && given.every((line, at) => says(line, wanted[at] as Line));
}
