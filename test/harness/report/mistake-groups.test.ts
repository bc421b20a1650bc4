import { expect, test } from 'vitest';
import { groupByMistake } from '../../../harness/report/mistake-groups.ts';
import { failure, game, lenientGame, submission } from './fixtures.ts';

const unknown = (more) => failure({ diagnosis: null, mistake: null, ...more });

test('the largest group comes first, counts a student once, and shows its smallest case', () => {
  const groups = groupByMistake(game, [
    submission(1, [unknown({})]),
    submission(2, [failure(), failure()]),
    submission(3, [failure({ input: '4' })]),
  ]);
  expect(groups.map(({ members, exampleOf }) => [members.length, exampleOf.name])).toEqual([
    [2, 'sample-3'],
    [1, 'sample-1'],
  ]);
});

test('failures with no diagnosis meet by behaviour, whatever their cases', () => {
  const groups = groupByMistake(game, [
    submission(1, [unknown({ expected: 'Red East 7', actual: 'Red East 9' })]),
    submission(2, [unknown({ expected: 'Blue West 1', actual: 'Blue West 2' })]),
    submission(3, [unknown({ expected: 'Red East 7', actual: 'Red East 9', rule: 'grazing' })]),
    submission(4, [unknown({ verdict: 'time-limit' })]),
    submission(5, [unknown({ verdict: 'time-limit', rule: 'grazing' })]),
  ]);
  expect(groups.map(({ members }) => members.map(({ name }) => name).join())).toEqual([
    'sample-1,sample-2',
    'sample-4,sample-5',
    'sample-3',
  ]);
});

test.each([
  [{ actual: '' }, 'prints nothing'],
  [{ actual: 'Red East 7\r\n' }, 'run as a whole'],
  [{ actual: 'RED  east 7.' }, 'Only capitals'],
  [{ actual: 'Red East 7\nDone' }, 'too many lines'],
  [{ expected: 'a\nb', actual: 'a' }, 'too few lines'],
  [{ expected: 'a\nb', actual: 'b\na' }, 'wrong order'],
  [{ actual: 'Invalid board size' }, 'whole line'],
  [{ actual: 'Red West 7' }, 'Word 2 of a line'],
  [{ actual: 'Red East 3' }, 'too small (word 3'],
  [{ actual: 'Red East -7' }, 'too small (word 3'],
  [{ actual: 'Red East 30' }, 'too large'],
  [
    { verdict: 'runtime-error', messages: 'Exception in thread "main" java.lang.NullPointerException' },
    'crashes with NullPointerException',
  ],
  [{ verdict: 'runtime-error' }, 'crashes.'],
  [{ rule: null, reason: 'Reads src/input.txt.' }, 'Reads src/input.txt.'],
])('%j is described as "%s"', (more, words) => {
  expect(groupByMistake(game, [submission(1, [unknown(more)])])[0].sentence).toContain(words);
});

test('where several answers are right, how one differs from the engine says nothing', () => {
  const groups = groupByMistake(lenientGame, [
    submission(1, [unknown({ actual: 'Red East 9' })]),
    submission(2, [unknown({ actual: 'Red\nEast' })]),
  ]);
  expect(groups.map(({ sentence }) => sentence)).toEqual(['The answer breaks this rule.']);
});
