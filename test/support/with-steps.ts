import fc from 'fast-check';
import { compareRanked, ranked } from '../../harness/cases/shrink/order.ts';
import type { Game } from '../../harness/model/game.ts';

class WithSteps<Case> extends fc.Arbitrary<Case> {
  constructor(
    private readonly game: Game<Case>,
    private readonly source: fc.Arbitrary<Case>,
  ) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Case> {
    return new fc.Value(this.source.generate(random, bias).value, undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Case {
    return true;
  }

  shrink(instance: Case): fc.Stream<fc.Value<Case>> {
    return fc.stream(this.simpler(instance));
  }

  private *simpler(instance: Case): Generator<fc.Value<Case>> {
    const current = ranked(this.game, instance);
    for (const step of this.game.shrinkSteps) {
      for (const candidate of step.smaller(instance)) {
        if (compareRanked(ranked(this.game, candidate), current) >= 0) continue;
        if (this.game.whyNotAllowed?.(candidate) === undefined) yield new fc.Value(candidate, undefined);
      }
    }
  }
}

/** The same values, shrunk by fast-check with the game's steps, where it has any. */
export function withShrinkSteps<Case>(game: Game<Case>, source: fc.Arbitrary<Case>): fc.Arbitrary<Case> {
  return game.shrinkSteps.length > 0 ? new WithSteps(game, source) : source;
}
