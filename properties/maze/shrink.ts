import {
  type Case,
  type Maze,
  SEARCHES,
  type SearchCase,
  type WilsonCase,
} from '../../engine/maze/vocabulary.ts';
import { columnOf, rowOf } from '../../engine/search/grid.ts';
import type { ShrinkStep } from '../../harness/model/game.ts';
import { product, range } from '../shared/lists.ts';
import { stepIn, towards, withoutStretches } from '../shared/shrink.ts';
import { neighbours } from './common/method.ts';
import { allColumns, allRows, openTiles, SYMMETRIES, selected, turned, withTiles } from './common/reshape.ts';
import { SAMPLE_SIZES } from './common/sizes.ts';

/** The smaller grid, then the one with fewer open tiles, which has the shorter answer. */
export function complexity(instance: Case): number[] {
  if (instance.task === 'wilson') return [instance.width * instance.height * instance.count, instance.count];
  return [instance.maze.blocked.length, openTiles(instance.maze).length];
}

function ofMaze(id: string, smaller: (maze: Maze) => Iterable<Maze>): ShrinkStep<Case> {
  return stepIn(SEARCHES, id, function* ({ task, maze: given }: SearchCase): Generator<Case> {
    for (const maze of smaller(given)) yield { task, maze };
  });
}

function ofRequest(id: string, changes: (request: WilsonCase) => Partial<WilsonCase>[]): ShrinkStep<Case> {
  return stepIn(['wilson'], id, (request: WilsonCase): Case[] =>
    changes(request).map((change) => ({ ...request, ...change })),
  );
}

/** The lines less some of those that hold neither end. */
function* fewerLines(lines: readonly number[], ends: readonly number[]): Generator<number[]> {
  const spare = lines.filter((line) => !ends.includes(line));
  // Two together keep a maze's cells and walls in step.
  const lessTwo = spare.slice(1).map((_, index) => spare.toSpliced(index, 2));
  for (const kept of [...withoutStretches(spare), ...lessTwo])
    yield lines.filter((line) => ends.includes(line) || kept.includes(line));
}

function* dropLines(maze: Maze): Generator<Maze> {
  const ends = [maze.start, maze.goal];
  const [endRows, endColumns] = [rowOf, columnOf].map((of) => ends.map((tile) => of(maze, tile)));
  for (const rows of fewerLines(allRows(maze), endRows as number[]))
    yield selected(maze, rows, allColumns(maze));
  for (const columns of fewerLines(allColumns(maze), endColumns as number[]))
    yield selected(maze, allRows(maze), columns);
}

function plainTiles(maze: Maze): number[] {
  return openTiles(maze).filter((tile) => tile !== maze.start && tile !== maze.goal);
}

/** An end steps to a neighbour, and its old tile is walled up. */
function* advanceEnds(maze: Maze): Generator<Maze> {
  for (const end of ['start', 'goal'] as const) {
    for (const tile of neighbours(maze, maze[end])) {
      if (tile !== maze.start && tile !== maze.goal)
        yield withTiles({ ...maze, [end]: tile }, [maze[end]], 'wall');
    }
  }
}

function* wallUp(maze: Maze): Generator<Maze> {
  const plain = plainTiles(maze);
  for (const kept of withoutStretches(plain)) yield withTiles(withTiles(maze, plain, 'wall'), kept, 'open');
}

const MOVES_ENDS_UP_TO = 36;

/** A way out of a small local minimum: an end moves anywhere, so that a line can go. */
function* moveAndDrop(maze: Maze): Generator<Maze> {
  if (maze.blocked.length > MOVES_ENDS_UP_TO) return;
  for (const [end, tile] of product(['start', 'goal'] as const, plainTiles(maze))) {
    const moved = { ...maze, [end]: tile };
    const without = (lines: number[], of: typeof rowOf): number[] =>
      lines.filter(
        (line) =>
          line !== of(maze, maze[end]) || [moved.start, moved.goal].some((each) => of(maze, each) === line),
      );
    yield selected(moved, without(allRows(maze), rowOf), allColumns(maze));
    yield selected(moved, allRows(maze), without(allColumns(maze), columnOf));
  }
}

/** Few and far apart, so that a biased generator is not shrunk to a sample on which it fails only by luck. */
const COUNTS = [1, 2, 3, ...Object.values(SAMPLE_SIZES)];

function isSample({ count }: WilsonCase): boolean {
  return count >= SAMPLE_SIZES.small;
}

/** A sample keeps its size, which is tiny already, for the same reason. */
function fewerCells(request: WilsonCase): Partial<WilsonCase>[] {
  if (isSample(request)) return [];
  return (['width', 'height'] as const).flatMap((side) =>
    [...towards(1, request[side])].map((less) => ({ [side]: less })),
  );
}

export const shrinkSteps: readonly ShrinkStep<Case>[] = [
  ofMaze('drop-lines', dropLines),
  ofMaze('advance-ends', advanceEnds),
  ofMaze('wall-up', wallUp),
  ofMaze('move-and-drop', moveAndDrop),
  ofMaze('turn', (maze) => range(1, SYMMETRIES - 1).map((symmetry) => turned(maze, symmetry))),
  ofRequest('fewer-mazes', () => COUNTS.map((count) => ({ count }))),
  ofRequest('fewer-cells', fewerCells),
  ofRequest('plain-seed', (request) => range(0, isSample(request) ? 0 : 3).map((seed) => ({ seed }))),
];
