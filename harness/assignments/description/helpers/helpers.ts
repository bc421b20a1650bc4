/** The helper programs of a description, and what they add to its game. */
import { sum } from '../../../base/lists.ts';
import { CUTS } from '../../../cases/shrink/cuts.ts';
import { FormatError } from '../../../formats/format.ts';
import { inputFamilies } from '../../../formats/generate/families.ts';
import type { Family, ShrinkStep } from '../../../model/game.ts';
import type { LoadOptions } from '../../../model/program.ts';
import { SharedRunner } from '../../shared-runner.ts';
import type { DescriptionFile } from '../read.ts';
import { ORDINARY } from '../rules.ts';
import { type Checker, openChecker } from './checker.ts';
import { openGenerator } from './generator.ts';
import { openValidators, type Screen } from './validators.ts';

export interface Helpers {
  /** The solution shares it. */
  readonly runner: SharedRunner;
  readonly validators: readonly Screen[];
  readonly checker: Checker | undefined;
  /** Those of `input`, and the generator's. */
  readonly families: readonly Family<string>[];
  /** Inputs can be drawn from its `input`, so that says what is legal. A generator may keep to more than its validators ask. */
  readonly isDrawn?: boolean;
  /** For a description without `input`. */
  readonly shrinkSteps: readonly ShrinkStep<string>[];
}

/** A generator gives half of the cases, or all where the description is too hard to draw from. */
function familiesOf(file: DescriptionFile, generated: Family<string> | undefined): Family<string>[] {
  const described = file.within(() => {
    try {
      return file.format ? inputFamilies(file.format) : [];
    } catch (error) {
      if (generated && error instanceof FormatError) return [];
      throw error;
    }
  });
  const weight = sum(described.map((each) => each.weight ?? 1)) || 1;
  return [
    ...described.map((each) => ({ ...each, rule: ORDINARY })),
    ...(generated ? [{ ...generated, weight }] : []),
  ];
}

export async function openHelpers(
  file: DescriptionFile,
  { sandbox = 'prefer', jobs = 2, warn = (message) => process.emitWarning(message) }: LoadOptions,
): Promise<Helpers> {
  const runner = new SharedRunner({ sandbox, jobs, warn });
  const checker = await openChecker(file, runner);
  // Without a solution, no new input has an answer.
  if (file.description.solution === undefined)
    return { runner, checker, validators: [], families: [], shrinkSteps: [] };
  const validators = await openValidators(file, runner);
  const generated = await openGenerator(file, runner);
  const families = familiesOf(file, generated);
  const isDrawn = families.length > (generated ? 1 : 0);
  return {
    ...{ runner, validators, checker, families, isDrawn },
    shrinkSteps: file.format || validators.length === 0 ? [] : CUTS,
  };
}
