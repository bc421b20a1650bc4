/** Each invalid value of a format as an input's first, and where an input may have several, each order of two. */
import { invalidTexts } from '../evaluate.ts';
import type { Format, Part } from '../format.ts';
import type { Cell } from '../input.ts';
import { written } from '../syntax/write-formula.ts';
import { changing, type FormatBoundary } from './boundary.ts';

/** An edit brings any other text within its bounds. */
function mended({ slot: { field } }: Cell): string {
  return field.kind === 'choice' ? (field.words[0] as string) : '';
}

/** The names of the values, line by line. */
function linesOf(parts: readonly Part[], lines: string[][] = [[]]): string[][] {
  for (const part of parts) {
    if (part.kind === 'value') lines.at(-1)?.push(part.name);
    else if (part.kind === 'newline') lines.push([]);
    else if (part.kind === 'repeat') linesOf(part.body, lines);
    else if (part.kind === 'branch') linesOf([...part.yes, ...part.no], lines);
  }
  return lines;
}

function mayFollow({ parts, homes }: Format, first: string, later: string): boolean {
  const lines = linesOf(parts);
  const [loop, other] = [first, later].map((name) => homes.get(name)?.loops[0]);
  if (loop && loop === other && loop.separator === undefined) return first !== later;
  return (
    lines.findIndex((line) => line.includes(first)) < lines.findLastIndex((line) => line.includes(later))
  );
}

export function errorsIn(format: Format): FormatBoundary[] {
  const spoilable = [...format.homes].filter(([, { field }]) => field.invalid.length > 0);
  const values = spoilable.flatMap(([name, { field }]) =>
    field.invalid.map(
      (formula, at): FormatBoundary => ({
        kind: 'bound',
        sentence: `${name} is ${formula.kind === 'constant' ? formula.value : written(formula)}, which is invalid`,
        spoil: { name, at },
        find: ({ invalid: [cell] }) =>
          cell?.slot.name === name && invalidTexts(field, cell.frame)[at] === cell.text
            ? changing([cell], mended)
            : undefined,
      }),
    ),
  );
  const names = format.source.invalid === 'several' ? spoilable.map(([name]) => name) : [];
  const orders = names.flatMap((name) =>
    names
      .filter((later) => mayFollow(format, name, later))
      .map(
        (later): FormatBoundary => ({
          kind: 'order',
          sentence: `an invalid ${name} comes before an invalid ${later}`,
          spoil: { name },
          find: ({ invalid: [cell, ...rest] }) =>
            cell?.slot.name === name && rest.some(({ slot }) => slot.name === later)
              ? changing([cell], mended)
              : undefined,
        }),
      ),
  );
  return [...values, ...orders];
}
