/** Builds an input by walking its format. What stands in it comes from a filler. */
import { evaluate, invalidTexts } from './evaluate.ts';
import type { Check, Format, Part, Repeat, Slot } from './format.ts';
import { type Cell, type Frame, framesUnder, type Input } from './input.ts';

export interface Filler {
  value(slot: Slot, frame: Frame): string;
  /** Gives a test of whether another round follows those that are done. */
  rounds(repeat: Repeat, frame: Frame): (done: number) => boolean;
  /** Told of a condition that does not hold in this frame. It may change values that are already there. */
  broken(check: Check, frame: Frame): void;
  newline?(): void;
}

export function walk(format: Format, filler: Filler, endsLine: boolean): Input {
  const cells: Cell[] = [];
  let lines = 0;

  function repeat(loop: Repeat, parent: Frame): void {
    const rounds: Frame[] = [];
    parent.rounds = (parent.rounds ?? new Map()).set(loop, rounds);
    for (const more = filler.rounds(loop, parent); more(rounds.length); ) {
      const frame = { format, parent, loop, index: rounds.length + 1, depth: parent.depth + 1, cells: [] };
      rounds.push(frame);
      fill(loop.body, frame);
    }
  }

  function fill(parts: readonly Part[], frame: Frame): void {
    for (const part of parts) {
      if (part.kind === 'value') {
        const text = filler.value(part, frame);
        const isInvalid = invalidTexts(part.field, frame).includes(text);
        const cell = { slot: part, frame, line: lines + 1, text, isInvalid };
        frame.cells.push(cell);
        cells.push(cell);
      } else if (part.kind === 'repeat') repeat(part, frame);
      else if (part.kind === 'branch') fill(evaluate(part.test, frame, true) ? part.yes : part.no, frame);
      else if (part.kind === 'check') {
        for (const each of framesUnder(frame, part.over))
          if (evaluate(part.formula, each) === false) filler.broken(part, each);
      } else {
        lines++;
        filler.newline?.();
      }
    }
  }

  const root = { format, index: 1, depth: 0, cells: [] };
  fill(format.parts, root);
  return { root, cells, lines, endsLine };
}
