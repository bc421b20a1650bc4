import { expect, test } from 'vitest';
import { toSubmission } from '../../../../harness/class/grading/points.ts';

const pointsOf = (score, weights, fullMarks, adjustments = []) => {
  const rubric = weights.map((weight) => ({ weight, earned: 1 }));
  return toSubmission({ id: 'a' }, { result: { score }, rubric }, adjustments, fullMarks).points;
};

test('rounding never lifts a wrong program to full marks', () => {
  expect(pointsOf(0.99, [0.9], 1)).toBe(0.99);
});

test('a faultless submission has full marks, whatever the weights', () => {
  expect([pointsOf(1, [0.1, 0.2, 0.3], 20), pointsOf(1, [0.7, 0.2, 0.1], 7)]).toEqual([20, 7]);
});

test('an adjustment may pass full marks, but not 0', () => {
  expect([2, -30].map((points) => pointsOf(0.95, [], 20, [{ points }]))).toEqual([21, 0]);
});
