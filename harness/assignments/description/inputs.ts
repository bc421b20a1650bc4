/** The parts of a game that follow from the format of its input. A case is its text. */
import { Memo } from '../../base/memo.ts';
import { edited } from '../../formats/edit.ts';
import type { Format } from '../../formats/format.ts';
import { type Input, printInput, printLines } from '../../formats/input.ts';
import { InputError, parseInput, parseLines, tryInput } from '../../formats/parse.ts';
import { SHRINKERS } from '../../formats/shrink.ts';
import { type Trait, traitsOf } from '../../formats/traits.ts';
import type { Game, ShrinkStep } from '../../model/game.ts';

export interface Inputs extends Pick<Game<string>, 'parse' | 'whyNotAllowed' | 'shrinkSteps' | 'lines'> {
  traitsOf(input: string): readonly Trait[];
}

/** Characters that one step may write. An edit of a long input is slow, so only its boldest are tried. */
const SHRINK_CHARACTERS = 300_000;
const LEAST_EDITS = 6;

/** Without a format, an input is any text. */
const ANY_TEXT: Inputs = {
  parse: (text) => text.replace(/\r\n?/g, '\n'),
  shrinkSteps: [],
  traitsOf: () => [],
};

function stepsOf(format: Format): ShrinkStep<string>[] {
  return Object.entries(SHRINKERS).map(([id, shrinker]) => ({
    id,
    *smaller(text) {
      const input = tryInput(format, text);
      if (input instanceof InputError) return;
      let left = Math.max(LEAST_EDITS, SHRINK_CHARACTERS / (text.length + 1));
      for (const edit of shrinker(input)) {
        if (--left < 0) return;
        yield edited(input, edit);
      }
    },
  }));
}

function unlessUnreadable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function linesOf(format: Format): Game['lines'] {
  return {
    of: (text) => unlessUnreadable(() => printLines(parseInput(format, text, 'shape'))) ?? '',
    read: (lines) => unlessUnreadable(() => printInput(parseLines(format, lines, 'all'))),
  };
}

/** Text of the wrong shape cannot be read. Text beyond the bounds can, but no program is given it. */
export function inputsOf(format: Format | undefined): Inputs {
  if (!format) return ANY_TEXT;
  const known = new Memo();
  function read(text: string, tried?: Input): { text?: string; traits: Trait[]; why?: string } {
    const remembered = known.get(text);
    if (remembered !== undefined) return JSON.parse(remembered);
    const strict = tried ?? tryInput(format as Format, text);
    const input = strict instanceof InputError ? parseInput(format as Format, text, 'shape') : strict;
    const printed = printInput(input);
    const why = strict instanceof InputError ? `on line ${strict.line}, ${strict.message}` : undefined;
    const found = { text: printed === text ? undefined : printed, traits: traitsOf(input), why };
    known.keep(text, JSON.stringify(found));
    return found;
  }
  const orError = (text: string): ReturnType<typeof read> => {
    try {
      return read(text);
    } catch (error) {
      if (error instanceof InputError) return { traits: [], why: `on line ${error.line}, ${error.message}` };
      throw error;
    }
  };
  // Most edits pass a bound in their first line, and reading on for their shape would take most of a search's time.
  const ifLegal = (text: string): string | undefined => {
    const input = known.get(text) === undefined ? tryInput(format, text) : undefined;
    return input instanceof InputError || read(text, input).why !== undefined ? undefined : text;
  };
  return {
    parse: (text) => read(text).text ?? text,
    whyNotAllowed: (text) => orError(text).why,
    traitsOf: (text) => orError(text).traits,
    shrinkSteps: stepsOf(format),
    lines: format.source.notation ? linesOf(format) : { of: (text) => text, read: ifLegal },
  };
}
