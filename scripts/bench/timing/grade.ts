/** How long a class takes to grade, and how that changes with its size and with a second job. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { packagePath } from '../../../harness/base/package.ts';
import { withScratch } from '../../../harness/base/scratch.ts';
import { onPath } from '../../../harness/programs/sandbox/executables.ts';
import type { Figure } from '../figure.ts';
import { type ClassRun, gradeClass, type SampleClass, writeClass } from './graded-class.ts';
import { jvmStartSeconds } from './jvm-start.ts';
import { secondsFor } from './meters.ts';
import { ABOUT_THE_SAME, NO_SEARCHES, runAntlion } from './run-antlion.ts';

const [SIZE, PYTHON_SIZE, CASES] = [100, 50, 1000];
const TWO_JOBS = 1.7;

/** From the request until the page has loaded and drawn its first frame. */
async function openingTime(report: string): Promise<string> {
  const executablePath = process.env.ANTLION_CHROMIUM ?? onPath('chromium');
  if (!executablePath) return 'not opened (needs chromium)';
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(String(pathToFileURL(report)));
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return `opens in ${Math.round(performance.now() - start)} ms`;
  } finally {
    await browser.close();
  }
}

async function describe(size: number, run: ClassRun): Promise<string> {
  return [
    `${size} submissions of at least ${run.cases} cases: ${run.secondsEach.toFixed(2)} s each`,
    `peak ${Math.round(run.ownMib)} MiB (${Math.round(run.treeMib)} MiB with its programs)`,
    `report ${await openingTime(run.report)}`,
  ].join(', ');
}

/** On the default 1,000 cases. A time says nothing if a verdict is wrong. */
async function gradedRightly(
  sample: SampleClass,
  flags: readonly string[],
  watchesMemory: boolean = false,
): Promise<ClassRun> {
  const run = await gradeClass(sample, flags, watchesMemory);
  if (run.misjudged > 0) throw new Error(`${run.misjudged} samples got the wrong verdict`);
  if (run.cases < CASES) throw new Error(`a sample ran only ${run.cases} cases`);
  return run;
}

/** The baseline is taken before and after, since the machine's speed drifts. */
export function benchGrade(flags: readonly string[], atMost: number): Promise<Figure[]> {
  return withScratch(async (folder) => {
    const before = await jvmStartSeconds(folder);
    const run = await gradedRightly(await writeClass(folder, 'java', SIZE), flags, true);
    const start = (before + (await jvmStartSeconds(folder))) / 2;
    const detail = `one start ${start.toFixed(3)} s; ${await describe(SIZE, run)}`;
    return [{ name: 'plain JVM starts per submission', value: run.secondsEach / start, atMost, detail }];
  });
}

/** Two jobs are timed before and after the one, since the machine's speed drifts. */
async function gainFromTwoJobs(
  sample: SampleClass,
  flags: readonly string[],
  before: ClassRun,
): Promise<Figure> {
  const one = await gradedRightly(sample, [...flags, '--jobs=1']);
  const after = await gradedRightly(sample, flags);
  const told = ({ seconds, cores }: ClassRun): string =>
    `${seconds.toFixed(0)} s on ${cores.toFixed(2)} cores`;
  return {
    name: 'gain from two jobs',
    value: (2 * one.seconds) / (before.seconds + after.seconds),
    atLeast: TWO_JOBS,
    detail: `${told(before)} and ${told(after)}, against ${told(one)}`,
  };
}

/** The exercise is what `init` makes of the Peaks solution and its samples. */
export function benchGradeC(): Promise<Figure[]> {
  return withScratch(async (folder) => {
    const [game, peaks] = [join(folder, 'peaks'), packagePath('examples/described/peaks')];
    await runAntlion(['init', game, `--solution=${peaks}/solution.c`, `--samples=${peaks}/samples`]);
    const sample = await writeClass(folder, 'c', SIZE);
    const compiling = await secondsFor(() => {
      for (const [index, { file }] of sample.programs.entries())
        execFileSync('gcc', [
          '-O2',
          '-w',
          '-o',
          join(folder, 'plain'),
          join(sample.folder, String(index), file),
        ]);
    });
    const flags = [`--game=${game}`];
    const run = await gradedRightly(sample, flags);
    const detail = `${run.seconds.toFixed(0)} s against ${compiling.toFixed(1)} s`;
    return [
      { name: 'times as long as compiling each once', value: run.seconds / compiling, atMost: 25, detail },
      await gainFromTwoJobs(sample, flags, run),
    ];
  });
}

export function benchGradePython(): Promise<Figure[]> {
  return withScratch(async (folder) => {
    const sample = await writeClass(folder, 'python', PYTHON_SIZE);
    return [await gainFromTwoJobs(sample, [], await gradedRightly(sample, []))];
  });
}

/** One class against another ten times its size. So few cases let some wrong samples pass. */
export function benchGradeScale(): Promise<Figure[]> {
  const flags = ['--cases=3', ...NO_SEARCHES];
  return withScratch(async (folder) => {
    const small = await gradeClass(await writeClass(folder, 'java', SIZE), flags);
    const large = await gradeClass(await writeClass(folder, 'java', 10 * SIZE), flags);
    return [
      {
        name: 'time per submission, large class over small',
        value: large.secondsEach / small.secondsEach,
        atMost: ABOUT_THE_SAME,
        detail: await describe(SIZE, small),
      },
      {
        name: 'peak memory, large class over small',
        value: large.treeMib / small.treeMib,
        atMost: ABOUT_THE_SAME,
        detail: await describe(10 * SIZE, large),
      },
    ];
  });
}
