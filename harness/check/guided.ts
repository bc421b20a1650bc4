/** Searches a submission for the faults that the usual cases miss. What it finds joins the tally. */
import { sum } from '../base/lists.ts';
import { type Candidate, type Executor, guide } from '../cases/guided/search.ts';
import type { TestCase } from '../model/case.ts';
import { type Fault, faultsOf, kindOf } from '../model/fault.ts';
import type { Choice, Game, Rule } from '../model/game.ts';
import { otherBuild } from '../model/other-build.ts';
import { rulesFor } from '../model/parts.ts';
import type { Program } from '../model/program.ts';
import { screened } from '../model/readings.ts';
import { hitLimit, type Run, runOf } from '../model/run.ts';
import { type Settings, weightOf } from '../model/settings.ts';
import type { Trace } from '../model/trace.ts';
import type { JudgedProgram } from './judged-program.ts';
import type { Tally } from './tally.ts';

export interface Guided {
  readonly runs: number;
  /** Cases that between them reach all that the search reached. */
  readonly telling: readonly TestCase[];
}

/** More say nothing new. Each limit that is hit costs a whole one, twice. */
const [MAX_FAILURES, MAX_OF_A_KIND, MAX_LIMITS_HIT] = [40, 8, 1];
/** Traced runs that failed or were stopped, although the plain build was right. */
const MAX_FALSE_LEADS = 60;
/** Once no task is worth searching any more, these may still bring a smaller case of the failure. */
const MAX_RUNS_AFTER_LOSS = 128;

class Hunt<Case> implements Executor<Case> {
  readonly traces: boolean;
  private readonly kinds = new Map<string, number>();
  private failures = 0;
  private limitsHit = 0;
  private falseLeads = 0;
  private runsAfterLoss = 0;

  /** `choices` are the readings that fit the program so far, and `known` the kinds of fault that it has shown. */
  constructor(
    private readonly judged: JudgedProgram<Case>,
    private readonly tally: Tally<Case>,
    private readonly traced: Program | undefined,
    private choices: readonly Choice[],
    private readonly known: ReadonlySet<string | null>,
    private readonly isLost: (choice: Choice) => boolean,
  ) {
    this.traces = traced !== undefined;
  }

  hasEnough(): boolean {
    const { failures, limitsHit, falseLeads, judged } = this;
    return (
      judged.outdated ||
      failures >= MAX_FAILURES ||
      this.runsAfterLoss >= MAX_RUNS_AFTER_LOSS ||
      limitsHit >= MAX_LIMITS_HIT ||
      falseLeads >= MAX_FALSE_LEADS
    );
  }

  async run(cases: readonly Candidate<Case>[], areSeeds: boolean): Promise<(Trace | undefined)[]> {
    const { ruleset, habits, program } = this.judged;
    const outcomes = await (this.traced ?? program).search.answer(cases.map(({ test }) => test.input));
    const traces: (Trace | undefined)[] = [];
    if (this.runsAfterLoss > 0 || (this.failures > 0 && this.isLost(this.choices[0] as Choice)))
      this.runsAfterLoss += cases.length;
    for (const [at, { trace, ...outcome }] of outcomes.entries()) {
      const { test, instance } = cases[at] as Candidate<Case>;
      const isCut = trace?.stopped === true || outcome.status === 'time-limit';
      const isLead =
        !areSeeds && (isCut || this.isNews(habits.excuse(runOf(ruleset, test, instance, outcome))));
      if (areSeeds && isCut) this.falseLeads += outcome.status === 'time-limit' ? MAX_FALSE_LEADS / 2 : 1;
      if (isLead && !this.hasEnough()) await this.follow({ test, instance }, isCut);
      traces.push(isLead || isCut ? undefined : trace);
    }
    return traces;
  }

  private newFaults(run: Run<Case>, choice: Choice): Fault[] {
    return faultsOf(run, choice).filter(({ rule }) => !this.known.has(rule));
  }

  private isNews(run: Run<Case>): boolean {
    return this.choices.some((choice) => this.newFaults(run, choice).length > 0);
  }

  /** The traced build only searches, and the case has passed only the quick part of the screen. */
  private async follow(candidate: Candidate<Case>, wasCut: boolean): Promise<void> {
    const { judged } = this;
    if ((await screened(judged.ruleset.game, [candidate])).length === 0) return;
    const [lead] = (await judged.search([candidate.test])) as [Run<Case>];
    const run = hitLimit(lead) ? await judged.freshOne(candidate.test) : lead;
    if (!this.isNews(run)) {
      this.falseLeads += wasCut ? 5 : 1;
      return;
    }
    // An answer that only rules out one reading is evidence too.
    const fitting = this.choices.filter((choice) => this.newFaults(run, choice).length === 0);
    const kind = this.newFaults(run, this.choices[0] as Choice)
      .map(kindOf)
      .join();
    if (fitting.length > 0) this.choices = fitting;
    else this.kinds.set(kind, (this.kinds.get(kind) ?? 0) + 1);
    if (fitting.length > 0 || (this.kinds.get(kind) ?? 0) <= MAX_OF_A_KIND) this.tally.guided.push(run);
    if (fitting.length === 0) this.failures++;
    if (hitLimit(run)) this.limitsHit++;
  }
}

/**
 * A task that has failed would mostly tell of the same mistake again. It is searched only while a rule is left that
 * weighs more than all that it broke, or else a second, cheaper mistake would raise a grade.
 */
function isWorthSearching(game: Game, task: string, faults: readonly Fault[], settings: Settings): boolean {
  const counts = (id: string | null): boolean => !settings.waive?.includes(id ?? '');
  const broken = new Set(faults.flatMap(({ ofForm, rule }) => (ofForm || !counts(rule) ? [] : [rule])));
  const rules = rulesFor(game, [task]).filter(({ id }) => counts(id));
  const lost = sum(rules.filter(({ id }) => broken.has(id)).map((rule) => weightOf(rule, settings)));
  const isHeavier = (rule: Rule): boolean => !broken.has(rule.id) && weightOf(rule, settings) > lost;
  return broken.size === 0 || (!broken.has(null) && rules.some(isHeavier));
}

function tasksToSearch<Case>(game: Game, tally: Tally<Case>, choice: Choice, settings: Settings): string[] {
  return [...tally.casesByTask.keys()].filter((task) => {
    const faults = tally.runs(task).flatMap((run) => faultsOf(run, choice));
    return (
      !tally.skipped.some(({ test }) => test.task === task) && isWorthSearching(game, task, faults, settings)
    );
  });
}

export async function searchGuided<Case>(
  judged: JudgedProgram<Case>,
  tally: Tally<Case>,
  { seed, settings }: { readonly seed: number; readonly settings: Settings },
): Promise<Guided> {
  const { ruleset, program } = judged;
  const { game, pins } = ruleset;
  const budget = Math.min(
    settings.guided ?? 0,
    program.pace() === 'slow' ? 2 * settings.slowCases : Infinity,
  );
  const seeds = tally.firstRuns().flatMap(({ test }) => (test.source === 'given' ? [] : test));
  const choices = budget > 0 ? tally.bestChoices() : [];
  const tasks = choices.slice(0, 1).flatMap((best) => tasksToSearch(game, tally, best, settings));
  if (tasks.length === 0 || seeds.length === 0 || game.families.length === 0 || judged.outdated)
    return { runs: 0, telling: [] };

  const faults = tally
    .runs()
    .flatMap((run) => (tasks.includes(run.test.task) ? faultsOf(run, choices[0] as Choice) : []));
  const traced = await otherBuild(program, 'traced');
  const executor = new Hunt(
    judged,
    tally,
    traced,
    choices,
    new Set(faults.map(({ rule }) => rule)),
    (choice) => tasksToSearch(game, tally, choice, settings).length === 0,
  );
  const sources = program.sources ?? [];
  const { runs, firstSeeds, found } = await guide({
    game,
    pins,
    tasks,
    seed,
    budget,
    seeds,
    sources,
    executor,
  }).finally(() => traced?.close());
  return { runs, telling: [...firstSeeds, ...found] };
}
