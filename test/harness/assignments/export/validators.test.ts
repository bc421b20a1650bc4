/** The Python validators of a description, held to Antlion's own parser and comparison. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareOutputs } from '../../../../harness/assignments/comparison/compare.ts';
import { learnWording, NO_WORDING } from '../../../../harness/assignments/comparison/wording.ts';
import { inputValidatorOf } from '../../../../harness/assignments/description/export/input-validator.ts';
import {
  flagsFor,
  outputValidatorOf,
} from '../../../../harness/assignments/description/export/output-validator.ts';
import { statementOf } from '../../../../harness/assignments/description/export/statement.ts';
import { inputFamilies } from '../../../../harness/formats/generate/families.ts';
import { printInput } from '../../../../harness/formats/input.ts';
import { InputError, tryInput } from '../../../../harness/formats/parse.ts';
import { readFormat } from '../../../../harness/formats/syntax/read-format.ts';
import { testWith } from '../../../support/tools.ts';
import { ACCEPTED, REJECTED, runAll } from '../../../support/validators.ts';
import { FORMATS } from './formats.ts';

const [seed, scale] = [Number(process.env.FUZZ_SEED ?? 17), Number(process.env.FUZZ_RUNS ?? 100) / 100];
const SCRAPS = [
  '',
  ' ',
  '\n',
  '\t',
  '\r\n',
  '0',
  '1',
  '2',
  '3',
  '-',
  '-1',
  '.',
  '.0',
  '30',
  '99',
  'abc',
  'S',
  'É',
  ',',
  ':',
  'e1',
  '\u00a0',
  '٣',
];

/** One piece is replaced, lengthened, moved by one, or copied from elsewhere. */
function damaged(texts, count) {
  const damage = fc.tuple(
    fc.constantFrom(...texts),
    fc.noBias(fc.nat()),
    fc.noBias(fc.nat()),
    fc.constantFrom(...SCRAPS),
  );
  return fc.sample(damage, { seed, numRuns: count * scale }).map(([text, place, how, scrap]) => {
    const pieces = text.match(/\d+|[a-z]+|./gis) ?? [''];
    const at = place % pieces.length;
    const piece = pieces[at];
    const near = /^\d/.test(piece)
      ? [1n, -1n].map((step) => String(BigInt(piece) + step))
      : [piece.toUpperCase(), ''];
    return pieces
      .with(at, [scrap, piece + scrap, scrap + piece, ...near, ...near, pieces[how % pieces.length]][how % 8])
      .join('');
  });
}

function disagreements(trials, isRight) {
  const verdicts = runAll(trials);
  const share = trials.filter(isRight).length / trials.length;
  expect(share > 0.02 && share < 0.95).toBe(true);
  return trials
    .map((trial, at) => ({ ...trial, script: undefined, ...verdicts[at] }))
    .filter((trial) => trial.status !== (isRight(trial) ? ACCEPTED : REJECTED))
    .slice(0, 3);
}

for (const [name, source] of Object.entries(FORMATS)) {
  testWith('python')(`the input validator takes what the parser takes and prints alike: ${name}`, () => {
    const format = readFormat(source);
    const inputs = inputFamilies(format).flatMap(({ cases }) =>
      fc.sample(fc.oneof(...cases), { seed, numRuns: 8 }),
    );
    const script = inputValidatorOf(format);
    const isStrict = ({ stdin }) => {
      const input = tryInput(format, stdin);
      return !(input instanceof InputError) && printInput(input) === stdin;
    };
    expect(inputs.filter((stdin) => !isStrict({ stdin }))).toEqual([]);
    const trials = [...inputs, ...damaged(inputs, 500), '', '\n', '\uFEFF1\n'].map((stdin) => ({
      script,
      stdin,
    }));
    expect(disagreements(trials, isStrict)).toEqual([]);
  });
}

const ANSWERS = [
  [
    'Sum: 0, mean: 0.00\nÉté 1.2.3\n',
    'Sum: -12, mean: -1.50\nyes a-1\n',
    'Sum: 7, mean: 19.99\n** -*\n\n1e5\n',
  ],
  ['0.5 3\n', '0.125  10\n', '2.25\n0\n'],
];
const comparisonOf = (own) => ({
  compare: 'words',
  case: 'matters',
  tolerance: 'last place',
  wording: 0.1,
  ...own,
});

for (const own of [
  {},
  { compare: 'lines', case: 'ignored' },
  { compare: 'exact', tolerance: 'none' },
  { tolerance: { absolute: 0.05, relative: 0.1 }, wording: 1 },
]) {
  testWith('python')(`the output validator compares as Antlion does: ${JSON.stringify(own)}`, () => {
    const comparison = comparisonOf(own);
    for (const answers of ANSWERS) {
      const wording = learnWording(answers);
      const script = outputValidatorOf(comparison, wording);
      const trials = answers.flatMap((expected) =>
        [expected, expected.replace(/ 0/g, ' -0'), ...damaged([expected], 70)].map((stdin) => ({
          script,
          stdin,
          files: { input: '', expected },
        })),
      );
      const isSame = ({ stdin, files }) =>
        compareOutputs(stdin, files.expected, '', comparison, wording).likeness === 'same';
      expect(disagreements(trials, isSame)).toEqual([]);
    }
  });
}

test.each([
  [{}, 'yes', 'case_sensitive'],
  [{}, '0', undefined],
  [{ compare: 'values', case: 'ignored', tolerance: 'none' }, '0', ''],
  [{ case: 'ignored' }, 'été', undefined],
  [{ compare: 'lines' }, 'yes', undefined],
  [{ compare: 'exact', tolerance: 'none' }, '1.5', 'case_sensitive space_change_sensitive'],
  [
    { tolerance: { absolute: 0.5 } },
    'x -1.5',
    'case_sensitive float_absolute_tolerance 0.5 float_relative_tolerance 0',
  ],
  [{ tolerance: { absolute: 0.5 } }, 'x=1.5', undefined],
])('under %j, the answer %j is judged with the flags %j', (own, answer, flags) => {
  expect(flagsFor(comparisonOf(own), NO_WORDING, [answer])?.join(' ')).toBe(flags);
});

test.each([
  [
    'rows',
    '- A line with `n - 1` times `gap`, separated by `,`.',
    '- `big` is a whole number from `-10^18` to `10^18`.',
  ],
  [
    'grids',
    '- A line with `first`, then from `0` to `4` times `sign term`, separated by spaces, then `=`.',
    'with 0 to 2 decimal places, but never `0`.',
  ],
  [
    'commands',
    '  - Or:\n    - A line with `load all size`.\n    - Repeated `size` times:\n      - A line with `entry`.',
    '- Otherwise:\n',
  ],
  [
    'graphs',
    '- The values of `u` and `v` are the edges of a tree.',
    '- Repeated `n - 1` times:\n  - A line with `u v`.',
  ],
  [
    'invalid',
    'It may also be the invalid value `0`, `-1` or `abc`.',
    'The last line may lack its line break.',
  ],
])('the statement of %s gives the input in words', (name, ...parts) => {
  const statement = statementOf(readFormat(FORMATS[name]), comparisonOf({ tolerance: { relative: 0.5 } }));
  for (const part of [...parts, 'A number may be off by 0.5 times the right one.'])
    expect(statement).toContain(part);
});
