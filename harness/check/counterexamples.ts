/** Turns a program's many failing cases into a few small ones. */

import { shrinksByArbitrary } from '../cases/shrink/by-arbitrary.ts';
import { lineCount, simplestFirst } from '../cases/shrink/order.ts';
import { shrink } from '../cases/shrink/shrink.ts';
import { simplestLike } from '../cases/shrink/simplest.ts';
import type { Choice, Mistake } from '../model/game.ts';
import { type Ruleset, whyUnfair } from '../model/readings.ts';
import { failsOutright, failsUnder, kindOf, type Run, symptomOf } from '../model/run.ts';
import type { Hypothesis } from './diagnose.ts';
import type { JudgedProgram } from './judged-program.ts';

/** Runs of the program for one counterexample. */
const BUDGETS = { fast: 600, slow: 40 } as const;
/** Each step of shrinking a time-out costs a whole time limit. */
const LIMITS_HIT_WHILE_SHRINKING = 3;
/** Shrinking ends in a local minimum, so it starts from several cases where that costs no runs. */
const STARTS = { most: 8, inLines: 200 };
const MAX_GROUPS = 8;

/** Cases that fail under every reading convince on their own, so they are used where there are any. */
function mostTelling<Case>(ruleset: Ruleset<Case>, failures: readonly Run<Case>[]): Run<Case>[] {
  const outright = failures.filter(failsOutright);
  return simplestFirst(ruleset.game, outright.length > 0 ? outright : failures);
}

async function shrinkByRunning<Case>(
  judged: JudgedProgram<Case>,
  start: Run<Case>,
  choice: Choice,
): Promise<Run<Case>> {
  const { game, pins } = judged.ruleset;
  const symptom = symptomOf(start, choice);
  const alike = (run: Run<Case>): boolean =>
    symptomOf(run, choice) === symptom && (failsOutright(run) || !failsOutright(start));
  const pace = judged.program.pace();
  const isCostly = ({ outcome }: Run): boolean => outcome.status.endsWith('-limit');
  let limitsHit = 0;
  const shrunk = await shrink(game, {
    instance: start.instance,
    from: start.test,
    evidence: start,
    admits: (instance) =>
      limitsHit < LIMITS_HIT_WHILE_SHRINKING && whyUnfair(game, instance, pins) === undefined,
    async failsAlike(candidates) {
      const run = await judged.searchDerived(
        start.test,
        candidates.map(({ instance }) => instance),
      );
      limitsHit += run.filter(isCostly).length;
      return run.map((each) => (alike(each) ? each : undefined));
    },
    budget: BUDGETS[pace],
    batch: pace === 'fast' && !isCostly(start) ? 4 : 1,
  });
  return shrunk.evidence;
}

/** Whether a program with just this mistake is wrong on a case: under `choice`, or with `outright`, under all. */
function showsOn<Case>(
  ruleset: Ruleset<Case>,
  mistake: Mistake<Case>,
  choice: Choice,
  outright: boolean,
): (instance: Case) => Promise<boolean> {
  const { game, pins, choices } = ruleset;
  return async (instance) => {
    const output = mistake.answer(instance, choice);
    if (output === null) return true;
    const expected = await game.solve(instance, pins);
    return (outright ? choices : [choice]).every(
      (each) => !game.judge(instance, output, each, expected).right,
    );
  };
}

/** The smallest case that shows one part of a diagnosis, and if possible not the other. */
export async function counterexampleFor<Case>(
  judged: JudgedProgram<Case>,
  { parts, choice }: Hypothesis<Case>,
  mistake: Mistake<Case>,
  failures: readonly Run<Case>[],
): Promise<Run<Case>> {
  const { ruleset } = judged;
  const telling = mostTelling(ruleset, failures);
  const shows = showsOn(ruleset, mistake, choice, failsOutright(telling[0] as Run<Case>));
  const others = parts
    .filter((part) => part !== mistake)
    .map((part) => showsOn(ruleset, part, choice, false));
  const showsAlone = async (instance: Case): Promise<boolean> =>
    (await shows(instance)) && !(await Promise.all(others.map((other) => other(instance)))).includes(true);

  for (const holds of others.length > 0 ? [showsAlone, shows] : [shows]) {
    const starts: Run<Case>[] = [];
    let lines = 0;
    for (const run of telling) {
      if (starts.length >= STARTS.most || lines >= STARTS.inLines) break;
      if (!(await holds(run.instance))) continue;
      starts.push(run);
      lines += lineCount(run.test.input);
    }
    const [simplest] = starts;
    if (!simplest) continue;
    const ends = await Promise.all(
      starts.map(async ({ instance, test }) => ({
        instance: await simplestLike(ruleset.game, instance, ruleset.pins, holds, test),
      })),
    );
    const [run] = await judged.searchDerived(
      simplest.test,
      simplestFirst(ruleset.game, ends)
        .slice(0, 1)
        .map(({ instance }) => instance),
    );
    // Where several answers are right, the model's smallest case need not be this program's.
    return run && failsUnder(run, choice) ? run : shrinkByRunning(judged, simplest, choice);
  }
  return shrinkByRunning(judged, telling[0] as Run<Case>, choice);
}

/** One case for each kind of failure. */
export async function counterexamplesByKind<Case>(
  judged: JudgedProgram<Case>,
  failures: readonly Run<Case>[],
  choice: Choice,
  shrinks: (start: Run<Case>) => boolean,
): Promise<Run<Case>[]> {
  const { game } = judged.ruleset;
  const groups = new Map<string, Run<Case>>();
  // An example or a saved case has no arbitrary to shrink it, so the simplest drawn case gets its turn too.
  const drawn = new Map<string, Run<Case>>();
  for (const run of mostTelling(judged.ruleset, failures)) {
    const key = kindOf(run, choice);
    if (!groups.has(key) && groups.size < MAX_GROUPS) groups.set(key, run);
    if (!drawn.has(key) && shrinksByArbitrary(game, run.test)) drawn.set(key, run);
  }
  const found: Run<Case>[] = [];
  for (const [key, simplest] of groups) {
    const ends: Run<Case>[] = [];
    for (const start of new Set([simplest, drawn.get(key) ?? simplest]))
      ends.push(shrinks(start) ? await shrinkByRunning(judged, start, choice) : start);
    found.push(...simplestFirst(game, ends).slice(0, 1));
  }
  return found;
}
