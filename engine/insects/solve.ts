import { type Move, play } from './play.ts';
import { asRead, reportedFault } from './readings.ts';
import { type FaultyLine, firstFaultyLine } from './validate.ts';
import { type Board, type Fault, MESSAGES, type Readings } from './vocabulary.ts';

export type Result =
  | { readonly valid: true; readonly moves: readonly Move[] }
  | ({ readonly valid: false; readonly reported: Fault } & FaultyLine);

export function resultOf(written: Board, readings: Readings = {}): Result {
  const board = asRead(written, readings);
  const faulty = firstFaultyLine(board);
  if (faulty) return { valid: false, reported: reportedFault(faulty.faults, readings), ...faulty };
  if (board.unreadable) throw board.unreadable;
  return { valid: true, moves: play(board) };
}

export function moveLine({ insect, direction, total }: Move): string {
  return `${insect.colour} ${insect.kind} ${direction.name} ${total}`;
}

export function solve(board: Board, readings: Readings = {}): string {
  const result = resultOf(board, readings);
  return `${result.valid ? result.moves.map(moveLine).join('\n') : MESSAGES[result.reported]}\n`;
}
