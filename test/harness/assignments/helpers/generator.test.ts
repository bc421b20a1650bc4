import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { CUTS } from '../../../../harness/cases/shrink/cuts.ts';
import { buildSuite } from '../../../../harness/cases/suite.ts';
import { antlion } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { testWith } from '../../../support/tools.ts';
import { described, inputsOf, load, withN } from './support.ts';

const test = testWith('gcc', 'python');
const summing = (term) =>
  withN(`int sum = 0, x; while (n-- && scanf("%d", &x)) sum += ${term}; printf("%d\\n", sum);`);
const printing = (body) =>
  `#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) { srand(atoi(words[1])); int size = atoi(words[2]); ${body} }`;
const LISTS = { input: undefined, values: undefined, generator: { program: 'gen.c', args: ['50'] } };
const FILES = {
  'ref.c': summing('x'),
  'gen.c': printing(
    'printf("%d\\n", size); while (size--) printf("%d%c", rand() % atoi(words[3]), size ? 32 : 10);',
  ),
  'valid.py': 'n = int(input())\nassert n == len(input().split()) > 0\n',
};

test('a seed gives the same cases, of sizes from 1 to 100', async () => {
  const inputs = await inputsOf(await load(LISTS, FILES), 7);
  const again = await load(LISTS, FILES);
  expect(await inputsOf(again, 7)).toEqual(inputs);
  expect(await inputsOf(again, 8)).not.toEqual(inputs);
  expect(inputs.map((input) => Number.parseInt(input, 10))).toEqual(expect.arrayContaining([1, 2, 3, 100]));
});

test('a case shrinks by smaller sizes, and with a validator by cuts', async () => {
  const smallest = async (keys, term) => {
    const program = join(scratch({ 'a.c': summing(term) }), 'a.c');
    const flags = [
      '--game',
      described({ ...LISTS, ...keys }, FILES),
      '--no-corpus',
      '--json',
      '--seed',
      1,
      '--cases',
      40,
    ];
    return (await antlion(['check', program, ...flags])).json().failures[0].input;
  };
  // Sizes 31 to 99 are the first that fail.
  expect(Number.parseInt(await smallest({}, 'x + (n > 39)'), 10)).toBe(41);
  expect(await smallest({ validators: ['valid.py'] }, 'x > 40 ? 0 : x')).toBe('1\n41\n');
});

test('beside an input it gives half of the cases, and all where the input is too hard to meet', async () => {
  const files = { 'gen.c': printing('printf("%lld\\r\\n", 612345123 + 1000000007LL * (1 + rand() % 999));') };
  const sourcesOf = async (conditions) => {
    const game = await load({ generator: 'gen.c', values: { n: '1..10^13' }, conditions }, files);
    return (await buildSuite(game, { seed: 1, count: 40 })).filter(({ source }) => source === 'generator')
      .length;
  };
  expect(Math.abs((await sourcesOf([])) - 20)).toBeLessThan(10);
  expect(await sourcesOf(['n ^ 3 % 1000000007 = 165065146'])).toBe(40);
});

test('a generator that does not work is a fault of the assignment', async () => {
  const failure = (text, generator = 'gen.py') => expect(load({ generator }, { 'gen.py': text })).rejects;
  await failure('1 / 0').toThrow(/gen\.py: the generator failed\nArguments:\n {2}5 5\n.*ZeroDivisionError/s);
  await failure('print(21)').toThrow(/prints an input that does not fit .*yaml:\d+: on line 1/);
  await failure('', { program: 'gen.py', convention: 'icpc' }).toThrow('a generator has none');
  const unseeded = load(
    { ...LISTS, generator: 'gen.py' },
    { 'gen.py': 'import random\nprint(random.random())' },
  );
  await expect(unseeded).rejects.toThrow('prints different inputs for one seed');
});

test('no cut makes an input longer or leaves it as it was, and a long one gets few', () => {
  const texts = fc.string({ unit: fc.constantFrom('0', '1', '10', 'a', ' ', '\n'), maxLength: 30 });
  fc.assert(
    fc.property(texts, (text) =>
      CUTS.every((step) => [...step.smaller(text)].every((cut) => cut !== text && cut.length <= text.length)),
    ),
    { seed: 1 },
  );
  for (const step of CUTS) expect([...step.smaller('12 34\n'.repeat(20_000))].length).toBe(6);
});

test('a smaller input from the generator has to pass the validators too', async () => {
  const files = { 'gen.c': printing('printf("%d\\n", size);'), 'valid.c': withN('return n < 17;') };
  const game = described({ ...LISTS, validators: ['valid.c'] }, files);
  const program = join(scratch({ 'a.c': withN('puts("no");') }), 'a.c');
  const checked = await antlion([
    'check',
    program,
    '--game',
    game,
    '--no-corpus',
    '--json',
    '--seed',
    1,
    '--cases',
    10,
  ]);
  expect(checked.json().failures[0].input).toBe('17\n');
});

test("the guided search keeps to a generator's inputs, although a validator allows more", async () => {
  const game = described({ ...LISTS, validators: ['valid.py'] }, FILES);
  const program = join(scratch({ 'a.c': summing('x == 731904 ? 0 : x') }), 'a.c');
  const flags = ['--game', game, '--no-corpus', '--json', '--seed', 1, '--cases', 20, '--guided', 100];
  expect((await antlion(['check', program, ...flags])).json().verdict).toBe('accepted');
});
