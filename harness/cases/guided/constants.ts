/** The numbers and words that a program spells out. They look alike in every language, known or not. */
import type { Source } from '../../source/source.ts';

export interface Constants {
  /** In the order of the text, each once. */
  readonly numbers: readonly number[];
  /** Those that may pack two values into one, as in `x * 100 + y` or `x << 8 | y`. The likeliest come first. */
  readonly factors: readonly number[];
  /** Numbers that stand in one line, as in `side == 17 && count == 3`. */
  readonly tuples: readonly (readonly number[])[];
  /** From quoted texts, and numbers too long to count with. */
  readonly words: readonly string[];
  /** Whether a text stands anywhere in the source, in capitals or not. */
  spells(text: string): boolean;
}

const MAX_CHARACTERS = 500_000;
/** Of each kind. A table of thousands says nothing about any one of them. */
const MAX_CONSTANTS = 120;
const LEAST_FACTOR = 8;
const NUMBER =
  /(?<![\w.$%])(?:0x[\da-f_]{1,20}|\d[\d_]{0,30}(?:\.\d{1,12})?(?:e[-+]?\d{1,2})?)[lufn]{0,3}(?!\w)/gi;
/** Such as `1 << 20`, `10 ** 9 + 7` and `1e9 + 7`. */
const POWER = /\b(\d{1,2})L{0,2} ?(<<|\*\*|e) ?(\d{1,2})\b\)?(?: ?([-+]) ?(\d{1,4})\b)?/g;
const PRODUCT = /(?<![\w.])(\d{1,7}) ?\* ?(\d{1,7})(?![\w.])/g;
const QUOTED = /(["'`/])((?:(?!\1)[^\\\n]|\\.){1,200})\1/g;

const COMMENT = /^\s*(\/\/|\/\*|\* |# |#include|import )/;

const firstOf = <Item>(items: readonly Item[]): Item[] => [...new Set(items)].slice(0, MAX_CONSTANTS);

function powersIn(line: string): number[] {
  return [...line.matchAll(POWER)].map(([, base, operator, exponent, sign = '+', rest = '0']) => {
    const [left, right] = [Number(base), Number(exponent)];
    const power = operator === '**' ? left ** right : left * (operator === 'e' ? 10 : 2) ** right;
    return power + Number(sign + rest);
  });
}

function wordsIn(line: string): string[] {
  return [...line.matchAll(QUOTED)].flatMap(([, quote, text = '']) => {
    // Between slashes, only a choice of words in a regular expression is of use.
    if (quote === '/' && !/\w\|\w/.test(text)) return [];
    const bare = text.replace(/\\.|%[-\d.]*l*[a-z]|\$?\{[^}]*\}/gi, ' ');
    return [...(/^\S{1,30}$/.test(bare) ? [bare] : []), ...(bare.match(/\p{L}[\p{L}\d_-]{0,29}/gu) ?? [])];
  });
}

export function constantsIn(sources: readonly Source[]): Constants {
  const lines = sources
    .map(({ text }) => text.slice(0, MAX_CHARACTERS))
    .join('\n')
    .slice(0, MAX_CHARACTERS)
    .split('\n')
    .filter((line) => !COMMENT.test(line));
  const [numbers, factors, words]: [number[], number[], string[]] = [[], [], []];
  const tuples = new Map<string, number[]>();
  for (const line of lines) {
    const tuple: number[] = [];
    for (const { 0: text, index } of line.replaceAll('\\n', '  ').matchAll(NUMBER)) {
      const digits = text.replace(/^0x/i.test(text) ? /_|[lun]+$/gi : /_|[lufn]+$/gi, '');
      const [before, after] = [
        line.slice(Math.max(0, index - 8), index),
        line.slice(index + text.length, index + text.length + 3),
      ];
      const value = /[=<>(,:[{"'] *-$/.test(before) ? -Number(digits) : Number(digits);
      if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) words.push(digits);
      else tuple.push(value);
      if (/<< *$/.test(before) && value < 32) factors.push(2 ** value);
      else if (/& *$/.test(before)) factors.push(value + 1);
      else if (/[*%] *$/.test(before) || /^ *\*/.test(after)) factors.push(value);
    }
    const products = [...line.matchAll(PRODUCT)].map(([, left, right]) => Number(left) * Number(right));
    for (const each of [...tuple.slice(0, MAX_CONSTANTS), ...powersIn(line), ...products]) numbers.push(each);
    for (const each of wordsIn(line)) words.push(each);
    // A test's header may be followed by its answer.
    for (const some of [tuple, tuple.slice(0, 3), tuple.slice(0, 2)])
      if (some.length > 1 && tuple.length <= 10 && some.some((value) => value > 2))
        tuples.set(some.join(), some);
  }
  const exact = numbers.filter((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER);
  const whole = lines.join('\n').toLowerCase();
  return {
    spells: (text) => whole.includes(text.toLowerCase()),
    numbers: firstOf(exact),
    factors: firstOf(
      [...factors, ...exact].filter((value) => Number.isSafeInteger(value) && value >= LEAST_FACTOR),
    ),
    tuples: firstOf([...tuples.values()]),
    words: firstOf(words),
  };
}
