import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { packagePath } from '../../../harness/package.ts';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { GOOD_WINS, logOf } from '../../support/huluwa.ts';
import { scratch } from '../../support/scratch.ts';
import { testWith } from '../../support/tools.ts';

const python = (script, input, ...args) =>
  spawnSync('python3', [packagePath(script), ...args], { input }).status;

testWith('python')('the input validator takes generated cases, and no untidy one', async () => {
  const status = (input) => python(huluwa.problem.inputValidator, input);
  for (const { input } of await buildSuite(huluwa, { seed: 1, count: 26 }))
    expect(status(input), input).toBe(42);
  for (const input of [
    '',
    '0 0',
    '0  0\n',
    '0 0\r\n',
    '0 0\n\n',
    '2147483648 0\n',
    'battle 1\n',
    'battle -1\n0 0\n',
    'battle 1\n0 5\n',
    'battle 1\n0 0\n0 0\n',
  ]) {
    expect(status(input), input).toBe(43);
  }
});

testWith('python')('the output validator agrees with the judge', () => {
  const folder = scratch();
  const agrees = (input, output) => {
    const subject = huluwa.parse(input);
    writeFileSync(join(folder, 'in'), input);
    writeFileSync(join(folder, 'ans'), huluwa.solve(subject, {}));
    const status = python(
      huluwa.problem.outputValidator,
      output,
      join(folder, 'in'),
      join(folder, 'ans'),
      folder,
    );
    expect(status, output).toBe(huluwa.judge(subject, output, {}, '').right ? 42 : 43);
  };
  const given = `battle 3\n${logOf(2, GOOD_WINS[0])}`;
  const won = logOf(2, ...GOOD_WINS);
  for (const output of [
    won,
    won.replaceAll('\n', '\r\n\n'),
    '',
    logOf(2),
    `${won}x\n`,
    logOf(2, ...GOOD_WINS.slice(0, -1)),
    logOf(2, ...GOOD_WINS, '15 -1 0 0 A'),
  ]) {
    agrees(given, output);
  }
  expect(readFileSync(join(folder, 'judgemessage.txt'), 'utf8')).toBe('line 11: a death without a fight\n');
  for (const level of [0, 1, 2, 3, 4])
    agrees(`battle 1\n0 ${level}\n`, huluwa.solve(huluwa.parse(`battle 2\n0 ${level}\n`), {}));
  for (const mistake of huluwa.mistakes.filter(({ tasks }) => !tasks)) {
    agrees('battle 5\n0 3\n', mistake.answer(huluwa.parse('battle 5\n0 3\n'), {}));
  }
  for (const output of ['illegal line 1 \r\n', 'illegal line 2\n']) agrees('0 9\n', output);
});
