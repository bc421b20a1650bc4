import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withSource } from '../../../harness/check/source-excerpts.ts';

const numbered = (count) => Array.from({ length: count }, (_, at) => `line ${at + 1}\n`).join('');
const SOURCES = [
  { name: 'a.c', text: numbered(30) },
  { name: 'Main.java', givenName: 'Main.java.txt', text: 'one\ntwo' },
];
const at = (line, evidence = 'coverage', file = 'a.c') => ({ file, line, evidence });
const sourceOf = (lines, sources = SOURCES) =>
  withSource({ result: { failures: [{ lines }] }, failedCases: [] }, sources).result.failures[0].source;
const spans = (lines) => sourceOf(lines)?.map(({ line, text }) => [line, line + text.split('\n').length - 1]);

test.each([
  [[at(10)], [[8, 12]]],
  [[at(15), at(10)], [[8, 17]]],
  [
    [at(30), at(1)],
    [
      [1, 3],
      [28, 30],
    ],
  ],
  [[at(10, 'repair'), at(20), at(12, 'crash')], [[8, 14]]],
  [[at(0), at(31), at(1, 'crash', 'solution.c')], undefined],
  [undefined, undefined],
])('the lines %j are quoted as %j', (lines, expected) => {
  expect(spans(lines)).toEqual(expected);
});

test('a file goes by the name under which it was handed in', () => {
  expect(sourceOf([at(2, 'crash', 'Main.java.txt')])).toEqual([
    { file: 'Main.java.txt', line: 1, text: 'one\ntwo' },
  ]);
});

test('every excerpt is small, and holds the start of each line under its own number', () => {
  const line = fc.tuple(fc.constantFrom('', 'a', '\t😀', '\u2028b', '\rc'), fc.constantFrom(1, 100, 5000));
  const file = fc.array(
    line.map(([text, times]) => text.repeat(times)),
    { minLength: 1, maxLength: 20 },
  );
  fc.assert(
    fc.property(file, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), (lines, picks) => {
      const wanted = picks.map((pick) => at((pick % lines.length) + 1));
      const quoted = sourceOf(wanted, [{ name: 'a.c', text: `${lines.join('\n')}\n` }]).flatMap((each) =>
        each.text.split('\n').map((text, offset) => [each.line + offset, text]),
      );
      expect(quoted.length).toBeLessThanOrEqual(5 * wanted.length);
      expect(quoted.map(([number]) => number)).toEqual(
        expect.arrayContaining(wanted.map((each) => each.line)),
      );
      for (const [number, text] of quoted) {
        const letters = [...lines[number - 1]];
        expect(text).toBe(letters.slice(0, 200).join('') + (letters.length > 200 ? '…' : ''));
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
