/** A small case for each kind of fault that no known mistake explains. */

import { groupBy } from '../../base/lists.ts';
import { shrinksByArbitrary } from '../../cases/shrink/by-arbitrary.ts';
import { lineCount, simplestFirst } from '../../cases/shrink/order.ts';
import { excuseFor, type Fault, kindOf, symptomOf } from '../../model/fault.ts';
import type { Choice, Game } from '../../model/game.ts';
import type { Run } from '../../model/run.ts';
import type { JudgedProgram } from '../judged-program.ts';
import { shrinkByRunning } from './by-running.ts';

/** A fault, with a run that has it. */
export interface Shown<Case> {
  readonly run: Run<Case>;
  readonly fault: Fault;
}

export interface Search<Case> {
  readonly judged: JudgedProgram<Case>;
  readonly choice: Choice;
  /** Those of a run's faults that are still to be accounted for. */
  faultsOf(run: Run<Case>): readonly Fault[];
  shrinks(start: Run<Case>): boolean;
}

/** A kind that turns out to be another's gets this many tries to show a mistake of its own. */
const TRIES = { fast: 3, slow: 2 } as const;
/** Beyond this, a kind gets a case only if its rule has none. */
const MAX_KINDS = 8;

/** Whether a weak fault is accounted for by a rule that is known to be broken. */
export function yieldsTo({ weak, suspects = [], rule }: Fault, broken: readonly (string | null)[]): boolean {
  return weak === true && [rule, ...suspects].some((each) => broken.includes(each));
}

/** Shrinks it, and follows it to a more basic fault for as long as a part of the case has one. */
async function narrowed<Case>(search: Search<Case>, start: Shown<Case>): Promise<Shown<Case>> {
  const { judged, choice } = search;
  const isFirm = (run: Run<Case>, fault: Fault): boolean => !excuseFor(run, fault, choice);
  const wasFirm = isFirm(start.run, start.fault);
  const among = (run: Run<Case>, matches: (fault: Fault) => boolean): Fault | undefined =>
    search.faultsOf(run).find((fault) => matches(fault) && (!wasFirm || isFirm(run, fault)));

  const isAlike = (fault: Fault): boolean =>
    symptomOf(fault) === symptomOf(start.fault) &&
    (start.fault.weak || !fault.weak || kindOf(fault) !== kindOf(start.fault));
  const run = await shrinkByRunning(judged, start.run, (each) => among(each, isAlike) !== undefined);
  const fault = run === start.run ? start.fault : (among(run, isAlike) as Fault);
  if (!fault.suspects?.length || fault.byFamily) return { run, fault };

  // Only lines are taken away: a case that is changed in other ways may run into quite another mistake.
  const isSuspect = ({ rule }: Fault): boolean => fault.suspects?.includes(rule as string) === true;
  const lines = lineCount(run.test.input);
  const part = await shrinkByRunning(
    judged,
    run,
    (each) => among(each, isSuspect) !== undefined,
    (instance) => lineCount(judged.ruleset.game.print(instance)) < lines,
  );
  return part === run
    ? { run, fault }
    : narrowed(search, { run: part, fault: among(part, isSuspect) as Fault });
}

/** The simplest, then those built for the rule. Where another reading excuses some, only the others. */
function startsAmong<Case>({ judged, choice }: Search<Case>, all: readonly Shown<Case>[]): Shown<Case>[] {
  const firm = all.filter(({ run, fault }) => !excuseFor(run, fault, choice));
  const [simplest, ...others] = firm.length > 0 ? firm : all;
  const aimed = others.filter(({ run, fault }) => run.test.rule === fault.rule);
  return [...new Set([simplest as Shown<Case>, ...aimed, ...others])].slice(0, TRIES[judged.program.pace()]);
}

/** An example or a saved case has no arbitrary to shrink it, so the simplest drawn case gets its turn too. */
async function smallest<Case>(
  search: Search<Case>,
  start: Shown<Case>,
  alike: readonly Shown<Case>[],
): Promise<Shown<Case>> {
  const { game } = search.judged.ruleset;
  if (!search.shrinks(start.run)) return start;
  const drawn = [start, ...alike].find(({ run }) => shrinksByArbitrary(game, run.test));
  const ends: (Shown<Case> & { instance: Case })[] = [];
  for (const each of new Set([start, drawn ?? start])) {
    const end = await narrowed(search, each);
    ends.push({ ...end, instance: end.run.instance });
  }
  return simplestFirst(game, ends)[0] as Shown<Case>;
}

/** A case that has shrunk out of all the situations that its family is for says little about that family's rule. */
function withinAim<Case>(game: Game<Case>, { run, fault }: Shown<Case>): Shown<Case> {
  const aims = Object.keys(game.families.find(({ id }) => id === run.test.source)?.reaches ?? {});
  const isAstray =
    fault.byFamily &&
    aims.length > 0 &&
    game.situations?.(run.instance).every((each) => !aims.includes(each));
  return {
    run,
    fault: isAstray ? { ...fault, weak: true, suspects: game.rules.map(({ id }) => id) } : fault,
  };
}

/** `broken` are the rules that already have a case. Weak faults come last, and may be left out. */
export async function counterexamplesByKind<Case>(
  search: Search<Case>,
  runs: readonly Run<Case>[],
  broken: readonly (string | null)[],
): Promise<Shown<Case>[]> {
  const { game } = search.judged.ruleset;
  const all = simplestFirst(game, runs).flatMap((run) =>
    search.faultsOf(run).map((fault) => ({ run, fault })),
  );
  const weakness = ({ weak, suspects = [] }: Fault): number => (weak ? 1 + suspects.length : 0);
  const kinds = [...groupBy(all, ({ fault }) => kindOf(fault))]
    .map(([kind, alike]) => {
      const least = alike.reduce((sofar, { fault }) => Math.min(sofar, weakness(fault)), Infinity);
      return { kind, least, alike: alike.filter(({ fault }) => weakness(fault) === least) };
    })
    .sort(
      (one, other) =>
        one.least - other.least || (one.alike[0]?.fault.byFamily ? other.alike.length - one.alike.length : 0),
    );

  const found = new Map<string, Shown<Case>>();
  const rules = (): (string | null)[] => [...broken, ...[...found.values()].map(({ fault }) => fault.rule)];
  for (const { kind, alike } of kinds) {
    const { fault } = alike[0] as Shown<Case>;
    if (yieldsTo(fault, rules()) || (found.size >= MAX_KINDS && rules().includes(fault.rule))) continue;
    for (const start of startsAmong(search, alike)) {
      if (found.has(kind) || search.judged.outdated) break;
      const end = withinAim(game, await smallest(search, start, alike));
      // A case that two families shrink to is one failure.
      const isRepeat =
        end.fault.byFamily && [...found.values()].some(({ run }) => run.test.input === end.run.test.input);
      if (!isRepeat && !found.has(kindOf(end.fault))) found.set(kindOf(end.fault), end);
      if (fault.byFamily) break;
    }
  }
  const standing: Shown<Case>[] = [];
  for (const each of [...found.values()].sort((one, other) => weakness(one.fault) - weakness(other.fault)))
    if (!yieldsTo(each.fault, [...broken, ...standing.map(({ fault }) => fault.rule)])) standing.push(each);
  return standing;
}
