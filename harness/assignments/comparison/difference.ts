/** How an output differs from the only right one. */

import { tidyOutput } from '../../base/text.ts';

const linesIn = (text: string): string[] => tidyOutput(text).split('\n');

export function firstDifference(output: string, expected: string): string {
  if (tidyOutput(output) === '') return 'The program printed nothing.';
  const given = linesIn(output);
  const at = linesIn(expected).findIndex((line, index) => line !== given[index]);
  return at < 0
    ? 'The output goes on after the answer.'
    : `Line ${at + 1} of the output is not the expected one.`;
}

/** A title, where the form of the output says more than its rule does. */
export function shapeOfDifference(output: string, expected: string): string | undefined {
  if (tidyOutput(output) === '') return 'The program prints nothing.';
  const words = (text: string): string | undefined =>
    text
      .toLowerCase()
      .match(/-?\d+|[\p{L}\p{S}#*]+/gu)
      ?.join(' ');
  if (words(output) !== undefined && words(output) === words(expected))
    return 'Only capitals, spacing or punctuation differ.';
  const sorted = (text: string): string => linesIn(text).sort().join('\n');
  return sorted(output) === sorted(expected) ? 'The right lines come in the wrong order.' : undefined;
}
