/** A test stays in its file, so a result holds only a part of a long one. */
import { abridged, plural } from '../base/text.ts';
import type { FixedTest } from '../model/game.ts';
import type { Failure } from '../model/result.ts';

const WHOLE = 10_000;
const LINES = 40;
const LETTERS = 200;
/** Of what both outputs share before they differ. */
const LEAD = 60;

const shortened = (text: string): string =>
  text.length > WHOLE ? `${abridged(text, LINES, LETTERS)}\n` : text;

function nearDifference(expected: string, actual: string): Pick<Failure, 'expected' | 'actual'> {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const start = Math.max(expected.length, actual.length) > WHOLE ? Math.max(0, same - LEAD) : 0;
  const mark = start > 0 ? `… ${plural(start, 'character')} left out\n` : '';
  return { expected: mark + shortened(expected.slice(start)), actual: mark + shortened(actual.slice(start)) };
}

export function onTest(failure: Failure, test: FixedTest | undefined): Failure {
  if (!test) return failure;
  const { input, expected, actual, reason } = failure;
  const shown = { input: shortened(input), ...nearDifference(expected, actual) };
  const isCut = shown.input !== input || shown.expected !== expected;
  const which = `This is the test ${test.name}${isCut ? ', which is shown in part' : ''}.`;
  return { ...failure, ...shown, test: test.name, reason: `${reason} ${which}` };
}
