/** What lay along one direction at one move. The judge, the counters and the drawing all tell their story from it. */
import { distance, gaitOf, type Move, rayTo } from '../../../engine/insects/play.ts';
import { type FaultyLine, visitFaultyLines } from '../../../engine/insects/validate.ts';
import {
  type Case,
  DIRECTIONS,
  type Direction,
  type Food,
  type Insect,
} from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';

export interface Encounters {
  /** On its landing cells up to the edge, nearest first. */
  readonly food: readonly Food[];
  readonly foes: readonly Insect[];
  readonly friends: readonly Insect[];
  /** On the cells between a grasshopper's landings. */
  readonly jumpedFood: readonly Food[];
  readonly jumpedInsects: readonly Insect[];
  /** What stood on its landing cells at the start, and has gone since. */
  readonly goneFood: readonly Food[];
  readonly goneInsects: readonly Insect[];
}

/** The nearest first. */
function alongRay<Entity extends Position>(from: Insect, ray: number, entities: readonly Entity[]): Entity[] {
  const met: Entity[] = [];
  for (const each of entities) if (rayTo(from, each, 1) === ray) met.push(each);
  return met.length > 1 ? met.sort((first, second) => distance(from, first) - distance(from, second)) : met;
}

export function encounters(board: Case, move: Move, direction: Direction): Encounters {
  const { insect } = move;
  const ray = DIRECTIONS.indexOf(direction);
  const { stride } = gaitOf(insect);
  const food: Food[] = [];
  const jumpedFood: Food[] = [];
  const goneFood: Food[] = [];
  for (const each of alongRay(insect, ray, board.foods)) {
    const landsThere = distance(insect, each) % stride === 0;
    if (move.foods.includes(each)) (landsThere ? food : jumpedFood).push(each);
    else if (landsThere) goneFood.push(each);
  }
  const foes: Insect[] = [];
  const friends: Insect[] = [];
  const jumpedInsects: Insect[] = [];
  const goneInsects: Insect[] = [];
  for (const each of alongRay(insect, ray, board.insects)) {
    const landsThere = distance(insect, each) % stride === 0;
    const met = each.colour === insect.colour ? friends : foes;
    if (move.others.includes(each)) (landsThere ? met : jumpedInsects).push(each);
    else if (landsThere) goneInsects.push(each);
  }
  return { food, foes, friends, jumpedFood, jumpedInsects, goneFood, goneInsects };
}

/** Those that the mover got to before it died. */
export function reached<Entity extends Position>(
  { insect, killer }: Move,
  entities: readonly Entity[],
): Entity[] {
  return entities.filter((each) => !killer || distance(insect, each) < distance(insect, killer));
}

export function shows(move: Move, direction: Direction): number {
  return move.seen[DIRECTIONS.indexOf(direction)] as number;
}

/** The other directions that showed as much as the one taken. */
export function rivals(move: Move): Direction[] {
  return gaitOf(move.insect).directions.filter(
    (way) => way !== move.direction && shows(move, way) === shows(move, move.direction),
  );
}

export function cellAlong(from: Position, direction: Direction, cells: number): Position {
  return { row: from.row + direction.row * cells, column: from.column + direction.column * cells };
}

/** Cells between `from` and the edge. */
export function roomAhead(from: Position, direction: Direction, size: number): number {
  const room = (at: number, step: number): number => (step === 0 ? size : step < 0 ? at - 1 : size - at);
  return Math.min(room(from.row, direction.row), room(from.column, direction.column));
}

export function faultyLines(board: Case): FaultyLine[] {
  const found: FaultyLine[] = [];
  visitFaultyLines(board, (line) => found.push(line) > 0);
  return found;
}

export function nameOf(insect: Insect): string {
  return `${insect.colour} ${insect.kind}`;
}
