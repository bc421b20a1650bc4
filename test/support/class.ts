import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../harness/base/package.ts';
import { antlion } from './cli.ts';
import { scratch } from './scratch.ts';

export const RIGHT = readFileSync(packagePath('examples/insects/right/javascript/main.cjs'), 'utf8');
export const LAST_TIE_WINS = RIGHT.replace('sum > most', 'sum >= most');
export const ALWAYS = ['--no-corpus', '--sandbox', 'prefer'];

/** A scratch folder with the given files, whose `class` is graded into its `out`. */
export function classroom(files) {
  const root = scratch(files);
  const at = (...parts) => join(root, ...parts);
  const read = (name) => readFileSync(at('out', name), 'utf8');
  return {
    at,
    read,
    results: () => JSON.parse(read('results.json')),
    grade: (...args) => antlion(['grade', at('class'), '--out', at('out'), ...ALWAYS, ...args]),
  };
}

/** For a download of which nothing else is known. */
export const noClues = (warnings = []) => ({
  enrolled: new Set(),
  graded: new Map(),
  warn: (message) => warnings.push(message),
});
