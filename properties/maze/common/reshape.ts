/** Mazes made from other mazes, for families, invariants and shrinking. */
import type { Maze } from '../../../engine/maze/vocabulary.ts';
import { cellAt, columnOf, type Grid, rowOf } from '../../../engine/search/grid.ts';
import { range } from '../../shared/lists.ts';

export function openTiles({ blocked }: Grid): number[] {
  return range(0, blocked.length - 1).filter((tile) => !blocked[tile]);
}

export function wallTiles({ blocked }: Grid): number[] {
  return range(0, blocked.length - 1).filter((tile) => blocked[tile]);
}

export function withTiles<Shape extends Grid>(
  grid: Shape,
  tiles: readonly number[],
  kind: 'open' | 'wall',
): Shape {
  const blocked = grid.blocked.slice();
  for (const tile of tiles) blocked[tile] = Number(kind === 'wall');
  return { ...grid, blocked };
}

export function allRows({ rows }: Grid): number[] {
  return range(0, rows - 1);
}

export function allColumns({ columns }: Grid): number[] {
  return range(0, columns - 1);
}

/** These rows and columns in this order; one that the maze lacks is all wall. They must hold the start and the goal. */
export function selected(maze: Maze, rows: readonly number[], columns: readonly number[]): Maze {
  const grid = { rows: rows.length, columns: columns.length };
  const blocked = new Uint8Array(grid.rows * grid.columns).map((_, tile) => {
    const column = columns[columnOf(grid, tile)] as number;
    if (column < 0 || column >= maze.columns) return 1;
    return maze.blocked[cellAt(maze, rows[rowOf(grid, tile)] as number, column)] ?? 1;
  });
  const moved = (tile: number): number =>
    cellAt(grid, rows.indexOf(rowOf(maze, tile)), columns.indexOf(columnOf(maze, tile)));
  return { ...grid, blocked, start: moved(maze.start), goal: moved(maze.goal) };
}

export function mirrored(maze: Maze): Maze {
  return selected(maze, allRows(maze), allColumns(maze).reverse());
}

export function transposed(maze: Maze): Maze {
  const grid = { rows: maze.columns, columns: maze.rows };
  const moved = (tile: number): number => cellAt(grid, columnOf(maze, tile), rowOf(maze, tile));
  const blocked = new Uint8Array(maze.blocked.length);
  maze.blocked.forEach((wall, tile) => {
    blocked[moved(tile)] = wall;
  });
  return { ...grid, blocked, start: moved(maze.start), goal: moved(maze.goal) };
}

export const SYMMETRIES = 8;

/** One of the ways to turn and mirror a maze, from 0, which leaves it as it is. */
export function turned(maze: Maze, symmetry: number): Maze {
  return symmetry === 0 ? maze : turned(symmetry % 2 ? mirrored(maze) : transposed(maze), symmetry - 1);
}

export function isOuter(grid: Grid, tile: number): boolean {
  return (
    [0, grid.rows - 1].includes(rowOf(grid, tile)) || [0, grid.columns - 1].includes(columnOf(grid, tile))
  );
}
