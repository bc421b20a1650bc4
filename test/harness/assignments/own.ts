import { join } from 'node:path';
import { antlion } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const READ = "const numbers = require('node:fs').readFileSync(0, 'utf8').trim().split(' ').map(Number);\n";
export const printing = (expression) => `${READ}console.log(${expression});\n`;
export const SUM = 'numbers.reduce((sum, each) => sum + each)';
export const SKIPS_LARGE = 'numbers.reduce((sum, each) => sum + (each > 40 ? 0 : each), 0)';

/** A game that adds up a line of numbers. `fields` is source text on line 5, and may replace the two before it. */
export function sumsModule(fields = '') {
  return `const numbersOf = (text) => text.trim().split(' ').map(Number), sum = (text) => numbersOf(text).reduce((a, b) => a + b);
export default ({ fc, unreadable }) => ({
  input: fc.array(fc.nat(99), { minLength: 3, maxLength: 12, size: 'max' }).map((numbers) => numbers.join(' ')),
  solution: (text) => String(sum(text)),
  ${fields}
});
`;
}

/** That game in a scratch folder, beside a class of one right and one wrong program. */
export function sums(fields, files = {}) {
  const root = scratch({
    'sums/game.mjs': sumsModule(fields),
    'class/right/main.cjs': printing(SUM),
    'class/wrong/main.cjs': printing(SKIPS_LARGE),
    ...files,
  });
  const at = (...parts) => join(root, ...parts);
  const run = (...args) => antlion([...args, '--game', at('sums')]);
  const quick = ['--no-corpus', '--seed', 1, '--cases', 40];
  return {
    at,
    run,
    verify: (...args) => run('verify', ...quick, ...args),
    check: (who, ...args) => run('check', at('class', who), ...quick, '--sandbox', 'off', '--json', ...args),
    grade: (...args) => run('grade', at('class'), '--out', at('out'), ...quick, '--sandbox', 'off', ...args),
  };
}
