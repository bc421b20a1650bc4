import { expect, test } from 'vitest';
import { groupByMistake } from '../../../harness/report/mistake-groups.ts';
import { failure, game, submission } from './fixtures.ts';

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

test('failures with no diagnosis meet by rule and title, and errors by their name', () => {
  const crash = (messages, more) => unknown({ verdict: 'runtime-error', rule: null, messages, ...more });
  const groups = groupByMistake(game, [
    submission(1, [unknown({ title: 'Eats twice.', actual: 'Red East 9' })]),
    submission(2, [unknown({ title: 'Eats twice.', actual: 'Blue West' })]),
    submission(3, [unknown({ title: 'Eats twice.', rule: 'grazing' })]),
    submission(4, [crash('java.lang.NullPointerException at A')]),
    submission(5, [crash('Caused by NullPointerException', { task: 'other' })]),
    submission(6, [crash('KeyError: 3')]),
  ]);
  expect(groups.map(({ sentence, members }) => [sentence, members.length])).toEqual([
    ['Eats twice.', 2],
    ['The program crashes with NullPointerException.', 2],
    ['Eats twice.', 1],
    ['The program crashes with KeyError.', 1],
  ]);
});

test('programs that do not compile are a group', () => {
  const uncompiled = (number) => ({ ...submission(number, []), verdict: 'compile-error' });
  expect(groupByMistake(game, [uncompiled(1), submission(2, []), uncompiled(3)])).toMatchObject([
    { sentence: 'The program does not compile.', members: [{ name: 'sample-1' }, { name: 'sample-3' }] },
  ]);
});

test.each([
  [{ rule: game.rules[0].id }, game.rules[0].sentence],
  [{ verdict: 'time-limit' }, 'runs out of time'],
  [{ verdict: 'runtime-error' }, 'crashes.'],
  [{ rule: null, reason: 'Reads src/input.txt.' }, 'Reads src/input.txt.'],
])('without a title, %j is described as "%s"', (more, words) => {
  expect(groupByMistake(game, [submission(1, [unknown(more)])])[0].sentence).toContain(words);
});
