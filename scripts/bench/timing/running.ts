/** A whole `check` of the right samples, against a plain new process for each case. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../../harness/base/package.ts';
import { withScratch } from '../../../harness/base/scratch.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { insects } from '../../../properties/insects/game.ts';
import type { Figure } from '../figure.ts';
import { secondsFor } from './meters.ts';
import { NO_SEARCHES, runAntlion, type Usage } from './run-antlion.ts';

const CASES = 5000;
/** The baseline runs every so many of the cases, and is scaled up: 5,000 JVM starts take a quarter of an hour. */
const BASELINE_EVERY = 25;

interface Language {
  readonly name: string;
  readonly atLeast: number;
  /** Compiles in the current folder, and gives the command that runs one case. */
  plain(source: string, cwd: string): string[];
}

const LANGUAGES: readonly Language[] = [
  {
    name: 'java',
    atLeast: 150,
    plain(source, cwd) {
      execFileSync('javac', ['-d', '.', join(source, 'Main.java')], { cwd });
      return ['java', 'Main'];
    },
  },
  {
    name: 'python',
    atLeast: 25,
    // The interpreter itself: a version manager's shim would flatter the ratio.
    plain: (source) => [
      execFileSync('python3', ['-c', 'import sys; print(sys.executable)']).toString().trim(),
      join(source, 'main.py'),
    ],
  },
  {
    name: 'cpp',
    atLeast: 1,
    plain(source, cwd) {
      execFileSync('g++', ['-O2', '-o', 'main', join(source, 'main.cpp')], { cwd });
      return ['./main'];
    },
  },
];

const sample = (language: string): string => packagePath('examples/insects/right', language);

function plainSeconds({ name, plain }: Language): Promise<number> {
  return withScratch(async (cwd) => {
    const tests = (await buildSuite(insects, { seed: 1, count: CASES })).filter(
      (_, index) => index % BASELINE_EVERY === 0,
    );
    let command: string[] = [];
    const compiling = await secondsFor(() => {
      command = plain(sample(name), cwd);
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
function check(language: string, cases: number, jobs: number): Promise<Usage> {
  const flags = [`--cases=${cases}`, `--jobs=${jobs}`, '--seed=1', '--no-corpus', '--sandbox=require'];
  return withScratch((cache) =>
    runAntlion(['check', sample(language), ...flags, ...NO_SEARCHES], { XDG_CACHE_HOME: cache }),
  );
}

export async function benchRunning(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const language of LANGUAGES) {
    const { name, atLeast } = language;
    const [plain, one, two] = [
      await plainSeconds(language),
      await check(name, CASES, 1),
      await check(name, CASES, 2),
    ];
    figures.push(
      {
        name: `${name}: times as fast as a process per case`,
        value: plain / one.seconds,
        atLeast,
        detail: `${one.seconds.toFixed(1)} s against ${plain.toFixed(0)} s`,
      },
      {
        name: `${name}: gain from two jobs`,
        value: one.seconds / two.seconds,
        detail: `${two.seconds.toFixed(1)} s`,
      },
    );
    if (name !== 'java') continue;
    const long = await check(name, 10 * CASES, 1);
    const detail = `${one.treeMib.toFixed(0)} MiB, then ${long.treeMib.toFixed(0)} MiB, all processes`;
    figures.push({
      name: 'java: peak memory at 50,000 cases / at 5,000',
      value: long.treeMib / one.treeMib,
      atMost: 1.15,
      detail,
    });
  }
  return figures;
}
