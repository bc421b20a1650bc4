/** The samples of a described assignment. They have to agree with its format and its solution. */
import { GameError, inputError, messageOf } from '../../base/errors.ts';
import { readText } from '../../base/files.ts';
import { findTestFiles } from '../../cases/test-files.ts';
import { callsIn } from '../../formats/calls/samples.ts';
import { printInput } from '../../formats/input.ts';
import { InputError, tryInput } from '../../formats/parse.ts';
import { shownPath } from '../fault.ts';
import type { DescriptionFile } from './read.ts';

export interface Sample {
  readonly path: string;
  readonly input: string;
  readonly answer?: { readonly path: string; readonly text: string };
}

function tidied(file: DescriptionFile, text: string, path: string, firstLine: number = 1): string {
  const input = file.format && tryInput(file.format, text);
  if (!(input instanceof InputError)) return input ? printInput(input) : text.replace(/\r\n?/g, '\n');
  const cause = `a sample has to fit the description, here at ${file.placeOf(input.place)}`;
  throw new GameError(
    `${messageOf(inputError(shownPath(path), new InputError(firstLine - 1 + input.line, input.message, input.place)))}; ${cause}`,
  );
}

async function readCalls(file: DescriptionFile, path: string): Promise<Sample[]> {
  return callsIn(await readText(path)).map(({ line, text }) => ({
    path: `${shownPath(path)}:${line}`,
    input: tidied(file, text, path, line),
  }));
}

export async function readSamples(file: DescriptionFile): Promise<Sample[]> {
  const { samples } = file.description;
  if (samples !== undefined && file.entry) return readCalls(file, file.resolve(samples, 'samples'));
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
