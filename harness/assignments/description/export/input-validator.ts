/** The input validator of a format. assets/validate_input.py reads this data. */
import { createHash } from 'node:crypto';
import {
  type Field,
  type Format,
  type Formula,
  isOpen,
  type Part,
  type Range,
  type Repeat,
  rangeOf,
} from '../../../formats/format.ts';
import { isNumeral } from '../../../formats/numbers.ts';
import { pythonPattern, scriptWith } from './python.ts';

function formulaData(formula: Formula): object {
  if (formula.kind === 'constant')
    return { ...formula, type: typeof formula.value, value: String(formula.value) };
  if (formula.kind === 'call') return { ...formula, args: formula.args.map(formulaData) };
  return formula.kind === 'list'
    ? { ...formula, wanted: formula.wanted && formulaData(formula.wanted) }
    : formula;
}

const rangeData = ({ low, high }: Range): object => ({ low: formulaData(low), high: formulaData(high) });

function fieldData(field: Field): object {
  const range = rangeOf(field);
  return {
    ...field,
    ...{ place: undefined, length: undefined, range: range && rangeData(range) },
    invalid: field.invalid.map(formulaData),
    isNumeric: field.kind === 'number' || (field.kind === 'choice' && field.words.every(isNumeral)),
    ...('characters' in field && { characters: field.characters.join('') }),
    ...('pattern' in field && { pattern: pythonPattern(field.pattern) }),
  };
}

/** `exempt` are inputs that pass whatever they hold. */
export function inputValidatorOf(
  { parts, homes, source: { ending = 'newline', invalid = 'one' } }: Format,
  exempt: readonly string[] = [],
): string {
  const ids = new Map<Repeat, number>();
  const idOf = (loop: Repeat): number => ids.set(loop, ids.get(loop) ?? ids.size).get(loop) as number;
  function partData(part: Part): object {
    const bare = { ...part, place: undefined, field: undefined };
    switch (part.kind) {
      case 'repeat': {
        const { count, body } = part;
        return {
          ...bare,
          id: idOf(part),
          isOpen: isOpen(count),
          count: rangeData(count),
          body: body.map(partData),
        };
      }
      case 'branch':
        return {
          ...bare,
          test: formulaData(part.test),
          yes: part.yes.map(partData),
          no: part.no.map(partData),
        };
      case 'check':
        return { ...bare, formula: formulaData(part.formula), over: part.over.map(idOf) };
      default:
        return bare;
    }
  }
  const named = [...homes];
  return scriptWith('validate_input.py', {
    ending,
    invalid,
    exempt: exempt.map((input) => createHash('sha256').update(input).digest('hex')),
    parts: parts.map(partData),
    fields: Object.fromEntries(named.map(([name, { field }]) => [name, fieldData(field)])),
    homes: Object.fromEntries(
      named.map(([name, { loops, listDepth }]) => [name, { loops: loops.map(idOf), listDepth }]),
    ),
  });
}
