/** A known mistake is a slip in one step of a small model of a right program. */
import type { Mistake } from '../../harness/game.ts';

type Name = Pick<Mistake<unknown>, 'id' | 'rule' | 'sentence' | 'sweeping'>;

/** The name of a program that makes all of these slips. There is at least one. */
function nameOfAll(slips: readonly Name[]): Name {
  return {
    id: slips.map(({ id }) => id).join('+'),
    rule: (slips[0] as Name).rule,
    sentence: slips.map(({ sentence }) => sentence).join(' '),
    sweeping: slips.some(({ sweeping }) => sweeping),
  };
}

export interface Catalogue<Case> {
  readonly mistakes: readonly Mistake<Case>[];
  /** Undefined unless both are of this catalogue, and fit into one program. */
  combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined;
}

/** Two slips exclude each other when they have one of their `replacedSteps` in common. */
export function catalogueFrom<Case, Slip extends Name>(
  slips: readonly Slip[],
  behaviourOf: (slips: readonly Slip[]) => Omit<Mistake<Case>, keyof Name>,
  replacedSteps: (slip: Slip) => readonly string[] = () => [],
): Catalogue<Case> {
  const mistakeOf = (parts: readonly Slip[]): Mistake<Case> => ({
    ...nameOfAll(parts),
    ...behaviourOf(parts),
  });
  return {
    mistakes: slips.map((slip) => mistakeOf([slip])),
    combine(first, second) {
      const parts = slips.filter(({ id }) => id === first.id || id === second.id);
      const steps = parts.flatMap(replacedSteps);
      return parts.length === 2 && new Set(steps).size === steps.length ? mistakeOf(parts) : undefined;
    },
  };
}

/** Mistakes in different tasks are diagnosed apart, so only those of one catalogue are combined. */
export function joined<Case>(...catalogues: readonly Catalogue<Case>[]): Catalogue<Case> {
  return {
    mistakes: catalogues.flatMap(({ mistakes }) => mistakes),
    combine: (first, second) =>
      catalogues.find(({ mistakes }) => mistakes.includes(first))?.combine(first, second),
  };
}
