/** Shrinks an input whose format is unknown. Most of the cuts break it, so they are only of use where a legal input can be told. */
import type { ShrinkStep } from '../../model/game.ts';

/** Characters that one step may write: each cut costs a run of the validator. */
const CHARACTERS = 300_000;
const LEAST_CUTS = 6;
/** So many of the first numbers are tried as the count of what was cut. */
const COUNTS = 3;

/** Runs of the items are left out, the longest first. */
function* cutsOf(items: readonly string[]): Generator<[before: string[], after: string[], cut: number]> {
  for (let length = items.length >> 1; length > 0; length >>= 1)
    for (let end = items.length; end >= length; end -= length)
      yield [items.slice(0, end - length), items.slice(end), length];
}

const wholeNumbers = (text: string): RegExpExecArray[] => [...text.matchAll(/(?<!\S)\d{1,15}(?!\S)/g)];

function withNumber(text: string, { 0: old, index }: RegExpExecArray, value: number): string {
  return text.slice(0, index) + value + text.slice(index + old.length);
}

function* withCounts(before: string, after: string, cut: number): Generator<string> {
  for (const count of wholeNumbers(before).slice(0, COUNTS))
    if (Number(count[0]) >= cut) yield withNumber(before, count, Number(count[0]) - cut) + after;
  yield before + after;
}

const linesIn = (text: string): string[] => text.split(/(?<=\n)/);

function* withoutLines(text: string): Generator<string> {
  for (const [before, after, cut] of cutsOf(linesIn(text)))
    yield* withCounts(before.join(''), after.join(''), cut);
}

function* withoutWords(text: string): Generator<string> {
  for (const { 0: line, index } of text.matchAll(/.+/g))
    for (const [before, after, cut] of cutsOf(line.split(' ')))
      yield* withCounts(
        text.slice(0, index),
        [...before, ...after].join(' ') + text.slice(index + line.length),
        cut,
      );
}

function* withSmallerNumbers(text: string): Generator<string> {
  for (const number of wholeNumbers(text)) {
    const value = Number(number[0]);
    const nearer = [2, 4, 8, 32].map((part) => value - Math.ceil(value / part));
    for (const smaller of new Set([0, 1, ...nearer, value - 2, value - 1]))
      if (smaller >= 0 && smaller < value) yield withNumber(text, number, smaller);
  }
}

export const CUTS: readonly ShrinkStep<string>[] = Object.entries({
  'cut-lines': withoutLines,
  'cut-words': withoutWords,
  'smaller-numbers': withSmallerNumbers,
}).map(([id, cuts]) => ({
  id,
  *smaller(text) {
    let left = Math.max(LEAST_CUTS, CHARACTERS / (text.length + 1));
    for (const each of cuts(text)) {
      if (--left < 0) return;
      yield each;
    }
  },
}));
