/** For one task: what the program gets wrong, each thing once, named where a known mistake explains it. */

import { simplestFirst } from '../cases/shrink/order.ts';
import { type Fault, faultsOf, kindOf, symptomOf } from '../model/fault.ts';
import type { Choice, Mistake } from '../model/game.ts';
import { failsUnder, hitLimit, isGrouped, type Run } from '../model/run.ts';
import { counterexampleFor, faultOfPart } from './counterexamples/known.ts';
import { counterexamplesByKind, type Shown } from './counterexamples/unknown.ts';
import { FIT, fitOf, kindsPredicted } from './diagnosis/hypothesis.ts';
import { type Diagnosis, diagnosisOf, type Inquiry } from './diagnosis/settle.ts';

/** Its run is confirmed in a new process. */
export interface Finding<Case> extends Shown<Case> {
  readonly choice: Choice;
  readonly mistake?: Mistake<Case>;
}

export interface Findings<Case> {
  readonly task: string;
  readonly choice: Choice;
  readonly found: readonly Finding<Case>[];
  readonly diagnosis?: Diagnosis<Case>;
}

/** Undefined where a new process does not bear the diagnosis out. */
async function known<Case>(
  { judged }: Inquiry<Case>,
  diagnosis: Diagnosis<Case>,
  runs: readonly Run<Case>[],
  onlyGiven: boolean,
): Promise<Finding<Case>[] | undefined> {
  const { game } = judged.ruleset;
  const { choice, parts, named } = diagnosis;
  const failures = runs.filter((run) => failsUnder(run, choice));
  const leads: Run<Case>[] = [];
  for (const part of parts) {
    const lead = await counterexampleFor(judged, diagnosis, part, failures, !onlyGiven);
    if (!lead) return undefined;
    leads.push(lead);
  }
  const confirmed = await judged.confirm(leads);
  if (!confirmed.every((run) => failsUnder(run, choice) && fitOf(game, diagnosis, run) > FIT.none))
    return undefined;
  return parts.map((part, index) => {
    const run = confirmed[index] as Run<Case>;
    const fault = faultOfPart(game, diagnosis, part, run);
    return named.includes(part)
      ? { run, choice, fault: { ...fault, rule: part.rule }, mistake: part }
      : { run, choice, fault };
  });
}

async function unknown<Case>(
  { judged }: Inquiry<Case>,
  { choice, found, diagnosis }: Findings<Case>,
  runs: readonly Run<Case>[],
  onlyGiven: boolean,
  earlier: readonly Finding<Case>[],
): Promise<Finding<Case>[]> {
  const { game } = judged.ruleset;
  function left(run: Run<Case>): readonly Fault[] {
    const faults = faultsOf(run, choice);
    if (!diagnosis || faults.length === 0) return faults;
    if (!hitLimit(run) && fitOf(game, diagnosis, run) === FIT.whole) return [];
    // With other tie-breaks than the model's, a known mistake shows on other cases too.
    const alike = game.hasSeveralAnswers?.(run.instance) ? found.map(({ fault }) => kindOf(fault)) : [];
    const predicted = [...alike, ...kindsPredicted(game, diagnosis, run)];
    return faults.filter((fault) => !predicted.includes(kindOf(fault)));
  }
  // Limits were confirmed as they were met. One that every case hits is already shown on the simplest.
  const shrinks = (start: Run<Case>): boolean => !onlyGiven && !(hitLimit(start) && runs.every(hitLimit));
  const broken = [...earlier, ...found].map(({ fault }) => fault.rule);
  const leads = await counterexamplesByKind({ judged, choice, faultsOf: left, shrinks }, runs, broken);

  const byKind = new Map<string, Finding<Case>>();
  for (const lead of simplestFirst(
    game,
    leads.map((each) => ({ ...each, instance: each.run.instance })),
  )) {
    const [again = lead.run] =
      hitLimit(lead.run) && runs.includes(lead.run) ? [] : await judged.confirm([lead.run]);
    const { status } = lead.run.outcome;
    const run = failsUnder(again, choice)
      ? again
      : runs.find((each) => status !== 'answered' && each.outcome.status === status);
    const faults = run ? faultsOf(run, choice) : [];
    const fault =
      faults.find((each) => kindOf(each) === kindOf(lead.fault)) ??
      faults.find((each) => symptomOf(each) === symptomOf(lead.fault)) ??
      faults[0];
    if (run && fault && !byKind.has(kindOf(fault))) byKind.set(kindOf(fault), { run, choice, fault });
  }
  const findings = [...byKind.values()];
  // Chance is the likeliest cause of a wrong answer that nothing explains.
  const first = findings[0]?.run;
  if (first?.outcome.status === 'answered')
    await judged.repeat(first, judged.program.pace() === 'fast' ? 8 : 3);
  return findings;
}

/** `earlier` are the findings in other tasks, which may account for a weak fault in this one. */
export async function findingsFor<Case>(
  inquiry: Inquiry<Case>,
  task: string,
  earlier: readonly Finding<Case>[],
): Promise<Findings<Case>> {
  const runs = inquiry.tally.runs(task).filter((run) => !isGrouped(run));
  const nothing: Findings<Case> = { task, choice: inquiry.ranking[0] as Choice, found: [] };
  if (!runs.some((run) => failsUnder(run, nothing.choice))) return nothing;
  const onlyGiven = runs.every(({ test }) => test.source === 'given');
  const diagnosis = await diagnosisOf(inquiry, task, onlyGiven);
  const found = diagnosis && (await known(inquiry, diagnosis, runs, onlyGiven));
  if (inquiry.judged.outdated) return nothing;
  const named = found ? { task, choice: diagnosis.choice, found, diagnosis } : nothing;
  return { ...named, found: [...named.found, ...(await unknown(inquiry, named, runs, onlyGiven, earlier))] };
}
