/** Shrinks a case by running the program on smaller ones. */

import { shrink } from '../../cases/shrink/shrink.ts';
import { whyUnfair } from '../../model/readings.ts';
import type { Run } from '../../model/run.ts';
import type { JudgedProgram } from '../judged-program.ts';

/** Runs of the program for one counterexample. */
const BUDGETS = { fast: 600, slow: 40 } as const;
/** Each step of shrinking a time-out costs a whole time limit. */
const LIMITS_HIT_WHILE_SHRINKING = 3;

/** `admits` spares the run of a case that could not count. */
export async function shrinkByRunning<Case>(
  judged: JudgedProgram<Case>,
  start: Run<Case>,
  failsAlike: (run: Run<Case>) => boolean,
  admits: (instance: Case) => boolean = () => true,
): Promise<Run<Case>> {
  const { game, pins } = judged.ruleset;
  const pace = judged.program.pace();
  const isCostly = ({ outcome }: Run): boolean => outcome.status.endsWith('-limit');
  let limitsHit = 0;
  const shrunk = await shrink(game, {
    instance: start.instance,
    from: start.test,
    evidence: start,
    admits: (instance) =>
      limitsHit < LIMITS_HIT_WHILE_SHRINKING &&
      admits(instance) &&
      whyUnfair(game, instance, pins) === undefined,
    async failsAlike(candidates) {
      const runs = await judged.searchDerived(
        start.test,
        candidates.map(({ instance }) => instance),
      );
      limitsHit += runs.filter(isCostly).length;
      return runs.map((each) => (failsAlike(each) ? each : undefined));
    },
    budget: BUDGETS[pace],
    batch: pace === 'fast' && !isCostly(start) ? 4 : 1,
  });
  return shrunk.evidence;
}
