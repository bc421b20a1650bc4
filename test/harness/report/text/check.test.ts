import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { checkText } from '../../../../harness/report/text/check.ts';
import { failure, game, HOSTILE, hostileFailure, lenientGame, result, unrun } from '../fixtures.ts';

const text = (checked, options = {}) =>
  checkText(game, checked, { colour: false, saved: [], reproduce: [], ...options });

test('an accepted program is told so first, with its notes and readings', () => {
  expect(text(result([], { notes: ['Reads src/input.txt.'] })).split('\n')).toEqual([
    '✓ accepted: score 100% (Toy, java, 100 cases, seed 424242)',
    '',
    '! Note: Reads src/input.txt.',
    '',
    'Readings of open points that the program keeps to',
    '  corner=yes - A corner counts.',
    '',
  ]);
});

test('a failure has all that it takes to mend it', () => {
  const related = Array.from({ length: 5 }, (_, index) => ({ input: `other ${index}`, actual: 'West' }));
  const report = text(result([failure({ messages: 'debugging\r\n', related })]), {
    saved: ['corpus/a.in'],
    reproduce: ['antlion check x'],
  });
  for (const part of [
    '✗ wrong answer: score 25%',
    'Rule:      bumping - A walker stops at a foe.',
    'Diagnosis: A walker shies away from foes.',
    'Reason:    It should go East.',
    '2 RA  →  7 BS×',
    '| secret-board',
    '1 expected | Red East 7\n      actual   | Red North 7\n               |     ^^^^^\n',
    '| other 2',
    'and 2 more cases',
    '| debugging\n',
    'Saved as:  corpus/a.in',
    'Reproduce: antlion check x',
  ]) {
    expect(report).toContain(part);
  }
  expect(report).not.toContain('accepted');
});

test('a crash has no trail of its own, and keeps both ends of a long trace', () => {
  const messages = `first\n${'frame\n'.repeat(5000)}last`;
  const report = text(result([failure({ verdict: 'runtime-error', actual: '', messages })]));
  expect(report).toMatch(/\(no output\).*\| first.*lines left out.*\| last/s);
  expect(report).not.toContain('⇑');
});

test('a case that cannot be drawn is still reported', () => {
  expect(text(result([failure({ input: 'odd', rule: null })]))).toMatch(
    /file contract - The program must.*\| odd/s,
  );
});

test.each([
  ['compile-error', "The compiler's messages\n  | why"],
  ['no-submission', 'Why nothing ran\n  | why'],
])('%s gives the cause', (verdict, part) => {
  expect(text(result([], unrun(verdict, 'why')))).toContain(part);
});

test('a score short of full never reads as 100%', () => {
  expect(text(result([failure()], { score: 0.99999 }))).toContain('score 99.9%');
});

test("a user's text cannot steer the terminal", () => {
  const checked = result([hostileFailure], {
    notes: [HOSTILE],
    messages: HOSTILE,
    language: HOSTILE,
    readings: { [HOSTILE]: HOSTILE },
  });
  const options = { saved: [HOSTILE], reproduce: [HOSTILE] };
  expect(text(checked, options).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(stripVTControlCharacters(text(checked, { ...options, colour: true }))).toBe(text(checked, options));
});

test('a long output shows the lines round each difference, and says what is missing', () => {
  const same = 'same\n'.repeat(30);
  const report = text(result([failure({ expected: `${same}a\nb\n`, actual: `${same}a\n\nb\n` })]));
  expect(report).toMatch(/… 28 more lines, the same in both\n +30 both +\| same\n +31 both +\| a\n/);
  expect(report).toMatch(
    /32 expected \| \(no such line\)\n +actual +\| \(an empty line\)\n +32 both +\| b\n/,
  );
});

test('where several answers are right, one is shown as an example and nothing is marked', () => {
  const report = (more) =>
    checkText(lenientGame, result([failure(more)]), { colour: false, saved: [], reproduce: [] });
  expect(report({ actual: 'Red\u200b North 7\r\n' })).toContain(
    'One right answer\n    | Red East 7\n    Actual\n    | Red<U+200B> North 7\n\n',
  );
  expect(report({ actual: '' })).toContain('Actual\n    | (no output)\n');
  expect(report({ actual: HOSTILE }).replaceAll('\n', '')).not.toMatch(/\p{C}/u);
  expect(report({ input: 'no board' })).toContain('1 expected | Red East 7');
});
