import { type Cell, floorAround, type Level } from './map.ts';
import type { Settings } from './readings.ts';

/** A cell, with the best way to it that is known. */
interface Node {
  readonly cell: Cell;
  readonly cost: number;
  readonly parent?: Node;
}

export function astar(
  level: Level,
  spectre: Cell,
  player: Cell,
  { moves, astarAsDescribed }: Settings,
): { readonly path: readonly Cell[]; readonly closed: readonly Cell[] } {
  const estimate = (node: Node): number => node.cost + distance(node.cell, player);
  const open = new Map<Cell, Node>([[spectre, { cell: spectre, cost: 0 }]]);
  const closed = new Set<Cell>();

  while (open.size > 0) {
    // pursuit-closed: the best open node is closed; of equals, the one that was opened first.
    const best = [...open.values()].reduce((one, other) => (estimate(other) < estimate(one) ? other : one));
    open.delete(best.cell);
    closed.add(best.cell);

    // pursuit-path. The described A* stops one move early, and the player's cell is appended.
    const around = floorAround(level, best.cell, moves);
    if (best.cell === player) return { path: wayTo(best), closed: [...closed] };
    if (astarAsDescribed && around.includes(player))
      return { path: [...wayTo(best), player], closed: [...closed] };

    for (const cell of around.filter((neighbour) => !closed.has(neighbour))) {
      // A straight move costs 1, and a diagonal one √2.
      const cost = best.cost + distance(best.cell, cell);
      const known = open.get(cell);
      // pursuit-cost: the described A* never gives an open cell a cheaper route.
      if (!known || (!astarAsDescribed && cost < known.cost)) open.set(cell, { cell, cost, parent: best });
    }
  }
  return { path: [], closed: [...closed] };
}

function wayTo(last: Node): Cell[] {
  const path: Cell[] = [];
  for (let node: Node | undefined = last; node; node = node.parent) path.unshift(node.cell);
  return path;
}

function distance(from: Cell, to: Cell): number {
  return Math.sqrt((from.row - to.row) ** 2 + (from.column - to.column) ** 2);
}
