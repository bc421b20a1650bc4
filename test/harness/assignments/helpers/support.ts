import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { loadDescription } from '../../../../harness/assignments/description/game.ts';
import { closeSolutions } from '../../../../harness/assignments/shared-runner.ts';
import { buildSuite } from '../../../../harness/cases/suite.ts';
import { scratch } from '../../../support/scratch.ts';

/** A C program that reads `n` and runs the statements. */
export const withN = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int n; if (scanf("%d", &n) != 1) return 1; ${body} return 0; }\n`;

/** Splits `n` into two numbers. */
export const SPLIT = withN('printf("0 %d\\n", n);');

export function described(keys, files = {}) {
  const description = { solution: 'ref.c', input: 'n', values: { n: '1..20' }, ...keys };
  return scratch({ 'assignment.yaml': stringify(description), 'ref.c': SPLIT, ...files });
}

export function load(keys, files, options) {
  onTestFinished(closeSolutions);
  return loadDescription(join(described(keys, files), 'assignment.yaml'), options);
}

export async function inputsOf(game, seed = 1, count = 60) {
  return (await buildSuite(game, { seed, count })).map(({ input }) => input);
}

export const numbersOf = async (game) => (await inputsOf(game)).map(Number).sort((a, b) => a - b);
