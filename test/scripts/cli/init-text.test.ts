import { expect, test } from 'vitest';
import { initText } from '../../../scripts/cli/init-text.ts';

const said = (description, remarks = {}) =>
  initText({ folder: 'lab', files: ['a', 'b'], ready: true, inputs: [], description, remarks }, 'lab');

test('a function is shown with its types, and what is compared of a call', () => {
  const text = said(
    { function: 'find', arguments: { x: 'int', seq: 'list[int]' }, returns: 'int', samples: 'samples.txt' },
    { output: 'the result is compared' },
  );
  expect(text).toContain('The function is:\n  find(x: int, seq: list[int]) -> int\n');
  expect(text).toContain('Guessed from the samples:\n  Of a call, the result is compared.\n');
});

test('bounds that no sample shows are not said to come from samples', () => {
  const text = said({ function: 'show', arguments: { n: 'int' }, values: { n: '1..9' } });
  expect(text).toContain('  show(n: int)\n');
  expect(text).toContain('Guessed without samples, so hold these against your statement:\n  n: 1..9\n');
});
