import type { Maze } from '../../../engine/maze/vocabulary.ts';
import type { Grid } from '../../../engine/search/grid.ts';
import type { Piece, Scene, Trail } from '../../../harness/model/scene.ts';
import { pieceAt, wallAt } from '../../shared/draw.ts';
import { positionOf } from '../common/answer.ts';
import { wallTiles } from '../common/reshape.ts';

export const MAX_TILES_DRAWN = 101 * 101;

export function sceneOf(
  grid: Grid | Maze,
  shades: readonly Piece[] = [],
  trails: readonly Trail[] = [],
): Scene | undefined {
  if (grid.blocked.length > MAX_TILES_DRAWN) return undefined;
  const walls = wallTiles(grid).map((tile) => wallAt(positionOf(grid, tile)));
  const ends: Piece[] =
    'start' in grid
      ? [
          pieceAt(positionOf(grid, grid.start), 'unit', 'S', 'green', 'Start'),
          pieceAt(positionOf(grid, grid.goal), 'unit', 'G', 'red', 'Goal'),
        ]
      : [];
  return {
    rows: grid.rows,
    columns: grid.columns,
    origin: 0,
    pieces: [...shades, ...walls, ...ends],
    trails,
  };
}
