/** Boards made from parts, or from other boards. */

import { type Case, COLOURS, type Food, type Insect, KINDS } from '../../../engine/insects/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { product } from '../../shared/lists.ts';

export const IDENTITIES: readonly (readonly [colour: string, kind: string])[] = product(COLOURS, KINDS);

export function boardOf(size: number, insects: readonly Insect[], foods: readonly Food[]): Case {
  return { size, insectCount: insects.length, foodCount: foods.length, insects, foods };
}

/** Entities are numbered in the order of their lines: the insects, then the food. */
export function changed(board: Case, index: number, change: Partial<Insect>): Case {
  const { insects, foods } = board;
  const alter = <Entity extends Position>(entity: Entity, at: number): Entity =>
    at === index ? { ...entity, ...change } : entity;
  return {
    ...board,
    insects: insects.map(alter),
    foods: foods.map((food, at) => alter(food, at + insects.length)),
  };
}

export function moved(board: Case, size: number, to: (cell: Position) => Position): Case {
  const shift = <Entity extends Position>(entity: Entity): Entity => ({ ...entity, ...to(entity) });
  return { ...board, size, insects: board.insects.map(shift), foods: board.foods.map(shift) };
}
