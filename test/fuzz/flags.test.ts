/** The values of flags. Those that name a file or a command are fuzzed with the reader that they lead to. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insects } from '../../properties/insects/game.ts';
import { antlion } from '../support/cli.ts';
import { damagedText } from '../support/damage.ts';
import { scratch } from '../support/scratch.ts';
import { expectClearEnding, fuzz } from './support.ts';

const [reading] = insects.readings;
const VALUES = {
  game: 'insects',
  seed: '-12',
  cases: '20',
  jobs: '2',
  task: `${insects.tasks[0].id},${insects.tasks[0].id}`,
  reading: `${reading.id}=${reading.values[1].id}`,
  'time-limit': '1.5',
  'memory-limit': '128',
};

test('a damaged value of a flag is used, or refused with the flag or the value', async () => {
  const [nothing, tests] = [scratch(), scratch({ '1.in': insects.examples[0] })];
  const check = ['check', nothing, `--tests=${tests}`, '--sandbox=off', '--no-corpus', '--json'];
  const flags = fc.oneof(
    ...Object.entries(VALUES).map(([name, value]) => damagedText([value]).map((text) => `--${name}=${text}`)),
  );
  const codes = new Set();
  await fuzz(flags, async (flag) => {
    const ending = await antlion([...check, flag]);
    expectClearEnding(ending);
    if (ending.code === 2) expect(ending.stderr).toMatch(/option '--|unknown (game|task|reading|value)/);
    else expect(Number.isSafeInteger(ending.json().seed)).toBe(true);
    codes.add(ending.code);
  });
  expect(codes.size).toBe(2);
});
