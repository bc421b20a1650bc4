/** The one grid search of the engines. It is a loop, so no grid is too deep for it. */
import { type Frontier, heap, queue, stack } from './frontier.ts';
import { columnOf, freeCellAt, type Grid, NO_CELL, rowOf, type Step } from './grid.ts';

export interface Quest {
  readonly grid: Grid;
  /** It need not be free. */
  readonly start: number;
  /** Asked when a cell leaves the frontier. It may accept several cells, such as all those beside a target. */
  readonly isGoal: (cell: number) => boolean;
  /** Neighbours join the frontier in this order. */
  readonly steps: readonly Step[];
}

export interface Found {
  /** From the start to a goal, both included; empty when there is no route. */
  readonly path: readonly number[];
  /** Each cell once, in the order of leaving the frontier: the start first, and the goal last. */
  readonly expanded: Int32Array;
}

/** What is left to pay from a cell: see `distanceTo`. */
type Estimate = (cell: number) => number;

interface Strategy {
  readonly frontier: Frontier;
  readonly priority?: (cell: number, cost: number) => number;
  /** Whether a cell that is waiting in the frontier joins it again, by a route that costs `saving` less. */
  readonly rejoins?: (saving: number) => boolean;
}

const SEEN = 1;
const EXPANDED = 2;
/** Equal sums of square roots can differ by their rounding. */
const ROUNDING = 1e-9;

function pathTo(goal: number, parents: Int32Array): number[] {
  const path: number[] = [];
  for (let cell = goal; cell !== NO_CELL; cell = parents[cell] as number) path.push(cell);
  return path.reverse();
}

function search({ grid, start, isGoal, steps }: Quest, { frontier, priority, rejoins }: Strategy): Found {
  const size = grid.blocked.length;
  const states = new Uint8Array(size);
  const parents = new Int32Array(size);
  const costs = new Float64Array(size);
  const expanded = new Int32Array(size);
  let count = 0;
  parents[start] = NO_CELL;
  for (let cell: number | undefined = start; cell !== undefined; cell = frontier.take()) {
    if (states[cell] === EXPANDED) continue;
    states[cell] = EXPANDED;
    expanded[count++] = cell;
    if (isGoal(cell)) return { path: pathTo(cell, parents), expanded: expanded.subarray(0, count) };
    const row = rowOf(grid, cell);
    const column = columnOf(grid, cell);
    for (const step of steps) {
      const next = freeCellAt(grid, row + step.down, column + step.right);
      if (next === NO_CELL || states[next] === EXPANDED) continue;
      const cost = (costs[cell] as number) + (step.cost ?? 1);
      if (states[next] === SEEN && !rejoins?.((costs[next] as number) - cost)) continue;
      states[next] = SEEN;
      parents[next] = cell;
      costs[next] = cost;
      frontier.add(next, priority?.(next, cost) ?? 0);
    }
  }
  return { path: [], expanded: expanded.subarray(0, count) };
}

/** With a stack, marking cells as they are pushed: the last step is followed first. */
export function depthFirst(quest: Quest): Found {
  return search(quest, { frontier: stack() });
}

/** Depth-first as recursion does it, marking cells as they are entered: the first step is followed first. */
export function backtrack(quest: Quest): Found {
  return search({ ...quest, steps: quest.steps.toReversed() }, { frontier: stack(), rejoins: () => true });
}

export function breadthFirst(quest: Quest): Found {
  return search(quest, { frontier: queue(quest.grid.blocked.length) });
}

/** The lowest estimate first, and among equals the oldest. */
export function greedy(quest: Quest, estimate: Estimate): Found {
  return search(quest, { frontier: heap(), priority: estimate });
}

/**
 * The lowest cost plus estimate first, and among equals the oldest; a revised cell counts as new.
 * The path is a cheapest one if no step lowers the estimate by more than it costs, unless `revises` is off:
 * a cell then keeps the first route that reached it.
 */
export function aStar(quest: Quest, estimate: Estimate, { revises = true } = {}): Found {
  return search(quest, {
    frontier: heap(),
    priority: (cell, cost) => cost + estimate(cell),
    rejoins: (saving) => revises && saving > ROUNDING,
  });
}
