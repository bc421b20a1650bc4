/** A small program for the assignment, cut into steps. A known mistake replaces one of them. */
import { isOnBoard } from '../../../../engine/insects/validate.ts';
import {
  type Case,
  COLOURS,
  type Direction,
  type Fault,
  type Food,
  GAITS,
  type Insect,
  KINDS,
  type Kind,
  LIMITS,
  MESSAGES,
} from '../../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../../engine/vocabulary.ts';
import { sum } from '../../../shared/lists.ts';

export type Entity = Insect | Food;

export interface Found {
  readonly fault: Fault;
  /** From 1. */
  readonly line: number;
  readonly entity?: Entity;
}

/** An entity on one of the mover's lines. */
export interface Sighting {
  readonly mover: Insect;
  readonly direction: Direction;
  readonly entity: Entity;
  readonly distance: number;
  readonly size: number;
  readonly during: 'looking' | 'moving';
}

interface Option {
  readonly direction: Direction;
  readonly worth: number;
  /** Its first landing is off the board. */
  readonly leavesAtOnce: boolean;
}

export interface Walk {
  readonly mover: Insect;
  readonly direction: Direction;
  /** What it would land on up to the edge, and what it does land on before it dies. */
  readonly ahead: readonly Entity[];
  readonly passed: readonly Entity[];
  /** In line with its path, but not landed on. */
  readonly skipped: readonly Entity[];
  /** In every direction that it looked. */
  readonly seen: readonly Entity[];
  readonly killer: Insect | undefined;
  readonly previousTotal: number;
}

export interface Model {
  read(board: Case): Case;
  inLimits(board: Case, field: keyof typeof LIMITS): boolean;
  knows(field: 'colour' | 'kind', word: string): boolean;
  onBoard(entity: Entity, size: number): boolean;
  duplicates(insect: Insect, earlier: readonly Insect[]): boolean;
  /** The earlier entities that this one's cell is checked against. */
  neighbours(entity: Entity, earlier: readonly Entity[]): readonly Entity[];
  /** The cells at which something stored at this one is found. */
  aliases(cell: Position): readonly Position[];
  /** When the check is made; the lowest is reported. */
  checkedAt(found: Found, board: Case): number;
  message(found: Found): string;
  /** After printing this error it goes on reading, and at the end of the file it plays, or just stops. */
  carriesOn(fault: Fault): false | 'to play' | 'to check';
  /** It ends with an exception where it should print an error. */
  readonly throwsErrors: boolean;
  crashes(board: Case): boolean;

  turns(insects: readonly Insect[]): readonly Insect[];
  directions(kind: string): readonly Direction[];
  step(direction: Direction): Position;
  lands(sighting: Sighting): boolean;
  worth(entities: readonly Entity[], mover: Insect, direction: Direction): number;
  choose(options: readonly Option[]): Direction;
  kills(mover: Insect, other: Insect, direction: Direction): boolean;
  total(walk: Walk): number;
  /** What leaves the board with this move, and what is put on it. */
  removes(walk: Walk): readonly Entity[];
  adds(walk: Walk): readonly Entity[];
  line(walk: Walk, total: number): string | undefined;
  layout(lines: readonly string[]): readonly string[];
}

export function isFood(entity: Entity): entity is Food {
  return 'amount' in entity;
}

export function amountsIn(entities: readonly Entity[]): number[] {
  return entities.filter(isFood).map((food) => food.amount);
}

export function strideOf(insect: Insect): number {
  return insect.kind === 'Grasshopper' ? 2 : 1;
}

export const RIGHT: Model = {
  read: (board) => board,
  inLimits: (board, field) => board[field] >= LIMITS[field].least && board[field] <= LIMITS[field].most,
  knows: (field, word) => ((field === 'colour' ? COLOURS : KINDS) as readonly string[]).includes(word),
  onBoard: isOnBoard,
  duplicates: (insect, earlier) =>
    earlier.some(({ colour, kind }) => colour === insect.colour && kind === insect.kind),
  neighbours: (_, earlier) => earlier,
  aliases: (cell) => [cell],
  checkedAt: ({ line }) => line,
  message: ({ fault }) => MESSAGES[fault],
  carriesOn: () => false,
  throwsErrors: false,
  crashes: () => false,

  turns: (insects) => insects,
  directions: (kind) => GAITS[KINDS.includes(kind as Kind) ? (kind as Kind) : 'Ant'].directions,
  step: (direction) => direction,
  lands: ({ mover, distance }) => distance % strideOf(mover) === 0,
  worth: (entities) => sum(amountsIn(entities)),
  choose: (options) =>
    options.reduce((best, option) => (option.worth > best.worth ? option : best)).direction,
  kills: (mover, other) => mover.colour !== other.colour,
  total: ({ passed }) => sum(amountsIn(passed)),
  removes: ({ mover, passed }) => [mover, ...passed.filter(isFood)],
  adds: () => [],
  line: ({ mover, direction }, total) => `${mover.colour} ${mover.kind} ${direction.name} ${total}`,
  layout: (lines) => lines,
};
