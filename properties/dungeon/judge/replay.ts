/** Follows a closed list move by move, to see whether a certain best-first search could have made it. */

import type { Pursuit } from '../../../engine/dungeon/vocabulary.ts';
import { chebyshev, euclidean, type Metric, manhattan } from '../../../engine/search/grid.ts';
import { type Position, samePosition } from '../../../engine/vocabulary.ts';
import type { Choice } from '../../../harness/model/game.ts';
import type { Path } from '../common/answer.ts';
import { distance, keyOf, ROUNDING, type Terrain } from '../common/terrain.ts';

interface Node {
  readonly cell: Position;
  readonly cost: number;
  readonly estimate: number;
  readonly parent?: Node;
}

interface Method {
  readonly left: Metric;
  price(from: Position, to: Position): number;
  /** An open cell takes a cheaper route when one turns up. */
  readonly revises: boolean;
}

export const octile: Metric = (rows, columns) =>
  Math.abs(rows - columns) + Math.SQRT2 * Math.min(rows, columns);

/** The distances that never overstate what is left to pay. */
export function soundMetrics(choice: Choice): Metric[] {
  return [euclidean, octile, chebyshev, () => 0, ...(choice.neighbours === 'four' ? [manhattan] : [])];
}

export function described(left: Metric): Method {
  return { left, price: distance, revises: false };
}

/** The open and closed lists of a search whose caller picks the cell to close. */
export class Lists {
  readonly open = new Map<number, Node>();
  readonly closed = new Map<number, Node>();

  constructor(
    private readonly pursuit: Pursuit,
    private readonly terrain: Terrain,
    private readonly method: Method,
  ) {
    this.add(pursuit.spectre, 0);
  }

  /** The oldest among equals. */
  best(): Node | undefined {
    let best: Node | undefined;
    for (const node of this.open.values()) if (!best || node.estimate < best.estimate - 1e-9) best = node;
    return best;
  }

  close(node: Node): void {
    this.open.delete(keyOf(node.cell));
    this.closed.set(keyOf(node.cell), node);
    for (const next of this.terrain(node.cell)) {
      if (this.closed.has(keyOf(next))) continue;
      const cost = node.cost + this.method.price(node.cell, next);
      const known = this.open.get(keyOf(next));
      if (!known || (this.method.revises && cost < known.cost - ROUNDING)) this.add(next, cost, node);
    }
  }

  /** Empty until the player's cell has been opened. */
  path(): Position[] {
    const key = keyOf(this.pursuit.player);
    const path: Position[] = [];
    for (let node = this.closed.get(key) ?? this.open.get(key); node; node = node.parent)
      path.push(node.cell);
    return path.reverse();
  }

  private add(cell: Position, cost: number, parent?: Node): void {
    const { row, column } = this.pursuit.player;
    const estimate = cost + this.method.left(Math.abs(cell.row - row), Math.abs(cell.column - column));
    this.open.set(keyOf(cell), { cell, cost, estimate, parent });
  }
}

/** The path that this order of closing leads to, or undefined if a cell was closed out of turn. */
export function replay(pursuit: Pursuit, terrain: Terrain, method: Method, closed: Path): Path | undefined {
  const lists = new Lists(pursuit, terrain, method);
  for (const cell of closed) {
    // Some programs close the player's cell as soon as they see it.
    if (samePosition(cell, pursuit.player)) break;
    const node = lists.open.get(keyOf(cell));
    if (!node || node.estimate > (lists.best() as Node).estimate + ROUNDING) return undefined;
    lists.close(node);
  }
  return lists.path();
}
