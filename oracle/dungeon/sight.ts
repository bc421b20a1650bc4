import { type Cell, type Direction, floorAhead, type Level } from './map.ts';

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
