import type { Change, Mutant } from '../../shared/mutants.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

/** Declares the mutants against one rule. */
export function against(
  rule: RuleId,
): (id: string, sentence: string, change: Change<Model>) => Mutant<RuleId, Model> {
  return (id, sentence, change) => ({ id: id.toLowerCase(), rule, sentence, change });
}

/** "An ant", "A spider". */
export function withArticle(kind: string): string {
  return `${kind === 'Ant' ? 'An' : 'A'} ${kind.toLowerCase()}`;
}
