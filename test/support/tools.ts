import { spawnSync } from 'node:child_process';
import { test } from 'vitest';

const PROBES = {
  java: ['javac', '-version'],
  gcc: ['gcc', '--version'],
  'g++': ['g++', '--version'],
  python: ['python3', '--version'],
  git: ['git', '--version'],
  chromium: [process.env.ANTLION_CHROMIUM ?? 'chromium', '--version'],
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
