import { expect, test } from 'vitest';
import { mutantsOf, solveFunctionOf } from '../../../scripts/bench/mutants/mutate.ts';
import { load, outcomeOf } from '../../../scripts/bench/mutants/run.ts';

const program = (body) => `function solve(a, b) { ${body} }`;

test.each([
  ['operator', 'return a < b;', ['return a <= b;', 'return a !== b;']],
  ['operator', 'a++; return !a;', ['a--; return !a;', 'a++; return a;']],
  ['constant', 'return 5;', ['return 6;', 'return 4;', 'return 0;']],
  ['condition', 'if (a) b();', ['if (!(a)) b();', 'if (true) b();', 'if (false) b();']],
  ['string', "return 'Hi';", ["return '';", "return 'Hix';", "return 'hi';"]],
  ['dropped', 'a(); return [1, 2];', ['; return [1, 2];', 'a(); return [2];', 'a(); return [1];']],
  ['order', 'a(1, 2); b();', ['b(); a(1, 2);', 'a(2, 1); b();']],
  ['variable', 'return a;', ['return b;']],
])('%s mutants of `%s`', (kind, body, expected) => {
  const sources = mutantsOf(program(body)).flatMap((mutant) => (mutant.kind === kind ? mutant.source : []));
  expect(sources).toEqual(expect.arrayContaining(expected.map(program)));
});

test('mutants parse, and differ from the original and from each other in source and in id', () => {
  const original = program('if (a && b && a) return 1;\nif (a && b && a) return 1;');
  const mutants = mutantsOf(original);
  expect(new Set([original, ...mutants.map(({ source }) => source)]).size).toBe(mutants.length + 1);
  expect(new Set(mutants.map(({ id }) => id)).size).toBe(mutants.length);
  for (const { source } of mutants) expect(load(source)).toBeTypeOf('function');
});

test('only solve is taken from a program', () => {
  expect(solveFunctionOf(`const x = 1;\n${program('')}\nsolve();`)).toBe(program(''));
  expect(() => solveFunctionOf('function main() {}')).toThrow('no top-level function named solve');
});

test.each([
  ['return a;', 'survived'],
  ["return 'other';", 'caught'],
  ['return a.b.c;', 'caught'],
  ['return;', 'caught'],
  ['for (;;) while (false);', 'timed out'],
  ["while (a === 'first') continue; return a;", 'timed out'],
  ["while (a === 'first') continue; return 'other';", 'caught'],
])('`%s` has %s', (body, outcome) => {
  const echoes = ['first', 'second'].map((input) => ({ input, accepts: (output) => output === input }));
  expect(outcomeOf(load(program(body)), echoes)).toBe(outcome);
});
