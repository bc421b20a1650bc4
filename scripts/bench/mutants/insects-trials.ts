/** The sets of Insects cases that mutants are run against. */
import { withSuspects } from '../../../harness/app/suspects.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { chooseTests } from '../../../harness/judge-tests/generate/choose-tests.ts';
import { defaultSettings } from '../../../harness/model/settings.ts';
import { insects } from '../../../properties/insects/game.ts';
import type { Trial } from './run.ts';

/** Accepts whatever `check` accepts when no reading is pinned. */
export async function judged(inputs: readonly string[]): Promise<Trial[]> {
  return Promise.all(
    inputs.map(async (input): Promise<Trial> => {
      const instance = insects.parse(input);
      const expected = await insects.solve(instance, {});
      const accepts = (output: string): boolean =>
        insects.judge(instance, output, { 'line-errors': 'any' }, expected).right;
      return { input, accepts };
    }),
  );
}

/** The cases of `check` at its default settings, with the corpus off. */
export async function checkSuite(seed: number): Promise<Trial[]> {
  const suite = await buildSuite(insects, { seed, count: defaultSettings().cases });
  return judged(suite.map(({ input }) => input));
}

/** The tests of `generate`, compared byte for byte. */
export async function generatedTests(seed: number, count: number): Promise<Trial[]> {
  const { tests } = await withSuspects(insects, defaultSettings(), { seed }, (found) =>
    chooseTests(insects, { seed, count, ...found }),
  );
  return tests.map(({ input, expected }) => ({ input, accepts: (output) => output === expected }));
}
