/** The lines that a teacher could write to rule out a kind of input, without ruling out a sample. */
import { stringify } from 'yaml';
import { type Format, FormatError, type FormatSource } from '../../formats/format.ts';
import { narrowed, narrowingsOf } from '../../formats/narrow.ts';
import { InputError, parseInput, tryInput } from '../../formats/parse.ts';
import { readFormat } from '../../formats/syntax/read-format.ts';
import type { Restriction } from '../../model/game.ts';
import type { DescriptionFile } from './read.ts';

function readable(source: FormatSource): Format | undefined {
  try {
    return readFormat(source);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

export function restrictionsOf(file: DescriptionFile, samples: readonly string[]): Restriction<string>[] {
  const { format, description } = file;
  if (!format) return [];
  const inputs = samples.map((sample) => parseInput(format, sample));
  return narrowingsOf(format, inputs).flatMap((narrowing) => {
    const { kind, name, text } = narrowing;
    const narrower = readable(narrowed(format.source, narrowing));
    const excludes = (input: string): boolean => !narrower || tryInput(narrower, input) instanceof InputError;
    if (!narrower || samples.some(excludes)) return [];
    const condition = description.conditions ? `- ${text}` : `conditions: ["${text}"]`;
    const line = name ? stringify({ [name]: text }, { lineWidth: 0 }).trimEnd() : condition;
    const how = name
      ? `change ${file.placeOf(['values', name])} to`
      : `add this to ${description.conditions ? 'the conditions of ' : ''}${file.path}`;
    return { kind, how, line, excludes };
  });
}
