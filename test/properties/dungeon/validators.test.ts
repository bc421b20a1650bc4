import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { outputValidatorFor } from '../../../harness/export/kit.ts';
import { packagePath } from '../../../harness/package.ts';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';
import { text } from './support.ts';

const python = (args, input) => spawnSync('python3', ['-S', ...args], { input, encoding: 'utf8' });
const validate = (input) => python([packagePath(dungeon.problem.inputValidator)], input);

testWith('python')('the input validator takes the examples, and names the line of a fault', () => {
  for (const input of dungeon.examples) expect(validate(input).status).toBe(42);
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
    expect(validate(text(input)), input).toMatchObject({
      status: 43,
      stderr: expect.stringMatching(`^line ${line}: `),
    });
});

async function verdictsUnder(readings) {
  const script = await outputValidatorFor({
    game: dungeon,
    settings: { readings },
    tests: [{ severalAnswers: true }],
  });
  return ({ input, expected }, output) => {
    const folder = scratch({ 'check.py': script, in: input, ans: expected });
    const { status, stderr } = python(
      [...['check.py', 'in', 'ans'].map((name) => join(folder, name)), folder],
      output,
    );
    if (status === 43) expect(readFileSync(join(folder, 'judgemessage.txt'), 'utf8')).not.toBe('');
    return { 42: true, 43: false }[status] ?? stderr;
  };
}

const LENIENT = { astar: 'as-described', crossover: 'any-genes' };
const isRight = ({ input }, output, choice) => dungeon.judge(dungeon.parse(input), output, choice).right;

testWith('python')('the output validator refuses a spread of the mistakes where the judge does', async () => {
  const accepts = await verdictsUnder({});
  const suite = await buildSuite(dungeon, { seed: 1, count: 600 });
  for (const each of suite.slice(0, 12)) expect(accepts(each, each.expected), each.input).toBe(true);
  for (const mistake of dungeon.mistakes.filter(
    ({ id }, index) => /mutat|^cut|greedy|^closed/.test(id) || index % 6 === 0,
  )) {
    const outputFor = ({ input }) => mistake.answer(dungeon.parse(input), {}) ?? '';
    const shown = suite.find(
      (each) => mistake.tasks.includes(each.task) && !isRight(each, outputFor(each), LENIENT),
    );
    expect(accepts(shown, outputFor(shown)), mistake.id).toBe(false);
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
    const under = async (readings) => (await verdictsUnder(readings))(shown, outputFor(shown));
    expect([await under({}), await under({ [id]: other }), await under({ [id]: pinned })], id).toEqual([
      byDefault,
      true,
      false,
    ]);
  }
});
