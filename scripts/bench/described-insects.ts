/** How far a description and a solution get: the known mistakes of Insects, as models, against its described twin. */
import { readdir } from 'node:fs/promises';
import { check } from '../../harness/app/check.ts';
import { settingsOf } from '../../harness/app/options.ts';
import { suiteOf, withRunner } from '../../harness/app/running.ts';
import { loadGame } from '../../harness/assignments/load.ts';
import { packagePath } from '../../harness/base/package.ts';
import type { TestCase } from '../../harness/model/case.ts';
import type { Game } from '../../harness/model/game.ts';
import { acceptedChoices } from '../../harness/model/readings.ts';
import { insects } from '../../properties/insects/game.ts';
import type { Figure } from './figure.ts';

const FOLDER = 'examples/described/insects';
const RIGHT = 'examples/insects/right';
const SEEDS = [1, 2, 3];

/** The cases of a default `check` with the corpus off, before any search of the submission. */
export async function casesOf(game: Game, seed: number, cases?: number): Promise<TestCase[]> {
  const options = { seed, cases, corpus: false } as const;
  const settings = await settingsOf(game, options);
  return withRunner(options, async (runner) => {
    const tests: TestCase[] = [];
    for await (const test of await suiteOf(game, seed, settings, options, runner)) tests.push(test);
    return tests;
  });
}

export function figuresOn(game: Game, tests: readonly TestCase[], seed: number): Figure[] {
  const boards = tests
    .map((test) => ({ ...test, board: insects.parse(test.input) }))
    .sort((a, b) => a.input.length - b.input.length);
  const passes = (answer: (board: (typeof boards)[number]['board']) => unknown): boolean =>
    boards.every(({ input, board, expected }) => {
      const output = answer(board);
      return typeof output === 'string' && game.judge(input, output, {}, expected).right;
    });
  const missed = insects.mistakes.filter((mistake) => passes((board) => mistake.answer(board, {})));
  const caught = insects.mistakes.length - missed.length;
  const choices = acceptedChoices(insects, {}, ['play']);
  const refused = choices.filter((choice) => !passes((board) => insects.solve(board, choice)));
  return [
    {
      name: `% of known mistakes caught, seed ${seed}`,
      value: (100 * caught) / insects.mistakes.length,
      atLeast: 90,
      detail: `${caught} of ${insects.mistakes.length} on ${tests.length} cases${missed.map(({ id }) => `; missed ${id}`).join('')}`,
    },
    {
      name: `readings under which the engine is refused, seed ${seed}`,
      value: refused.length,
      atMost: 0,
      detail: `of ${choices.length}`,
    },
  ];
}

export async function benchDescribedInsects(): Promise<Figure[]> {
  const game = await loadGame(packagePath(FOLDER));
  const figures: Figure[] = [];
  for (const seed of SEEDS) figures.push(...figuresOn(game, await casesOf(game, seed), seed));
  const samples = (await readdir(packagePath(RIGHT))).sort();
  const refused: string[] = [];
  for (const [at, sample] of samples.entries()) {
    const seed = SEEDS[at % SEEDS.length];
    const { verdict } = await check(game, packagePath(RIGHT, sample), { seed, corpus: false });
    if (verdict !== 'accepted') refused.push(`${sample}: ${verdict}`);
  }
  const detail = refused.join('; ') || `all of ${samples.join(', ')}`;
  return [
    ...figures,
    {
      name: 'right samples accepted',
      value: samples.length - refused.length,
      atLeast: samples.length,
      detail,
    },
  ];
}
