/** Checks many programs on one suite, in this process, at the default settings and with the corpus off. */
import { buildSuite } from '../../../harness/cases/suite.ts';
import { checkProgram } from '../../../harness/check/check.ts';
import type { TestCase } from '../../../harness/model/case.ts';
import type { Game } from '../../../harness/model/game.ts';
import type { AnswerSource, Outcome, Program } from '../../../harness/model/program.ts';
import type { CheckResult } from '../../../harness/model/result.ts';
import { defaultSettings } from '../../../harness/model/settings.ts';

const SEED = 1;

/** What a program prints, or null for a crash. Undefined stands for the engine's answer. */
export type Answer = (instance: unknown, input: string) => string | null | undefined;

export interface Parsed extends TestCase {
  readonly instance: unknown;
}

/** Most programs give the engine's answer to most cases, and that needs judging only once. */
function remembering(game: Game, cases: readonly Parsed[]): Game {
  const byInput = new Map(cases.map((each) => [each.input, each.instance]));
  const memory = new Map(
    cases.map(({ instance, expected }) => [instance, { expected, found: new Map<string, unknown>() }]),
  );
  function once<Value>(
    instance: unknown,
    output: string | undefined,
    key: () => string,
    find: () => Value,
  ): Value {
    const known = memory.get(instance);
    if (!known || (output ?? known.expected) !== known.expected) return find();
    const name = key();
    if (!known.found.has(name)) known.found.set(name, find());
    return known.found.get(name) as Value;
  }
  const { kept, openPoints } = game;
  return {
    ...game,
    parse: (input) => byInput.get(input) ?? game.parse(input),
    openPoints:
      openPoints &&
      ((instance) =>
        once(
          instance,
          undefined,
          () => 'open',
          () => openPoints(instance),
        )),
    judge: (instance, output, choice, expected) =>
      once(
        instance,
        output,
        () => Object.values(choice).join(),
        () => game.judge(instance, output, choice, expected),
      ),
    kept:
      kept &&
      ((instance, output, choice, expected) =>
        once(
          instance,
          output,
          () => `kept ${Object.values(choice)}`,
          () => kept(instance, output, choice, expected),
        )),
  };
}

export class Examination {
  private readonly game: Game;
  private readonly expected: ReadonlyMap<string, string>;

  private constructor(
    game: Game,
    readonly cases: readonly Parsed[],
  ) {
    this.game = remembering(game, cases);
    this.expected = new Map(cases.map(({ input, expected }) => [input, expected]));
  }

  static async of(game: Game): Promise<Examination> {
    const suite = await buildSuite(game, { seed: SEED, count: defaultSettings().cases });
    return new Examination(
      game,
      suite.map((test) => ({ ...test, instance: game.parse(test.input) })),
    );
  }

  async check(answer: Answer, list?: 'hidden'): Promise<CheckResult> {
    const game = list ? { ...this.game, mistakes: [] } : this.game;
    const terms = { game, seed: SEED, settings: defaultSettings(), sandbox: 'none' } as const;
    return (await checkProgram(terms, this.cases, this.programOf(answer))).result;
  }

  private programOf(answer: Answer): Program {
    const outcomeOf = async (input: string): Promise<Outcome> => {
      const instance = this.game.parse(input);
      const given = answer(instance, input);
      if (given === null) return { status: 'runtime-error', output: '', messages: '' };
      return {
        status: 'answered',
        output: given ?? this.expected.get(input) ?? (await this.game.solve(instance, {})),
        messages: '',
      };
    };
    const source: AnswerSource = { answer: (inputs) => Promise.all(inputs.map(outcomeOf)) };
    const steady = {
      pace: () => 'fast' as const,
      slowDown: () => false,
      notes: () => [],
      close: async () => undefined,
    };
    return { language: 'model', search: source, fresh: source, ...steady };
  }
}
