import { expect } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { acceptedChoices } from '../../../harness/model/readings.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { fromBars } from '../../support/bars.ts';
import { SHOP, VERDICTS } from '../../support/heroes.ts';
import { testWith } from '../../support/tools.ts';
import { ACCEPTED, REJECTED, validateInputs, validateOutputs } from '../../support/validators.ts';

testWith('python')('the output validator agrees with the judge, pinned and not', async () => {
  const engines = { moves: 'eight', cover: 'adjacent', turns: 'player-first' };
  const rows = VERDICTS.map(({ bars, answer, choice }) => [
    fromBars(bars),
    fromBars(answer),
    { ...engines, ...choice },
  ]);
  for (const [index, { input, task }] of (await buildSuite(heroes, { seed: 4, count: 200 })).entries()) {
    const instance = heroes.parse(input);
    const choices = acceptedChoices(heroes, {}, [task]);
    const choice = choices[index % choices.length];
    const mistakes = heroes.mistakes.filter(
      ({ tasks }, at) => tasks.includes(task) && (at + index) % 7 === 0,
    );
    for (const output of [
      heroes.solve(instance, choice),
      ...mistakes.map((each) => each.answer(instance, choice) ?? ''),
    ]) {
      rows.push([input, output, index % 4 ? choice : {}]);
    }
  }
  const isRight = ([input, output, pins]) => {
    const instance = heroes.parse(input);
    return acceptedChoices(heroes, pins, [instance.task]).some(
      (choice) => heroes.judge(instance, output, choice, '').right,
    );
  };
  const verdicts = (
    await validateOutputs(
      heroes,
      rows.map(([input, output, pins]) => ({ input, output, pins })),
    )
  ).map(({ status }) => status);
  expect(rows.filter((row, index) => verdicts[index] !== (isRight(row) ? ACCEPTED : REJECTED))).toEqual([]);
  expect(new Set(verdicts).size).toBe(2);
});

testWith('python')('the input validator takes generated cases, and nothing untidy or unfair', async () => {
  const good = (await buildSuite(heroes, { seed: 4, count: 100 })).map(({ input }) => input);
  const bad = [
    'path|1 1|1 1|0',
    'path|1 1|1 02|0',
    'path|1 1|1  2|0',
    'path|1 1|1 2|0|',
    'path\r|1 1|1 2|0',
    'targets|left|1|24 0 alive',
    'battle|1 0|Archer 1 1 24 0 field',
    SHOP.replace('Knight', 'Archer'),
  ].map(fromBars);
  expect(validateInputs(heroes, [...good, ...bad]).map(({ status }) => status)).toEqual([
    ...good.map(() => ACCEPTED),
    ...bad.map(() => REJECTED),
  ]);
});
