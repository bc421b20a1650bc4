/**
 * The ways in which two programs differ. Where they differ, at least one departs from the reference, so each
 * is checked in turn, on the cases where it is not like the other. It prints nothing and saves nothing.
 */

import type { Suite } from '../../cases/suite.ts';
import { checkProgram } from '../../check/check.ts';
import type { Choice, Game } from '../../model/game.ts';
import type { Outcome, Program, Runner } from '../../model/program.ts';
import { type Ruleset, rulesetFor } from '../../model/readings.ts';
import type { CheckResult, Failure } from '../../model/result.ts';
import type { Settings } from '../../model/settings.ts';
import { ask, behaveAlike, contrasted, judged } from './contrast.ts';
import { type TracedPair, tracedPair } from './traces.ts';

export const SIDES = ['old', 'new'] as const;
export type Side = (typeof SIDES)[number];

export interface Difference extends Pick<Failure, 'task' | 'rule' | 'input' | 'expected'> {
  /** The program that the reference agrees with. */
  readonly reference: Side | 'neither';
  /** The program that `rule`, `reason` and `diagnosis` are about. */
  readonly about: Side;
  readonly reason: string;
  readonly diagnosis: string | null;
  /** Readings under which `check` would accept that program's answer too; null when there are none. */
  readonly allowedBy: Choice | null;
  /** No one case shows it, as with a biased choice among right answers. */
  readonly wholeRun: boolean;
  readonly old: Outcome;
  readonly new: Outcome;
}

export interface Diff {
  readonly schema: 1;
  readonly game: string;
  readonly seed: number;
  /** The cases that both programs ran. */
  readonly cases: number;
  /** The runs of the longer of the two guided searches. */
  readonly guided: number;
  readonly differences: readonly Difference[];
  readonly notes: readonly string[];
}

export interface DiffRequest {
  readonly game: Game;
  readonly seed: number;
  readonly settings: Settings;
  readonly sandbox: Runner['sandbox'];
  readonly suite: Suite;
  readonly programs: Readonly<Record<Side, Program>>;
}

const BOTH_HANG = 'Both programs ran into the time limit, so cases like that one were not compared.';
const opposite = (side: Side): Side => (side === 'old' ? 'new' : 'old');

/** Pins every open point as the reference reads it. The choices stay those that `check` would accept. */
function pinnedRuleset({ game, settings }: DiffRequest): Ruleset {
  const { choices } = rulesetFor(game, settings);
  return { game, pins: choices[0] as Choice, choices };
}

function departures(choice: Choice, pins: Choice): Choice {
  return Object.fromEntries(Object.entries(choice).filter(([id, value]) => pins[id] !== value));
}

async function differenceAt(
  ruleset: Ruleset,
  other: { readonly program: Program; readonly result: CheckResult },
  about: Side,
  failure: Failure,
): Promise<Difference | undefined> {
  const { game, pins, choices } = ruleset;
  const { task, rule, input, expected, reason, diagnosis, verdict, actual, messages } = failure;
  const own = {
    status: verdict === 'wrong-answer' ? 'answered' : verdict,
    output: actual,
    messages,
  } as Outcome;
  const [theirs] = (await other.program.fresh.answer([input])) as [Outcome];
  const asked = await ask(ruleset, input);
  const isRight = (outcome: Outcome, choice: Choice): boolean =>
    judged(game, asked, outcome, choice)?.right === true;
  const wholeRun = isRight(own, pins);
  const shared = wholeRun
    ? other.result.failures.some((each) => each.rule === rule && each.task === task)
    : behaveAlike(ruleset, asked, own, theirs);
  if (shared) return undefined;
  const [allowedBy = null] = (wholeRun ? [] : choices)
    .filter((choice) => isRight(own, choice))
    .map((choice) => departures(choice, pins))
    .sort((first, second) => Object.keys(first).length - Object.keys(second).length);
  return {
    ...{ task, rule, input, expected, about, reason, diagnosis, allowedBy, wholeRun },
    reference: isRight(theirs, pins) ? opposite(about) : 'neither',
    old: about === 'old' ? own : theirs,
    new: about === 'new' ? own : theirs,
  };
}

/** Where both are wrong, each in its own way, both checks find it. */
function repeats(one: Difference, other: Difference): boolean {
  const neither = one.reference === 'neither' && other.reference === 'neither' && one.about !== other.about;
  return neither && (one.input === other.input || (one.rule === other.rule && one.task === other.task));
}

async function checkBoth(request: DiffRequest, ruleset: Ruleset): Promise<Record<Side, CheckResult>> {
  const { game, seed, sandbox, suite, programs } = request;
  const settings = { ...request.settings, readings: ruleset.pins, locate: false };
  const sources = SIDES.flatMap((side) => programs[side].sources ?? []);
  let pair: TracedPair | undefined;
  async function checked(side: Side): Promise<CheckResult> {
    const traced = async (): Promise<TracedPair['sources'] | undefined> => {
      pair ??= await tracedPair([programs.old, programs.new]);
      return side === 'old' ? pair?.sources : pair && [pair.sources[1], pair.sources[0]];
    };
    const program = contrasted(ruleset, programs[side], programs[opposite(side)], { sources, traced });
    return (await checkProgram({ game, seed, sandbox, settings }, suite, program)).result;
  }
  try {
    return { new: await checked('new'), old: await checked('old') };
  } finally {
    await pair?.close();
  }
}

export async function diffPrograms(request: DiffRequest): Promise<Diff> {
  const { game, seed, programs } = request;
  const ruleset = pinnedRuleset(request);
  const results = await checkBoth(request, ruleset);

  const differences: Difference[] = [];
  const notes = new Set<string>();
  for (const side of SIDES.toReversed()) {
    const other = { program: programs[opposite(side)], result: results[opposite(side)] };
    for (const failure of results[side].failures) {
      const found = await differenceAt(ruleset, other, side, failure);
      if (found && !differences.some((each) => repeats(each, found))) differences.push(found);
      if (!found && failure.verdict === 'time-limit') notes.add(BOTH_HANG);
    }
    for (const note of results[side].notes) notes.add(`${side.toUpperCase()}: ${note}`);
  }
  const cases = Math.min(results.old.cases, results.new.cases);
  const guided = Math.max(...SIDES.map((side) => results[side].guided ?? 0));
  return { schema: 1, game: game.name, seed, cases, guided, differences, notes: [...notes] };
}
