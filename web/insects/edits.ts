/** Changes to a board. None knows a rule: the engine says what the result is worth. */
import { isOnBoard } from '../../engine/insects/validate.ts';
import type { Case, Food, Insect } from '../../engine/insects/vocabulary.ts';
import type { Position } from '../../engine/vocabulary.ts';

/** What a click puts on a cell. */
export type Stamp = Omit<Insect, keyof Position> | Omit<Food, keyof Position>;

export function boardWith(size: number, insects: readonly Insect[], foods: readonly Food[]): Case {
  return { size, insectCount: insects.length, foodCount: foods.length, insects, foods };
}

function isAt(piece: Position, cell: Position): boolean {
  return piece.row === cell.row && piece.column === cell.column;
}

export function isTaken({ insects, foods }: Case, cell: Position): boolean {
  return [...insects, ...foods].some((piece) => isAt(piece, cell));
}

export function removed({ size, insects, foods }: Case, cell: Position): Case {
  const stays = (piece: Position): boolean => !isAt(piece, cell);
  return boardWith(size, insects.filter(stays), foods.filter(stays));
}

/** Pieces that no longer fit are left out, since they could be neither seen nor picked up. */
export function resized({ insects, foods }: Case, size: number): Case {
  const fits = (piece: Position): boolean => isOnBoard(piece, size);
  return boardWith(size, insects.filter(fits), foods.filter(fits));
}

/** A piece that is in the way changes places with the one that moves. */
export function moved({ size, insects, foods }: Case, from: Position, to: Position): Case {
  const swapped = <Piece extends Position>(piece: Piece): Piece => {
    const { row, column } = isAt(piece, from) ? to : isAt(piece, to) ? from : piece;
    return { ...piece, row, column };
  };
  return boardWith(size, insects.map(swapped), foods.map(swapped));
}

/** The palette has one of each insect, so one that is on the board already moves. */
export function stamped(board: Case, stamp: Stamp, cell: Position): Case {
  const { size, insects, foods } = board;
  if ('amount' in stamp) return boardWith(size, insects, [...foods, { ...stamp, ...cell }]);
  const twin = insects.find(({ colour, kind }) => colour === stamp.colour && kind === stamp.kind);
  return twin ? moved(board, twin, cell) : boardWith(size, [...insects, { ...stamp, ...cell }], foods);
}

export function movedEarlier({ size, insects, foods }: Case, turn: number): Case {
  const pair = insects.slice(turn - 1, turn + 1).reverse();
  return boardWith(size, insects.toSpliced(turn - 1, 2, ...pair), foods);
}
