import { solve } from '../../../engine/maze/solve.ts';
import type { WilsonCase } from '../../../engine/maze/vocabulary.ts';
import { product, sum } from '../../shared/lists.ts';
import type { Mutant } from '../../shared/mutants.ts';
import { readMazes } from '../common/answer.ts';
import { SAMPLE_SIZES } from '../common/sizes.ts';
import { type Census, censusOf } from '../judge/census.ts';
import { worstDeviation } from '../judge/chance.ts';
import { countsOf, firstShapeBreach, kindsIn } from '../judge/sample.ts';
import type { RuleId } from '../rules.ts';
import {
  BEGINNINGS,
  binaryTreeCarver,
  type Carver,
  depthFirstCarver,
  kruskalCarver,
  primCarver,
  type Walking,
  walkingCarver,
} from './models/carvers.ts';
import { answerBy, carved, type WilsonModel } from './models/wilson.ts';

/** A sample is put down to a generator when nothing in it would surprise that generator more than this. */
const MAX_SURPRISE = 20;
/** A generator's chances are estimated from a sample well above the size of the one that is compared with it. */
const ESTIMATE = { times: 4, plus: 2000 };

function estimator(carver: Carver): (request: WilsonCase, census: Census) => number[] {
  const known = new Map<string, number[]>();
  return (request, census) => {
    const key = `${request.width} ${request.height} ${request.count}`;
    if (!known.has(key)) {
      const grids = carved(
        { ...request, count: ESTIMATE.times * request.count + ESTIMATE.plus, seed: 0 },
        carver,
      );
      // Half a sighting for each maze keeps one that is merely rare from looking impossible.
      const counts = countsOf(
        census,
        grids.map((grid) => ({ grid, times: 1 })),
      ).map((count) => count + 0.5);
      const total = sum(counts);
      known.set(
        key,
        counts.map((count) => count / total),
      );
    }
    return known.get(key) as number[];
  };
}

/** Fewer mazes say too little to rule a generator out. */
const MIN_SAMPLE = 20;

/** The first of the variants gives the answers, and any may explain a program's. */
function drawnBy(...variants: Carver[]): WilsonModel {
  const estimators = variants.map(estimator);
  return {
    biased: true,
    answer: answerBy(variants[0] as Carver),
    fits(request, output) {
      const mazes = readMazes(request, output);
      if (typeof mazes === 'string') return false;
      if (firstShapeBreach(kindsIn(request, mazes))) return false;
      const census = request.count >= MIN_SAMPLE && censusOf(request);
      if (!census) return true;
      // The first few mazes rule out most generators, and spare their large estimates.
      const stages = [
        ...Object.values(SAMPLE_SIZES).filter((size) => size < request.count),
        request.count,
      ].map((count) => ({ count, counts: countsOf(census, kindsIn(request, mazes.slice(0, count))) }));
      return estimators.some((chances) =>
        stages.every(
          ({ count, counts }) =>
            worstDeviation(census, counts, chances({ ...request, count }, census)).surprise <= MAX_SURPRISE,
        ),
      );
    },
  };
}

function walks(...weights: NonNullable<Walking['weight']>[]): Carver[] {
  return product(weights, BEGINNINGS).map(([weight, begin]) => walkingCarver(begin, { weight }));
}

const isSideways = (stride: number): boolean => Math.abs(stride) === 2;
const TWICE_AS_LIKELY: readonly ((stride: number) => boolean)[] = [
  isSideways,
  (stride) => !isSideways(stride),
  (stride) => stride === 2,
  (stride) => stride === -2,
  (stride) => stride > 2,
  (stride) => stride < -2,
];

export const biasMutants: readonly Mutant<RuleId, WilsonModel>[] = [
  {
    id: 'same-maze-every-time',
    rule: 'uniform',
    sentence: 'All the mazes of a case are the same, as when the random generator is seeded again for each.',
    change: {
      biased: true,
      answer: (request) => solve({ ...request, count: 1 }).repeat(request.count),
      fits(request, output) {
        const mazes = readMazes(request, output);
        return (
          typeof mazes !== 'string' && new Set(mazes).size === 1 && !firstShapeBreach(kindsIn(request, mazes))
        );
      },
    },
  },
  {
    id: 'depth-first-carving',
    rule: 'uniform',
    sentence: 'The mazes are like those of depth-first carving, with long corridors and too few dead ends.',
    change: drawnBy(...BEGINNINGS.toReversed().map(depthFirstCarver)),
  },
  {
    id: 'prim',
    rule: 'uniform',
    sentence: "The mazes are like those of Prim's algorithm, which branch too much round the first cell.",
    change: drawnBy(
      ...product(BEGINNINGS.toReversed(), ['walls', 'cells'] as const).map(([begin, draws]) =>
        primCarver(begin, draws),
      ),
    ),
  },
  {
    id: 'kruskal',
    rule: 'uniform',
    sentence: "The mazes are like minimum spanning trees under random weights, as from Kruskal's algorithm.",
    change: drawnBy(kruskalCarver),
  },
  {
    id: 'binary-tree',
    rule: 'uniform',
    sentence: 'Each cell opens towards one of two fixed sides, so most mazes never come.',
    change: drawnBy(
      ...product([-1, 1], [-1, 1]).map(([vertical, horizontal]) => binaryTreeCarver(vertical, horizontal)),
    ),
  },
  {
    id: 'biased-walk',
    rule: 'uniform',
    sentence: 'The mazes are like those of a walk that prefers some directions to others.',
    change: drawnBy(
      ...walks(...TWICE_AS_LIKELY.map((isPreferred) => (stride: number) => 1 + Number(isPreferred(stride)))),
    ),
  },
  {
    id: 'walk-never-turns-back',
    rule: 'uniform',
    sentence: 'The mazes are like those of a walk that never returns to the cell that it has just left.',
    change: drawnBy(...walks((stride, before) => Number(stride !== -before))),
  },
];
