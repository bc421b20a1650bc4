/** What is wrong with a run: the breaches of its answer, or the error that left it without one. */

import type { Breach, Choice, Judgement } from './game.ts';
import type { RunFailure } from './program.ts';
import type { Run } from './run.ts';

/** An error breaks no rule. */
export interface Fault extends Partial<Omit<Breach, 'rule'>> {
  readonly rule: string | null;
}

const ERRORS: Readonly<Record<RunFailure, string>> = {
  'runtime-error': 'The program crashes.',
  'time-limit': 'The program runs out of time.',
  'memory-limit': 'The program runs out of memory.',
  'output-limit': 'The program prints too much.',
  'compile-error': 'This part does not compile.',
};

export function errorTitle(status: RunFailure, messages: string): string {
  const cause = /\b(?:[A-Z]\w{0,60}(?:Exception|Error)|SIG[A-Z]{3,4})\b/.exec(messages)?.[0];
  return status === 'runtime-error' && cause ? `The program crashes with ${cause}.` : ERRORS[status];
}

export function breachesOf(judgement: Judgement): readonly Breach[] {
  return judgement.right ? [] : (judgement.breaches ?? [judgement]);
}

export function faultsOf({ outcome, judgements }: Run, choice: Choice): readonly Fault[] {
  if (outcome.status !== 'answered')
    return [{ rule: null, title: errorTitle(outcome.status, outcome.messages) }];
  return breachesOf(judgements.get(choice) ?? { right: true });
}

/** Faults of one kind share a counterexample. */
export function kindOf({ rule, title }: Fault): string {
  return `${rule} ${title}`;
}

export function symptomOf(fault: Fault): string {
  return fault.symptom ?? kindOf(fault);
}

/** An accepted reading under which the run is free of this fault, and has no new one. */
export function excuseFor(run: Run, fault: Fault, choice: Choice): Choice | undefined {
  const others = faultsOf(run, choice).flatMap(({ rule }) => (rule === fault.rule ? [] : rule));
  return [...run.judgements.keys()].find((each) =>
    faultsOf(run, each).every(({ rule }) => others.includes(rule)),
  );
}
