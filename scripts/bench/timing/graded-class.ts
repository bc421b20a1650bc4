/** Builds a class of distinct Java programs, and grades it with the real command in a process of its own. */
import { join } from 'node:path';
import { writeAtomically } from '../../../harness/base/files.ts';
import { OUTPUTS, readResults } from '../../../harness/class/grading/folder.ts';
import { type Sample, samplePrograms } from '../../sample-class.ts';
import { type Peaks, runAntlion } from './run-antlion.ts';

export interface ClassRun extends Peaks {
  readonly secondsEach: number;
  /** The fewest cases that any program ran. */
  readonly cases: number;
  /** Right programs that failed, and wrong ones that passed. */
  readonly misjudged: number;
  readonly report: string;
}

/** Every third is wrong. A field of its own makes each differ from the rest, also once it is compiled. */
async function classPrograms(size: number): Promise<Sample[]> {
  const samples = await samplePrograms('java');
  return Array.from({ length: size }, (_, index) => {
    const kind = samples.filter(({ right }) => right === (index % 3 !== 0));
    const sample = kind[Math.floor(index / 3) % kind.length] as Sample;
    return { ...sample, text: sample.text.replace('class Main {', `$& static int sample = ${index};`) };
  });
}

export async function gradeJavaClass(
  folder: string,
  size: number,
  cases: number,
  more: readonly string[],
): Promise<ClassRun> {
  const [download, results] = [join(folder, `class-${size}`), join(folder, `results-${size}`)];
  const programs = await classPrograms(size);
  for (const [index, { file, text }] of programs.entries()) {
    await writeAtomically(join(download, String(index), file), text);
  }
  const flags = [`--cases=${cases}`, '--seed=1', '--jobs=2', '--no-corpus', '--sandbox=require', ...more];
  const { seconds, ...peaks } = await runAntlion(['grade', download, '--out', results, ...flags], {
    XDG_CACHE_HOME: join(folder, `cache-${size}`),
  });
  const graded = await readResults(join(results, OUTPUTS.results));
  if (!graded) throw new Error('grade left no results');
  const { submissions } = graded;
  return {
    ...peaks,
    secondsEach: seconds / size,
    cases: Math.min(...submissions.map((each) => each.cases)),
    misjudged: submissions.filter(
      ({ id, verdict }) => (verdict === 'accepted') !== programs[Number(id)]?.right,
    ).length,
    report: join(results, OUTPUTS.report),
  };
}
