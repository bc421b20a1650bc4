import { describe, expect, test, vi } from 'vitest';
import { buildSuite, streamSuite } from '../../../harness/cases/suite.ts';
import { insects } from '../../../properties/insects/game.ts';
import { checked, programOf, programWith } from '../../support/programs.ts';

const right = (input, choice = {}) => insects.solve(insects.parse(input), choice);
const known = (id) => insects.mistakes.find((mistake) => mistake.id === id);
const wrong = (input) => known('nobody-dies').answer(insects.parse(input), {});
const sideOf = (input) => Number.parseInt(input, 10);
const timeOuts = ({ runs }) =>
  [...runs.search, ...runs.fresh].filter(({ status }) => status === 'time-limit').length;

test('a class shares the judging of the expected answer, but only under the same readings', async () => {
  const game = { ...insects, judge: vi.fn(insects.judge) };
  const suite = await buildSuite(game, { seed: 1, count: 50 });
  const judgedFor = async (program, settings) => {
    game.judge.mockClear();
    const { verdict } = await checked(game, programOf(program), { suite, ...settings });
    return [verdict, game.judge.mock.calls.length > 0];
  };
  expect(await judgedFor(right)).toEqual(['accepted', true]);
  expect(await judgedFor(right)).toEqual(['accepted', false]);
  expect(await judgedFor(() => 'Invalid board size\n')).toEqual(['wrong-answer', true]);
  expect(await judgedFor(right, { readings: { 'line-errors': 'listed' } })).toEqual(['accepted', true]);
});

test('a fault in the very last of many cases is found', async () => {
  const suite = await buildSuite(insects, { seed: 1, count: 1500 });
  const program = programOf((input) => (input === suite.at(-1).input ? null : right(input)));
  expect(await checked(insects, program, { suite })).toMatchObject({ verdict: 'runtime-error', cases: 1500 });
});

describe('a new process has the last word', () => {
  test('it repeats the examples and each error message of a right program', async () => {
    const program = programOf(right);
    expect(await checked(insects, program)).toMatchObject({
      verdict: 'accepted',
      score: 1,
      cases: 1000,
      notes: [],
    });
    const repeated = program.runs.fresh.map(({ input }) => input);
    expect(repeated).toEqual(expect.arrayContaining(insects.examples));
    expect(new Set(repeated.map((input) => right(input)).filter((answer) => !/\d/.test(answer))).size).toBe(
      8,
    );
    expect(repeated.length).toBeLessThan(16);
  });

  test('of a program that can only end by leaving main, it repeats the examples and few messages', async () => {
    const program = { ...programOf(right), endsPlainly: true };
    await checked(insects, program);
    const repeated = program.runs.fresh.map(({ input }) => input);
    expect(repeated).toEqual(expect.arrayContaining(insects.examples));
    expect(repeated.length).toBeLessThan(insects.examples.length + 3);
  });

  test('a failure that only the fast path shows is dropped, and the slower run says so', async () => {
    const result = await checked(insects, programOf(wrong, { fresh: right }));
    expect(result).toMatchObject({ verdict: 'accepted', cases: 200 });
    expect(result.notes).toEqual([
      expect.stringContaining('Slowed down'),
      expect.stringContaining('first 200 cases'),
    ]);
  });

  test('a failure that the fast path hides is found', async () => {
    const losesErrors = (input) => (right(input).startsWith('Duplicate') ? '' : right(input));
    const result = await checked(insects, programOf(right, { fresh: losesErrors }));
    expect(result.failures).toMatchObject([{ rule: 'entity-checks', actual: '' }]);
  });

  test('output that varies is reported as that', async () => {
    let calls = 0;
    const result = await checked(
      insects,
      programOf((input) => (++calls % 2 === 0 ? wrong(input) : right(input))),
    );
    expect(result.verdict).toBe('wrong-answer');
    expect(result.notes).toContainEqual(expect.stringContaining('varies between runs'));
  });

  test('a time-out that is not repeated fails nobody', async () => {
    let calls = 0;
    const busy = programOf((input) => (++calls % 100 === 0 ? { status: 'time-limit' } : right(input)), {
      fresh: right,
    });
    expect(await checked(insects, busy)).toMatchObject({ verdict: 'accepted', cases: 1000 });
  });
});

describe('limits', () => {
  test('a program that always hangs costs three time limits, and is shown the simplest board', async () => {
    const program = programOf(() => ({ status: 'time-limit' }));
    const result = await checked(insects, program);
    expect(result).toMatchObject({
      verdict: 'time-limit',
      score: 0,
      failures: [{ input: '4\n1\n1\nRed Ant 1 1\n1 1 2\n' }],
    });
    expect(timeOuts(program)).toBe(3);
  });

  test('one that hangs on side 1000 still earns what its other cases show', async () => {
    const program = programOf((input) => (sideOf(input) === 1000 ? { status: 'time-limit' } : right(input)));
    const result = await checked(insects, program);
    expect(result.verdict).toBe('time-limit');
    expect(result.score).toBeGreaterThan(0.6);
    expect(timeOuts(program)).toBeLessThanOrEqual(16);
  });

  test.each(['memory-limit', 'output-limit'])('%s is a verdict', async (status) => {
    expect(
      await checked(
        insects,
        programOf(() => ({ status })),
      ),
    ).toMatchObject({ verdict: status, score: 0 });
  });

  test('a crash breaks no rule, and costs as much as one', async () => {
    const result = await checked(
      insects,
      programOf((input) => (/\d{7}\n/.test(right(input)) ? null : right(input))),
    );
    expect(result).toMatchObject({
      score: 0.9167,
      penalty: 0.0833,
      failures: [{ verdict: 'runtime-error', rule: null, messages: 'crashed' }],
    });
  });
});

describe('a way of ending', () => {
  const ending = (answer, more) =>
    programOf((input) => ({ status: 'runtime-error', output: answer(input), ...more?.(answer(input)) }));
  const habit = (output) => ({ habit: { id: 'exit', note: 'Exits with 3.', answers: [output] } });

  test('a habit after a right answer is a note, and a failure when strict', async () => {
    expect(await checked(insects, ending(right, habit))).toMatchObject({
      score: 1,
      notes: ['Exits with 3.'],
    });
    expect(await checked(insects, ending(right, habit), { strict: true })).toMatchObject({
      score: 0,
      failures: [{ rule: null, reason: 'Exits with 3.' }],
    });
  });

  test('a mistake beside a habit costs what it costs alone, even if the first case shows it', async () => {
    const misspelt = (input) => (input === insects.examples[0] ? 'other' : right(input));
    for (const answer of [wrong, misspelt]) {
      const { notes, ...alone } = await checked(insects, programOf(answer));
      expect(await checked(insects, ending(answer, habit))).toMatchObject(alone);
    }
  });

  test('a habit that never follows a right answer is a crash', async () => {
    expect(
      await checked(
        insects,
        ending(() => 'half', habit),
      ),
    ).toMatchObject({
      notes: [],
      failures: [{ verdict: 'runtime-error', rule: null }],
    });
  });

  test('any other crash after a right answer says so, and blames no rule', async () => {
    expect(
      await checked(
        insects,
        ending(right, () => ({ crashedAt: 'a.py:7' })),
      ),
    ).toMatchObject({
      score: 0,
      failures: [{ rule: null, reason: 'The answer was right, but then the program crashed at a.py:7.' }],
    });
  });
});

describe('readings', () => {
  const positionFirst = () => programOf((input) => right(input, { 'line-errors': 'position-first' }));

  test('any is accepted and reported, until one is pinned', async () => {
    expect(await checked(insects, positionFirst())).toMatchObject({
      verdict: 'accepted',
      readings: { 'line-errors': 'position-first' },
    });
    const pinned = await checked(insects, positionFirst(), { readings: { 'line-errors': 'listed' } });
    expect(pinned.failures).toMatchObject([{ rule: 'validation-order' }]);
  });

  test('a program that keeps to none is shown the two cases that contradict each other', async () => {
    const [lineErrors, ...others] = insects.readings;
    const game = {
      ...insects,
      name: 'stricter',
      readings: [{ ...lineErrors, values: lineErrors.values.slice(0, 2) }, ...others],
    };
    const fickle = programOf((input) =>
      right(input, { 'line-errors': sideOf(input) % 2 === 0 ? 'listed' : 'position-first' }),
    );
    const { failures } = await checked(game, fickle, { cases: 3000 });
    expect(failures).toMatchObject([{ reason: expect.stringContaining('Another reading'), related: [{}] }]);
  });
});

describe('score', () => {
  test('weights count, and a rule of no weight still keeps a wrong program below 1', async () => {
    const program = () => programWith(insects, known('nobody-dies'));
    expect((await checked(insects, program(), { weights: { kill: 11 } })).score).toBe(0.5);
    expect((await checked(insects, program(), { weights: { kill: 0 } })).score).toBe(0.99);
  });

  test('a breach of the file contract is a note, and a failure when strict', async () => {
    const program = () => programOf(right, { notes: [{ text: 'Reads Input.txt.', breaksContract: true }] });
    expect(await checked(insects, program())).toMatchObject({
      verdict: 'accepted',
      notes: ['Reads Input.txt.'],
    });
    expect(await checked(insects, program(), { strict: true })).toMatchObject({
      verdict: 'wrong-answer',
      score: 0,
    });
  });
});

test('a diagnosis has to fit late cases too, which are not kept', async () => {
  const suite = () => streamSuite(insects, { seed: 1, count: 2300 });
  let calls = 0;
  const early = new Set();
  const recovers = programOf((input) => {
    if (++calls <= 2100 || calls > 2300) early.add(input);
    return early.has(input) ? wrong(input) : right(input);
  });
  expect((await checked(insects, recovers, { suite: suite() })).failures[0].diagnosis).toBeNull();
  expect((await checked(insects, programOf(wrong), { suite: suite() })).failures[0].mistake).toBe(
    'nobody-dies',
  );
});

test('a fault that only the whole run shows is a failure with its cases', async () => {
  const judgeRun = (answers) => [
    { rule: 'moves', reason: `Seen over ${answers.length} cases.`, cases: [0, 1] },
  ];
  const result = await checked({ ...insects, judgeRun }, programOf(right), { cases: 50 });
  expect(result.failures).toMatchObject([
    { rule: 'moves', reason: 'Seen over 50 cases.', related: [{ input: insects.examples[1] }] },
  ]);
});
