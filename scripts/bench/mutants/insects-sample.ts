/** The mutants of the JavaScript sample for Insects, sorted into those that can be caught and those that cannot. */
import { z } from 'zod';
import { readText } from '../../../harness/base/files.ts';
import { packagePath } from '../../../harness/base/package.ts';
import { readStored } from '../../../harness/base/stored.ts';
import { edited } from '../edit.ts';
import { type Mutant, mutantsOf, solveFunctionOf } from './mutate.ts';
import { load, type Solve } from './run.ts';

const SAMPLE = 'examples/insects/right/javascript/main.cjs';
const EQUIVALENT = 'scripts/bench/mutants/assets/insects-equivalent.yaml';
const BOUNDS = 'scripts/bench/mutants/assets/insects-bounds.yaml';

const faultsSchema = z.strictObject({
  version: z.literal(1),
  faults: z.array(z.strictObject({ id: z.string(), replace: z.string(), with: z.string() })),
});

const equivalentSchema = z.strictObject({
  version: z.literal(1),
  groups: z.array(
    z.strictObject({
      kind: z.enum(['same-answers', 'open-point']),
      reason: z.string().min(1),
      mutants: z.array(z.string()).min(1),
    }),
  ),
});

interface LoadedMutant extends Pick<Mutant, 'id'> {
  readonly solve: Solve;
}

export interface MutatedSample {
  readonly original: Solve;
  readonly faulty: readonly LoadedMutant[];
  readonly equivalent: readonly LoadedMutant[];
}

export async function loadSample(): Promise<MutatedSample> {
  const source = solveFunctionOf(await readText(packagePath(SAMPLE)));
  const mutants = mutantsOf(source).map((mutant) => ({ ...mutant, solve: load(mutant.source) }));
  const { groups } = await readStored(packagePath(EQUIVALENT), equivalentSchema);
  const listed = groups.flatMap((group) => group.mutants);
  const stale = listed.find((id) => !mutants.some((mutant) => mutant.id === id));
  if (stale) throw new Error(`${EQUIVALENT} lists a mutant that ${SAMPLE} does not have: ${stale}`);
  return {
    original: load(source),
    faulty: mutants.filter(({ id }) => !listed.includes(id)),
    equivalent: mutants.filter(({ id }) => listed.includes(id)),
  };
}

/** The same sample with faults written by hand, each at a bound or in the order of two errors. */
export async function loadBoundaryFaults(): Promise<MutatedSample> {
  const source = solveFunctionOf(await readText(packagePath(SAMPLE)));
  const { faults } = await readStored(packagePath(BOUNDS), faultsSchema);
  const faulty = faults.map(({ id, ...edit }) => ({ id, solve: load(edited(source, edit, id)) }));
  return { original: load(source), faulty, equivalent: [] };
}
