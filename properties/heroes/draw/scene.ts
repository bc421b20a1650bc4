import { HEIGHT, type Side, type Unit, WIDTH } from '../../../engine/heroes/vocabulary.ts';
import type { Point } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Piece, Scene, Tint, Trail } from '../../../harness/model/scene.ts';
import { cellOf, keptNear, pieceAt } from '../../shared/draw.ts';
import { isWithin } from '../common/cells.ts';
import { readings } from '../rules.ts';

export const TINTS: Readonly<Record<Side, Tint>> = { left: 'red', right: 'blue' };

export function unitPiece(unit: Unit, tint: Tint): Piece {
  return unit.alive
    ? pieceAt(unit, 'unit', 'U', tint, 'Living unit')
    : { ...pieceAt(unit, 'unit', 'x', 'neutral', 'Dead unit'), faded: true };
}

/** None for a route without cells. */
export function trailOf(cells: readonly Point[], role: Trail['role'], title: string): Trail[] {
  const shown = cells.slice(0, WIDTH * HEIGHT).map((cell) => keptNear(cellOf(cell), HEIGHT, WIDTH));
  return shown.length > 0 ? [{ cells: shown, role, title }] : [];
}

export function sceneOf(pieces: readonly Piece[], trails: readonly Trail[] = []): Scene {
  const shown = pieces.filter(({ row, column }) => isWithin({ x: column, y: row }));
  return { rows: HEIGHT, columns: WIDTH, origin: 0, pieces: shown, trails };
}

export function readingOf(id: string, choice: Choice): string {
  const values = readings.find((reading) => reading.id === id)?.values ?? [];
  const value = values.find((each) => each.id === choice[id]) ?? values[0];
  return `The reading ${id} is ${value?.id}. ${value?.sentence}`;
}
