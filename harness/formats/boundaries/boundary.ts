/** What a boundary of a format is: how to aim an input at it, and how to tell that one has reached it. */
import { groupBy } from '../../base/lists.ts';
import type { Edit } from '../edit.ts';
import type { Aim } from '../generate/plan.ts';
import type { Cell, Frame, Input } from '../input.ts';

/** An input, laid out for many questions. One with an invalid value has no other cells, since a program need not read on. */
export interface Survey {
  readonly root?: Frame;
  readonly cells: ReadonlyMap<string, readonly Cell[]>;
  readonly invalid: readonly Cell[];
}

export interface FormatBoundary extends Aim {
  readonly kind: 'bound' | 'order';
  readonly sentence: string;
  /** The edit that takes the input one step away from it. Undefined where the input does not reach it. */
  find(survey: Survey): Edit | undefined;
}

export function surveyOf({ root, cells }: Input): Survey {
  const invalid = cells.filter(({ isInvalid }) => isInvalid);
  return invalid.length > 0
    ? { invalid, cells: new Map() }
    : { invalid, root, cells: groupBy(cells, ({ slot }) => slot.name) };
}

export function changing(cells: readonly Cell[], text: (cell: Cell) => string): Edit | undefined {
  return cells.length > 0 ? { texts: new Map(cells.map((cell) => [cell, text(cell)])) } : undefined;
}
