import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { checkProgram } from '../../../harness/check/check.ts';
import { defaultSettings } from '../../../harness/model/settings.ts';
import { ORDER } from '../../../harness/model/trace.ts';
import { listGame } from '../../support/list-game.ts';
import { programOf } from '../../support/programs.ts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const MOST = 100_000;
const editable = {
  ...listGame,
  mistakes: [],
  admits: ({ numbers }) => numbers.length <= 400 && numbers.every((each) => Math.abs(each) <= MOST),
};

/** `play` is a program in this process. It compares through `is`, and marks a block with `at`, so that it can be traced. */
function traceable(play, { source = String(play), traced = play, ...options } = {}) {
  const running = (code) => (input) => {
    const [hits, numbers] = [new Map([[0, 1]]), new Map()];
    const at = (site) => hits.set(site, (hits.get(site) ?? 0) + 1) && true;
    const is = (site, left, right) => {
      const old = numbers.get(site);
      const order = left === right ? ORDER.equal : left < right ? ORDER.less : ORDER.greater;
      const isNearer =
        !old ||
        old.left === old.right ||
        (left !== right && Math.abs(left - right) < Math.abs(old.left - old.right));
      numbers.set(site, { site, ...(isNearer ? { left, right } : old), orders: (old?.orders ?? 0) | order });
      return left === right && at(site);
    };
    const instance = listGame.parse(input);
    const result = code(instance, { is, at }) ?? { output: listGame.oracle(input, {}) };
    const trace = {
      hits: Uint32Array.from([...hits].flat()),
      numbers: [...numbers.values()],
      texts: [],
      stopped: false,
    };
    return { status: 'answered', ...result, trace };
  };
  const plain = (input) => ({ ...running(play)(input), trace: undefined });
  const copy = traced && programOf(running(traced));
  return {
    ...programOf(plain, options),
    copy,
    sources: [{ name: 'a', text: source }],
    builtAs: async (kind) => (kind === 'traced' && copy) || undefined,
  };
}

async function check(program, { game = editable, seed = 1, ...settings } = {}) {
  const terms = {
    game,
    seed,
    sandbox: 'none',
    settings: { ...defaultSettings(), tasks: ['sum'], guided: 3000, locate: false, ...settings },
  };
  const suite = await buildSuite(game, { seed, count: 200, tasks: terms.settings.tasks });
  return (await checkProgram(terms, suite, program)).result;
}

const WRONG = { output: 'total ?\n' };
const oneValue = ({ numbers }, { is }) => (numbers.some((each) => is(1, each, 7919)) ? WRONG : undefined);
const right = ({ numbers }, { is }) => void is(1, numbers.length, 3);

describe('faults that the usual cases miss', () => {
  test.each([
    ['one value', oneValue, 'sum\n7919\n'],
    [
      'a total that the source does not spell',
      ({ numbers }, { is }) => (is(1, 3 * sum(numbers) + 1, 9 * 1111 + 1) ? WRONG : undefined),
      undefined,
    ],
    [
      'a length, and then a value',
      ({ numbers }, { is }) => (is(1, numbers.length, 57) && is(2, numbers[40], 4242) ? WRONG : undefined),
      undefined,
    ],
    [
      'a counter that wraps, with no comparison',
      ({ numbers }, { at }) => (numbers.filter(() => at(1)).length >> 8 ? WRONG : undefined),
      undefined,
    ],
    [
      'room for so many events, each of which takes two items',
      ({ numbers }, { at }) => {
        const turns = numbers.filter(
          (each, index) => each > numbers[index - 1] && each > numbers[index + 1] && at(1),
        );
        return turns.slice(90).length > 0 ? WRONG : undefined;
      },
      undefined,
    ],
  ])('%s', async (_, play, smallest) => {
    expect((await check(traceable(play), { guided: 0 })).verdict).toBe('accepted');
    for (const seed of [1, 2, 3]) {
      const { failures, cases, guided } = await check(traceable(play), { seed });
      expect(failures).toMatchObject([{ rule: 'sum', guided: true, ...(smallest && { input: smallest }) }]);
      expect(cases).toBe(200);
      expect(guided).toBeGreaterThan(0);
    }
  });

  test('the constants alone find one value, where there are no traces', async () => {
    expect((await check(traceable(oneValue, { traced: null }))).failures).toMatchObject([
      { input: 'sum\n7919\n' },
    ]);
    expect((await check(traceable(oneValue, { traced: null, source: '' }))).verdict).toBe('accepted');
  });

  test('a hang behind one value is confirmed in a new process, and ends the search', async () => {
    const program = traceable(({ numbers }, { is }) =>
      numbers.some((each) => is(1, each, 7919)) ? { status: 'time-limit' } : undefined,
    );
    expect((await check(program)).verdict).toBe('time-limit');
    expect(program.copy.runs.search.filter(({ status }) => status === 'time-limit')).toHaveLength(1);
  });

  test('a program that changes its reading on a rare case keeps to none', async () => {
    const play = ({ numbers }, { is }) =>
      numbers.some((each) => is(1, each, -7919))
        ? { output: `total ${sum(numbers.map(Math.abs))}\n` }
        : undefined;
    expect((await check(traceable(play))).verdict).toBe('wrong-answer');
  });
});

describe('no right program fails', () => {
  const inputsOf = (program) => program.copy.runs.search.map(({ input }) => listGame.parse(input));

  test('a fault of the traced build alone counts for nothing', async () => {
    const program = traceable(right, { traced: oneValue, source: '7919' });
    expect((await check(program)).verdict).toBe('accepted');
    expect(program.runs.search.some(({ input }) => input.includes('7919'))).toBe(true);
  });

  test('nor does a traced build that cannot be made', async () => {
    const program = { ...traceable(right), builtAs: () => Promise.reject(new Error('no probes')) };
    expect((await check(program)).verdict).toBe('accepted');
  });

  test('no case goes beyond what the game admits, or outside the chosen tasks', async () => {
    const program = traceable(
      ({ numbers }, { is }) => (numbers.some((each) => is(1, each, MOST + 1)) ? WRONG : undefined),
      { source: '100001 "peak"' },
    );
    expect((await check(program)).verdict).toBe('accepted');
    expect(
      inputsOf(program).every(
        (each) => editable.admits(each) && each.numbers.length > 0 && each.task === 'sum',
      ),
    ).toBe(true);
  });

  test('a case that the whole screen refuses counts for nothing', async () => {
    const screen = async ({ numbers }, care) =>
      !care && numbers.includes(7919) ? 'it trips a sanitizer' : undefined;
    expect((await check(traceable(oneValue), { game: { ...editable, screen } })).verdict).toBe('accepted');
  });

  test('the search ends when the solution hangs on what it makes', async () => {
    const screen = async ({ numbers }) =>
      numbers.some((each) => each > 30) ? 'the solution did not finish' : undefined;
    const { verdict, guided } = await check(traceable(oneValue), { game: { ...editable, screen } });
    expect([verdict, guided < 300]).toEqual(['accepted', true]);
  });

  test('a game that admits no edits is steered within its generator', async () => {
    const cases = fc
      .array(
        fc.integer({ min: 0, max: 50_000 }).map((each) => 2 * each),
        { minLength: 1 },
      )
      .map((numbers) => ({ task: 'sum', numbers }));
    const game = { ...listGame, mistakes: [], examples: [], families: [{ ...listGame.families[0], cases }] };
    const wanting = (wanted) =>
      traceable(({ numbers }, { is }) => (numbers.some((each) => is(1, each, wanted)) ? WRONG : undefined), {
        source: `${wanted}`,
      });
    expect((await check(wanting(31_338), { game })).failures).toMatchObject([{ input: 'sum\n31338\n' }]);
    const odd = wanting(31_337);
    expect((await check(odd, { game })).verdict).toBe('accepted');
    expect(inputsOf(odd).every(({ numbers }) => numbers.every((each) => each % 2 === 0))).toBe(true);
  });
});

describe('the budget', () => {
  test('is a count, and one seed gives one search', async () => {
    const runs = async (seed) => {
      const program = traceable(oneValue);
      const { guided } = await check(program, { seed, guided: 150 });
      expect(guided).toBe(program.copy.runs.search.length);
      expect(guided).toBeLessThanOrEqual(150);
      return program.copy.runs.search;
    };
    expect(await runs(1)).toEqual(await runs(1));
    expect(await runs(2)).not.toEqual(await runs(1));
  });

  test('is not used up when nothing new comes', async () => {
    expect((await check(traceable(right), { guided: 50_000 })).guided).toBeLessThan(1500);
  });

  test('is smaller for a slow program', async () => {
    expect((await check(traceable(right, { pace: 'slow' }), { slowCases: 20 })).guided).toBe(40);
  });

  test('is not spent on a task that has already failed, unless only a waived rule did', async () => {
    const wrong = () => traceable(({ numbers }) => (numbers.length === 2 ? WRONG : undefined));
    expect(await check(wrong())).toMatchObject({
      guided: 0,
      failures: [expect.not.objectContaining({ guided: true })],
    });
    expect((await check(wrong(), { waive: ['sum'] })).guided).toBeGreaterThan(0);
  });

  test('is spent after a cheap mistake, so that a second one never raises a grade', async () => {
    const pair = { id: 'pair', sentence: 'Pairs are right.', weight: 0.1, tasks: ['sum'] };
    const judge = (instance, ...rest) => {
      const judgement = listGame.judge(instance, ...rest);
      return judgement.right || instance.numbers.length !== 2 ? judgement : { ...judgement, rule: 'pair' };
    };
    const game = { ...editable, rules: [...listGame.rules, pair], judge };
    const both = (instance, tools) => (instance.numbers.length === 2 ? WRONG : oneValue(instance, tools));
    const { failures, score } = await check(traceable(both, { source: '7919' }), { game });
    expect(failures.map(({ rule }) => rule).sort()).toEqual(['pair', 'sum']);
    expect(score).toBeLessThanOrEqual((await check(traceable(oneValue), { game })).score);
  });

  test('is not used up on texts that the program makes itself', async () => {
    const program = traceable(right);
    const { answer } = program.copy.search;
    program.copy.search.answer = async (inputs) =>
      (await answer(inputs)).map(({ trace, ...outcome }, at) => {
        const [left, right] = [inputs[at].split('\n')[1], `${sum(listGame.parse(inputs[at]).numbers) + 77}`];
        return { ...outcome, trace: { ...trace, texts: [{ site: 2, left, right, orders: ORDER.less }] } };
      });
    expect((await check(program, { guided: 50_000 })).guided).toBeLessThan(1500);
  });
});
