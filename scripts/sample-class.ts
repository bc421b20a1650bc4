/** Sample programs for the demo and the benchmark: the right solutions, with the edits in examples/class. */
import { basename } from 'node:path';
import { z } from 'zod';
import { readText } from '../harness/base/files.ts';
import { packagePath } from '../harness/base/package.ts';
import { readStored } from '../harness/base/stored.ts';

const language = z.object({
  source: z.string(),
  variations: z.array(
    z.object({
      about: z.string(),
      students: z.int(),
      replace: z.string().optional(),
      with: z.string().default(''),
    }),
  ),
});

const LANGUAGES = z.object({ javascript: language, java: language, python: language, c: language });
export type SampleLanguage = keyof z.infer<typeof LANGUAGES>;

export interface Sample {
  readonly file: string;
  readonly text: string;
  readonly right: boolean;
}

/** One for each sample student. */
export async function samplePrograms(name: SampleLanguage): Promise<Sample[]> {
  const path = packagePath('examples/class/variations.yaml');
  const { source, variations } = (await readStored(path, LANGUAGES))[name];
  const original = await readText(packagePath(source));
  return variations.flatMap(({ about, students, replace, with: replacement }) => {
    if (replace !== undefined && !original.includes(replace))
      throw new Error(`${path}: "${about}" does not apply`);
    const edited =
      replace === undefined
        ? undefined
        : original.replace(replace, replacement).replace('A right', 'A wrong');
    return Array(students).fill({
      file: basename(source),
      text: edited ?? original,
      right: edited === undefined,
    });
  });
}
