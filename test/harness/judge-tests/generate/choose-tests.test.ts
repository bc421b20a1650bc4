import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { chooseTests } from '../../../../harness/judge-tests/generate/choose-tests.ts';
import { wrongPrograms } from '../../../../harness/judge-tests/generate/wrong-programs.ts';
import { defaultSettings } from '../../../../harness/model/settings.ts';
import { createRunner } from '../../../../harness/programs/runner.ts';
import { coverageSentence } from '../../../../harness/report/text/coverage.ts';
import { bareGame, listGame } from '../../../support/list-game.ts';
import { programOf } from '../../../support/programs.ts';
import { scratch } from '../../../support/scratch.ts';

const choose = (request = {}, game = listGame) => chooseTests(game, { seed: 1, count: 10, ...request });
const reasons = ({ missed }) => Object.fromEntries(missed.map(({ id, why }) => [id, why]));

test('puts the examples first, then small cases, then large ones, all distinct and fair', async () => {
  const { tests } = await choose();
  expect(new Set(tests.map(({ input }) => input)).size).toBe(10);
  expect(tests.slice(0, 2).map(({ input }) => input)).toEqual(listGame.examples);
  expect(tests.map(({ kind }) => kind).join(' ')).toMatch(/^(example ){2}(small )+(large ?)+$/);
  expect(tests.map(({ name }) => name)).toEqual(tests.map(({ name }) => name).sort());
  expect(tests.flatMap(({ input }) => listGame.openPoints(listGame.parse(input)))).toEqual([]);
});

test('catches a mistake in each of its tasks, and says why it cannot catch the rest', async () => {
  const chosen = await choose();
  const catching = chosen.tests.filter(({ catches }) => catches.some(({ id }) => id === 'stops-at-15'));
  expect(new Set(catching.map(({ task }) => task))).toEqual(new Set(['sum', 'peak']));
  expect(reasons(chosen)).toEqual({ 'ignores-negatives': 'unfair', 'takes-the-last-peak': 'unseen' });
  expect(chosen.missed[0].openPoints).toEqual(['sign']);
  expect(chosen.bySpacingOnly).toEqual(['adds-a-space']);
  expect(coverageSentence(chosen)).toBe(
    'The tests catch 4 of 6 known mistakes. They show 6 of 6 situations.',
  );
});

test('a pinned reading opens its cases, and one task leaves the other out', async () => {
  const chosen = await choose({ pins: { sign: 'kept' }, tasks: ['sum'] });
  expect(chosen.missed).toEqual([]);
  expect(new Set(chosen.tests.map(({ task }) => task))).toEqual(new Set(['sum']));
});

test('names what too few tests miss', async () => {
  expect(reasons(await choose({ count: 2 }))).toMatchObject({
    'skips-sevens': 'catchable',
    'stops-at-15': 'catchable',
  });
});

test('searches on for a mistake that the pool does not show', async () => {
  const rare = {
    id: 'rare',
    rule: 'sum',
    sentence: 'Rare.',
    answer: ({ numbers }) => (numbers[0] === 99 ? null : `total ${numbers[0]}`),
  };
  let drawn = 0;
  const cases = fc.constant(0).map(() => ({ task: 'sum', numbers: [++drawn === 4000 ? 99 : 100 + drawn] }));
  const game = { ...bareGame, families: [{ ...bareGame.families[0], cases }], mistakes: [rare] };
  expect((await choose({ count: 1 }, game)).tests[0].input).toBe('sum\n99\n');
});

test('the seed decides the tests', async () => {
  expect(await choose()).toEqual(await choose());
  expect((await choose({ seed: 2 })).tests).not.toEqual((await choose()).tests);
});

test('serves a game with no oracle, mistakes, situations or examples, at any count', async () => {
  const chosen = await choose({ count: 300 }, bareGame);
  expect(new Set(chosen.tests.map(({ input }) => input)).size).toBe(300);
  expect(chosen.tests[0]).toMatchObject({ name: '001-sum', purpose: 'Lists to add up.' });
  expect(coverageSentence(chosen)).toBe('There are no known mistakes to catch.');
});

test('refuses when the game has too few cases, or its oracle disagrees', async () => {
  const families = [{ ...bareGame.families[0], cases: fc.constant({ task: 'sum', numbers: [1] }) }];
  await expect(choose({}, { ...bareGame, families })).rejects.toThrow('only 1 distinct fair case');
  await expect(choose({}, { ...listGame, oracle: () => 'total -1\n' })).rejects.toThrow('disagree');
});

test('catches wrong programs, shrinks for them, and tells of those that it cannot', async () => {
  const adding = (total) =>
    `const numbers = require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1).map(Number);
     console.log('total', numbers.reduce((a, b) => a + b) + ${total});`;
  const folder = scratch({
    'right.cjs': adding('0'),
    'rare/main.cjs': adding('Number([11, 12, 13, 14, 15].every((each) => numbers.includes(each)))'),
    'broken.zip': 'not a zip',
    'essay.pdf': '%PDF',
  });
  const runner = await createRunner({ sandbox: 'off', jobs: 1 });
  onTestFinished(() => runner.close());
  const warnings = [];
  const request = {
    game: listGame,
    settings: defaultSettings(),
    runner,
    warn: (text) => warnings.push(text),
  };
  const chosen = await choose({ tasks: ['sum'], count: 5, programs: await wrongPrograms(folder, request) });

  const catching = chosen.tests.filter(({ catches }) => catches.some(({ id }) => id === 'rare'));
  expect(catching.length).toBeGreaterThan(0);
  for (const { input } of catching)
    expect(listGame.parse(input).numbers).toEqual(expect.arrayContaining([11, 12, 13, 14, 15]));
  expect(reasons(chosen)['right.cjs']).toBe('unseen');
  expect(warnings).toEqual([expect.stringContaining('broken.zip'), expect.stringContaining('essay.pdf')]);
  await expect(wrongPrograms(join(folder, 'gone'), request)).rejects.toThrow('no such file or folder');
  await expect(wrongPrograms(scratch(), request)).rejects.toThrow('holds no programs');
});

test('a failure that only the fast path shows catches no wrong program', async () => {
  const program = programOf(() => 'wrong', { fresh: (input) => listGame.oracle(input) });
  const runner = { open: async () => ({ status: 'ready', program }) };
  const programs = await wrongPrograms(scratch({ 'a.js': '' }), {
    game: listGame,
    settings: defaultSettings(),
    runner,
  });
  expect((await choose({ programs })).missed).toContainEqual(
    expect.objectContaining({ id: 'a.js', why: 'unseen' }),
  );
});
