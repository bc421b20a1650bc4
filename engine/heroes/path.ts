import { cellAt, columnOf, distanceTo, type Grid, type Metric, rowOf, type Step } from '../search/grid.ts';
import { aStar, type Found, type Quest } from '../search/search.ts';
import type { Point, Readings } from '../vocabulary.ts';
import { HEIGHT, type Path, WIDTH } from './vocabulary.ts';

/** What a diagonal step costs under each value of `moves`. At an infinite cost there is no such step. */
const DIAGONAL_COSTS: Readonly<Record<string, number>> = { eight: 1, four: Infinity, 'eight-weighted': 1.4 };

/** Among equal estimates, prefers the cell nearer the target. It is far too small to outweigh a step. */
const NUDGE = 1 + 1e-6;

const STRAIGHT: readonly Step[] = [
  { down: -1, right: 0 },
  { down: 0, right: 1 },
  { down: 1, right: 0 },
  { down: 0, right: -1 },
];

export interface Terrain {
  readonly diagonal: number;
  readonly width: number;
  readonly height: number;
}

export function terrainOf({ moves = 'eight' }: Readings): Terrain {
  return { diagonal: DIAGONAL_COSTS[moves] as number, width: WIDTH, height: HEIGHT };
}

function stepsAt(cost: number): readonly Step[] {
  if (cost === Infinity) return STRAIGHT;
  // Each straight step, turned by 45 degrees.
  return [
    ...STRAIGHT,
    ...STRAIGHT.map(({ down, right }) => ({ down: down + right, right: right - down, cost })),
  ];
}

/** The length of a shortest route where nobody is in the way. */
export function acrossEmptyField({ diagonal }: Terrain): Metric {
  return (rows, columns) => Math.abs(rows - columns) + Math.min(diagonal, 2) * Math.min(rows, columns);
}

/** A case in the terms of the grid search. */
interface Errand {
  readonly quest: Quest;
  readonly goal: number;
  cellsOf(found: Found): Point[];
}

/** All units have to be on the terrain. */
export function errandOf(
  { attacker, target, units }: Omit<Path, 'task'>,
  { diagonal, width, height }: Terrain,
): Errand {
  const grid: Grid = { rows: height, columns: width, blocked: new Uint8Array(width * height) };
  const numberOf = ({ x, y }: Point): number => cellAt(grid, y, x);
  for (const unit of units) grid.blocked[numberOf(unit)] = Number(unit.alive);
  const goal = numberOf(target);
  return {
    quest: { grid, start: numberOf(attacker), isGoal: (cell) => cell === goal, steps: stepsAt(diagonal) },
    goal,
    cellsOf: ({ path }) => path.map((cell) => ({ x: columnOf(grid, cell), y: rowOf(grid, cell) })),
  };
}

/** A cheapest route by A*, both ends included; empty when there is none. */
export function route(path: Omit<Path, 'task'>, terrain: Terrain): Point[] {
  const { quest, goal, cellsOf } = errandOf(path, terrain);
  const metric = acrossEmptyField(terrain);
  return cellsOf(
    aStar(
      quest,
      distanceTo(quest.grid, goal, (rows, columns) => metric(rows, columns) * NUDGE),
    ),
  );
}
