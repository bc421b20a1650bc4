/** The comparison of a description on a judge: by the flags of the judge's own checker, or else by a script. */
import type { Comparison } from '../../comparison/compare.ts';
import { tokensOf } from '../../comparison/tokens.ts';
import type { Wording } from '../../comparison/wording.ts';
import { scriptWith } from './python.ts';

/** The punctuation of the wording, around which spacing is free. */
function labelsOf({ wording: cost }: Comparison, { fixed, opening, closing }: Wording): string[] {
  const marks = [...fixed, ...opening, ...closing].filter((text) => tokensOf(text)[0]?.kind === 'mark');
  return cost < 1 ? [...new Set(marks)].sort() : [];
}

/** A judge cannot tell values from wording, so it compares their words. */
const judged = ({ compare }: Comparison): Comparison['compare'] => (compare === 'values' ? 'words' : compare);

export function outputValidatorOf(comparison: Comparison, wording: Wording): string {
  const rules = { compare: judged(comparison), case: comparison.case, tolerance: comparison.tolerance };
  const { freePlaces } = wording;
  return scriptWith('validate_output.py', { ...rules, freePlaces, labels: labelsOf(comparison, wording) });
}

/** Undefined where no flags treat these answers as the description does. */
export function flagsFor(
  comparison: Comparison,
  wording: Wording,
  answers: readonly string[],
): string[] | undefined {
  const { tolerance } = comparison;
  const compare = judged(comparison);
  const has = (pattern: RegExp): boolean => answers.some((answer) => pattern.test(answer));
  // The judge's checker sees a number only between spaces, and knows the case of ASCII letters only.
  const hasJoinedNumber = answers.some((answer) =>
    /\d/.test(answer.replace(/(?<!\S)-?\d+(\.\d+)?(?!\S)/g, '')),
  );
  const isBeyond =
    compare === 'lines' ||
    (compare === 'words' && labelsOf(comparison, wording).length > 0) ||
    (comparison.case === 'ignored' && has(/\P{ASCII}/u)) ||
    (tolerance === 'last place' ? has(/\d/) : tolerance !== 'none' && hasJoinedNumber);
  if (isBeyond) return undefined;
  const { absolute = 0, relative = 0 } = typeof tolerance === 'object' ? tolerance : {};
  return [
    comparison.case === 'matters' ? 'case_sensitive' : [],
    compare === 'exact' ? 'space_change_sensitive' : [],
    typeof tolerance === 'object'
      ? ['float_absolute_tolerance', String(absolute), 'float_relative_tolerance', String(relative)]
      : [],
  ].flat();
}
