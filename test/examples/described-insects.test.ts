import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { check, insects, loadGame } from '../../index.ts';
import { casesOf, figuresOn } from '../../scripts/bench/described-insects.ts';
import { testWith } from '../support/tools.ts';

const FOLDER = packagePath('examples/described/insects');

testWith('python')(
  'the described Insects is short, answers as the engine does, and is fair to a right sample',
  async () => {
    expect(readFileSync(`${FOLDER}/assignment.yaml`, 'utf8').split('\n').length).toBeLessThanOrEqual(40);
    const game = await loadGame(FOLDER);
    const tests = await casesOf(game, 1, 200);
    const boards = tests.map(({ input }) => insects.parse(input));
    expect(boards.flatMap((board) => insects.whyNotAllowed(board) ?? insects.openPoints(board))).toEqual([]);
    const [caught, refused] = figuresOn(game, tests, 1);
    expect(refused.value).toBe(0);
    expect(caught.value).toBeGreaterThan(75);
    const sample = packagePath('examples/insects/right/javascript');
    expect(await check(game, sample, { seed: 1, cases: 100, guided: false, corpus: false })).toMatchObject({
      verdict: 'accepted',
    });
  },
);
