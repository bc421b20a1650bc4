/** Each task has a model of a right program in parts. A slip replaces some of the parts. */
import type { Case } from '../../../engine/dungeon/vocabulary.ts';
import type { Choice, Mistake } from '../../../harness/game.ts';
import { sameOutput } from '../../../harness/text.ts';
import { type Catalogue as CatalogueOf, catalogueFrom } from '../../shared/slips.ts';
import type { RuleId } from '../rules.ts';

export interface Slip<Model> {
  readonly id: string;
  readonly rule: RuleId;
  readonly sentence: string;
  readonly change: Partial<Model>;
}

interface Program<Subject extends Case, Model> {
  readonly task: Subject['task'];
  readonly right: Model;
  /** Null for a crash or a hang. */
  answer(model: Model, subject: Subject, choice: Choice): string | null;
  /** Could it print this with another order of neighbours, or other luck? */
  couldPrint?(model: Model, subject: Subject, output: string, choice: Choice): boolean;
}

export type Catalogue = CatalogueOf<Case>;

export function catalogueOf<Subject extends Case, Model>(
  program: Program<Subject, Model>,
  all: readonly Slip<Model>[],
): Catalogue {
  function behaviourOf(slips: readonly Slip<Model>[]): Pick<Mistake<Case>, 'tasks' | 'answer' | 'explains'> {
    const model: Model = Object.assign({}, program.right, ...slips.map(({ change }) => change));
    const answer = (subject: Case, choice: Choice): string | null =>
      program.answer(model, subject as Subject, choice);
    return {
      tasks: [program.task],
      answer,
      explains(subject, output, choice) {
        if (output !== null && program.couldPrint?.(model, subject as Subject, output, choice)) return true;
        const own = answer(subject, choice);
        return own === null || output === null ? own === output : sameOutput(own, output);
      },
    };
  }
  return catalogueFrom(all, behaviourOf, ({ change }) => Object.keys(change));
}
