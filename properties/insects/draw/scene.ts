import { isOnBoard } from '../../../engine/insects/validate.ts';
import type { Food, Insect } from '../../../engine/insects/vocabulary.ts';
import type { Piece, Scene, Tint, Trail } from '../../../harness/draw/scene.ts';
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
  const pieces: Piece[] = [
    ...foods.map(({ row, column, amount }): Piece => {
      return { row, column, shape: 'item', label: String(amount), tint: 'food', title: `Food ${amount}` };
    }),
    ...insects.map((insect): Piece => {
      const { row, column, colour, kind } = insect;
      const label = `${colour.slice(0, 1)}${kind.slice(0, 1).toLowerCase()}`;
      return {
        row,
        column,
        shape: 'unit',
        label,
        tint: TINTS.get(colour) ?? 'neutral',
        title: nameOf(insect),
      };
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
