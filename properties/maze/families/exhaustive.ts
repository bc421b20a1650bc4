import { type Case, SEARCHES } from '../../../engine/maze/vocabulary.ts';
import { product, range } from '../../shared/lists.ts';
import { openTiles } from '../common/reshape.ts';

const MAX_TILES = 9;
const MAX_CELLS_ACROSS = 4;

/** Every grid of up to 9 tiles under each search, and one request for each size up to 4x4 cells. */
export function* exhaustive(): Generator<Case> {
  for (const [rows, columns] of product(range(1, MAX_TILES), range(1, MAX_TILES))) {
    const size = rows * columns;
    for (let walls = 0; size <= MAX_TILES && walls < 2 ** size; walls++) {
      const grid = { rows, columns, blocked: new Uint8Array(size).map((_, tile) => (walls >> tile) & 1) };
      for (const [start, goal] of product(openTiles(grid), openTiles(grid))) {
        if (start !== goal) yield* SEARCHES.map((task) => ({ task, maze: { ...grid, start, goal } }));
      }
    }
  }
  for (const [width, height] of product(range(1, MAX_CELLS_ACROSS), range(1, MAX_CELLS_ACROSS)))
    yield { task: 'wilson', width, height, count: 3, seed: 0 };
}
