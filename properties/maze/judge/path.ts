import type { Maze } from '../../../engine/maze/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { NO_CELL } from '../../../engine/search/grid.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { isOnGrid, openTileAt, placeOfTile, tilesAt } from '../common/answer.ts';
import { depthsFrom, type Method } from '../common/method.ts';
import type { RuleId } from '../rules.ts';

/** The first position that is no open tile, in words. */
export function strayIn(maze: Maze, positions: readonly Position[]): string | undefined {
  const stray = positions.find((position) => openTileAt(maze, position) === NO_CELL);
  return stray && `${placeOf(stray)}, which is ${isOnGrid(maze, stray) ? 'a wall' : 'off the grid'}`;
}

function whyNoPath(maze: Maze, positions: readonly Position[], { neighbours }: Method): string | undefined {
  const stray = strayIn(maze, positions);
  if (stray) return `The path holds ${stray}.`;
  const path = tilesAt(maze, positions);
  const place = (tile: number | undefined): string => placeOfTile(maze, tile as number);
  const [first, last] = [path[0], path.at(-1)];
  if (first === maze.goal && last === maze.start) return 'The path is backwards: it must begin at the start.';
  if (first !== maze.start)
    return `The path begins at ${place(first)}, not at the start ${place(maze.start)}.`;
  if (last !== maze.goal) return `The path ends at ${place(last)}, not at the goal ${place(maze.goal)}.`;
  const used = new Uint8Array(maze.blocked.length);
  for (const [index, tile] of path.entries()) {
    const before = path[index - 1];
    if (used[tile]) return `The path comes to ${place(tile)} twice.`;
    if (before !== undefined && !neighbours(maze, before).includes(tile))
      return `The path goes from ${place(before)} to ${place(tile)}, which is not a single step.`;
    used[tile] = 1;
  }
  return undefined;
}

export function pathBreach(
  maze: Maze,
  path: readonly Position[],
  method: Method,
): Breach<RuleId> | undefined {
  const fewest = depthsFrom(maze, maze.start, method.neighbours)[maze.goal] as number;
  if (path.length === 0) {
    const reason = `No path is given, but the goal can be reached in ${plural(fewest, 'step')}.`;
    return fewest < 0 ? undefined : breach('no-route', reason);
  }
  const reason = whyNoPath(maze, path, method);
  if (fewest < 0) return breach('no-route', `The goal cannot be reached, so K must be 0. ${reason}`);
  if (reason) return breach('path', reason);
  const steps = path.length - 1;
  return method.shortest && steps > fewest
    ? breach('shortest', `The path takes ${plural(steps, 'step')}, but there is one of ${fewest}.`)
    : undefined;
}
