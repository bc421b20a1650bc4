import { searchMaze } from '../../../engine/maze/search.ts';
import type { Maze, Search, SearchCase } from '../../../engine/maze/vocabulary.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import { plural } from '../../../harness/base/text.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Drawing, Piece, Step, Trail } from '../../../harness/model/scene.ts';
import { pieceAt } from '../../shared/draw.ts';
import { isOnGrid, placeOfTile, positionOf, readAnswer } from '../common/answer.ts';
import { ORDERS, type Order, Replay } from '../common/method.ts';
import { RANKED_BY } from '../judge/order.ts';
import { MAX_TILES_DRAWN, sceneOf } from './scene.ts';

/** A longer search is told several tiles to a step. */
const MAX_STEPS = 80;

function shadesOf(maze: Maze, expanded: readonly Position[], title: string): Piece[] {
  return expanded
    .slice(0, MAX_TILES_DRAWN)
    .filter((position) => isOnGrid(maze, position))
    .map((position) => pieceAt(position, 'shade', '', 'blue', title));
}

function trailOf(cells: readonly Position[], role: Trail['role']): Trail[] {
  return cells.length > 0 ? [{ cells, role, title: plural(cells.length - 1, 'step') }] : [];
}

function whyNow(task: Search, maze: Maze, replay: Replay, tile: number): string {
  if (tile === maze.start) return 'The search begins at the start.';
  const from = `It joined the frontier from ${placeOfTile(maze, replay.parents[tile] as number)}`;
  return task === 'dfs'
    ? `${from}, and is on top of the stack.`
    : `${from}, and no waiting tile beats it (${RANKED_BY[task]}: ${replay.ranks[tile]}).`;
}

export function drawSearch(instance: SearchCase, choice: Choice, actual?: string): Drawing {
  const { task, maze } = instance;
  const found = searchMaze(instance, choice);
  const tiles = [...found.expanded];
  const path = found.path.map((tile) => positionOf(maze, tile));
  const shades = shadesOf(
    maze,
    tiles.map((tile) => positionOf(maze, tile)),
    'Expanded',
  );
  // The engine's depth-first search is the kind that pushes a tile once.
  const replay = new Replay(maze, ORDERS[task][Number(task === 'dfs')] as Order);
  const stride = Math.ceil(tiles.length / MAX_STEPS);
  const steps: Step[] = [];
  for (const [turn, tile] of tiles.entries()) {
    replay.expand(tile);
    if ((turn + 1) % stride !== 0 && turn < tiles.length - 1) continue;
    const before = turn - steps.length * stride;
    const current = shades
      .slice(turn, turn + 1)
      .map((shade) => pieceAt(shade, 'item', '@', 'yellow', 'Being expanded'));
    steps.push({
      title: `${turn + 1}. Expand ${placeOfTile(maze, tile)}${before > 0 ? `, after ${plural(before, 'more tile')}` : ''}`,
      reasons: [whyNow(task, maze, replay, tile)],
      scene: sceneOf(maze, [...shades.slice(0, turn), ...current]),
    });
  }
  const expected = trailOf(path, 'expected');
  const whole = sceneOf(maze, shades, expected);
  steps.push(
    path.length > 0
      ? {
          title: `A path of ${plural(path.length - 1, 'step')}`,
          reasons: ['Each tile leads back to the one from which it joined the frontier.'],
          scene: whole,
        }
      : {
          title: 'No route',
          reasons: ['The frontier is empty, and the goal never joined it.'],
          scene: whole,
        },
  );
  const answer = readAnswer(actual ?? '');
  if (typeof answer === 'string') return { overview: whole, steps };
  const claimed = trailOf(
    answer.path.filter((position) => isOnGrid(maze, position)),
    'actual',
  );
  const overview = sceneOf(maze, shadesOf(maze, answer.expanded, 'Expanded by the program'), [
    ...expected,
    ...claimed,
  ]);
  return { overview, steps };
}
