import { expect, test } from 'vitest';
import { parse, parseLog, print } from '../../../engine/huluwa/format.ts';
import { remarks, solve } from '../../../engine/huluwa/solve.ts';
import { toBars } from '../../support/bars.ts';
import { GOOD_WINS, logOf } from '../../support/huluwa.ts';

const answer = (text) => toBars(solve(parse(text)));
const CLEAN = logOf(4, '3 11 1 -1 B', '4 -1 1 -1');

test('is read as people save it, and written as the game does', () => {
  const saved = `\uFEFF\r\n${CLEAN.replaceAll(' ', ' \t').replaceAll('\n', ' \r\n\r\n')}`;
  expect([print(parse(saved)), answer(saved)]).toEqual([CLEAN, answer(CLEAN)]);
  expect(parse(`${CLEAN}\n\n`)).toStrictEqual({
    task: 'replay',
    log: { header: { delay: 0, level: 4 }, actions: expect.any(Array) },
  });
  expect(parseLog('+123456789012345 -0').header).toEqual({ delay: 123456789012345, level: 0 });
  expect(print(parse('a  b\nc \t d'))).toBe('a b\nc d\n');
});

test('keeps the line numbers of the file, in print too', () => {
  const spaced = '\n0 0\n\n\n0 0 -1 0 0 false false\n0 1\n';
  expect([answer(spaced), print(parse(spaced))]).toEqual(['illegal line 6', spaced]);
  expect(answer('\n\n0 9\n')).toBe('illegal line 3');
});

test('draws one warning of each kind', () => {
  const late = logOf(2, ...GOOD_WINS, '15 -1 0 0', '15 -1 0 -1');
  expect(answer(late)).toMatch(/^good wins 8 0\|c 7 1\|.*\|g 1 1$/);
  expect(remarks(parse(late.replaceAll('0 15', '-1 15')))).toEqual([
    'line 11: warning: the delay is negative',
    'line 11: warning: the battle is already over',
  ]);
  expect(remarks(parse('-1 0\n'))).toEqual(['line 1: warning: the delay is negative']);
  expect(remarks(parse(logOf(2, ...GOOD_WINS)))).toEqual([]);
});

test.each([
  ['', 1, 'the file ends where the header of a log (delay and level) should be'],
  ['battle 1\n', 2, 'the file ends where the header of a log (delay and level) should be'],
  ['battle 1 2\n0 0', 1, 'expected "battle SEED", found "battle 1 2"'],
  ['battle x\n0 0', 1, 'SEED must be a whole number, not "x"'],
  ['battle -1\n0 0', 1, 'SEED must be from 0 to 2147483647, not "-1"'],
  ['battle 2147483648\n0 0', 1, 'SEED must be from 0 to 2147483647, not "2147483648"'],
  ['battle 0\n\n0 5', 3, 'an illegal log cannot be continued: the level must be from 0 to 4, not 5'],
])('%j is refused at line %i', (text, line, message) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ name: 'InputError', line, message }));
});

test('of a battle carries its seed and its log', () => {
  for (const seed of [0, 2147483647])
    expect(print(parse(`battle ${seed}\n\n${CLEAN}`))).toBe(`battle ${seed}\n${CLEAN}`);
});
