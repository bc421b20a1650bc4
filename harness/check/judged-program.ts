/** A submission, each of whose runs is judged under every accepted reading. */

import type { TestCase } from '../model/case.ts';
import type { Program } from '../model/program.ts';
import type { Ruleset } from '../model/readings.ts';
import type { Run } from '../model/run.ts';
import { derivedTest, failsOutright, mayDiffer, runOf } from '../model/run.ts';
import { ConfirmingRunner } from '../programs/confirm.ts';
import { Habits } from './habits.ts';

export class JudgedProgram<Case> extends ConfirmingRunner<TestCase, Run<Case>> {
  readonly habits: Habits<Case>;

  constructor(
    readonly ruleset: Ruleset<Case>,
    program: Program,
  ) {
    const { game } = ruleset;
    super(program, {
      read: (test, outcome) => this.habits.forgive(runOf(ruleset, test, game.parse(test.input), outcome)),
      isWrong: failsOutright,
      mayDiffer: (first, second) => mayDiffer(game, first, second),
    });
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
