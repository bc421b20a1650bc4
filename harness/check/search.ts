/** Takes a program through the suite. */

import { together } from '../base/lists.ts';
import { meanwhile } from '../base/meanwhile.ts';
import { simplestLike } from '../cases/shrink/simplest.ts';
import { isGenerated, type Suite } from '../cases/suite.ts';
import type { TestCase } from '../model/case.ts';
import type { Outcome } from '../model/program.ts';
import { derivedTest, failsOutright, hitLimit, type Run } from '../model/run.ts';
import type { JudgedProgram } from './judged-program.ts';
import { type Placed, Tally } from './tally.ts';

/** Batches start at one case and grow, so that a program that always runs into a limit is stopped early. */
const MAX_BATCH = 512;
const MAX_BATCH_CHARACTERS = 4_000_000;
const MAX_LIMITS_HIT = 6;
/** More failures than this say nothing new, and would fill the memory. */
const MAX_FAILURES = 10_000;

/**
 * Gives up on a family once one of its cases has run into a limit, and on a task after a few. One of the game's own
 * tests is given up only when a limit has already lost each group that it is in.
 */
class LimitWatch<Case> {
  private readonly abandoned = new Set<string>();
  private readonly lost = new Set<string>();
  private readonly limitsHit = new Map<string, number>();
  private readonly responsive = new Set<string>();

  constructor(
    private readonly judged: JudgedProgram<Case>,
    private readonly tally: Tally<Case>,
  ) {}

  skips({ task, source, groups }: TestCase): boolean {
    if (groups) return groups.length > 0 && groups.every((group) => this.lost.has(group));
    return this.abandoned.has(task) || this.abandoned.has(`${task} ${source}`);
  }

  /** A limit counts only when a new process hits it too. */
  async weigh(lead: Run<Case>): Promise<Run<Case>> {
    const { task, source, groups } = lead.test;
    const run = hitLimit(lead) ? await this.judged.freshOne(lead.test) : lead;
    if (!hitLimit(run)) {
      this.responsive.add(task);
      return run;
    }
    if (groups) {
      for (const group of groups) this.lost.add(group);
      return run;
    }
    const hits = (this.limitsHit.get(task) ?? 0) + 1;
    this.limitsHit.set(task, hits);
    if (source !== 'given') this.abandoned.add(`${task} ${source}`);
    if (hits >= MAX_LIMITS_HIT) this.abandoned.add(task);
    else if (!this.responsive.has(task) && source !== 'given') {
      const { ruleset } = this.judged;
      const instance = await simplestLike(ruleset.game, run.instance, ruleset.pins, undefined, run.test);
      const probe = await this.judged.freshOne(await derivedTest(ruleset, run.test, instance));
      this.tally.extra.push(probe);
      if (hitLimit(probe)) this.abandoned.add(task);
      else this.responsive.add(task);
    }
    return run;
  }
}

/** A slow program gets the examples and `slowCases` in all, beside the game's own tests and the saved cases. */
export async function searchSuite<Case>(
  judged: JudgedProgram<Case>,
  suite: Suite,
  slowCases: number,
): Promise<Tally<Case>> {
  const tally = new Tally(judged.ruleset, judged.program.endsPlainly);
  const limits = new LimitWatch(judged, tally);
  let waiting: Placed[] = [];
  let batchSize = 1;
  let characters = 0;
  let failures = 0;

  let unread: { readonly placed: readonly Placed[]; readonly outcomes: readonly Outcome[] } | undefined;

  async function readUnread(): Promise<void> {
    const { placed = [], outcomes = [] } = unread ?? {};
    unread = undefined;
    const leads = judged.read(
      placed.map(({ test }) => test),
      outcomes,
    );
    for (const [index, { test, position }] of placed.entries()) {
      if (limits.skips(test)) {
        tally.skip(position, test);
        continue;
      }
      const run = await limits.weigh(leads[index] as Run<Case>);
      tally.add(position, run);
      if (failsOutright(run) && !test.groups) failures++;
    }
  }

  async function runWaiting(): Promise<void> {
    while (waiting.length > 0 && !judged.outdated) {
      const [outcomes] = await together(
        judged.program.search.answer(waiting.map(({ test }) => test.input)),
        meanwhile(readUnread),
      );
      unread = { placed: waiting.splice(0, outcomes.length), outcomes };
      // Only a limit bears on what runs next, so a full batch without one is judged while the next runs.
      if (batchSize === MAX_BATCH && !outcomes.some((outcome) => hitLimit({ outcome }))) continue;
      await readUnread();
      for (const { test, position } of waiting) if (limits.skips(test)) tally.skip(position, test);
      waiting = waiting.filter(({ test }) => !limits.skips(test));
    }
    batchSize = Math.min(MAX_BATCH, batchSize * 4);
    characters = 0;
  }

  let position = 0;
  let counted = 0;
  for await (const test of suite) {
    if (isGenerated(test) && counted >= slowCases && judged.program.pace() === 'slow') {
      tally.cutShort = true;
      break;
    }
    if (isGenerated(test) || test.source === 'example') counted++;
    characters += test.input.length;
    if (limits.skips(test)) tally.skip(position++, test);
    else if (waiting.push({ test, position: position++ }) >= batchSize || characters > MAX_BATCH_CHARACTERS)
      await runWaiting();
    if (failures > MAX_FAILURES || judged.outdated) break;
  }
  await runWaiting();
  await readUnread();
  return tally;
}

/** Repeats a fixed sample of the passes in a new process. */
export async function confirmSample<Case>(judged: JudgedProgram<Case>, tally: Tally<Case>): Promise<void> {
  const passes = [...new Set(tally.sample.values())].filter(
    (position) => !failsOutright(tally.kept.get(position) as Run<Case>),
  );
  const confirmed = await judged.confirm(passes.map((position) => tally.kept.get(position) as Run<Case>));
  for (const [index, run] of confirmed.entries()) tally.kept.set(passes[index] as number, run);
}
