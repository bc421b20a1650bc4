/** What the two ways of shrinking are asked, and give. */

import type { Draw } from '../../model/case.ts';
import type { Ranked } from './order.ts';

/** Where a case came from. A `TestCase` is one. */
export interface Provenance {
  /** The id of a family, if it was drawn. */
  readonly source: string;
  readonly draw: Draw | null;
}

export interface ShrinkRequest<Case, Evidence> {
  readonly instance: Case;
  readonly evidence: Evidence;
  /** Lets a game without steps shrink it. */
  readonly from?: Provenance;
  /** A cheap test that a candidate has to pass before it is worth a run. */
  admits(instance: Case): boolean;
  /** For each candidate, the evidence that it fails in the same way, or undefined. May stop early. */
  failsAlike(candidates: readonly Ranked<Case>[]): Promise<readonly (Evidence | undefined)[]>;
  /** Candidates that may be run. A count, so that the result does not depend on the machine. */
  readonly budget: number;
  /** Candidates run at a time. */
  readonly batch?: number;
}

export interface Shrunk<Case, Evidence> extends Ranked<Case> {
  readonly evidence: Evidence;
  readonly runs: number;
}
