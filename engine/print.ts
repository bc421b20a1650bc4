import type { Point, Position } from './vocabulary.ts';

/** There is at least one. */
export function printLines(lines: readonly (string | number)[]): string {
  return `${lines.join('\n')}\n`;
}

/** The number of lines, and then the lines. */
export function printCounted(lines: readonly string[]): string {
  return printLines([lines.length, ...lines]);
}

export function printPosition({ row, column }: Position): string {
  return `${row} ${column}\n`;
}

/** Their number, and then a line for each. */
export function printPositions(positions: readonly Position[]): string {
  return `${positions.length}\n${positions.map(printPosition).join('')}`;
}

/** As a sentence names a place. */
export function placeOf(place: Position | Point): string {
  return 'row' in place ? `(${place.row}, ${place.column})` : `(${place.x}, ${place.y})`;
}
