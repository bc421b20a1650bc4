/** Chooses how answers are compared, from the solution's answers to the samples. */
import type { Description } from '../../assignments/description/schema.ts';

export interface OutputGuess {
  readonly output: NonNullable<Description['output']>;
  readonly note: string;
}

export interface Answered {
  readonly input: string;
  readonly answer: string;
}

/** What a few operations in single precision may lose. */
const FLOAT_ERROR = 1e-6;

const linesOf = ({ answer }: Answered): string[] => answer.split('\n').map((line) => line.trimEnd());

function isPicture(all: readonly Answered[]): boolean {
  // A prompt or a heading is no part of it.
  const isFrame = (line: string, at: number): boolean => at < 3 && /\p{L}{2}/u.test(line);
  const drawn = all
    .map((each) => linesOf(each).filter((line, at) => !isFrame(line, at)))
    .filter((lines) => lines.filter(Boolean).length > 1);
  const indents = (lines: string[]): number =>
    new Set(lines.filter(Boolean).map((line) => line.search(/\S/))).size;
  const isWordless = (lines: string[]): boolean => !/\p{L}{2}/u.test(lines.join(' '));
  const isSigns = (lines: string[]): boolean => !/[\p{L}\d]/u.test(lines.join(''));
  return drawn.some((lines) => isSigns(lines) || (isWordless(lines) && indents(lines) > 1));
}

/** The answer is made of the input's text, spaces and all. */
function isTransformed({ input, answer }: Answered): boolean {
  const letters = new Set(input.toLowerCase());
  const isOwn = [...answer.trim().toLowerCase()].every((each) => each === '\n' || letters.has(each));
  return isOwn && /\p{L} +\S|\S +\p{L}/u.test(answer);
}

/** The input has 007 and the answer has 7. */
function dropsZeros({ input, answer }: Answered): boolean {
  const [given, printed] = [input, answer].map((text) => text.trim().split(/\s+/)) as [string[], string[]];
  const isStripped = (word: string, at: number): boolean => word.replace(/^0+(?=\d)/, '') === printed[at];
  return given.join() !== printed.join() && given.length === printed.length && given.every(isStripped);
}

function toleranceFor(
  all: readonly Answered[],
  usesFloat: boolean,
): { absolute: number; relative: number } | undefined {
  const numbers = all.flatMap(({ answer }) => answer.match(/\d+(\.\d+)?/g) ?? []);
  const places = (text: string): number => text.split('.')[1]?.length ?? 0;
  const decimals = numbers.filter(places);
  const fewest = decimals.reduce((least, each) => Math.min(least, places(each)), Infinity);
  const moves = decimals.some(
    (each) => Number(each) * FLOAT_ERROR > 10 ** -places(each) && (usesFloat || places(each) > 4),
  );
  // A relative tolerance would let a large whole number be wrong.
  if (!moves || numbers.some((each) => !places(each) && Number(each) * FLOAT_ERROR >= 0.1)) return undefined;
  return {
    absolute: Math.max(FLOAT_ERROR, Number(`1e-${Math.max(fewest, usesFloat ? 1 : 4)}`)),
    relative: FLOAT_ERROR,
  };
}

export function guessOutput(all: readonly Answered[], usesFloat: boolean): OutputGuess {
  if (isPicture(all))
    return {
      output: 'lines',
      note: 'the answers are pictures, so spaces and line breaks count',
    };
  if (all.some(isTransformed))
    return {
      output: 'lines',
      note: "the answers are made of the input's text, so spaces and line breaks count",
    };
  if (all.some(dropsZeros))
    return {
      output: { compare: 'words', tolerance: 'none' },
      note: 'spacing is free, but leading zeros count',
    };
  const tolerance = toleranceFor(all, usesFloat);
  if (tolerance)
    return {
      output: { compare: 'words', tolerance },
      note: 'spacing is free, and float and double both pass',
    };
  return {
    output: 'words',
    note: 'spacing is free; right values in other wording, or after a prompt, cost a tenth (with output: values, nothing)',
  };
}
