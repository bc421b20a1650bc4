/** The open points on which a program's answers took a side. */

import { faultsOf } from '../model/fault.ts';
import type { Choice } from '../model/game.ts';
import { appliesTo } from '../model/parts.ts';
import type { Ruleset } from '../model/readings.ts';
import type { Run } from '../model/run.ts';
import type { Findings } from './findings.ts';
import type { Tally } from './tally.ts';

export function readingsKept<Case>(
  { game, choices }: Ruleset<Case>,
  tally: Tally<Case>,
  best: Choice,
  tasks: readonly Findings<Case>[],
): Choice {
  const runs = tally.runs();
  function isShown(id: string): boolean {
    const reading = game.readings.find((each) => each.id === id);
    const own = tasks.filter(({ task }) => appliesTo(reading ?? {}, task));
    if (own.length === 0 || own.some(({ choice }) => choice[id] !== best[id])) return false;
    const others = choices.filter((choice) =>
      Object.keys(best).every((each) => (choice[each] === best[each]) !== (each === id)),
    );
    const lead = (run: Run<Case>, other: Choice): number =>
      faultsOf(run, other).length - faultsOf(run, best).length;
    const isFavoured = (): boolean => others.some((other) => runs.some((run) => lead(run, other) > 0));
    // An answer that a known mistake explains may fit another reading by chance.
    const unexplained = runs.filter(({ test }) =>
      own.some(({ task, diagnosis }) => task === test.task && !diagnosis),
    );
    const isSteady =
      own.every(({ found }) => found.length === 0) ||
      others.every((other) => unexplained.every((run) => lead(run, other) >= 0));
    return (tally.pointsTouched.has(id) || isFavoured()) && isSteady;
  }
  return Object.fromEntries(Object.entries(best).filter(([id]) => isShown(id)));
}
