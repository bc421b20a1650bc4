import { type Cell, type Direction, floorAhead, floorAround, type Level } from './map.ts';

const SIGHT_STEPS = 4;

export function sight(level: Level, chuchu: Cell, draw: number, directions: readonly Direction[]): Cell[] {
  // sight-direction
  const direction = directions[draw % directions.length] as Direction;
  const line = [chuchu];
  // sight-limit
  for (let step = 1; step <= SIGHT_STEPS; step++) {
    const next = floorAhead(level, line.at(-1) as Cell, direction);
    // sight-stop
    if (!next) break;
    line.push(next);
  }
  return line;
}

/** Depth first. The path is empty once the search has backed out of the spectre's own cell. */
export function backtrack(level: Level, route: number, spectre: Cell, moves: readonly Direction[]): Cell[] {
  // return-search: the marks belong to this search, and none is made on the map.
  const visited = new Set([spectre]);
  const path = [spectre];
  // return-arrival: it stops on the first cell of its own route.
  for (let here = path.at(-1); here && here.digit !== route; here = path.at(-1)) {
    // return-moves
    const next = floorAround(level, here, moves).find((cell) => !visited.has(cell));
    if (next) {
      visited.add(next);
      path.push(next);
    } else {
      path.pop();
    }
  }
  return path;
}

export function breadcrumbs(
  spectre: Cell,
  index: number,
  trail: readonly Cell[],
): { readonly index: number; readonly spectre: Cell } {
  // trail-index: the latest entry under the spectre, from `index` on.
  const latest = trail.findLastIndex((cell, entry) => entry >= index && cell === spectre);
  // trail-move: it stays off the trail, and at its end.
  if (latest === -1) return { index, spectre };
  return { index: latest, spectre: trail[latest + 1] ?? spectre };
}
