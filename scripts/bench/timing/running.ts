/** A whole `check` of the right samples, against a plain new process for each case. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../../harness/base/package.ts';
import { withScratch } from '../../../harness/base/scratch.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { RELAXED_MAIN } from '../../../harness/programs/languages/java/javac/releases.ts';
import { JDK } from '../../../harness/programs/languages/java/tool.ts';
import { findNewest } from '../../../harness/programs/toolchain/tools.ts';
import { insects } from '../../../properties/insects/game.ts';
import type { Figure } from '../figure.ts';
import { secondsFor } from './meters.ts';
import { median, NO_SEARCHES, runAntlion, type Usage } from './run-antlion.ts';

const CASES = 5000;
/** The baseline runs every so many of the cases, and is scaled up: 5,000 JVM starts take ten minutes. */
const BASELINE_EVERY = 25;
/** A check is so short that one hiccup of the machine would decide the figure. */
const ROUNDS = 3;

interface Sample {
  readonly name: string;
  readonly folder: string;
  readonly atLeast: number;
  readonly env?: NodeJS.ProcessEnv;
  /** Compiles in `cwd`, and gives the command that runs one case. */
  plain(source: string, cwd: string): string[];
}

const rightIn = (name: string): Pick<Sample, 'name' | 'folder'> => ({
  name,
  folder: packagePath('examples/insects/right', name),
});

const javaFrom =
  (bin: string): Sample['plain'] =>
  (source, cwd) => {
    execFileSync(join(bin, 'javac'), ['-d', '.', join(source, 'Main.java')], { cwd });
    return [join(bin, 'java'), 'Main'];
  };

const JAVA: Sample = { ...rightIn('java'), atLeast: 150, plain: javaFrom('') };
const PYTHON: Sample = {
  ...rightIn('python'),
  atLeast: 25,
  // The interpreter itself: a version manager's shim would flatter the ratio.
  plain: (source) => [
    execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString().trim(),
    join(source, 'main.py'),
  ],
};
const CPP: Sample = {
  ...rightIn('cpp'),
  atLeast: 1,
  plain(source, cwd) {
    execFileSync('g++', ['-O2', '-o', 'main', join(source, 'main.cpp')], { cwd });
    return ['./main'];
  },
};

function plainSeconds({ name, folder, plain }: Sample): Promise<number> {
  return withScratch(async (cwd) => {
    const tests = (await buildSuite(insects, { seed: 1, count: CASES })).filter(
      (_, index) => index % BASELINE_EVERY === 0,
    );
    let command: string[] = [];
    const compiling = await secondsFor(() => {
      command = plain(folder, cwd);
    });
    const running = await secondsFor(() => {
      for (const { input, expected } of tests) {
        writeFileSync(join(cwd, 'input.txt'), input);
        spawnSync(command[0] as string, command.slice(1), { cwd });
        if (readFileSync(join(cwd, 'output.txt'), 'utf8') !== expected)
          throw new Error(`the ${name} sample is wrong`);
      }
    });
    return compiling + running * BASELINE_EVERY;
  });
}

/** The whole command, with an empty cache so that it compiles the submission and its own hosts. */
function check({ folder, env }: Sample, cases: number): Promise<Usage> {
  const flags = [`--cases=${cases}`, '--jobs=1', '--seed=1', '--no-corpus', '--sandbox=require'];
  return withScratch((cache) =>
    runAntlion(['check', folder, ...flags, ...NO_SEARCHES], { env: { ...env, XDG_CACHE_HOME: cache } }),
  );
}

async function speedOf(sample: Sample): Promise<Figure> {
  const plain = await plainSeconds(sample);
  const times: number[] = [];
  while (times.length < ROUNDS) times.push((await check(sample, CASES)).seconds);
  return {
    name: `${sample.name}: times as fast as a process per case`,
    value: plain / median(times),
    atLeast: sample.atLeast,
    detail: `${median(times).toFixed(1)} s against ${plain.toFixed(0)} s`,
  };
}

export async function benchRunning(): Promise<Figure[]> {
  const speeds = [await speedOf(JAVA), await speedOf(PYTHON), await speedOf(CPP)];
  const [short, long] = [await check(JAVA, CASES), await check(JAVA, 10 * CASES)];
  const memory = {
    name: 'java: peak memory at 50,000 cases / at 5,000',
    value: long.treeMib / short.treeMib,
    atMost: 1.15,
    detail: `${short.treeMib.toFixed(0)} MiB, then ${long.treeMib.toFixed(0)} MiB, all processes`,
  };
  return [...speeds, memory];
}

export async function benchCompactJava(): Promise<Figure[]> {
  const java = await findNewest(JDK);
  if (!java || JDK.releaseOf(java) < RELAXED_MAIN)
    throw new Error(`it needs JDK ${RELAXED_MAIN}; ANTLION_TOOLCHAINS can name its folder`);
  const [bin, folder] = [dirname(java.path), packagePath('scripts/bench/timing/assets/compact')];
  const name = `a compact source file on ${java.version}`;
  return [
    await speedOf({ name, folder, atLeast: 100, env: { JAVA_HOME: dirname(bin) }, plain: javaFrom(bin) }),
  ];
}
