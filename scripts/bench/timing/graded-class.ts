/** Builds a class of distinct programs, and grades it with the real command in a process of its own. */
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from '../../../harness/base/files.ts';
import { OUTPUTS, readResults } from '../../../harness/class/grading/folder.ts';
import { type Sample, type SampleLanguage, samplePrograms } from '../../sample-class.ts';
import { runAntlion, type Usage } from './run-antlion.ts';

export interface SampleClass {
  readonly folder: string;
  readonly programs: readonly Sample[];
}

export interface ClassRun extends Usage {
  readonly secondsEach: number;
  /** The fewest cases that any program ran. */
  readonly cases: number;
  /** Right programs that failed, and wrong ones that passed. */
  readonly misjudged: number;
  readonly report: string;
}

/** A constant of its own makes each differ from the rest: once it is compiled, and in what the guided search tries. */
const DISTINCT = {
  java: (text, index) => text.replace('class Main {', `$& static int sample = ${index};`),
  c: (text, index) => `${text}int sample = ${index};\n`,
  python: (text, index) => `${text}SAMPLE = ${index}\n`,
} satisfies Partial<Record<SampleLanguage, (text: string, index: number) => string>>;

/** Every third is wrong. */
export async function writeClass(
  scratch: string,
  language: keyof typeof DISTINCT,
  size: number,
): Promise<SampleClass> {
  const samples = await samplePrograms(language);
  const folder = await mkdtemp(join(scratch, 'class-'));
  const programs = Array.from({ length: size }, (_, index) => {
    const kind = samples.filter(({ right }) => right === (index % 3 !== 0));
    const sample = kind[Math.floor(index / 3) % kind.length] as Sample;
    return { ...sample, text: DISTINCT[language](sample.text, index) };
  });
  for (const [index, { file, text }] of programs.entries())
    await writeAtomically(join(folder, String(index), file), text);
  return { folder, programs };
}

/** With an empty compile cache. */
export async function gradeClass(
  { folder, programs }: SampleClass,
  more: readonly string[],
  watchesMemory: boolean = true,
): Promise<ClassRun> {
  const own = await mkdtemp(`${folder}-run-`);
  const results = join(own, 'results');
  const flags = ['--seed=1', '--jobs=2', '--no-corpus', '--sandbox=require', ...more];
  const usage = await runAntlion(['grade', folder, '--out', results, ...flags], {
    env: { XDG_CACHE_HOME: own },
    watchesMemory,
  });
  const graded = await readResults(join(results, OUTPUTS.results));
  if (!graded) throw new Error('grade left no results');
  const { submissions } = graded;
  return {
    ...usage,
    secondsEach: usage.seconds / programs.length,
    cases: Math.min(...submissions.map((each) => each.cases)),
    misjudged: submissions.filter(
      ({ id, verdict }) => (verdict === 'accepted') !== programs[Number(id)]?.right,
    ).length,
    report: join(results, OUTPUTS.report),
  };
}
