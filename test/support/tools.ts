import { spawnSync } from 'node:child_process';
import { beforeEach, describe, test, vi } from 'vitest';
import { onPath } from '../../harness/programs/sandbox/executables.ts';

/** The shell is the same browser without its own windows, which take half of its time. */
export const CHROMIUM =
  process.env.ANTLION_CHROMIUM ?? onPath('chromium-headless-shell') ?? onPath('chromium') ?? 'chromium';

const PROBES = {
  java: ['javac', '-version'],
  gcc: ['gcc', '--version'],
  'g++': ['g++', '--version'],
  python: ['python3', '--version'],
  git: ['git', '--version'],
  unzip: ['unzip', '-v'],
  chromium: [CHROMIUM, '--version'],
  firefox: [process.env.ANTLION_FIREFOX ?? 'firefox-esr', '--version'],
  bwrap: ['bwrap', '--unshare-all', '--ro-bind', '/', '/', 'true'],
};

const found = new Map();

export function has(tool) {
  const [command, ...args] = PROBES[tool];
  if (!found.has(tool)) found.set(tool, spawnSync(command, args).status === 0);
  return found.get(tool);
}

/** `test`, skipped by name where a tool is missing. In CI nothing is skipped, so there it fails instead. */
export function testWith(...tools) {
  const missing = tools.filter((tool) => !has(tool));
  if (missing.length === 0 || process.env.CI) return test;
  return (name, body) => test.skip(`${name} (needs ${missing.join(', ')})`, body);
}

const foldersIn = (list = '') => list.split(':').filter(Boolean);

/** The folders of newer tools that the tests try beside the installed ones. */
export const FURTHER = {
  java: foldersIn(process.env.ANTLION_TEST_JDKS),
  gcc: foldersIn(process.env.ANTLION_TEST_GCCS),
};

/** Runs the tests with the installed tool, and again with each further one. */
export function describeWithEach(tool, tests) {
  for (const home of ['', ...FURTHER[tool]]) {
    describe(`with ${home || `the installed ${tool}`}`, () => {
      beforeEach(() => {
        if (home && tool === 'java') vi.stubEnv('JAVA_HOME', home);
        if (home) vi.stubEnv('PATH', `${home}/bin:${process.env.PATH}`);
        return () => vi.unstubAllEnvs();
      });
      tests();
    });
  }
}
