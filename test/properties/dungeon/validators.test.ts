import { expect } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { fromBars } from '../../support/bars.ts';
import { testWith } from '../../support/tools.ts';
import { ACCEPTED, REJECTED, validateInputs, validateOutputs } from '../../support/validators.ts';

const validate = (input) => validateInputs(dungeon, [input])[0];

testWith('python')('the input validator takes the examples, and names the line of a fault', () => {
  for (const input of dungeon.examples) expect(validate(input).status).toBe(ACCEPTED);
  for (const [input, line] of [
    ['sight\r|1 1|0|0 0|0', 1],
    ['sight|1 51|0|0 0|0', 2],
    ['sight|1 2|0|0 0|0', 3],
    ['astar|1 2|01|0 0|0 1', 5],
    ['backtrack|1 1|0|1|5 0 0', 5],
    ['breadcrumbs|1 3|000|0 0|0|2|0 0|0 2', 8],
    ['genetic|0 1 0|1 1 1 1|2 2 2 2|1 1 1 3', 5],
    ['sight|1 1|0|0 0|0|', 6],
  ])
    expect(validate(fromBars(input)), input).toMatchObject({
      status: REJECTED,
      message: expect.stringMatching(`^line ${line}: `),
    });
});

async function accepts(test, output, pins) {
  const [{ status }] = await validateOutputs(dungeon, [{ ...test, output, pins }]);
  return { [ACCEPTED]: true, [REJECTED]: false }[status] ?? status;
}

const LENIENT = { astar: 'as-described', crossover: 'any-genes' };
const isRight = ({ input }, output, choice) => dungeon.judge(dungeon.parse(input), output, choice).right;

testWith('python')('the output validator refuses a spread of the mistakes where the judge does', async () => {
  const suite = await buildSuite(dungeon, { seed: 1, count: 600 });
  for (const each of suite.slice(0, 12)) expect(await accepts(each, each.expected), each.input).toBe(true);
  for (const mistake of dungeon.mistakes.filter(
    ({ id }, index) => /mutat|^cut|greedy|^closed/.test(id) || index % 6 === 0,
  )) {
    const outputFor = ({ input }) => mistake.answer(dungeon.parse(input), {}) ?? '';
    const shown = suite.find(
      (each) => mistake.tasks.includes(each.task) && !isRight(each, outputFor(each), LENIENT),
    );
    expect(await accepts(shown, outputFor(shown)), mistake.id).toBe(false);
  }
});

testWith('python')('the output validator keeps to the readings that an export pins', async () => {
  const suite = await buildSuite(dungeon, { seed: 1, count: 300 });
  for (const [id, other, pinned, byDefault] of [
    ['astar', 'as-described', 'shortest', true],
    ['crossover', 'any-genes', 'one-point', true],
    ['neighbours', 'eight', 'four', true],
    ['neighbours', 'four', 'eight', false],
  ]) {
    const outputFor = ({ input }) => dungeon.solve(dungeon.parse(input), { [id]: other });
    const shown = suite.find((each) => !isRight(each, outputFor(each), { [id]: pinned }));
    const under = (pins) => accepts(shown, outputFor(shown), pins);
    expect([await under({}), await under({ [id]: other }), await under({ [id]: pinned })], id).toEqual([
      byDefault,
      true,
      false,
    ]);
  }
});
