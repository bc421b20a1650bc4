/** Which feedback goes back to the course site, and for whom there is no way. */
import type { Return } from '../download/sites/site.ts';
import type { Member } from '../gradebook/members.ts';
import type { Submission } from './results.ts';

export interface Returned {
  /** The name of the site's zip. */
  readonly zip: string;
  readonly way: Return;
  /** Several for a group. */
  readonly ids: readonly string[];
}

export function returnsOf(
  members: readonly Member[],
  submissions: readonly Submission[],
  warn: (message: string) => void,
): Returned[] {
  const graded = new Set(submissions.map(({ id }) => id));
  const returns = new Map<Return, Returned>();
  const stranded: string[] = [];
  for (const { id, handIn } of members) {
    const [zip, way] = [handIn?.site?.feedbackZip, handIn?.wayBack];
    if (zip === undefined || !graded.has(id)) continue;
    if (way) returns.set(way, { zip, way, ids: [...(returns.get(way)?.ids ?? []), id] });
    else stranded.push(id);
  }
  if (stranded.length > 0)
    warn(
      `the site takes no feedback file for what these handed in, so send them their pages yourself: ${stranded.join(', ')}`,
    );
  return [...returns.values()];
}
