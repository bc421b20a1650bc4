import { placeOf } from '../../../engine/print.ts';
import { type Grid, NO_CELL } from '../../../engine/search/grid.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { placeOfTile, positionOf } from '../common/answer.ts';
import { depthsFrom, neighbours } from '../common/method.ts';
import { isOuter } from '../common/reshape.ts';
import type { RuleId } from '../rules.ts';

export function latticeBreach(grid: Grid, name: string): Breach<RuleId> | undefined {
  for (let tile = 0; tile < grid.blocked.length; tile++) {
    const position = positionOf(grid, tile);
    const { row, column } = position;
    const onBorder = isOuter(grid, tile);
    const oddness = (row % 2) + (column % 2);
    if (grid.blocked[tile] ? oddness < 2 : oddness > 0 && !onBorder) continue;
    const what = grid.blocked[tile]
      ? 'is a cell, and must be open'
      : `is ${onBorder ? 'on the border' : 'a corner between cells'}, and must be a wall`;
    return breach(
      'lattice',
      grid.blocked[tile] ? 'A cell is a wall.' : 'The border or a corner is open.',
      `In ${name}, ${placeOf(position)} ${what}.`,
    );
  }
  return undefined;
}

/** A tile that two equally short routes reach, or `NO_CELL`. A grid has no odd loops, so every loop has one. */
export function tileOnLoop(grid: Grid, depths: Int32Array): number {
  return depths.findIndex(
    (depth, tile) =>
      depth > 0 && neighbours(grid, tile).filter((next) => depths[next] === depth - 1).length > 1,
  );
}

/** Its passages in a sound lattice. With open corners and closed cells, its two signs are taken to be swapped. */
export function inLattice(grid: Grid): Grid {
  const flip = Number(!grid.blocked[0] && grid.blocked[grid.columns + 1] === 1);
  const blocked = grid.blocked.map((wall, tile) => {
    const { row, column } = positionOf(grid, tile);
    const oddness = (row % 2) + (column % 2);
    return oddness === 1 && !isOuter(grid, tile) ? wall ^ flip : Number(oddness < 2);
  });
  return { ...grid, blocked };
}

/** Why a grid is no perfect maze. `name` is what to call it. */
export function shapeBreach(grid: Grid, name: string): Breach<RuleId> | undefined {
  return latticeBreach(grid, name) ?? routesBreach(grid, name);
}

export function routesBreach(grid: Grid, name: string): Breach<RuleId> | undefined {
  const depths = depthsFrom(grid, grid.columns + 1);
  const apart = depths.findIndex((depth, tile) => depth < 0 && !grid.blocked[tile]);
  if (apart !== NO_CELL)
    return breach(
      'perfect',
      'A maze is in several pieces.',
      `In ${name}, no route joins (1, 1) and ${placeOfTile(grid, apart)}.`,
    );
  const looped = tileOnLoop(grid, depths);
  return looped === NO_CELL
    ? undefined
    : breach(
        'perfect',
        'A maze has a loop.',
        `In ${name}, there is a loop through ${placeOfTile(grid, looped)}.`,
      );
}
