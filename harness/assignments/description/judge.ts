/** Judges an answer to a described assignment, and says in plain words what is wrong with it. */
import { quoted } from '../../formats/fits.ts';
import type { Breach, Game, Judgement, Rule } from '../../model/game.ts';
import type { Contract } from '../../model/program.ts';
import { type CallComparison, compareCalls } from '../comparison/calls.ts';
import { type Compared, compareOutputs } from '../comparison/compare.ts';
import type { Wording } from '../comparison/wording.ts';
import { LAYOUT, ORDINARY, WORDING } from './rules.ts';

/** More are no help in a sentence. */
const MAX_VALUES = 8;

/** All that judging takes beside the right answers. It is plain data, so that a kit can carry it. */
export interface Marking {
  readonly comparison: CallComparison;
  readonly wording: Wording;
  readonly rules: readonly Rule[];
}

export type Comparer = (input: string, output: string, expected: string) => Compared;

export function comparerOf({ comparison, wording }: Omit<Marking, 'rules'>, { entry }: Contract): Comparer {
  return (input, output, expected) =>
    entry?.kind === 'function'
      ? compareCalls(output, expected, input, entry, comparison)
      : compareOutputs(output, expected, input, comparison, wording);
}

const NO_PROMPTS = 'Print only what is asked for, without a prompt or other text.';

function onlyAdds(output: string, expected: string): boolean {
  const [given, wanted] = [output, expected].map((text) => text.trim().split(/\s+/).join(' ')) as [
    string,
    string,
  ];
  return given !== wanted && given.endsWith(wanted);
}

function reasonFor({ at, values, reason }: Compared, output: string): string {
  if (output.trim() === '') return 'The program printed nothing.';
  if (!at) return reason ?? 'This is not a right answer.';
  if (values && values.length > MAX_VALUES) return 'Apart from its wording, the output has a wrong value.';
  if (values)
    return `Apart from its wording, the output should give ${values.length > 0 ? quoted(values.join(' ')) : 'no value'}.`;
  const { line, actual, expected } = at;
  if (actual === undefined)
    return expected === undefined
      ? `The spaces or line breaks differ from the right answer's, first on line ${line}.`
      : `The output ends where ${quoted(expected)} should come next.`;
  return expected === undefined
    ? `The answer is whole, but line ${line} goes on with ${quoted(actual)}.`
    : `Line ${line} of the output has ${quoted(actual)} where the right answer has ${quoted(expected)}.`;
}

/** A wrong value on a special input counts against that kind of input only if ordinary ones are answered rightly. */
function breachesOf(specials: readonly string[], reason: string): Breach[] {
  if (specials.length === 0) return [{ rule: ORDINARY, reason }];
  return specials.map((rule) => ({
    ...{ rule, reason, weak: true },
    suspects: [ORDINARY, ...specials.filter((other) => other !== rule)],
  }));
}

/** `specialsOf` gives the special rules that an input puts to the test. */
export function judgeOf(
  { comparison }: Marking,
  compare: Comparer,
  specialsOf: (input: string) => readonly string[],
): Pick<Game<string>, 'judge' | 'kept'> {
  const spacingRule = comparison.compare === 'lines' ? LAYOUT : WORDING;
  function judge(input: string, output: string, _choice: unknown, expected: string): Judgement {
    const compared = compare(input, output, expected);
    if (compared.likeness === 'same')
      return { right: true, ...(compared.notes && { notes: compared.notes }) };
    const reason = reasonFor(compared, output);
    if (compared.likeness !== 'different')
      return {
        right: false,
        rule: compared.likeness === 'spacing' ? spacingRule : WORDING,
        reason: `The values are right. ${reason}${onlyAdds(output, expected) ? ` ${NO_PROMPTS}` : ''}`,
        ofForm: true,
      };
    const breaches = breachesOf(specialsOf(input), reason);
    return { right: false, ...(breaches[0] as Breach), breaches };
  }
  return {
    judge,
    kept(input, output, _choice, expected) {
      const { likeness } = compare(input, output, expected);
      const specials = specialsOf(input);
      const broken = { spacing: spacingRule, wording: WORDING }[likeness as string];
      if (likeness === 'different') return [];
      return [
        ...(specials.length > 0 ? specials : [ORDINARY]),
        ...[WORDING, LAYOUT].filter((rule) => rule !== broken),
      ];
    },
  };
}
