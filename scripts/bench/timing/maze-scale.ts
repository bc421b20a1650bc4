/** A maze of 1000x1000 cells against one of 100x100, by the cost of a cell. */
import { parse, print } from '../../../engine/maze/format.ts';
import { solve } from '../../../engine/maze/solve.ts';
import { type Case, type Maze, SEARCHES } from '../../../engine/maze/vocabulary.ts';
import { wilson } from '../../../engine/maze/wilson.ts';
import { Random } from '../../../engine/random.ts';
import { propertiesOf } from '../../../harness/verify/properties.ts';
import { maze as game } from '../../../properties/maze/game.ts';
import type { Figure } from '../figure.ts';
import { bestSeconds, secondsFor } from './meters.ts';

const [SMALL, LARGE] = [100, 1000];
const ROUNDS = 3;

/** From one corner to the opposite one. */
function generated(side: number, seed: number): Maze {
  const grid = wilson({ width: side, height: side }, new Random(seed));
  return { ...grid, start: grid.columns + 1, goal: grid.blocked.length - grid.columns - 2 };
}

/** Both sides get the same number of cells in all, and pass them through text as `solve` does. */
function generateAndSolve(side: number): void {
  for (let seed = 1; seed <= (LARGE / side) ** 2; seed++) {
    const maze = generated(side, seed);
    for (const task of SEARCHES) solve(parse(print({ task, maze })));
  }
}

/** The literal oracle is too slow for this size, so the judge alone stands in for the comparison with it. */
async function verifyLarge(): Promise<Figure> {
  const maze = generated(LARGE, 1);
  const instances: Case[] = [
    { task: 'wilson', width: LARGE, height: LARGE, count: 1, seed: 1 },
    { task: 'astar', maze },
  ];
  const properties = propertiesOf({ ...game, oracle: undefined });
  let violations = 0;
  const seconds = await secondsFor(async () => {
    for (const instance of instances)
      for (const { check } of properties) if (await check(instance)) violations++;
  });
  return {
    name: `properties violated at ${LARGE}x${LARGE} cells`,
    value: violations,
    atMost: 0,
    detail: `the judge and ${properties.length - 1} invariants on one wilson and one astar case, ${seconds.toFixed(1)} s`,
  };
}

export async function benchMazeScale(): Promise<Figure[]> {
  const works = [SMALL, LARGE].map((side) => () => generateAndSolve(side));
  const [small, large] = (await bestSeconds(ROUNDS, ...works)) as [number, number];
  const perCell = (seconds: number): string => `${((seconds * 1e6) / LARGE ** 2).toFixed(2)} µs`;
  const ratio = {
    name: `cost of a cell at ${LARGE}x${LARGE}, against ${SMALL}x${SMALL}`,
    value: large / small,
    atMost: 3,
    detail: `Wilson and all four searches: ${perCell(large)} against ${perCell(small)}`,
  };
  return [ratio, await verifyLarge()];
}
