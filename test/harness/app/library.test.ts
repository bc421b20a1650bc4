import { describe, expect, test } from 'vitest';
import * as library from '../../../index.ts';
import { listGame } from '../../support/list-game.ts';
import { printing, SUM, sums } from '../assignments/own.ts';

const { check, defineGame, games, insects, loadGame, oracle, solve, testGame, UsageError, verify } = library;
const QUICK = { seed: 1, cases: 40, corpus: false };

test('every built-in game is exported by its name', () => {
  const exported = new Map(Object.entries(library));
  for (const game of games) expect(exported.get(game.name)).toBe(game);
});

test('the engine and the oracle take text, and name the line of bad text', async () => {
  const input = '4\r\n1\r\n1\r\nRed Ant 1 1\r\n5 1 3\r\n';
  expect([await solve(insects, input), oracle(insects, input)]).toEqual(Array(2).fill('Red Ant East 5\n'));
  await expect(solve(insects, 'four')).rejects.toThrow(/^input:1: /);
});

test.each([
  { seed: 0.5 },
  { cases: 0 },
  { tasks: ['a'] },
  { readings: { a: 'b' } },
  { timeLimit: -1 },
  { case: 1 },
  { sandbox: 'required' },
  { jobs: Number.NaN },
  { corpus: true },
])('check refuses %j', (options) =>
  expect(check(insects, '.', { ...QUICK, ...options })).rejects.toThrow(UsageError),
);

test.each([{ seconds: -1 }, { timeLimit: 1 }])('verify refuses %j', (options) =>
  expect(verify(insects, { ...QUICK, ...options })).rejects.toThrow(UsageError),
);

test('a loaded game with a program for a solution can be used again after each call', async () => {
  const { at } = sums("solution: 'main.cjs'", { 'sums/main.cjs': printing(SUM) });
  const game = await loadGame(at('sums/game.mjs'));
  expect(await verify(game, QUICK)).toMatchObject({ ok: true, cases: 40 });
  expect((await check(game, at('class/wrong'), QUICK)).failures).toMatchObject([{ expected: '41\n' }]);
  expect(() => oracle(game, '1')).toThrow('has no oracle');
});

test('grade, generate, audit and diff give what their commands print', async () => {
  const { at } = sums();
  const game = await loadGame(at('sums'));
  const graded = await library.grade(game, at('class'), { ...QUICK, out: at('out'), sandbox: 'prefer' });
  expect(graded.submissions.map(({ id, points }) => [id, points])).toEqual([
    ['right', 100],
    ['wrong', 0],
  ]);
  const { files } = await library.generate(game, {
    out: at('tests'),
    count: 3,
    seed: 1,
    wrong: at('class'),
    warn() {},
  });
  expect(files).toHaveLength(6);
  expect(await library.audit(game, at('tests'), { seed: 1 })).toMatchObject({ ok: true, tests: 3 });
  const { differences } = await library.diff(game, at('class/right'), at('class/wrong'), QUICK);
  expect(differences).toMatchObject([{ reference: 'old', expected: '41\n' }]);
  await expect(library.grade(game, at('class'), {})).rejects.toThrow(/^out: /);
});

test.each([
  [
    () => {
      for (;;);
    },
    'did not finish within 0.2 s',
  ],
  [() => new Promise(() => {}), 'did not finish within 0.2 s'],
  [async () => null.x, 'the solution threw TypeError'],
])('a closure that is no solution is the fault of the game: %s', async (solution, message) => {
  const game = defineGame(({ fc }) => ({ input: fc.constant('1'), hangsAfter: 0.2, solution }));
  await expect(verify(game, QUICK)).rejects.toThrow(message);
  await expect(library.generate(game, { format: 'gradescope', out: sums().at('a.zip') })).rejects.toThrow(
    'closures',
  );
});

describe('testGame', () => {
  const lengths = defineGame(({ fc, grid }) => ({
    name: 'cells',
    input: grid(fc.constant('.'), { rows: [1, 5], columns: [1, 5] }).map((rows) =>
      rows.map((row) => row.join('')).join('\n'),
    ),
    examples: ['.'],
    solution: (text) => String(text.replaceAll('\n', '').length),
    invariants: [
      { id: 'few', rule: 'answer', sentence: 'At most all.', holds: (text, answer) => answer < text.length },
    ],
  }));

  async function outcomes(game, engine, options = {}) {
    const bodies = [];
    testGame((_name, body) => bodies.push(body), game, engine, { ...QUICK, ...options });
    const messages = [];
    for (const body of bodies)
      messages.push(
        await body().then(
          () => 'passed',
          (error) => error.message,
        ),
      );
    return messages;
  }

  testGame(test, insects, (input) => oracle(insects, input, { 'line-errors': 'cell-first' }), {
    seed: 1,
    cases: 20,
    corpus: false,
  });

  test('passes any right answer', async () => {
    expect(await outcomes(listGame, async (input) => listGame.oracle(input))).toEqual(['passed', 'passed']);
  });

  test('fails a wrong function with the shrunk case, and the law that it breaks', async () => {
    const [saved, fresh, law] = await outcomes(lengths, (text) =>
      text.includes('...') ? '99' : solve(lengths, text),
    );
    expect([saved, fresh, law]).toEqual([
      'passed',
      expect.stringMatching(/Input\n +\| \.\.\.\n\n/),
      expect.stringMatching(/^At most all\.[\s\S]*Input:\n\.\.\.\n$/),
    ]);
  });

  test('replays the corpus', async () => {
    const { at } = sums('', { 'corpus/cells/wide.in': '.......\n', 'corpus/cells/wide.ans': '7\n' });
    const engine = (text) => (text.includes('......') ? '0' : solve(lengths, text));
    expect(await outcomes(lengths, engine, { corpus: at('corpus') })).toEqual([
      expect.stringContaining('| .......'),
      'passed',
      'passed',
    ]);
  });

  test.each([
    [() => null.x, 'TypeError'],
    [() => 1, 'It gave 1, not a string'],
    [
      () => {
        for (;;);
      },
      /time.limit/,
    ],
  ])('fails a function that gives no answer: %s', async (engine, message) => {
    for (const each of await outcomes(lengths, engine, { timeLimit: 0.2 })) expect(each).toMatch(message);
  });
});
