/** Compares what a call did with what the solution's did. */
import { abridged } from '../../base/text.ts';
import { type Answer, readAnswer } from '../../formats/calls/answer.ts';
import { isSameValue, type Leeway } from '../../formats/calls/equal.ts';
import { literalOf, readCall } from '../../formats/calls/literal.ts';
import { quoted } from '../../formats/fits.ts';
import type { FunctionEntry } from '../../model/program.ts';
import type { Value } from '../../model/value.ts';
import { type Compared, type Comparison, compareOutputs } from './compare.ts';
import { NO_WORDING } from './wording.ts';

export interface CallComparison extends Comparison {
  readonly order?: Leeway['order'];
  readonly arguments?: 'compared' | 'free';
}

/** A float has no last place, and right programs differ in the order of their operations. */
const USUAL_TOLERANCE = { absolute: 1e-6, relative: 1e-6 };
const MAX_SHOWN = 200;

export function compareCalls(
  output: string,
  expected: string,
  input: string,
  { signature, words, prints }: FunctionEntry,
  comparison: CallComparison,
): Compared {
  if (output === expected) return { likeness: 'same' };
  const [actual, wanted] = [readAnswer(output), readAnswer(expected)];
  const call = abridged(input, 1, MAX_SHOWN);
  const differs = (how: string): Compared => ({ likeness: 'different', reason: `${call} ${how}.` });
  const shown = (value: Value): string => abridged(literalOf(value, words), 1, MAX_SHOWN);
  if (!actual || !wanted) return differs('gave no line that begins with "returned" or "raised"');
  const { tolerance, order } = comparison;
  const leeway = {
    order,
    ...(tolerance === 'last place' ? USUAL_TOLERANCE : tolerance === 'none' ? {} : tolerance),
  };

  const did = ({ raised, returned }: Answer): string =>
    raised ? `raised ${raised}` : `returned ${shown(returned)}`;
  if (actual.raised !== wanted.raised) return differs(`${did(actual)}, and should have ${did(wanted)}`);
  if (signature.returns.kind !== 'null' && !isSameValue(actual.returned, wanted.returned, leeway))
    return differs(`${did(actual)}, not ${shown(wanted.returned)}`);

  const notes: string[] = [];
  for (const { name } of signature.parameters) {
    const [is, should] = [actual.changed.get(name), wanted.changed.get(name)];
    if (comparison.arguments === undefined && is !== undefined && should === undefined)
      notes.push(`${signature.name} changes its argument ${name}, where the solution leaves it alone.`);
    if (comparison.arguments !== 'compared') continue;
    const given = givenIn(input, name, signature);
    if (isSameValue(is ?? given, should ?? given, leeway)) continue;
    if (is === undefined)
      return differs(`left ${name} as it was, and should have made it ${shown(should ?? given)}`);
    return differs(
      `changed ${name} to ${shown(is)}, ${should === undefined ? 'and should have left it alone' : `not to ${shown(should)}`}`,
    );
  }
  const printed =
    prints && compareOutputs(actual.printed, wanted.printed, '', { ...comparison, wording: 1 }, NO_WORDING);
  if (printed && printed.likeness !== 'same')
    return differs(
      `printed ${actual.printed.trim() ? quoted(actual.printed) : 'nothing'}, not ${quoted(wanted.printed)}`,
    );
  return { likeness: 'same', notes };
}

function givenIn(input: string, name: string, { parameters }: FunctionEntry['signature']): Value {
  return readCall(input).args[parameters.findIndex((each) => each.name === name)] ?? null;
}
