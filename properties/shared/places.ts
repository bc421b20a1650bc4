import { type Position, samePosition } from '../../engine/vocabulary.ts';

/** With its row and its column swapped. */
export function swapped<Item extends Position>(item: Item): Item {
  return { ...item, row: item.column, column: item.row };
}

export function inReadingOrder(one: Position, other: Position): number {
  return one.row - other.row || one.column - other.column;
}

export function holds(positions: readonly Position[], position: Position): boolean {
  return positions.some((each) => samePosition(each, position));
}
