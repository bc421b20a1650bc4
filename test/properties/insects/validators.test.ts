import { expect } from 'vitest';
import { insects } from '../../../properties/insects/game.ts';
import { board, WORKED } from '../../support/insects.ts';
import { testWith } from '../../support/tools.ts';
import { ACCEPTED, REJECTED, validateInputs } from '../../support/validators.ts';

const validate = (input) => validateInputs(insects, [input])[0];

const TIDY = '4\n1\n1\nRed Ant 1 1\n5 2 2\n';

testWith('python')('accepts tidy cases, the eight errors among them', () => {
  const byMessage = new Map(
    WORKED.filter(({ output }) => /^(Invalid|Duplicate|Two)/.test(output)).map((it) => [it.output, it.input]),
  );
  expect(byMessage.size).toBe(8);
  for (const input of [
    TIDY,
    ...byMessage.values(),
    '-2147483648\n-1\n0\n',
    board(2147483647, ['red 7 -5 0'], ['2147483646 1 1', '1 1 1']),
  ]) {
    expect(validate(input).status, input).toBe(ACCEPTED);
  }
});

for (const [fault, input, line] of [
  ['an empty file', '', 1],
  ['a byte order mark', `\uFEFF${TIDY}`, 1],
  ['CRLF', TIDY.replaceAll('\n', '\r\n'), 1],
  ['a leading zero', `0${TIDY}`, 1],
  ['a plus sign', `+${TIDY}`, 1],
  ['minus zero', TIDY.replace('4', '-0'), 1],
  ['a word for a number', TIDY.replace('4', 'four'), 1],
  ['a number above 32 bits', TIDY.replace('4', '2147483648'), 1],
  ['a number below 32 bits', TIDY.replace('2 2', '2 -2147483649'), 5],
  ['a number of thousands of digits', TIDY.replace('4', '9'.repeat(5000)), 1],
  ['a leading space', TIDY.replace('Red', ' Red'), 4],
  ['two spaces', TIDY.replace('Red', 'Red '), 4],
  ['a tab', TIDY.replace('Red ', 'Red\t'), 4],
  ['a trailing space', TIDY.replace('2 2', '2 2 '), 5],
  ['a name outside ASCII', TIDY.replace('Red', 'Réd'), 4],
  ['a blank line', TIDY.replace('Red', '\nRed'), 4],
  ['no final newline', TIDY.trimEnd(), 5],
  ['an extra newline', `${TIDY}\n`, 6],
  ['junk at the end', `${TIDY}x`, 6],
  ['a missing line', '4\n1\n1\nRed Ant 1 1\n', 5],
  ['missing lines after an invalid header', '3\n2147483647\n1\n', 4],
  ['a line for a count below 1', '4\n0\n1\nRed Ant 1 1\n5 2 2\n', 4],
  ['an amount of 0', TIDY.replace('5', '0'), 5],
  ['a negative amount', TIDY.replace('5', '-5'), 5],
  ['a food total above 32 bits', board(4, ['Red Ant 1 1'], ['2147483647 1 2', '1 4 3']), 6],
]) {
  testWith('python')(`rejects ${fault}, and names the line`, () => {
    expect(validate(input)).toMatchObject({
      status: REJECTED,
      message: expect.stringMatching(`^line ${line}: `),
    });
  });
}
