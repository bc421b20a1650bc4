import { type Cell, type Direction, floorAround, type Level } from './map.ts';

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
