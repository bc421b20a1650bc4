import { printGrid } from '../../../../engine/maze/format.ts';
import { solve } from '../../../../engine/maze/solve.ts';
import type { WilsonCase } from '../../../../engine/maze/vocabulary.ts';
import { Random } from '../../../../engine/random.ts';
import type { Grid } from '../../../../engine/search/grid.ts';
import type { Program } from '../../../shared/mutants.ts';
import { readMazes } from '../../common/answer.ts';
import { gridWith, latticeOf } from '../../common/lattice.ts';
import { firstShapeBreach, kindsIn, sampleBreach } from '../../judge/sample.ts';
import type { Carver } from './carvers.ts';

export interface WilsonModel {
  answer(request: WilsonCase): string;
  /** A program has its own random numbers, so it is known by the kind of its mazes. */
  fits(request: WilsonCase, output: string): boolean;
  /** Perfect mazes fit many a mutant that happens not to show, but only a bias explains uneven ones. */
  readonly biased?: true;
}

export function carved(request: WilsonCase, carver: Carver): Grid[] {
  const lattice = latticeOf(request);
  const random = new Random(request.seed);
  return Array.from({ length: request.count }, () => gridWith(lattice, carver(lattice, random)));
}

export function answerBy(carver: Carver): (request: WilsonCase) => string {
  return (request) => carved(request, carver).map(printGrid).join('');
}

export function arePerfect(request: WilsonCase, output: string): boolean {
  const mazes = readMazes(request, output);
  return typeof mazes !== 'string' && !firstShapeBreach(kindsIn(request, mazes));
}

function areUneven(request: WilsonCase, output: string): boolean {
  const mazes = readMazes(request, output);
  return typeof mazes !== 'string' && sampleBreach(request, mazes)?.rule === 'uniform';
}

export const wilsonProgram: Program<WilsonCase, WilsonModel> = {
  tasks: ['wilson'],
  right: { answer: solve, fits: arePerfect },
  answer: (model, request) => model.answer(request),
  fits: ({ fits, biased }, request, output) =>
    output !== null && fits(request, output) && (biased ?? !areUneven(request, output)),
};
