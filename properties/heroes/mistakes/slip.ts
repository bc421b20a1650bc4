/** Each task has a small model of a program. A known mistake is a slip in one step of that model. */

import { solve } from '../../../engine/heroes/solve.ts';
import type { Case } from '../../../engine/heroes/vocabulary.ts';
import type { Choice, Mistake } from '../../../harness/game.ts';
import { product } from '../../shared/lists.ts';
import { type Catalogue as CatalogueOf, catalogueFrom } from '../../shared/slips.ts';
import { type Answer, readAnswer } from '../common/answer.ts';
import { judge } from '../judge.ts';
import type { RuleId } from '../rules.ts';

export interface Slip<Model> {
  readonly id: string;
  readonly rule: RuleId;
  readonly sentence: string;
  readonly sweeping?: boolean;
  readonly change: Partial<Model>;
  /** Other forms of the same slip, each applied on top of `change`. They only help to recognise it. */
  readonly variants?: readonly Partial<Model>[];
}

export interface Modelled<Subject extends Case, Model> {
  readonly task: Subject['task'];
  readonly right: Model;
  /** Where several explain a program equally well, the earliest is named, so the most specific come first. */
  readonly slips: readonly Slip<Model>[];
  /** Null for a crash or a hang. */
  run(model: Model, subject: Subject, choice: Choice): string | null;
  /** Whether some program like the model, whatever its tie-breaks and placements, could answer so. */
  fits(model: Model, subject: Subject, answer: Answer | null, choice: Choice): boolean;
}

export type Catalogue = CatalogueOf<Case>;

/** Lists are added to, and every other step is replaced. */
function changed<Model extends object>(model: Model, change: Partial<Model>): Model {
  const steps = Object.entries(change).map(([step, value]) => [
    step,
    Array.isArray(value) ? [...(model[step as keyof Model] as unknown[]), ...value] : value,
  ]);
  return { ...model, ...Object.fromEntries(steps) };
}

function replacedSteps<Model>({ change }: Slip<Model>): string[] {
  return Object.entries(change).flatMap(([step, value]) => (Array.isArray(value) ? [] : [step]));
}

export function catalogueOf<Subject extends Case, Model extends object>({
  task,
  right,
  slips,
  run,
  fits,
}: Modelled<Subject, Model>): Catalogue {
  function behaviourOf(parts: readonly Slip<Model>[]): Pick<Mistake<Case>, 'tasks' | 'answer' | 'explains'> {
    let models = [right];
    for (const { change, variants = [] } of parts) {
      models = product(models, [{}, ...variants]).map(([model, variant]) =>
        changed(model, { ...change, ...variant }),
      );
    }
    return {
      tasks: [task],
      answer: (subject, choice) =>
        subject.task === task ? run(models[0] as Model, subject as Subject, choice) : solve(subject, choice),
      explains(subject, output, choice) {
        if (subject.task !== task) return output !== null && judge(subject, output, choice).right;
        const answer = output === null ? null : readAnswer(output);
        return models.some((model) => fits(model, subject as Subject, answer, choice));
      },
    };
  }

  return catalogueFrom(slips, behaviourOf, replacedSteps);
}

/** For an answer with `fault` lines: whether the model's own fault is among them. */
export function reports({ faults }: Answer, fault: string | undefined): boolean {
  return faults.some(({ code }) => code === fault);
}
