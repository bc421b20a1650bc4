/** Each task has a model of a right program in parts. A slip replaces some of the parts. */
import type { Case } from '../../../engine/dungeon/vocabulary.ts';
import type { Choice, Mistake } from '../../../harness/game.ts';
import { sameOutput } from '../../../harness/text.ts';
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

export interface Catalogue {
  readonly mistakes: readonly Mistake<Case>[];
  /** The program with these of its slips; undefined if one is not its own, or two replace the same part. */
  withSlips(ids: readonly string[]): Mistake<Case> | undefined;
}

export function catalogue<Subject extends Case, Model>(
  program: Program<Subject, Model>,
  all: readonly Slip<Model>[],
): Catalogue {
  function mistakeOf(slips: readonly Slip<Model>[]): Mistake<Case> {
    const model: Model = Object.assign({}, program.right, ...slips.map(({ change }) => change));
    const answer = (subject: Case, choice: Choice): string | null =>
      program.answer(model, subject as Subject, choice);
    return {
      id: slips.map(({ id }) => id).join('+'),
      rule: slips[0]?.rule ?? 'output-format',
      sentence: slips.map(({ sentence }) => sentence).join(' '),
      tasks: [program.task],
      answer,
      explains(subject, output, choice) {
        if (output !== null && program.couldPrint?.(model, subject as Subject, output, choice)) return true;
        const own = answer(subject, choice);
        return own === null || output === null ? own === output : sameOutput(own, output);
      },
    };
  }
  return {
    mistakes: all.map((slip) => mistakeOf([slip])),
    withSlips(ids) {
      const slips = all.filter(({ id }) => ids.includes(id));
      const parts = slips.flatMap(({ change }) => Object.keys(change));
      return slips.length === ids.length && new Set(parts).size === parts.length
        ? mistakeOf(slips)
        : undefined;
    },
  };
}
