import { printGrid } from '../../../engine/maze/format.ts';
import type { Size } from '../../../engine/maze/vocabulary.ts';
import type { Grid } from '../../../engine/search/grid.ts';
import { plural } from '../../../harness/base/text.ts';
import { type Breach, breach } from '../../shared/breach.ts';
import { gridOfTiles } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { type Census, censusOf } from './census.ts';
import { unevenness } from './chance.ts';
import { shapeBreach } from './shape.ts';

/** One maze of a sample, however often it came. */
interface Kind {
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

interface SampleBreach extends Breach<RuleId> {
  /** The maze that the reason speaks of. */
  readonly grid?: Grid;
}

export function firstShapeBreach(kinds: readonly Kind[]): SampleBreach | undefined {
  for (const { grid, first } of kinds) {
    const found = shapeBreach(grid, `maze ${first}`);
    if (found) return { ...found, grid };
  }
  return undefined;
}

function uniformityBreach(size: Size, count: number, kinds: readonly Kind[]): SampleBreach | undefined {
  const census = censusOf(size);
  const deviation = census && unevenness(census, countsOf(census, kinds));
  if (!deviation) return undefined;
  const { of, total, expected } = deviation;
  const sample = plural(count, 'maze');
  const due = `an even draw gives about ${expected < 10 ? Number(expected.toPrecision(2)) : Math.round(expected).toLocaleString('en-US')}`;
  if (typeof of !== 'number') {
    const reason = `The ${sample} have ${plural(total, of.name, of.name)} in all; ${due}, and chance cannot explain the gap.`;
    return breach('uniform', reason);
  }
  const grid = census.mazes[of] as Grid;
  const rows = printGrid(grid).trim().replaceAll('\n', ' / ');
  const reason = `Among the ${sample}, ${rows} comes ${plural(total, 'time')}; ${due}, and chance cannot explain the gap.`;
  return { rule: 'uniform', reason, grid };
}

export function sampleBreach(size: Size, mazes: readonly string[]): SampleBreach | undefined {
  const kinds = kindsIn(size, mazes);
  return firstShapeBreach(kinds) ?? uniformityBreach(size, mazes.length, kinds);
}
