/** Rules that are groups of tests. Whatever fails one test, be it a crash or a limit, loses the whole group. */
import { type Fault, faultsOf } from '../model/fault.ts';
import type { Choice, Game, Rule } from '../model/game.ts';
import { failsUnder, hitLimit, isGrouped, type Run } from '../model/run.ts';
import type { Finding } from './findings.ts';
import type { JudgedProgram } from './judged-program.ts';

export const coversErrors = ({ credit }: Rule): boolean => credit === 'group' || credit === 'rest';

/** For each group, its shortest failing test. It is not shrunk: a smaller input need not belong to the subtask. */
export async function groupFindings<Case>(
  judged: JudgedProgram<Case>,
  runs: readonly Run<Case>[],
  choice: Choice,
): Promise<Finding<Case>[]> {
  const failing = runs
    .filter((run) => isGrouped(run) && failsUnder(run, choice))
    .sort((first, second) => first.test.input.length - second.test.input.length);
  const confirmed = new Map<Run<Case>, Run<Case>>();
  const found: Finding<Case>[] = [];
  for (const { id } of judged.ruleset.game.rules) {
    for (const lead of failing.filter(({ test }) => test.groups?.includes(id))) {
      // Limits were confirmed as they were met.
      const [run = lead] =
        confirmed.has(lead) || hitLimit(lead) ? [confirmed.get(lead)] : await judged.confirm([lead]);
      confirmed.set(lead, run);
      if (!failsUnder(run, choice)) continue;
      found.push({ run, choice, fault: { ...(faultsOf(run, choice)[0] as Fault), rule: id } });
      break;
    }
  }
  return found;
}

/** An error outside the groups must not be taken off what they earned. */
export function chargedToRest<Case>({ rules }: Game<Case>, finding: Finding<Case>): Finding<Case> {
  const rule = finding.fault.rule ?? rules.find(({ credit }) => credit === 'rest')?.id ?? null;
  return { ...finding, fault: { ...finding.fault, rule } };
}
