import { printGrid } from '../../../engine/maze/format.ts';
import type { Size } from '../../../engine/maze/vocabulary.ts';
import type { Grid } from '../../../engine/search/grid.ts';
import { plural } from '../../../harness/base/text.ts';
import { type Breach, breach, type Review, rulesWhere, weakBeside } from '../../shared/breach.ts';
import { gridOfTiles } from '../common/answer.ts';
import type { RuleId } from '../rules.ts';
import { type Census, censusOf } from './census.ts';
import { unevenness } from './chance.ts';
import { inLattice, latticeBreach, routesBreach, shapeBreach } from './shape.ts';

const UNEVEN = 'Some mazes come more often than others.';
/** Fewer mazes say nothing of their chances. */
const TELLING = 20;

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

export function firstShapeBreach(
  kinds: readonly Kind[],
  breachIn: typeof shapeBreach = shapeBreach,
): SampleBreach | undefined {
  for (const { grid, first } of kinds) {
    const found = breachIn(grid, `maze ${first}`);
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
    return breach('uniform', UNEVEN, reason);
  }
  const grid = census.mazes[of] as Grid;
  const rows = printGrid(grid).trim().replaceAll('\n', ' / ');
  const reason = `Among the ${sample}, ${rows} comes ${plural(total, 'time')}; ${due}, and chance cannot explain the gap.`;
  return { rule: 'uniform', title: UNEVEN, reason, grid };
}

export function sampleBreach(size: Size, mazes: readonly string[]): SampleBreach | undefined {
  const kinds = kindsIn(size, mazes);
  return firstShapeBreach(kinds) ?? uniformityBreach(size, mazes.length, kinds);
}

/** The passages of a maze are judged whatever is wrong with its border. */
export function reviewSample(size: Size, mazes: readonly string[]): Review<RuleId> {
  const given = kindsIn(size, mazes);
  const lattice = firstShapeBreach(given, latticeBreach);
  const kinds = lattice ? given.map((kind) => ({ ...kind, grid: inLattice(kind.grid) })) : given;
  const routes = firstShapeBreach(kinds, routesBreach);
  const uneven = routes ? undefined : uniformityBreach(size, mazes.length, kinds);
  const breaches = [lattice, lattice && routes ? weakBeside(routes, 'lattice') : routes, uneven];
  const isTelling = !routes && size.width > 1 && size.height > 1;
  return {
    breaches: breaches.flatMap((each) => (each ? { ...each, grid: undefined } : [])),
    kept: () =>
      rulesWhere<RuleId>({
        lattice: true,
        perfect: isTelling,
        uniform: isTelling && mazes.length >= TELLING && censusOf(size),
      }),
  };
}
