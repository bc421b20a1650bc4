/** Where a trail runs in a picture. Points are in pixels, as `row` down and `column` across. */

import type { Cell, Scene, Trail } from '../../model/scene.ts';
import { isFold, trackIndex } from './fold.ts';
import { type Axis, type Layout, MARGIN } from './layout.ts';
import type { Markup } from './markup.ts';
import { PALETTE } from './palette.ts';
import { corners, distance, heading, isOnBoard, walk } from './paths.ts';
import { crossShape, trailShape } from './svg-shapes.ts';

function moved(point: Cell, direction: Cell, length: number): Cell {
  return { row: point.row + direction.row * length, column: point.column + direction.column * length };
}

function unitVector(from: Cell, to: Cell): Cell {
  const length = Math.hypot(to.row - from.row, to.column - from.column) || 1;
  return { row: (to.row - from.row) / length, column: (to.column - from.column) / length };
}

/** The same line, a gap to its right. */
function beside(points: readonly Cell[], gap: number): Cell[] {
  return points.map((point, index) => {
    const { row, column } = unitVector(points[index - 1] ?? point, points[index + 1] ?? point);
    return moved(point, { row: column, column: -row }, gap);
  });
}

/** A trail that leaves goes straight on into the margin. One that stays stops short of a piece on its last cell. */
function ended(scene: Scene, cells: readonly Cell[], layout: Layout): Cell[] {
  const points = cells.map(layout.point);
  const [from, to] = cells.slice(-2);
  if (!from || !to) return points;
  const [before, last] = [layout.point(from), layout.point(to)];
  const end = isOnBoard(scene, to)
    ? moved(last, unitVector(last, before), layout.cell * 0.4)
    : moved(before, heading(from, to), layout.cell / 2 + MARGIN * 0.75);
  return points.with(-1, end);
}

function isShown({ bands }: Axis, line: number): boolean {
  const band = bands[trackIndex(bands, line)];
  return band !== undefined && !isFold(band);
}

export function placedTrail(scene: Scene, trail: Trail, layout: Layout): Markup {
  const cells = walk(trail);
  // The program's trail runs beside the middle, so that it never hides the expected one.
  const points = beside(ended(scene, cells, layout), trail.role === 'actual' ? layout.marker / 6 : 0);
  const landings: Cell[] = [];
  let step = 0;
  trail.cells.slice(0, -1).forEach((cell, index) => {
    const length = distance(trail.cells[index - 1] ?? cell, cell);
    step += length;
    const inSight =
      layout.cell === layout.marker && isShown(layout.y, cell.row) && isShown(layout.x, cell.column);
    if (length === 2 && inSight) landings.push(points[step] as Cell);
  });
  return trailShape(trail, corners(points), landings, layout.marker >= 28 ? 2.5 : 1.8);
}

export function placedCross({ cells, role }: Trail, layout: Layout): Markup {
  const corner = { row: role === 'actual' ? 1 : -1, column: 1 };
  const place = moved(layout.point(cells.at(-1) as Cell), corner, layout.marker * 0.37);
  return crossShape(place, Math.max(3.5, layout.marker / 9), PALETTE[role]);
}
