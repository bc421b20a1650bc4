import { expect, test } from 'vitest';
import { maze } from '../../../properties/maze/game.ts';
import { censusOf } from '../../../properties/maze/judge/census.ts';
import {
  FALSE_ALARM,
  surpriseLimit,
  unevenness,
  worstDeviation,
} from '../../../properties/maze/judge/chance.ts';
import { range, sum } from '../../../properties/shared/lists.ts';
import { shorthandsFor } from '../../support/games.ts';
import { answerOf, VERDICTS } from '../../support/maze.ts';

const { caseOf, known } = shorthandsFor(maze);

test.each(VERDICTS.map(([input, output, rule, reason]) => ({ input, output, rule, reason })))(
  '$input: $reason',
  ({ input, output, rule, reason }) => {
    expect(maze.judge(caseOf(input), output, {})).toMatchObject(
      rule ? { right: false, rule, reason } : { right: true },
    );
  },
);

test('a pinned bfs-stop refuses the other way of stopping', () => {
  const instance = caseOf('bfs|1 5|..S.G');
  const [early, late] = [answerOf('02 03 04', '02 03 04'), answerOf('02 03 04', '02 03 01 04')];
  const verdicts = (stop) =>
    [early, late].map((output) => maze.judge(instance, output, { 'bfs-stop': stop }).reason);
  expect(verdicts('either')).toEqual([undefined, undefined]);
  expect(verdicts('removed')).toEqual([expect.stringContaining('while (0, 1) is waiting'), undefined]);
  expect(verdicts('added')).toEqual([undefined, '(0, 1) is expanded after the goal has joined the queue.']);
});

test('the census has the known numbers of spanning trees', () => {
  const sizes = [
    [1, 5],
    [2, 2],
    [2, 3],
    [3, 3],
    [4, 3],
    [4, 4],
  ];
  expect(sizes.map(([width, height]) => censusOf({ width, height })?.mazes.length)).toEqual([
    1,
    4,
    15,
    192,
    2415,
    undefined,
  ]);
});

test('over every possible sample of 2x2 mazes, the chance of a surprise is within the bound', () => {
  const [census, size] = [censusOf({ width: 2, height: 2 }), 32];
  const factorial = (count) => range(1, count).reduce((all, each) => all * each, 1);
  const samples = range(0, size)
    .flatMap((a) =>
      range(0, size - a).flatMap((b) => range(0, size - a - b).map((c) => [a, b, c, size - a - b - c])),
    )
    .map((counts) => ({
      chance: counts.reduce((ways, count) => ways / factorial(count), factorial(size)) / 4 ** size,
      surprise: worstDeviation(census, counts, [0.25, 0.25, 0.25, 0.25]).surprise,
      fails: unevenness(census, counts) !== undefined,
    }));
  const chanceOf = (holds) => sum(samples.filter(holds).map(({ chance }) => chance));
  expect(chanceOf(() => true)).toBeCloseTo(1);
  for (const level of [5, 10, 20, 30]) {
    const bound = FALSE_ALARM * Math.exp(surpriseLimit(census) - level);
    expect(chanceOf(({ surprise }) => surprise > level)).toBeLessThan(bound);
  }
  expect(chanceOf(({ fails }) => fails)).toBeGreaterThan(0);
  expect(chanceOf(({ fails }) => fails)).toBeLessThan(1e-14);
});

test("Kruskal's mazes are told by their inner passages", () => {
  const instance = caseOf('wilson|3 3 8000 1');
  expect(maze.judge(instance, known('kruskal').answer(instance, {}), {}).reason).toMatch(
    /^The 8,000 mazes have 19,\d+ passages that do not run along the border in all; an even draw gives about 18,667,/,
  );
});
