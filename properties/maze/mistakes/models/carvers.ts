/** Other ways to make a maze. Each gives the passages that it opens. */

import type { Random } from '../../../../engine/random.ts';
import { successive } from '../../../shared/lists.ts';
import { type Lattice, type Passage, withoutLoops } from '../../common/lattice.ts';

export type Carver = (lattice: Lattice, random: Random) => readonly Passage[];

/** Programs begin in the first cell, or in any. */
export const BEGINNINGS = [
  ({ cells }: Lattice): number => cells[0] as number,
  ({ cells }: Lattice, random: Random): number => random.pick(cells),
] as const;
type Beginning = (lattice: Lattice, random: Random) => number;

function besides({ beside }: Lattice, cell: number): readonly number[] {
  return beside.get(cell) as number[];
}

function takeAny<Item>(items: Item[], random: Random): Item {
  return items.splice(random.below(items.length), 1)[0] as Item;
}

export function depthFirstCarver(begin: Beginning): Carver {
  return (lattice, random) => {
    const trail = [begin(lattice, random)];
    const joined = new Set(trail);
    const open: Passage[] = [];
    for (let cell = trail.at(-1); cell !== undefined; cell = trail.at(-1)) {
      const fresh = besides(lattice, cell).filter((next) => !joined.has(next));
      if (fresh.length === 0) trail.pop();
      else {
        const next = random.pick(fresh);
        joined.add(next);
        trail.push(next);
        open.push([cell, next]);
      }
    }
    return open;
  };
}

/** Prim's algorithm as maze makers know it: it draws a wall of the frontier, or a cell. */
export function primCarver(begin: Beginning, draws: 'walls' | 'cells'): Carver {
  return (lattice, random) => {
    const joined = new Set<number>();
    const frontier: Passage[] = [];
    const open: Passage[] = [];
    const join = (cell: number): void => {
      joined.add(cell);
      for (const next of besides(lattice, cell)) {
        const listed = draws === 'cells' && frontier.some(([, other]) => other === next);
        if (!joined.has(next) && !listed) frontier.push([cell, next]);
      }
    };
    join(begin(lattice, random));
    while (frontier.length > 0) {
      const [from, cell] = takeAny(frontier, random);
      if (joined.has(cell)) continue;
      const inside = besides(lattice, cell).filter((next) => joined.has(next));
      open.push([draws === 'walls' ? from : random.pick(inside), cell]);
      join(cell);
    }
    return open;
  };
}

export const kruskalCarver: Carver = ({ passages }, random) => {
  const left = [...passages];
  return withoutLoops(passages.map(() => takeAny(left, random)));
};

/** Each cell opens towards one of two sides: `vertical` and `horizontal` are the signs of those steps. */
export function binaryTreeCarver(vertical: number, horizontal: number): Carver {
  return (lattice, random) =>
    lattice.cells.flatMap((cell): Passage[] => {
      const ways = besides(lattice, cell).filter(
        (next) => Math.sign(next - cell) === (Math.abs(next - cell) === 2 ? horizontal : vertical),
      );
      return ways.length > 0 ? [[cell, random.pick(ways)]] : [];
    });
}

export interface Walking {
  /** How many times as likely a step is to be chosen, by its size in tiles and the step before. */
  weight?(stride: number, before: number): number;
  /** What is opened of a walk, given as its cells; the last is in the maze. */
  keeps?(walk: readonly number[]): readonly Passage[];
}

export function loopErased(walk: readonly number[]): Passage[] {
  const exits = new Map(successive(walk));
  const kept: Passage[] = [];
  for (let cell = walk[0] as number; exits.has(cell); cell = exits.get(cell) as number)
    kept.push([cell, exits.get(cell) as number]);
  return kept;
}

/** Wilson's algorithm, with a hand in how it walks and what it keeps. */
export function walkingCarver(begin: Beginning, { weight = () => 1, keeps = loopErased }: Walking): Carver {
  return (lattice, random) => {
    const joined = new Set([begin(lattice, random)]);
    return lattice.cells.flatMap((first) => {
      const walk = [first];
      for (let cell = first; !joined.has(cell); cell = walk.at(-1) as number) {
        const before = cell - (walk.at(-2) ?? cell);
        const ways: number[] = [];
        for (const next of besides(lattice, cell))
          for (let left = weight(next - cell, before); left > 0; left--) ways.push(next);
        walk.push(random.pick(ways.length > 0 ? ways : besides(lattice, cell)));
      }
      const kept = keeps(walk);
      for (const cell of [first, ...kept.flat()]) joined.add(cell);
      return kept;
    });
  };
}
