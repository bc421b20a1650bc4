/** The samples of a described assignment. They have to agree with its format and its solution. */
import { GameError, inputError, messageOf } from '../../base/errors.ts';
import { readText } from '../../base/files.ts';
import { findTestFiles } from '../../cases/test-files.ts';
import { printInput } from '../../formats/input.ts';
import { InputError, tryInput } from '../../formats/parse.ts';
import { shownPath } from '../fault.ts';
import type { DescriptionFile } from './read.ts';

export interface Sample {
  readonly path: string;
  readonly input: string;
  readonly answer?: { readonly path: string; readonly text: string };
}

function tidied(file: DescriptionFile, text: string, path: string): string {
  const input = file.format && tryInput(file.format, text);
  if (!(input instanceof InputError)) return input ? printInput(input) : text.replace(/\r\n?/g, '\n');
  const cause = `a sample has to fit the description, here at ${file.placeOf(input.place)}`;
  throw new GameError(`${messageOf(inputError(shownPath(path), input))}; ${cause}`);
}

export async function readSamples(file: DescriptionFile): Promise<Sample[]> {
  const { samples } = file.description;
  const found = samples === undefined ? [] : await findTestFiles(file.resolve(samples, 'samples'));
  return Promise.all(
    found.map(async ({ inputPath, answerPath }) => ({
      path: shownPath(inputPath),
      input: tidied(file, await readText(inputPath), inputPath),
      answer:
        answerPath === undefined
          ? undefined
          : { path: shownPath(answerPath), text: await readText(answerPath) },
    })),
  );
}
