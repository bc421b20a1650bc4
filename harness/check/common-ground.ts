/** What is the same for every program on a suite that is held in memory, such as a class's, is worked out once. */
import type { Suite } from '../cases/suite.ts';
import type { TestCase } from '../model/case.ts';
import type { Game } from '../model/game.ts';
import type { Outcome } from '../model/program.ts';
import { type Ruleset, rulesetFor } from '../model/readings.ts';
import { type Run, runOf } from '../model/run.ts';
import type { Settings } from '../model/settings.ts';

interface Known<Case> {
  readonly instance: Case;
  /** Of the very answer that is expected. */
  judgements?: Run['judgements'];
  tested?: readonly string[];
}

export class CommonGround<Case> {
  private readonly known: Map<TestCase, Known<Case> | undefined>;

  constructor(
    readonly ruleset: Ruleset<Case>,
    tests: readonly TestCase[] = [],
  ) {
    this.known = new Map(tests.map((test) => [test, undefined]));
  }

  runOf(test: TestCase, outcome: Outcome): Run<Case> {
    const known = this.about(test);
    const { instance } = known;
    if (outcome.status !== 'answered' || outcome.output !== test.expected)
      return runOf(this.ruleset, test, instance, outcome);
    known.judgements ??= runOf(this.ruleset, test, instance, outcome).judgements;
    return { test, instance, outcome, judgements: known.judgements };
  }

  /** The rules that a right answer to the case would show to be kept. */
  testedBy({ test, instance }: Run<Case>): readonly string[] {
    const { game, pins } = this.ruleset;
    const known = this.known.get(test) ?? ({ instance } as Known<Case>);
    known.tested ??=
      game.kept?.(instance, test.expected, pins, test.expected) ?? (test.rule === null ? [] : [test.rule]);
    return known.tested;
  }

  private about(test: TestCase): Known<Case> {
    const known = this.known.get(test) ?? { instance: this.ruleset.game.parse(test.input) };
    if (this.known.has(test)) this.known.set(test, known);
    return known;
  }
}

const latest = new WeakMap<Suite, { readonly terms: string; readonly ground: CommonGround<unknown> }>();

export function commonGround(game: Game, settings: Settings, suite: Suite): CommonGround<unknown> {
  const [known, terms] = [latest.get(suite), JSON.stringify([settings.readings, settings.tasks])];
  if (known?.terms === terms && known.ground.ruleset.game === game) return known.ground;
  const ground = new CommonGround(rulesetFor(game, settings), Array.isArray(suite) ? suite : []);
  latest.set(suite, { terms, ground });
  return ground;
}
