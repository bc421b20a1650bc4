import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shrink } from '../../../../harness/cases/shrink/shrink.ts';
import { insects } from '../../../../properties/insects/game.ts';
import { withShrinkSteps } from '../../../support/with-steps.ts';

const start = insects.parse(insects.examples[0]);
const eatsSeven = (board) => / ([7-9]|\d\d+)\n/.test(insects.solve(board, {}));
const SMALLEST = '4\n1\n1\nRed Ant 1 1\n7 1 2\n';

async function shrunk(budget, admits = () => true) {
  const tried = [];
  const failsAlike = async (candidates) =>
    candidates.map(({ input, instance }) => (tried.push(input) && eatsSeven(instance)) || undefined);
  return {
    tried,
    ...(await shrink(insects, { instance: start, evidence: true, admits, failsAlike, budget })),
  };
}

test('it ends at the exact minimum, and runs no case twice', async () => {
  const { input, tried } = await shrunk(5000);
  expect(input).toBe(SMALLEST);
  expect(new Set(tried).size).toBe(tried.length);
});

test('it keeps to its budget and to the cases admitted', async () => {
  expect((await shrunk(7)).tried).toHaveLength(7);
  expect((await shrunk(5000, ({ size }) => size >= 6)).instance.size).toBe(6);
});

test('fast-check shrinks with the same steps', () => {
  const property = fc.property(withShrinkSteps(insects, fc.constant(start)), (board) => !eatsSeven(board));
  expect(insects.print(fc.check(property, { seed: 1 }).counterexample[0])).toBe(SMALLEST);
});
