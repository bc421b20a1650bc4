/** Starts a described assignment from a judge's problem package, or from a folder of tests. */
import { withImported } from '../../assignments/packages/import.ts';
import { type Initialized, refuseDescribed, writeAssignment } from './write.ts';

export interface PackageRequest {
  readonly folder: string;
  readonly from: string;
  warn(message: string): void;
}

export async function initFromPackage({ folder, from, warn }: PackageRequest): Promise<Initialized> {
  // Trying the solutions may take minutes.
  refuseDescribed(folder);
  // One job, since the solutions are timed.
  return withImported(from, { sandbox: 'prefer', jobs: 1, warn }, async (imported) => {
    const { format, notes, whyTestsAlone, ...parts } = imported;
    const made = await writeAssignment({ folder, ...parts, warn, mayLackFormat: true });
    // The guess was dropped, so its line and its evidence are of no use.
    const problem = whyTestsAlone ?? made.problem?.replace(/^assignment\.yaml:\d+: |\n.*/gs, '');
    return { ...made, problem, imported: { format, notes } };
  });
}
