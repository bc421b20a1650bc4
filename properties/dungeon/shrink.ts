/** Smaller cases, boldest first. */

import { digitAt, isFloor, widthOf } from '../../engine/dungeon/map.ts';
import { type Breeding, type Case, FLOOR, type LevelMap } from '../../engine/dungeon/vocabulary.ts';
import type { Position } from '../../engine/vocabulary.ts';
import type { ShrinkStep } from '../../harness/model/game.ts';
import { product, range, sum } from '../shared/lists.ts';
import { swapped } from '../shared/places.ts';
import { stepIn, towards, withoutStretches } from '../shared/shrink.ts';
import { FULL_TURN } from './common/levels.ts';
import {
  actorsOf,
  cellsOf,
  floorOf,
  MAP_TASKS,
  type MapCase,
  mapOf,
  relocated,
  transposed,
  withDigit,
} from './common/maps.ts';
import { terrainOf } from './common/terrain.ts';

/** Steps that try each cell wait until the map has no more than this. */
const FEW_CELLS = 80;
/** Steps that try each gene wait until there are no more tries than this. */
const FEW_TRIES = 3;

/** Whoever stood on a row or column that goes moves to the next that stays, and a wall there gives way. */
function keeping(instance: MapCase, rows: readonly number[], columns: readonly number[]): MapCase {
  const among = (kept: readonly number[], line: number): number =>
    Math.min(kept.filter((each) => each < line).length, kept.length - 1);
  const map = mapOf(rows.length, columns.length, ({ row, column }) => {
    return digitAt(instance.map, { row: rows[row] as number, column: columns[column] as number }) as string;
  });
  const cut = relocated(instance, map, ({ row, column }) => ({
    row: among(rows, row),
    column: among(columns, column),
  }));
  const opened = (sofar: LevelMap, cell: Position): LevelMap =>
    isFloor(sofar, cell) ? sofar : withDigit(sofar, cell, FLOOR);
  return { ...cut, map: actorsOf(cut).reduce(opened, map) };
}

function* dropLines(instance: MapCase): Generator<Case> {
  const [rows, columns] = [range(0, instance.map.length - 1), range(0, widthOf(instance.map) - 1)];
  const fewer = (lines: number[]): number[][] =>
    [...withoutStretches(lines)].filter((kept) => kept.length > 0);
  const [fewerRows, fewerColumns] = [fewer(rows), fewer(columns)];
  for (let at = 0; at < Math.max(fewerRows.length, fewerColumns.length); at++) {
    const [keptRows, keptColumns] = [fewerRows[at], fewerColumns[at]];
    if (keptRows) yield keeping(instance, keptRows, columns);
    if (keptColumns) yield keeping(instance, rows, keptColumns);
  }
  // A diagonal survives only when a row and a column go together.
  if (rows.length * columns.length > FEW_CELLS || Math.min(rows.length, columns.length) < 2) return;
  for (const [row, column] of product(rows, columns))
    yield keeping(instance, rows.toSpliced(row, 1), columns.toSpliced(column, 1));
}

function* dropActors(instance: MapCase): Generator<Case> {
  if (instance.task === 'backtrack') {
    for (const spectres of withoutStretches(instance.spectres))
      if (spectres.length > 0) yield { ...instance, spectres };
  }
  if (instance.task !== 'breadcrumbs') return;
  for (const kept of withoutStretches([...instance.trail.keys()])) {
    const index = kept.findLastIndex((entry) => entry <= instance.index);
    if (kept.length > 0)
      yield { ...instance, index, trail: kept.map((entry) => instance.trail[entry] as Position) };
  }
}

function* clearCells(instance: MapCase): Generator<Case> {
  const { map } = instance;
  const marked = cellsOf(map).filter((cell) => digitAt(map, cell) !== FLOOR);
  const bare = mapOf(map.length, widthOf(map), () => FLOOR);
  for (const kept of withoutStretches(marked)) {
    const mark = (sofar: LevelMap, cell: Position): LevelMap =>
      withDigit(sofar, cell, digitAt(map, cell) as string);
    yield { ...instance, map: kept.reduce(mark, bare) };
  }
}

/** Each occupied cell in turn is left for a neighbour, or on a small map for any other. */
function* moveActors(instance: MapCase): Generator<Case> {
  const { map } = instance;
  const isSmall = map.length * widthOf(map) <= FEW_CELLS / 4;
  for (const actor of actorsOf(instance)) {
    for (const to of isSmall ? floorOf(map) : terrainOf(map, {})(actor))
      yield relocated(instance, map, (cell) =>
        cell === actor ? to : { row: cell.row, column: cell.column },
      );
  }
  yield relocated(instance, transposed(map), swapped);
}

function* lowerNumbers(instance: MapCase): Generator<Case> {
  if (instance.task === 'sight') for (const draw of range(0, FULL_TURN - 1)) yield { ...instance, draw };
  if (instance.task === 'breadcrumbs')
    for (const index of towards(-1, instance.index)) yield { ...instance, index };
}

function* simplifyTries(breeding: Breeding): Generator<Case> {
  // What chance shows on a late try, another seed shows on the first.
  for (const seed of range(0, 9)) yield { ...breeding, tries: 1, seed };
  for (const tries of towards(1, breeding.tries)) yield { ...breeding, tries };
  for (const mutation of [0, 100]) yield { ...breeding, mutation };
  for (const seed of range(0, 9)) yield { ...breeding, seed };
}

/** A lack of chance shows on any parents, so the plainest are tried. */
function* plainGenes(breeding: Breeding): Generator<Case> {
  const population = [
    [0, 0, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1, 0],
  ];
  for (const most of [1, 9, 99])
    yield { ...breeding, population, ranges: breeding.ranges.map(() => ({ least: 0, most })) };
}

function* lowerGenes(breeding: Breeding): Generator<Case> {
  const { ranges, population } = breeding;
  const mapped = (change: (value: number, gene: number) => number): Breeding => ({
    ...breeding,
    ranges: ranges.map(({ least, most }, gene) => ({ least: change(least, gene), most: change(most, gene) })),
    population: population.map((genes) => genes.map(change)),
  });
  for (const divisor of [16, 4, 2]) yield mapped((value) => Math.floor(value / divisor));
  if (breeding.tries > FEW_TRIES) return;
  for (const [gene, { least, most }] of ranges.entries()) {
    yield mapped((value, at) => (at === gene ? value - least : value));
    for (const cap of towards(0, most))
      yield mapped((value, at) => (at === gene ? Math.min(value, cap) : value));
    for (const [place, genes] of population.entries()) {
      for (const value of towards(least, genes[gene] as number))
        yield { ...breeding, population: population.with(place, genes.with(gene, value)) };
    }
  }
}

export const shrinkSteps: readonly ShrinkStep<Case>[] = [
  stepIn(MAP_TASKS, 'drop-actors', dropActors),
  stepIn(MAP_TASKS, 'drop-lines', dropLines),
  stepIn(MAP_TASKS, 'clear-cells', clearCells),
  stepIn(MAP_TASKS, 'lower-numbers', lowerNumbers),
  stepIn(MAP_TASKS, 'move-actors', moveActors),
  stepIn(['genetic'], 'simplify-tries', simplifyTries),
  stepIn(['genetic'], 'plain-genes', plainGenes),
  stepIn(['genetic'], 'lower-genes', lowerGenes),
];

/** For a map: fewer positions, fewer cells, then fewer that are not plain floor. For genes: fewer tries, then lower values. */
export function complexity(instance: Case): number[] {
  if (instance.task === 'genetic') {
    const { tries, mutation, ranges, population } = instance;
    const values = [...ranges.flatMap(({ least, most }) => [least, most]), ...population.flat()];
    return [tries, mutation === 0 ? 0 : 101 - mutation, sum(values)];
  }
  const digits = instance.map.join('');
  return [actorsOf(instance).length, digits.length, digits.replaceAll(FLOOR, '').length];
}
