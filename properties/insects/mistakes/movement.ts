/** Mistakes in where an insect can go and what it lands on. */

import { DIRECTIONS, GAITS } from '../../../engine/insects/vocabulary.ts';
import type { Change, Mutant } from '../../shared/mutants.ts';
import { swapped } from '../../shared/places.ts';
import type { RuleId } from '../rules.ts';
import { against, withArticle } from './declare.ts';
import { isFood, type Model, type Sighting } from './models/steps.ts';

const moves = against('moves');
const jump = against('grasshopper-jump');

function missing(misses: (sighting: Sighting) => boolean): Change<Model> {
  return (old) => ({ lands: (sighting) => !misses(sighting) && old.lands(sighting) });
}

function goingLike(kind: string, other: keyof typeof GAITS): Change<Model> {
  return (old) => ({ directions: (each) => old.directions(each === kind ? other : each) });
}

function crashingWhen(holds: Model['crashes']): Change<Model> {
  return (old) => ({ crashes: (board) => holds(board) || old.crashes(board) });
}

function grasshopperLands(
  when: (sighting: Sighting) => boolean,
  lands: (distance: number) => boolean,
): Change<Model> {
  return (old) => ({
    lands: (sighting) =>
      sighting.mover.kind === 'Grasshopper' && when(sighting)
        ? lands(sighting.distance) &&
          old.lands({ ...sighting, mover: { ...sighting.mover, kind: 'Butterfly' } })
        : old.lands(sighting),
  });
}

const always = (): boolean => true;

const EDGES = [
  ['top row', ({ entity, direction }: Sighting) => direction.row < 0 && entity.row === 1],
  ['bottom row', ({ entity, direction, size }: Sighting) => direction.row > 0 && entity.row === size],
  ['first column', ({ entity, direction }: Sighting) => direction.column < 0 && entity.column === 1],
  ['last column', ({ entity, direction, size }: Sighting) => direction.column > 0 && entity.column === size],
] as const;

export const movementMutants: readonly Mutant<RuleId, Model>[] = [
  moves('axes-transposed', 'X is taken for the column and Y for the row.', (old) => ({
    read: (board) =>
      old.read({ ...board, insects: board.insects.map(swapped), foods: board.foods.map(swapped) }),
  })),
  moves('north-and-south-swapped', 'North leads to higher rows and South to lower ones.', (old) => ({
    step: (direction) => ({ ...old.step(direction), row: -old.step(direction).row }),
  })),
  moves('east-and-west-swapped', 'East leads to lower columns and West to higher ones.', (old) => ({
    step: (direction) => ({ ...old.step(direction), column: -old.step(direction).column }),
  })),
  moves('diagonals-swapped', 'North-East and South-West are mixed up.', (old) => ({
    step: (direction) => {
      const { row, column } = old.step(direction);
      return direction.row === -direction.column ? { row: -row, column: -column } : { row, column };
    },
  })),
  moves('ant-only-straight', 'An ant never goes diagonally.', goingLike('Ant', 'Butterfly')),
  moves('ant-only-diagonal', 'An ant only goes diagonally.', goingLike('Ant', 'Spider')),
  moves('butterfly-goes-diagonally', 'A butterfly may also go diagonally.', goingLike('Butterfly', 'Ant')),
  moves('spider-goes-straight', 'A spider may also go straight.', goingLike('Spider', 'Ant')),
  ...EDGES.map(([edge, isThere]) =>
    moves(
      `stops-before-${edge.replace(' ', '-')}`,
      `A walk stops one cell early, before the ${edge}.`,
      missing(isThere),
    ),
  ),
  moves(
    'stops-before-far-edges',
    'A walk never reaches the last row or column.',
    missing((each) => EDGES[1][1](each) || EDGES[3][1](each)),
  ),
  moves(
    'stops-before-near-edges',
    'A walk never reaches the first row or column.',
    missing((each) => EDGES[0][1](each) || EDGES[2][1](each)),
  ),
  moves(
    'walk-one-step-short',
    'A walk across the whole board is one step short.',
    missing(({ distance, size }) => distance === size - 1),
  ),
  moves(
    'walk-cut-at-100',
    'A walk is cut off after 100 cells.',
    missing(({ distance }) => distance > 100),
  ),
  moves(
    'array-one-short',
    'The program crashes when something stands in the last row or column.',
    crashingWhen(({ insects, foods, size }) =>
      [...insects, ...foods].some(({ row, column }) => row === size || column === size),
    ),
  ),
  moves(
    'array-of-1000',
    'The program crashes when something stands in row or column 1000.',
    crashingWhen(({ insects, foods }) =>
      [...insects, ...foods].some(({ row, column }) => row === 1000 || column === 1000),
    ),
  ),
  against('limits')(
    'room-for-15-insects',
    'The program crashes when there are 16 insects.',
    crashingWhen(({ insectCount }) => insectCount === 16),
  ),
  against('limits')(
    'room-for-199-foods',
    'The program crashes when there are 200 food points.',
    crashingWhen(({ foodCount }) => foodCount === 200),
  ),

  jump('grasshopper-walks', 'A grasshopper goes one cell at a time.', grasshopperLands(always, always)),
  ...GAITS.Grasshopper.directions.map((way) =>
    jump(
      `grasshopper-walks-${way.name}`,
      `${withArticle('Grasshopper')} goes one cell at a time when it heads ${way.name}.`,
      grasshopperLands(({ direction }) => direction === way, always),
    ),
  ),
  jump(
    'grasshopper-jumps-three',
    'A grasshopper jumps over two cells instead of one.',
    grasshopperLands(always, (distance) => distance % 3 === 0),
  ),
  jump(
    'grasshopper-starts-next-door',
    "A grasshopper's first jump is only one cell long.",
    grasshopperLands(always, (distance) => distance % 2 === 1),
  ),
  jump(
    'grasshopper-counts-jumped-food',
    'When choosing, a grasshopper counts food that it would jump over.',
    grasshopperLands(({ during }) => during === 'looking', always),
  ),
  jump(
    'grasshopper-eats-jumped-food',
    'A grasshopper eats the food that it jumps over.',
    grasshopperLands(({ during, entity }) => during === 'moving' && isFood(entity), always),
  ),
  jump(
    'grasshopper-dies-mid-jump',
    'A grasshopper is killed by an insect that it only jumps over.',
    grasshopperLands(({ entity }) => !isFood(entity), always),
  ),
  jump('jumped-food-vanishes', 'Food that a grasshopper jumps over disappears.', (old) => ({
    removes: (walk) => [...old.removes(walk), ...walk.skipped.filter(isFood)],
  })),
  jump('grasshopper-goes-diagonally', 'A grasshopper may also jump diagonally.', (old) => ({
    directions: (kind) => (kind === 'Grasshopper' ? DIRECTIONS : old.directions(kind)),
  })),
];
