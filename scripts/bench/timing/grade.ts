/** How long a Java class takes to grade, and how that grows with its size. */
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { withScratch } from '../../../harness/base/scratch.ts';
import { onPath } from '../../../harness/programs/sandbox/executables.ts';
import type { Figure } from '../figure.ts';
import { type ClassRun, gradeJavaClass } from './graded-class.ts';
import { jvmStartSeconds } from './jvm-start.ts';
import { NO_SEARCHES } from './run-antlion.ts';

const ABOUT_THE_SAME = 1.25;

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

/** A third of the class is wrong, and each mistake is shrunk. */
export function benchGrade(flags: readonly string[]): Promise<Figure[]> {
  const [size, cases] = [100, 1000];
  return withScratch(async (folder) => {
    const start = await jvmStartSeconds(folder);
    const run = await gradeJavaClass(folder, size, cases, flags);
    if (run.misjudged > 0) throw new Error(`${run.misjudged} of ${size} samples got the wrong verdict`);
    const detail = `one start ${start.toFixed(3)} s; ${await describe(size, run)}`;
    return [
      { name: 'plain JVM starts per submission', value: run.secondsEach / start, atMost: 35, detail },
      { name: 'fewest cases run', value: run.cases, atLeast: cases, detail: 'by any submission' },
    ];
  });
}

/** One class against another ten times its size. So few cases let some wrong samples pass. */
export function benchGradeScale(): Promise<Figure[]> {
  const [size, cases] = [100, 3];
  return withScratch(async (folder) => {
    const small = await gradeJavaClass(folder, size, cases, NO_SEARCHES);
    const large = await gradeJavaClass(folder, size * 10, cases, NO_SEARCHES);
    return [
      {
        name: 'time per submission, large class over small',
        value: large.secondsEach / small.secondsEach,
        atMost: ABOUT_THE_SAME,
        detail: await describe(size, small),
      },
      {
        name: 'peak memory, large class over small',
        value: large.treeMib / small.treeMib,
        atMost: ABOUT_THE_SAME,
        detail: await describe(size * 10, large),
      },
    ];
  });
}
