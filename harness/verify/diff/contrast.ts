/** One program as `check` should see it in a diff: wrong only where the other does something else. */

import { sameOutput } from '../../base/text.ts';
import { symptomOf } from '../../model/fault.ts';
import type { Choice, Game, Judgement } from '../../model/game.ts';
import type { AnswerSource, BuildKind, Outcome, Program } from '../../model/program.ts';
import type { Ruleset } from '../../model/readings.ts';
import { MAX_TIME_OUTS, patiently } from './traces.ts';

export interface Asked {
  readonly instance: unknown;
  readonly expected: string;
}

/** What leads the guided search: the same for both programs. */
interface Guides extends Pick<Program, 'sources'> {
  traced(): Promise<readonly [own: AnswerSource, other: AnswerSource] | undefined>;
}

export async function ask({ game, pins }: Ruleset, input: string): Promise<Asked> {
  const instance = game.parse(input);
  return { instance, expected: await game.solve(instance, pins) };
}

/** Undefined where there is no answer to judge. */
export function judged(game: Game, asked: Asked, outcome: Outcome, choice: Choice): Judgement | undefined {
  if (outcome.status !== 'answered') return undefined;
  return game.judge(asked.instance, outcome.output, choice, asked.expected);
}

/** Where several answers are right, two texts may differ and still be the same behaviour. */
export function behaveAlike(
  { game, pins, choices }: Ruleset,
  asked: Asked,
  one: Outcome,
  other: Outcome,
): boolean {
  if (one.status !== other.status) return false;
  if (one.status !== 'answered' || sameOutput(one.output, other.output)) return true;
  if (!game.hasSeveralAnswers?.(asked.instance)) return false;
  const fault = (outcome: Outcome, choice: Choice): string | undefined => {
    const judgement = judged(game, asked, outcome, choice) as Judgement;
    return judgement.right ? undefined : `${judgement.rule} ${symptomOf(judgement)}`;
  };
  const isRight = (outcome: Outcome): boolean => choices.some((choice) => !fault(outcome, choice));
  return fault(one, pins) === fault(other, pins) || (isRight(one) && isRight(other));
}

function masked(ruleset: Ruleset, own: AnswerSource, other: AnswerSource, patience: number): AnswerSource {
  const others = patiently(other, patience);
  return {
    async answer(inputs) {
      const outcomes = await own.answer(inputs);
      const runs = await Promise.all(
        outcomes.map(async (outcome, at) => {
          const input = inputs[at] as string;
          return { at, input, outcome, ...(await ask(ruleset, input)) };
        }),
      );
      // A time-out stays visible, so that the search gives up on its kind of case.
      const wrong = runs.filter(
        (run) =>
          run.outcome.status !== 'time-limit' && !judged(ruleset.game, run, run.outcome, ruleset.pins)?.right,
      );
      for (const [index, theirs] of (await others.answer(wrong.map(({ input }) => input))).entries()) {
        const run = wrong[index] as (typeof wrong)[number];
        if (behaveAlike(ruleset, run, run.outcome, theirs))
          outcomes[run.at] = {
            status: 'answered',
            output: run.expected,
            messages: '',
            trace: run.outcome.trace,
          };
      }
      return outcomes;
    },
  };
}

/** Gives the reference's answer wherever `own` is wrong just as `other` is. */
export function contrasted(ruleset: Ruleset, own: Program, other: Program, guides: Guides): Program {
  const program: Program = {
    language: own.language,
    search: masked(ruleset, own.search, other.search, MAX_TIME_OUTS),
    fresh: masked(ruleset, own.fresh, other.fresh, Number.POSITIVE_INFINITY),
    pace: () => (other.pace() === 'slow' ? 'slow' : own.pace()),
    slowDown: (reason) => [own, other].map((each) => each.slowDown(reason)).includes(true),
    notes: () => [],
    close: async () => undefined,
  };
  async function builtAs(kind: BuildKind): Promise<Program | undefined> {
    const traced = kind === 'traced' ? await guides.traced() : undefined;
    return traced && { ...program, built: kind, search: masked(ruleset, ...traced, MAX_TIME_OUTS) };
  }
  return { ...program, sources: guides.sources, builtAs };
}
