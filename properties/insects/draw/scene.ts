import { isOnBoard } from '../../../engine/insects/validate.ts';
import type { Food, Insect } from '../../../engine/insects/vocabulary.ts';
import type { Scene, Tint, Trail } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { nameOf } from '../common/encounters.ts';

const TINTS = new Map<string, Tint>([
  ['Red', 'red'],
  ['Green', 'green'],
  ['Blue', 'blue'],
  ['Yellow', 'yellow'],
]);

export function sceneOf(
  size: number,
  insects: readonly Insect[],
  foods: readonly Food[],
  trails: Trail[],
): Scene {
  const pieces = [
    ...foods.map((food) => pieceAt(food, 'item', String(food.amount), 'food', `Food ${food.amount}`)),
    ...insects.map((insect) => {
      const label = `${insect.colour.slice(0, 1)}${insect.kind.slice(0, 1).toLowerCase()}`;
      return pieceAt(insect, 'unit', label, TINTS.get(insect.colour) ?? 'neutral', nameOf(insect));
    }),
  ];
  return {
    rows: size,
    columns: size,
    origin: 1,
    pieces: pieces.filter((each) => isOnBoard(each, size)),
    trails,
  };
}
