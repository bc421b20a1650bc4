import { printLines } from '../print.ts';
import type { Readings } from '../vocabulary.ts';
import { type Move, play } from './play.ts';
import { asRead, type FaultyLine, firstFaultyLine, reportedFault } from './validate.ts';
import { type Case, type Fault, MESSAGES } from './vocabulary.ts';

export type Result =
  | { readonly valid: true; readonly moves: readonly Move[] }
  | ({ readonly valid: false; readonly reported: Fault } & FaultyLine);

export function resultOf(written: Case, readings: Readings = {}): Result {
  const board = asRead(written, readings);
  const faulty = firstFaultyLine(board);
  if (faulty) return { valid: false, reported: reportedFault(faulty.faults, readings), ...faulty };
  if (board.unreadable) throw board.unreadable;
  return { valid: true, moves: play(board) };
}

export function moveLine({ insect, direction, total }: Move): string {
  return `${insect.colour} ${insect.kind} ${direction.name} ${total}`;
}

export function solve(board: Case, readings: Readings = {}): string {
  const result = resultOf(board, readings);
  return printLines(result.valid ? result.moves.map(moveLine) : [MESSAGES[result.reported]]);
}
