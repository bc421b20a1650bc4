import type { Maze } from '../../../engine/maze/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import { NO_CELL } from '../../../engine/search/grid.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import { breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { withEnds } from '../../shared/mend.ts';
import { isOnGrid, openTileAt, placeOfTile, positionOf, tilesAt } from '../common/answer.ts';
import { depthsFrom, type Method } from '../common/method.ts';
import type { RuleId } from '../rules.ts';

/** The first position that is no open tile, in words. */
export function strayIn(maze: Maze, positions: readonly Position[]): string | undefined {
  const stray = positions.find((position) => openTileAt(maze, position) === NO_CELL);
  return stray && `${placeOf(stray)}, which is ${isOnGrid(maze, stray) ? 'a wall' : 'off the grid'}`;
}

type Flaw = readonly [title: string, reason: string];

function wrongEnd(maze: Maze, path: readonly number[]): Flaw | undefined {
  const place = (tile: number | undefined): string => placeOfTile(maze, tile as number);
  const [first, last] = [path[0], path.at(-1)];
  if (first === maze.goal && last === maze.start)
    return ['The path is backwards.', 'The path is backwards: it must begin at the start.'];
  if (first !== maze.start)
    return [
      'The path does not begin at the start.',
      `The path begins at ${place(first)}, not at the start ${place(maze.start)}.`,
    ];
  if (last !== maze.goal)
    return [
      'The path does not end at the goal.',
      `The path ends at ${place(last)}, not at the goal ${place(maze.goal)}.`,
    ];
  return undefined;
}

function whyNoPath(maze: Maze, positions: readonly Position[], { neighbours }: Method): Flaw | undefined {
  const stray = strayIn(maze, positions);
  if (stray) return ['The path leaves the open tiles.', `The path holds ${stray}.`];
  const path = tilesAt(maze, positions);
  const wrong = wrongEnd(maze, path);
  if (wrong) return wrong;
  const used = new Uint8Array(maze.blocked.length);
  for (const [index, tile] of path.entries()) {
    const before = path[index - 1];
    if (used[tile])
      return ['The path repeats a tile.', `The path comes to ${placeOfTile(maze, tile)} twice.`];
    if (before !== undefined && !neighbours(maze, before).includes(tile)) {
      const step = `The path goes from ${placeOfTile(maze, before)} to ${placeOfTile(maze, tile)}, which is not a single step.`;
      return ['The path is not made of single steps.', step];
    }
    used[tile] = 1;
  }
  return undefined;
}

/** A path that is backwards, or lacks an end, may still be a shortest one. */
export function reviewPath(maze: Maze, path: readonly Position[], method: Method): Review<RuleId> {
  const fewest = depthsFrom(maze, maze.start, method.neighbours)[maze.goal] as number;
  if (path.length === 0) {
    const reason = `No path is given, but the goal can be reached in ${plural(fewest, 'step')}.`;
    if (fewest < 0) return { breaches: [], kept: () => ['no-route'] };
    return { breaches: [breach('no-route', 'A route that exists is not found.', reason)] };
  }
  const flaw = whyNoPath(maze, path, method);
  if (fewest < 0) {
    const reason = `The goal cannot be reached, so K must be 0. ${flaw?.[1]}`;
    const found = breach<RuleId>('no-route', 'A path is given where there is no route.', reason);
    // A search that steps where it may not does get through.
    return {
      breaches: [path.length > 1 ? weakBeside(found, 'path') : found],
    };
  }
  const whole = flaw
    ? withEnds(path, positionOf(maze, maze.start), positionOf(maze, maze.goal), samePosition)
    : path;
  const steps = whole.length - 1;
  const breaches = flaw ? [breach<RuleId>('path', ...flaw)] : [];
  if (method.shortest && steps > fewest && !(flaw && whyNoPath(maze, whole, method))) {
    const reason = `The path takes ${plural(steps, 'step')}, but there is one of ${fewest}.`;
    breaches.push(
      weakBeside(breach<RuleId>('shortest', 'The path is longer than the shortest.', reason), 'no-route'),
    );
  }
  const isFar = fewest > 1 && path.length > 1;
  return {
    breaches,
    kept: () => rulesWhere<RuleId>({ path: isFar, shortest: method.shortest && isFar && steps <= fewest }),
  };
}
