/** A submission, each of whose runs is judged under every accepted reading. */

import type { TestCase } from '../model/case.ts';
import type { Program } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import type { Run } from '../model/run.ts';
import { derivedTest, failsOutright, mayDiffer } from '../model/run.ts';
import { ConfirmingRunner } from '../programs/confirm.ts';
import type { CommonGround } from './common-ground.ts';
import { Habits } from './habits.ts';

export class JudgedProgram<Case> extends ConfirmingRunner<TestCase, Run<Case>> {
  readonly ruleset: Ruleset<Case>;
  readonly habits: Habits<Case>;

  constructor(
    readonly ground: CommonGround<Case>,
    program: Program,
  ) {
    const { ruleset } = ground;
    const { game } = ruleset;
    super(program, {
      read: (test, outcome) => this.habits.forgive(ground.runOf(test, outcome)),
      isWrong: failsOutright,
      mayDiffer: (first, second) => mayDiffer(game, first, second),
    });
    this.ruleset = ruleset;
    this.habits = new Habits(ruleset, () => {
      this.outdated = true;
    });
  }

  /** Searches cases made from `from`. */
  async searchDerived(from: TestCase, instances: readonly Case[]): Promise<Run<Case>[]> {
    return this.search(
      await Promise.all(instances.map((instance) => derivedTest(this.ruleset, from, instance))),
    );
  }
}
