import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { antlion } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { testWith } from '../support/tools.ts';

const javaTest = testWith('java');
const FLAGS = ['--game=heroes', '--seed=1', '--cases=200', '--no-corpus', '--sandbox=prefer'];
const PATH_FINDER = 'UnitTargetPathFinderImpl.java';

/** A sample's sources, with edits by file name. */
function sample(kind, edits = {}, prefix = '') {
  const folder = packagePath('examples/heroes', kind, 'java-classes/src/programs');
  return Object.fromEntries(
    readdirSync(folder).map((name) => {
      const text = readFileSync(join(folder, name), 'utf8');
      return [prefix + name, edits[name] ? text.replace(...edits[name]) : text];
    }),
  );
}

const check = async (files, ...flags) =>
  (await antlion(['check', scratch(files), ...FLAGS, '--json', ...flags])).json();
const brokenRules = ({ failures }) => failures.map(({ rule }) => rule);

javaTest('the right classes are accepted, under the readings that they keep to', async () => {
  expect(await check(sample('right'))).toMatchObject({
    verdict: 'accepted',
    readings: { moves: 'eight', cover: 'front', turns: 'player-first' },
  });
});

javaTest(
  'each wrong class breaks its one rule, and no note comes from a reading that it does not keep to',
  async () => {
    const result = await check(sample('wrong'));
    expect(brokenRules(result)).toEqual(['placement', 'target-list', 'obstacles', 'battle-log']);
    expect(result.readings.moves).toBe('eight');
    expect(result.notes.join()).not.toMatch(/four directions|varies|slower/);
  },
);

javaTest('two defects under one rule each get a case', async () => {
  const edit = ['unit != targetUnit', 'unit == attackUnit || unit.getyCoordinate() != goal.y'];
  const { failures } = await check(sample('wrong', { [PATH_FINDER]: edit }), '--task=path', '--cases=400');
  expect(failures.map(({ reason }) => reason)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/through the living/),
      expect.stringMatching(/Dead units do not/),
    ]),
  );
});

javaTest('a class is graded, and a compile error in one task costs a quarter', async () => {
  const handedIn = scratch({
    ...sample('right', {}, 'sample-01/'),
    ...sample('right', { [PATH_FINDER]: ['import java.util.Queue;', ''] }, 'sample-02/'),
  });
  const out = join(scratch(), 'results');
  expect((await antlion(['grade', handedIn, ...FLAGS, '--out', out])).code).toBe(0);
  const { submissions } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(submissions.map(({ verdict, score }) => [verdict, score])).toEqual([
    ['accepted', 1],
    ['compile-error', 0.75],
  ]);
});
