/**
 * What each search promises, with its ties left open. Every search is a ranking of the frontier, so one replay
 * serves to judge an order of expansion, to explain one, and to act out a known mistake.
 */
import { type Maze, type Search, STEPS } from '../../../engine/maze/vocabulary.ts';
import { heap } from '../../../engine/search/frontier.ts';
import { columnOf, type Grid, NO_CELL, rowOf, type Step, stepFrom } from '../../../engine/search/grid.ts';
import type { Choice } from '../../../harness/model/game.ts';

type Neighbours = (grid: Grid, tile: number) => number[];

/** A tile as it is offered to the frontier. */
export interface Offer {
  /** From the start, by the route that is on offer. */
  readonly steps: number;
  /** The number of tiles expanded so far. */
  readonly turn: number;
  /** To the goal, with their signs. */
  readonly down: number;
  readonly right: number;
}

export interface Order {
  /** A tile of the lowest rank is expanded next. */
  rank(offer: Offer): number;
  /** Whether a waiting tile takes up a later offer of a lower rank. */
  readonly revises: boolean;
}

export interface Method {
  readonly neighbours: Neighbours;
  /** An answer has to keep to one of these throughout. */
  readonly orders: readonly [Order, ...Order[]];
  readonly shortest: boolean;
  readonly stopsAtGoal: boolean;
}

export function neighboursBy(steps: readonly Step[]): Neighbours {
  return (grid, tile) => {
    const free: number[] = [];
    for (const step of steps) {
      const next = stepFrom(grid, tile, step);
      if (next !== NO_CELL) free.push(next);
    }
    return free;
  };
}

export const neighbours: Neighbours = neighboursBy(STEPS);

export function distanceLeft({ down, right }: Offer): number {
  return Math.abs(down) + Math.abs(right);
}

function revisingOrNot(rank: Order['rank']): [Order, Order] {
  return [
    { rank, revises: true },
    { rank, revises: false },
  ];
}

export const ORDERS: Readonly<Record<Search, Method['orders']>> = {
  // Revising is recursion, where a tile belongs to the latest neighbour; the other is a stack that pushes it once.
  dfs: revisingOrNot(({ turn }) => -turn),
  bfs: [{ rank: ({ steps }) => steps, revises: false }],
  gbfs: [{ rank: distanceLeft, revises: false }],
  astar: revisingOrNot((offer) => offer.steps + distanceLeft(offer)),
};

const GOAL_JUMPS_THE_QUEUE: Order = {
  rank: (offer) => (distanceLeft(offer) === 0 ? 0 : offer.steps),
  revises: false,
};

function queuesUnder(stop: string | undefined): Method['orders'] {
  if (stop === 'removed') return ORDERS.bfs;
  return stop === 'added' ? [GOAL_JUMPS_THE_QUEUE] : [...ORDERS.bfs, GOAL_JUMPS_THE_QUEUE];
}

export function methodOf(task: Search, choice: Choice): Method {
  const orders = task === 'bfs' ? queuesUnder(choice['bfs-stop']) : ORDERS[task];
  return { neighbours, orders, shortest: task === 'bfs' || task === 'astar', stopsAtGoal: true };
}

/** By tile: the fewest steps from the start, or -1. It shares no code with the engine's search, which it checks. */
export function depthsFrom(grid: Grid, start: number, around: Neighbours = neighbours): Int32Array {
  const depths = new Int32Array(grid.blocked.length).fill(-1);
  depths[start] = 0;
  const reached = [start];
  for (const tile of reached) {
    for (const next of around(grid, tile)) {
      if (depths[next] !== -1) continue;
      depths[next] = (depths[tile] as number) + 1;
      reached.push(next);
    }
  }
  return depths;
}

const STATES = ['unseen', 'waiting', 'expanded'] as const;
const WAITING = 1;
const EXPANDED = 2;

/** A search that is told which tile to expand. */
export class Replay {
  readonly ranks: Float64Array;
  readonly steps: Int32Array;
  readonly parents: Int32Array;
  private readonly states: Uint8Array;
  private readonly frontier = heap();
  private turn = 0;

  constructor(
    private readonly maze: Maze,
    private readonly order: Order,
    private readonly around: Neighbours = neighbours,
  ) {
    const size = maze.blocked.length;
    this.ranks = new Float64Array(size);
    this.steps = new Int32Array(size);
    this.parents = new Int32Array(size);
    this.states = new Uint8Array(size);
    this.offer(maze.start, NO_CELL, 0);
  }

  stateOf(tile: number): (typeof STATES)[number] {
    return STATES[this.states[tile] as number] as (typeof STATES)[number];
  }

  /** A waiting tile of the lowest rank; undefined when none is waiting. */
  best(): number | undefined {
    let tile = this.frontier.take();
    while (tile !== undefined && this.states[tile] !== WAITING) tile = this.frontier.take();
    if (tile !== undefined) this.frontier.add(tile, this.ranks[tile] as number);
    return tile;
  }

  expand(tile: number): void {
    this.states[tile] = EXPANDED;
    this.turn++;
    for (const next of this.around(this.maze, tile)) this.offer(next, tile, (this.steps[tile] as number) + 1);
  }

  private offer(tile: number, parent: number, steps: number): void {
    const { maze, order, turn } = this;
    if (this.states[tile] === EXPANDED) return;
    const down = rowOf(maze, maze.goal) - rowOf(maze, tile);
    const rank = order.rank({ steps, turn, down, right: columnOf(maze, maze.goal) - columnOf(maze, tile) });
    if (this.states[tile] === WAITING && !(order.revises && rank < (this.ranks[tile] as number))) return;
    this.states[tile] = WAITING;
    this.ranks[tile] = rank;
    this.steps[tile] = steps;
    this.parents[tile] = parent;
    this.frontier.add(tile, rank);
  }
}
