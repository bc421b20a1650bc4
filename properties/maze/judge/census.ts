/** Every perfect maze of a small size, and the features by which a sample of them is measured. */
import type { Size } from '../../../engine/maze/vocabulary.ts';
import type { Grid } from '../../../engine/search/grid.ts';
import { placeOfTile, positionOf } from '../common/answer.ts';
import {
  gridWith,
  type Lattice,
  latticeOf,
  type Passage,
  tileBetween,
  withoutLoops,
} from '../common/lattice.ts';
import { neighbours } from '../common/method.ts';

/** 4x3 cells have 2,415 mazes, and 4x4 already 100,352. */
const MAX_CELLS = 12;

export interface Feature {
  readonly name: string;
  /** A whole number for each maze of the census. */
  readonly values: readonly number[];
}

export interface Census {
  readonly mazes: readonly Grid[];
  readonly features: readonly Feature[];
  /** The position of a perfect maze among `mazes`. */
  indexOf(maze: Grid): number;
}

function* treesFrom(lattice: Lattice, chosen: readonly Passage[], next: number): Generator<Grid> {
  const missing = lattice.cells.length - 1 - chosen.length;
  if (missing === 0) yield gridWith(lattice, chosen);
  else if (next + missing <= lattice.passages.length) {
    const more = withoutLoops([...chosen, lattice.passages[next] as Passage]);
    if (more.length > chosen.length) yield* treesFrom(lattice, more, next + 1);
    yield* treesFrom(lattice, chosen, next + 1);
  }
}

function takeCensus(size: Size): Census {
  const lattice = latticeOf(size);
  const mazes = [...treesFrom(lattice, [], 0)];
  const grid = mazes[0] as Grid;
  const gaps = lattice.passages.map(tileBetween);
  const inner = gaps.filter((tile) => {
    const { row, column } = positionOf(grid, tile);
    return row > 1 && column > 1 && row < grid.rows - 2 && column < grid.columns - 2;
  });
  const openAmong = (name: string, tiles: readonly number[]): Feature => ({
    name,
    values: mazes.map(({ blocked }) => tiles.filter((tile) => !blocked[tile]).length),
  });
  const deadEnds = (maze: Grid): number =>
    lattice.cells.filter((cell) => neighbours(maze, cell).length === 1).length;
  const keyOf = ({ blocked }: Grid): number =>
    gaps.reduce((key, tile) => 2 * key + (blocked[tile] as number), 0);
  const indexes = new Map(mazes.map((maze, index) => [keyOf(maze), index]));
  return {
    mazes,
    features: [
      { name: 'dead ends', values: mazes.map(deadEnds) },
      // Kruskal's algorithm, the closest to uniform of the known mistakes, opens slightly too many of these.
      openAmong('passages that do not run along the border', inner),
      ...gaps.map((tile) => openAmong(`passages at ${placeOfTile(grid, tile)}`, [tile])),
    ],
    indexOf: (maze) => indexes.get(keyOf(maze)) as number,
  };
}

const taken = new Map<string, Census>();

/** Undefined for a size with too many mazes to list. */
export function censusOf(size: Size): Census | undefined {
  if (size.width * size.height > MAX_CELLS) return undefined;
  const key = `${size.width} ${size.height}`;
  if (!taken.has(key)) taken.set(key, takeCensus(size));
  return taken.get(key);
}
