/** Reading what a program printed, whatever that is. */

import { InputError } from '../../engine/input-error.ts';
import type { Position } from '../../engine/vocabulary.ts';
import { WordReader } from '../../engine/word-reader.ts';

/** What `read` makes of the whole output, or else a sentence that says where its form is wrong. */
export function readOutput<Answer extends object>(
  output: string,
  read: (reader: WordReader) => Answer,
): Answer | string {
  try {
    const reader = new WordReader(output);
    const answer = read(reader);
    reader.expectEnd('the answer is complete, but more follows');
    return answer;
  } catch (error) {
    if (error instanceof InputError) return `Line ${error.line} of the output: ${error.message}.`;
    throw error;
  }
}

export function readPosition(reader: WordReader, what: string): Position {
  reader.expect(2, `${what} (ROW COLUMN)`);
  return { row: reader.integer(0, 'ROW'), column: reader.integer(1, 'COLUMN') };
}

/** A count, and then that many positions. */
export function readPositions(reader: WordReader, what: string): Position[] {
  reader.expect(1, `the number of ${what}`);
  const count = reader.integer(0, `the number of ${what}`);
  if (count < 0) reader.fail(`the number of ${what} cannot be ${count}; an empty list has 0`);
  const positions: Position[] = [];
  const line = `one of the ${count} ${what}`;
  while (positions.length < count) positions.push(readPosition(reader, line));
  return positions;
}

/** For a law: an answer that cannot be read is thrown, and so fails it. */
export function surelyRead<Answer extends object>(answer: Answer | string): Answer {
  if (typeof answer === 'string') throw new Error(answer);
  return answer;
}
