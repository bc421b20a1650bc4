/** How many mechanical mutants of a right solution each set of cases catches. */
import { insects } from '../../properties/insects/game.ts';
import type { Figure } from './figure.ts';
import { loadBoundaryFaults, loadSample, type MutatedSample } from './mutants/insects-sample.ts';
import { checkSuite, generatedTests, judged } from './mutants/insects-trials.ts';
import { uniformBoards } from './mutants/insects-uniform.ts';
import { outcomeOf, type Trial } from './mutants/run.ts';

const SEEDS = [1, 2, 3];
/** More survivors than this are counted, and not named. */
const MOST_NAMED = 15;

export function shareCaught(sample: MutatedSample, name: string, trials: readonly Trial[]): Figure {
  if (outcomeOf(sample.original, trials) !== 'survived') throw new Error(`the sample itself fails ${name}`);
  const outcomes = sample.faulty.map(({ solve }) => outcomeOf(solve, trials));
  const caught = outcomes.filter((outcome) => outcome === 'caught').length;
  const timedOut = outcomes.filter((outcome) => outcome === 'timed out').length;
  const survivors = sample.faulty.filter((_, index) => outcomes[index] === 'survived');
  const ended = caught + survivors.length;
  const named = survivors.length <= MOST_NAMED ? survivors.map(({ id }) => `; survived ${id}`).join('') : '';
  return {
    name: `% of faulty mutants caught by ${name}`,
    value: (100 * caught) / ended,
    detail: `${caught} of ${ended}; apart: ${timedOut} timed out, ${sample.equivalent.length} equivalent${named}`,
  };
}

export async function benchInsectsMutants(): Promise<Figure[]> {
  const sample = await loadSample();
  const figures = [shareCaught(sample, 'the examples', await judged(insects.examples))];
  for (const seed of SEEDS) {
    const suite = await checkSuite(seed);
    const mislabelled = sample.equivalent.find(({ solve }) => outcomeOf(solve, suite) !== 'survived');
    if (mislabelled) throw new Error(`listed as equivalent, but fails on seed ${seed}: ${mislabelled.id}`);
    figures.push({ ...shareCaught(sample, `check, seed ${seed}`, suite), atLeast: 100 });
  }
  const planted = await loadBoundaryFaults();
  for (const seed of SEEDS) {
    const tests = await generatedTests(seed, 60);
    figures.push({ ...shareCaught(sample, `60 generated tests, seed ${seed}`, tests), atLeast: 99 });
    const name = `% of faults at a bound or in an order of errors caught by the same, seed ${seed}`;
    figures.push({ ...shareCaught(planted, name, tests), name, atLeast: 90 });
  }
  return figures;
}

/** A benchmark of its own because it is slow: most boards are large, and every survivor plays them all. */
export async function benchInsectsMutantsUniform(): Promise<Figure[]> {
  const sample = await loadSample();
  const boards = await judged(uniformBoards(1, 1000));
  return [60, 1000].map((count) => shareCaught(sample, `${count} uniform boards`, boards.slice(0, count)));
}
