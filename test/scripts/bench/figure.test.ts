import { expect, test } from 'vitest';
import { reportFigures } from '../../../scripts/bench/figure.ts';

const giving = (figure) => async () => [{ name: 'ratio', value: 1.2345, detail: 'why', ...figure }];
const BENCHMARKS = new Map([
  ['plain', giving({})],
  ['met', giving({ atMost: 1.2345 })],
  ['high', giving({ atMost: 1 })],
  ['low', giving({ atLeast: 2 })],
]);

async function report(...names) {
  const lines = [];
  return { code: await reportFigures(BENCHMARKS, names, (line) => lines.push(line)), lines };
}

test('without names, every figure is printed beside its target', async () => {
  expect((await report()).lines).toEqual([
    'plain',
    '  ratio: 1.23 (why)',
    'met',
    '  ratio: 1.23 [at most 1.2345: met] (why)',
    'high',
    '  ratio: 1.23 [at most 1: MISSED] (why)',
    'low',
    '  ratio: 1.23 [at least 2: MISSED] (why)',
  ]);
});

test.each([
  [['plain', 'met'], 0],
  [['low', 'met'], 1],
  [['constructor', 'high'], 2],
])('%j ends with %i', async (names, code) => {
  expect((await report(...names)).code).toBe(code);
});
