import { printGrid } from '../../../engine/maze/format.ts';
import type { Size } from '../../../engine/maze/vocabulary.ts';
import type { Grid } from '../../../engine/search/grid.ts';
import { plural } from '../../../harness/text.ts';
import { gridOfTiles } from '../common/answer.ts';
import type { Fault } from '../rules.ts';
import { type Census, censusOf } from './census.ts';
import { unevenness } from './chance.ts';
import { shapeFault } from './shape.ts';

/** One maze of a sample, however often it came. */
export interface Kind {
  readonly grid: Grid;
  /** Where it first came, from 1. */
  readonly first: number;
  times: number;
}

export function kindsIn(size: Size, mazes: readonly string[]): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const [index, tiles] of mazes.entries()) {
    const kind = kinds.get(tiles) ?? { grid: gridOfTiles(size, tiles), first: index + 1, times: 0 };
    kind.times++;
    kinds.set(tiles, kind);
  }
  return [...kinds.values()];
}

/** By the mazes of the census. The kinds must be perfect. */
export function countsOf(census: Census, kinds: readonly Pick<Kind, 'grid' | 'times'>[]): number[] {
  const counts = census.mazes.map(() => 0);
  for (const { grid, times } of kinds) (counts[census.indexOf(grid)] as number) += times;
  return counts;
}

export interface SampleFault extends Fault {
  /** The maze that the reason speaks of. */
  readonly grid?: Grid;
}

export function firstShapeFault(kinds: readonly Kind[]): SampleFault | undefined {
  for (const { grid, first } of kinds) {
    const fault = shapeFault(grid, `maze ${first}`);
    if (fault) return { ...fault, grid };
  }
  return undefined;
}

function uniformityFault(size: Size, count: number, kinds: readonly Kind[]): SampleFault | undefined {
  const census = censusOf(size);
  const deviation = census && unevenness(census, countsOf(census, kinds));
  if (!deviation) return undefined;
  const { of, total, expected } = deviation;
  const sample = plural(count, 'maze');
  const due = `an even draw gives about ${expected < 10 ? Number(expected.toPrecision(2)) : Math.round(expected).toLocaleString('en-US')}`;
  if (typeof of !== 'number') {
    const reason = `The ${sample} have ${plural(total, of.name, of.name)} in all; ${due}, and chance cannot explain the gap.`;
    return { rule: 'uniform', reason };
  }
  const grid = census.mazes[of] as Grid;
  const rows = printGrid(grid).trim().replaceAll('\n', ' / ');
  const reason = `Among the ${sample}, ${rows} comes ${plural(total, 'time')}; ${due}, and chance cannot explain the gap.`;
  return { rule: 'uniform', reason, grid };
}

export function sampleFault(size: Size, mazes: readonly string[]): SampleFault | undefined {
  const kinds = kindsIn(size, mazes);
  return firstShapeFault(kinds) ?? uniformityFault(size, mazes.length, kinds);
}
