/** The cells that pieces cover and that trails cross. */
import type { Cell, Piece, Scene, Trail } from '../../model/scene.ts';

export function isOnBoard({ rows, columns, origin }: Scene, { row, column }: Cell): boolean {
  return row >= origin && row < origin + rows && column >= origin && column < origin + columns;
}

export function cellsOf({ row, column, width = 1, height = 1 }: Piece): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    row: row + Math.floor(index / width),
    column: column + (index % width),
  }));
}

/** Each part is -1, 0 or 1. */
export function heading(from: Cell, to: Cell): Cell {
  return { row: Math.sign(to.row - from.row), column: Math.sign(to.column - from.column) };
}

export function distance(from: Cell, to: Cell): number {
  return Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
}

/** The ends of a line of points, and each point at which it turns. */
export function corners(points: readonly Cell[]): Cell[] {
  return points.filter((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return true;
    const [down, right] = [point.row - before.row, point.column - before.column];
    const [nextDown, nextRight] = [after.row - point.row, after.column - point.column];
    return Math.abs(down * nextRight - right * nextDown) > 1e-6 || down * nextDown + right * nextRight <= 0;
  });
}

/** The trail a row or column at a time. A slanting leg passes between cells, at fractions. */
export function walk({ cells }: Trail): Cell[] {
  return cells.flatMap((to, index) => {
    const from = cells[index - 1];
    if (!from) return [to];
    const steps = distance(from, to);
    return Array.from({ length: steps }, (_, step) => ({
      row: from.row + ((to.row - from.row) * (step + 1)) / steps,
      column: from.column + ((to.column - from.column) * (step + 1)) / steps,
    }));
  });
}

/**
 * The scene without what cannot be placed. A wrong program's trail may go anywhere, so it is drawn up to
 * its first cell off the board, and that cell is brought in to the margin.
 */
export function drawable(scene: Scene): Scene {
  const near = (line: number, size: number): number =>
    Math.min(Math.max(line, scene.origin - 1), scene.origin + size);
  const inMargin = (cell: Cell): Cell => ({
    row: near(cell.row, scene.rows),
    column: near(cell.column, scene.columns),
  });
  const trails = scene.trails.map((trail) => {
    const cells = trail.cells.filter(({ row, column }) => !Number.isNaN(row + column));
    const leaves = cells.findIndex((cell, index) => index > 0 && !isOnBoard(scene, cell));
    return { ...trail, cells: (leaves < 0 ? cells : cells.slice(0, leaves + 1)).map(inMargin) };
  });
  return { ...scene, trails: trails.filter(({ cells }) => cells.length > 0) };
}
