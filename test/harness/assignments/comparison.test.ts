import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareOutputs } from '../../../harness/assignments/comparison/compare.ts';
import { tokensOf } from '../../../harness/assignments/comparison/tokens.ts';
import { learnWording } from '../../../harness/assignments/comparison/wording.ts';
import { fuzz } from '../../fuzz/support.ts';

const DEFAULTS = { compare: 'words', case: 'matters', tolerance: 'last place', wording: 0.1 };
const likeness = (answers, expected, output, settings = {}, input = '') =>
  compareOutputs(output, expected, input, { ...DEFAULTS, ...settings }, learnWording(answers)).likeness;
const some = (answer) => Array.from({ length: 40 }, (_, at) => answer(at));

describe.each([
  {
    name: 'bare numbers',
    answers: some((n) => `${n} ${(n / 7).toFixed(4)}\n`),
    rows: [
      ['3 0.0000\n', ' 3\n-0.0000 \r\n\n', 'same'],
      ['0 0.4286\n', '-0 0.4285', 'same'],
      ['3 0.4286\n', '3 0.4284', 'different'],
      ['3 0.4286\n', '4 0.4286', 'different'],
      ['3 0.4286\n', '3 0.428571', 'wording'],
      ['3 0.4286\n', '3.0 0.43', 'wording'],
      ['3 0.4286\n', '3 0', 'different'],
      ['3 0.4286\n', '3 0.4286 1', 'different'],
      ['3 0.4286\n', 'Enter 1 number: Count: 3, mean: 0.4286.', 'wording'],
      ['3 0.4286\n', 'Count: 3, mean: -0.4286', 'different'],
      ['12 0.5000\n', '1 2 0.5000', 'different'],
      ['9007199254740993 1.0000', '9007199254740992 1.0000', 'different'],
      ['3 0.4286\n', 'Zadej 2 čísla. Číslo 1: Číslo 2: 3 0.4286', 'wording'],
      ['3 0.4286\n', 'Count: 2\nCount: 3 0.4286', 'different'],
      ['3 0.4286\n', '', 'different'],
    ],
  },
  {
    name: 'as many places as a number needs',
    answers: some((n) => `${n / 3}\n`),
    rows: [
      ['2.5', '2.50', 'same'],
      ['2.5', '2.6', 'different'],
      ['0.30000000000000004', '0.3', 'same'],
    ],
  },
  {
    name: 'a prompt and a sentence',
    answers: some((n) => `Type 3 heights > ${n} is the middle one\n`),
    rows: [
      ['Type 3 heights > 3 is the middle one\n', 'Type 3 heights >3 is the middle one', 'same'],
      ['Type 3 heights > 3 is the middle one\n', '3', 'wording'],
      ['Type 3 heights > 6 is the middle one\n', 'Give me 3 numbers\nMiddle: 6\nBye!', 'wording'],
      ['Type 3 heights > 6 is the middle one\n', 'The middle of 2, 8 and 6 is 6', 'wording'],
      ['Type 3 heights > 3 is the middle one\n', 'Type 3 heights > ', 'different'],
      ['Type 3 heights > 3 is the middle one\n', 'Type 3 heights > 2 is the middle one', 'different'],
      ['Type 3 heights > 6 is the middle one\n', '2 8 6 6', 'different'],
      ['Type 3 heights > 6 is the middle one\n', 'is the middle one', 'different'],
    ],
  },
  {
    name: 'labels',
    answers: some((n) => `low: ${n}, high: ${n + 5}\n`),
    rows: [
      ['low: 1, high: 6\n', 'low:1,high:6', 'same'],
      ['low: 1, high: 6\n', 'Lowest = 1\nHighest = 6', 'wording'],
      ['low: 1, high: 6\n', 'high: 1, low: 6', 'different'],
    ],
  },
  {
    name: 'yes or no',
    answers: some((n) => (n % 3 ? 'no\n' : 'yes\n')),
    rows: [
      ['yes\n', 'YES', 'wording'],
      ['yes\n', 'The answer is yes.', 'wording'],
      ['yes\n', 'no', 'different'],
      ['yes\n', 'no\nyes', 'different'],
      ['no\n', 'maybe', 'different'],
    ],
  },
  {
    name: 'a few sentences',
    answers: some(
      (n) =>
        `Marks for A, B, C > You have ${['an A grade', 'a B grade', 'a C grade', 'failed the test'][n % 4]}\n`,
    ),
    rows: [
      ['Marks for A, B, C > You have a B grade\n', 'Marks for A, B, C > ', 'different'],
      ['Marks for A, B, C > You have a B grade\n', 'Limits for A, B and C: You got an B grade.', 'wording'],
      [
        'Marks for A, B, C > You have failed the test\n',
        'Marks for A, B, C > You have failed this exam',
        'wording',
      ],
      ['Marks for A, B, C > You have a B grade\n', 'Marks for A, B, C > You have a C grade', 'different'],
      [
        'Marks for A, B, C > You have a B grade\n',
        'Marks for A, B, C > You have a B grade\nYou have a C grade',
        'different',
      ],
      [
        'Marks for A, B, C > You have failed the test\n',
        'Marks for A, B, C > You have an F grade',
        'different',
      ],
      [
        'Marks for A, B, C > You have failed the test\n',
        'You have failed the test\nYou have a C grade',
        'different',
      ],
    ],
  },
  {
    name: 'words among numbers',
    answers: some((n) =>
      some((at) => ((at + 1) % 3 ? at + 1 : 'Fizz'))
        .slice(0, n + 4)
        .join('\n'),
    ),
    rows: [
      ['1\n2\nFizz\n4', '1 2 fizz 4', 'wording'],
      ['1\n2\nFizz\n4', '1\n2\n4', 'different'],
      ['1\n2\nFizz\n4', '4', 'different'],
    ],
  },
  {
    name: 'numbered cases',
    answers: some((n) =>
      some((at) => `Case #${at + 1}: ${n + at}/${n}\n`)
        .slice(0, 1 + (n % 3))
        .join(''),
    ),
    rows: [
      ['Case #1: 4/5\nCase #2: 6/7\n', '4/5\n6/7', 'wording'],
      ['Case #1: 4/5\nCase #2: 6/7\n', '1) 4/5\n2) 6/7', 'wording'],
      ['Case #1: 4/5\nCase #2: 6/7\n', '6/7', 'different'],
    ],
  },
  {
    name: 'a prompt with bounds that comes again',
    answers: some(
      (n) =>
        `${'Enter a mark (0-100): Bad mark\n'.repeat(n % 3)}Enter a mark (0-100): ${n < 20 ? 'Fail' : 'Pass'}\n`,
    ),
    rows: [
      [
        'Enter a mark (0-100): Bad mark\nEnter a mark (0-100): Pass\n',
        'Mark: Bad mark\nMark: Pass',
        'wording',
      ],
      [
        'Enter a mark (0-100): Bad mark\nEnter a mark (0-100): Pass\n',
        'Mark: Bad mark\nMark: Fail',
        'different',
      ],
      ['Enter a mark (0-100): Bad mark\nEnter a mark (0-100): Pass\n', 'Mark: Pass', 'different'],
    ],
  },
  {
    name: 'one message among numbers',
    answers: some((n) => `${'Insufficient funds\n'.repeat(n % 3)}Balance: ${n}\n`),
    rows: [
      ['Insufficient funds\nBalance: 5\n', 'Not enough money\nYou have 5', 'wording'],
      ['Insufficient funds\nBalance: 5\n', 'Balance: 5', 'different'],
      ['Insufficient funds\nBalance: 5\n', 'Balance: -3\nBalance: 5', 'different'],
    ],
  },
  {
    name: 'numbered prompts',
    answers: some((n) => `How many? ${['', 'Number 1: ', 'Number 1: Number 2: '][n % 3]}Max = ${n}\n`),
    rows: [
      ['How many? Number 1: Number 2: Max = 2\n', 'Max = 2', 'wording'],
      ['How many? Number 1: Number 2: Max = 2\n', 'Next: Next: Max = 2', 'wording'],
      ['How many? Number 1: Number 2: Max = 2\n', 'How many? Number 1: Number 2: Max = 1', 'different'],
    ],
  },
  {
    name: 'a menu',
    answers: some(
      (n) =>
        `${`1. Add\n0. Exit\nChoice: ${n % 5 ? `Sum: ${n}` : 'Too large'}\n`.repeat(n % 3)}1. Add\n0. Exit\nChoice: Bye\n`,
    ),
    rows: [
      [
        '1. Add\n0. Exit\nChoice: Sum: 1\n1. Add\n0. Exit\nChoice: Bye\n',
        '1) Plus 0) Quit\n> 1\n1) Plus 0) Quit\n> Bye',
        'wording',
      ],
      [
        '1. Add\n0. Exit\nChoice: Sum: 1\n1. Add\n0. Exit\nChoice: Bye\n',
        '1) Plus 0) Quit\n> 2\n1) Plus 0) Quit\n> Bye',
        'different',
      ],
    ],
  },
  {
    name: 'several messages among numbers',
    answers: some((n) => `${'No funds\n'.repeat(n % 3)}${'Bad command\n'.repeat(n % 2)}${n}\n`),
    rows: [
      ['No funds\nBad command\n5\n', 'Too poor\nBad command\n5', 'wording'],
      ['Grade: D\n5\n', 'Grade: C\n5', 'different'],
      ['No funds\nBad command\n5\n', 'Oops\nOops\n5', 'different'],
      ['No funds\nBad command\n5\n', 'Bad command\nNo funds\n5', 'different'],
    ],
  },
  {
    name: 'a ranking',
    answers: some((n) => (n % 2 ? '1. Ann\n2. Bob\n' : '1. Bob\n2. Ann\n')),
    rows: [
      ['1. Ann\n2. Bob\n', 'Ann\nBob', 'wording'],
      ['1. Ann\n2. Bob\n', '1. Bob\n2. Ann', 'different'],
    ],
  },
  {
    name: 'an echo of the input',
    answers: some((n) => `${n} is ${n % 2 ? 'not ' : ''}even\n`),
    rows: [
      ['8 is even\n', 'Even', 'wording'],
      ['8 is even\n', 'Not even', 'different'],
      ['8 is even\n', '9 is even', 'different'],
    ],
  },
  {
    name: 'free text',
    answers: some((n) => `${n.toString(2).replaceAll('0', 'A').replaceAll('1', 'B')} ${'C'.repeat(n + 1)}\n`),
    rows: [
      ['AB CD\n', 'Result: AB CD', 'wording'],
      ['AB CD\n', 'ab cd', 'different'],
      ['AB CD\n', 'ABCD', 'different'],
      ['AB CD\n', 'XY AB CD', 'different'],
    ],
  },
  {
    name: 'a picture',
    answers: some((n) => `${'*'.repeat(1 + (n % 5))}\n ${'*'.repeat(1 + (n % 3))}\n`),
    rows: [
      ['**\n *\n', '***\n *', 'different'],
      ['**\n *\n', '***', 'different'],
      ['**\n *\n', '* *\n *', 'spacing'],
      ['**\n *\n', '**\n *\n****', 'different'],
    ],
  },
])('$name', ({ answers, rows }) => {
  test.each(rows)('for %j, %j is %s', (expected, output, result) => {
    expect(likeness(answers, expected, output, {}, '2 8 6\n')).toBe(result);
  });
});

test.each([
  [{ compare: 'exact' }, 'Sum: 1.50\n', 'Sum: 1.50\r\n', 'same'],
  [{ compare: 'exact' }, 'Sum: 1.50\n', 'Sum: 1.50', 'spacing'],
  [{ compare: 'lines' }, 'Sum: 1.50\n', 'Sum: 1.51  \n\n', 'same'],
  [{ compare: 'lines' }, 'Sum: 1.50\n', ' Sum: 1.50', 'spacing'],
  [{ compare: 'lines', wording: 1 }, 'Sum: 1.50\n', 'Sum:\n1.50', 'different'],
  [{ compare: 'values' }, 'Sum: 1.50\n', 'Number? It is 1.5', 'same'],
  [{ compare: 'values' }, 'Sum: 1.54\n', 'It is 1.5', 'different'],
  [{ wording: 1 }, 'Sum: 1.50\n', 'Total: 1.50', 'different'],
  [{ wording: 1 }, 'Sum: 1.50\n', 'Sum:1.50', 'different'],
  [{ case: 'ignored' }, 'Sum: 1.50\n', 'SUM: 1.50', 'same'],
  [{ tolerance: 'none' }, 'Sum: 0.00\n', 'Sum: 0.01', 'different'],
  [{ tolerance: 'none' }, 'Sum: 7\n', 'Sum: 007', 'different'],
  [{ tolerance: { absolute: 0.1 } }, 'Sum: 1.50\n', 'Sum: 16e-1', 'same'],
  [{ tolerance: { absolute: 0.1 } }, 'Sum: 1.50\n', 'Sum: 1.61', 'different'],
  [{ tolerance: { relative: 0.01 } }, 'Sum: 1000.00\n', 'Sum: 1009', 'same'],
  [{ tolerance: { relative: 0.01 } }, 'Sum: 1000.00\n', 'Sum: nan', 'different'],
])('with %j and %j, %j is %s', (settings, expected, output, result) => {
  expect(
    likeness(
      some((n) => `Sum: ${n}.50\n`),
      expected,
      output,
      settings,
    ),
  ).toBe(result);
});

const text = fc.string({ unit: fc.constantFrom(...'019.-e+ \n\t:*aZé😀>') });

test('tokens lose nothing of an output', () =>
  fuzz(text, (output) => {
    expect(
      tokensOf(output)
        .map(({ gap, text }) => gap + text)
        .join(''),
    ).toBe(output.trimEnd());
  }));

test('no wording hides a wrong number', () =>
  fuzz(fc.tuple(fc.integer(), fc.integer({ min: 1 }), text, text), ([right, error, before, after]) => {
    const [opening, closing] = [before, after].map((each) => each.replace(/\d/g, ''));
    const output = `${opening} ${right + error} ${closing}`;
    expect(
      likeness(
        some((n) => `Sum: ${n}\n`),
        `Sum: ${right}\n`,
        output,
        { compare: 'values' },
      ),
    ).toBe('different');
  }));
