/** What the runs show of each rule that no failure names. */

import { countEach, sum } from '../base/lists.ts';
import { faultsOf } from '../model/fault.ts';
import type { Rule } from '../model/game.ts';
import { appliesTo } from '../model/parts.ts';
import { rounded } from '../model/points.ts';
import type { RuleStatus } from '../model/result.ts';
import { failsUnder, type Run } from '../model/run.ts';
import type { CommonGround } from './common-ground.ts';
import { yieldsTo } from './counterexamples/unknown.ts';
import { FIT, fitOf } from './diagnosis/hypothesis.ts';
import type { Findings } from './findings.ts';
import type { Tally } from './tally.ts';

/** A rule has to be kept on this share of the cases that put it to the test. Less can be luck. */
const ENOUGH = 0.1;
/** Runs of one task that are looked at. */
const MAX_RUNS = 2000;

export interface Standing {
  readonly status: RuleStatus;
  readonly earned: number;
}

/** For each run of a task, the rules that a right answer would show, and those that the program's did. */
interface Showing {
  readonly tested: readonly string[];
  readonly kept: readonly string[];
  readonly gotSomewhere: boolean;
}

/** `excusing` are broken rules that answer for what cannot be told from a breach of them. */
function showingOf<Case>(
  ground: CommonGround<Case>,
  findings: Findings<Case>,
  run: Run<Case>,
  excusing: readonly (string | null)[],
): Showing {
  const { game } = ground.ruleset;
  const { choice, diagnosis } = findings;
  const { test, instance, outcome } = run;
  const tested = ground.testedBy(run);
  // Where small known mistakes account for the whole answer, the rest of it is right.
  const seenPast = (): boolean =>
    diagnosis?.parts.every(({ sweeping }) => !sweeping) === true && fitOf(game, diagnosis, run) > FIT.none;
  const isRight = !failsUnder(run, choice);
  if (isRight ? !game.kept || outcome.output === test.expected : seenPast())
    return { tested, kept: tested, gotSomewhere: true };
  const kept =
    (outcome.status === 'answered' && game.kept?.(instance, outcome.output, choice, test.expected)) || [];
  const excused = faultsOf(run, choice).flatMap((fault) => (yieldsTo(fault, excusing) && fault.rule) || []);
  return { tested, kept: [...kept, ...excused], gotSomewhere: kept.length > 0 };
}

export function standingsOf<Case>(
  ground: CommonGround<Case>,
  tally: Tally<Case>,
  tasks: readonly Findings<Case>[],
  waived: readonly (string | null)[] = [],
): (rule: Rule) => Standing {
  // Only where the share of right answers scales all credit, or a program that is always wrong would earn by it.
  const excusing = ground.ruleset.game.rules.some(({ credit }) => credit === 'share')
    ? tasks.flatMap(({ found }) => found.map(({ fault }) => fault.rule)).filter((id) => !waived.includes(id))
    : [];
  const isClean = ({ task, choice }: Findings<Case>): boolean =>
    !tally.runs(task).some((run) => failsUnder(run, choice));
  const met = tasks.filter(({ task }) => tally.casesByTask.has(task));
  const runs = [...tally.kept.values()];
  const shown = met.map((findings) => {
    const own = runs.filter(({ test }) => test.task === findings.task).slice(0, MAX_RUNS);
    const showings = isClean(findings) ? [] : own.map((run) => showingOf(ground, findings, run, excusing));
    return {
      task: findings.task,
      clean: isClean(findings),
      gaveUp: tally.skipped.some(({ test }) => test.task === findings.task),
      tested: countEach(showings.flatMap(({ tested }) => [...new Set(tested)])),
      kept: countEach(showings.flatMap(({ kept }) => [...new Set(kept)])),
      runs: own.length,
      lost: showings.filter(({ gotSomewhere }) => !gotSomewhere).length,
    };
  });

  return (rule) => {
    if (rule.credit === 'rest' || (rule.credit === 'group' && tally.casesByRule.has(rule.id)))
      return { status: 'kept', earned: 1 };
    // Its points are for its own tests, which a run of given cases may leave out.
    if (rule.credit === 'group') return { status: 'not-tested', earned: 0 };
    const own = shown.filter(({ task }) => appliesTo(rule, task));
    const isKept = ({ clean, kept, tested }: (typeof own)[number]): boolean =>
      clean || (kept.get(rule.id) ?? 0) >= Math.max(1, ENOUGH * (tested.get(rule.id) ?? 0));
    if (own.some(isKept)) return { status: 'kept', earned: 1 };
    if (own.some(({ tested, gaveUp }) => gaveUp || tested.has(rule.id)))
      return { status: 'not-reached', earned: 0 };
    // A short run may have no case for it. It then earns as far as the program got on the others.
    const near = own.length > 0 ? own : shown;
    const [all, lost] = [sum(near.map(({ runs }) => runs)), sum(near.map(({ lost }) => lost))];
    return { status: 'not-tested', earned: all === 0 ? 0 : rounded(1 - lost / all) };
  };
}
