/** Reads an answer back, for the judge, the invariants and the drawing. */
import { DIRECTIONS, type Direction, type Fault, MESSAGES } from '../../../engine/insects/vocabulary.ts';

export interface ClaimedMove {
  /** Colour and type. */
  readonly name: string;
  readonly direction: Direction;
  readonly total: number;
}

export function faultNamed(line: string | undefined): Fault | undefined {
  return (Object.keys(MESSAGES) as Fault[]).find((fault) => MESSAGES[fault] === line);
}

export function claimedMove(line: string | undefined): ClaimedMove | undefined {
  const [, name, way, total] = /^(\S+ \S+) (\S+) (0|-?[1-9]\d*)$/.exec(line ?? '') ?? [];
  const direction = DIRECTIONS.find((each) => each.name === way);
  return name !== undefined && direction ? { name, direction, total: Number(total) } : undefined;
}
