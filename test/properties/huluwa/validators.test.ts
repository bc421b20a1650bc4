import { expect } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { GOOD_WINS, logOf } from '../../support/huluwa.ts';
import { testWith } from '../../support/tools.ts';
import { ACCEPTED, REJECTED, validateInputs, validateOutputs } from '../../support/validators.ts';

testWith('python')('the input validator takes generated cases, and no untidy one', async () => {
  const status = (input) => validateInputs(huluwa, [input])[0].status;
  for (const { input } of await buildSuite(huluwa, { seed: 1, count: 26 }))
    expect(status(input), input).toBe(ACCEPTED);
  for (const input of [
    '',
    '0 0',
    '0  0\n',
    '0 0\r\n',
    '0 0\n\n',
    '2147483648 0\n',
    '1e10 0\n',
    `${'9'.repeat(5000)} 0\n`,
    'battle 1\n',
    'battle -1\n0 0\n',
    'battle 1\n0 5\n',
    'battle 1\n0 0\n0 0\n',
  ]) {
    expect(status(input), input).toBe(REJECTED);
  }
});

testWith('python')('the output validator agrees with the judge', async () => {
  const agrees = async (input, output) => {
    const instance = huluwa.parse(input);
    const expected = huluwa.solve(instance, {});
    const [{ status, message }] = await validateOutputs(huluwa, [{ input, expected, output }]);
    expect(status, output).toBe(huluwa.judge(instance, output, {}, '').right ? ACCEPTED : REJECTED);
    return message;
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
  ]) {
    await agrees(given, output);
  }
  expect(await agrees(given, logOf(2, ...GOOD_WINS, '15 -1 0 0 A'))).toBe(
    'line 11: a death without a fight\n',
  );
  for (const level of [0, 1, 2, 3, 4])
    await agrees(`battle 1\n0 ${level}\n`, huluwa.solve(huluwa.parse(`battle 2\n0 ${level}\n`), {}));
  for (const mistake of huluwa.mistakes.filter(({ tasks }) => !tasks)) {
    await agrees('battle 5\n0 3\n', mistake.answer(huluwa.parse('battle 5\n0 3\n'), {}));
  }
  for (const output of ['illegal line 1 \r\n', 'illegal line 2\n']) await agrees('0 9\n', output);
});
