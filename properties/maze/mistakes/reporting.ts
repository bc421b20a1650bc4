/** Right searches whose result is reported wrongly. */

import type { Maze } from '../../../engine/maze/vocabulary.ts';
import { placeOf } from '../../../engine/print.ts';
import type { Position } from '../../../engine/vocabulary.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { inReadingOrder, swapped } from '../../shared/places.ts';
import { type Answer, positionOf, tilesAt } from '../common/answer.ts';
import { neighbours } from '../common/method.ts';
import { keepsOrder } from '../judge/order.ts';
import { reviewPath } from '../judge/path.ts';
import { isRightSearch } from '../judge/search.ts';
import type { RuleId } from '../rules.ts';
import type { Rewrite, SearchModel } from './models/search.ts';

type Edit = (list: readonly Position[], maze: Maze) => readonly Position[];

/** Changes one list of an answer that has a route. */
function withRoute(list: keyof Answer, apply: Edit, undo: Edit): Rewrite<Answer> {
  const by = (edit: Edit) => (answer: Answer, maze: Maze) =>
    answer.path.length > 0 ? { ...answer, [list]: edit(answer[list], maze) } : answer;
  return { apply: by(apply), undo: by(undo) };
}

function everywhere(apply: (at: Position) => Position, undo: (at: Position) => Position): Rewrite<Answer> {
  const by = (change: typeof apply) => (answer: Answer) => ({
    path: answer.path.map(change),
    expanded: answer.expanded.map(change),
  });
  return { apply: by(apply), undo: by(undo) };
}

/** For a mistake with its own `fits`. */
function lossy(apply: Rewrite<Answer>['apply']): Rewrite<Answer> {
  return { apply, undo: (answer) => answer };
}

function firstLine(apply: (count: number) => number, undo: (count: number) => number): Rewrite<string> {
  const by = (change: typeof apply) => (text: string) =>
    text.replace(/^-?\d+/, (count) => String(change(Number(count))));
  return { apply: by(apply), undo: by(undo) };
}

function withoutRoute(end: 'start' | 'goal'): Rewrite<Answer> {
  return {
    apply: (answer, maze) =>
      answer.path.length > 0 ? answer : { ...answer, path: [positionOf(maze, maze[end])] },
    undo: (answer) => (answer.path.length === 1 ? { ...answer, path: [] } : answer),
  };
}

const reversed: Edit = (list) => list.toReversed();
const lessFirst: Edit = (list) => list.slice(1);
const lessLast: Edit = (list) => list.slice(0, -1);
const plusStart: Edit = (list, maze) => [positionOf(maze, maze.start), ...list];
const plusGoal: Edit = (list, maze) => [...list, positionOf(maze, maze.goal)];
const shiftedBy = (shift: number) => (at: Position) => ({ row: at.row + shift, column: at.column + shift });
const keyOf = (list: readonly Position[]): string => list.map(placeOf).join();

/** A tile once for each expanded neighbour that offered it. */
function withRepeats(answer: Answer, maze: Maze): Answer {
  const earlier = new Set<number>();
  const expanded = tilesAt(maze, answer.expanded).flatMap((tile) => {
    const offers = neighbours(maze, tile).filter((next) => earlier.has(next)).length;
    earlier.add(tile);
    return Array<Position>(tile === maze.goal ? 1 : Math.max(1, offers)).fill(positionOf(maze, tile));
  });
  return { ...answer, expanded };
}

export const reportingMutants: readonly Mutant<RuleId, SearchModel>[] = [
  {
    id: 'path-backwards',
    rule: 'path',
    sentence: 'The path is printed from the goal to the start.',
    change: { tiles: withRoute('path', reversed, reversed) },
  },
  {
    id: 'path-without-start',
    rule: 'path',
    sentence: 'The path leaves out the start.',
    change: { tiles: withRoute('path', lessFirst, plusStart) },
  },
  {
    id: 'path-without-goal',
    rule: 'path',
    sentence: 'The path leaves out the goal.',
    change: { tiles: withRoute('path', lessLast, plusGoal) },
  },
  {
    id: 'dead-ends-in-the-path',
    rule: 'path',
    sentence: 'Every expanded tile is printed as the path, dead ends included.',
    alone: true,
    change: {
      tiles: lossy((answer) => (answer.path.length > 0 ? { ...answer, path: answer.expanded } : answer)),
      fits: (instance, answer, method) =>
        keepsOrder(instance, { ...answer, path: [] }, method) &&
        (answer.path.length > 0
          ? keyOf(answer.path) === keyOf(answer.expanded)
          : isRightSearch(instance, answer, method)),
    },
  },
  {
    id: 'crash-without-route',
    rule: 'no-route',
    sentence: 'The program crashes when there is no route.',
    change: { crashes: ({ path }) => path.length === 0 },
  },
  {
    id: 'lone-goal-without-route',
    rule: 'no-route',
    sentence: 'When there is no route, the path still holds the goal.',
    change: { tiles: withoutRoute('goal') },
  },
  {
    id: 'lone-start-without-route',
    rule: 'no-route',
    sentence: 'When there is no route, the path still holds the start.',
    change: { tiles: withoutRoute('start') },
  },
  {
    id: 'goal-not-listed',
    rule: 'expansion',
    sentence: 'The search stops at the goal without listing it among the expanded tiles.',
    change: { tiles: withRoute('expanded', lessLast, plusGoal) },
  },
  {
    id: 'start-not-listed',
    rule: 'expansion',
    sentence: 'The start is missing from the expanded tiles.',
    change: {
      tiles: {
        apply: (answer, maze) => ({ ...answer, expanded: lessFirst(answer.expanded, maze) }),
        undo: (answer, maze) => ({ ...answer, expanded: plusStart(answer.expanded, maze) }),
      },
    },
  },
  {
    id: 'tiles-listed-again',
    rule: 'expansion',
    sentence: 'A tile is listed again when the search comes to it a second time.',
    alone: true,
    change: {
      tiles: lossy(withRepeats),
      fits(instance, answer, method) {
        const expanded = [
          ...new Map(answer.expanded.map((position) => [placeOf(position), position])).values(),
        ];
        return isRightSearch(instance, { ...answer, expanded }, method);
      },
    },
  },
  {
    id: 'expanded-tiles-sorted',
    rule: 'expansion',
    sentence:
      'The expanded tiles are printed row by row, as from a set or a table of marks, not in their order.',
    alone: true,
    change: {
      tiles: lossy((answer) => ({ ...answer, expanded: answer.expanded.toSorted(inReadingOrder) })),
      fits: ({ maze }, { path, expanded }, method) =>
        reviewPath(maze, path, method).breaches.length === 0 &&
        expanded.length >= Math.max(path.length, 1) &&
        keyOf(expanded) === keyOf(expanded.toSorted(inReadingOrder)),
    },
  },
  {
    id: 'only-the-path-listed',
    rule: 'expansion',
    sentence: 'The path is printed again in place of the expanded tiles.',
    alone: true,
    change: {
      tiles: lossy(({ path }) => ({ path, expanded: path })),
      fits: ({ maze }, { path, expanded }, method) =>
        reviewPath(maze, path, method).breaches.length === 0 && keyOf(expanded) === keyOf(path),
    },
  },
  {
    id: 'positions-counted-from-1',
    rule: 'output-format',
    sentence: 'Rows and columns are counted from 1, not from 0.',
    change: { tiles: everywhere(shiftedBy(1), shiftedBy(-1)) },
  },
  {
    id: 'column-before-row',
    rule: 'output-format',
    sentence: 'Positions are printed as "column row".',
    change: { tiles: everywhere(swapped, swapped) },
  },
  {
    id: 'counts-steps',
    rule: 'output-format',
    sentence: 'K is the number of steps, which is one less than the number of tiles.',
    change: {
      text: firstLine(
        (count) => Math.max(0, count - 1),
        (count) => (count > 0 ? count + 1 : 0),
      ),
    },
  },
  {
    id: 'minus-one-without-route',
    rule: 'output-format',
    sentence: 'K is -1 when there is no route, not 0.',
    change: {
      text: firstLine(
        (count) => count || -1,
        (count) => Math.max(0, count),
      ),
    },
  },
];
