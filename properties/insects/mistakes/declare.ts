import type { Change, Slip } from '../../shared/slips.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

/** Declares the slips against one rule. */
export function against(
  rule: RuleId,
): (id: string, sentence: string, change: Change<Model>) => Slip<RuleId, Model> {
  return (id, sentence, change) => ({ id: id.toLowerCase(), rule, sentence, change });
}

/** "An ant", "A spider". */
export function withArticle(kind: string): string {
  return `${kind === 'Ant' ? 'An' : 'A'} ${kind.toLowerCase()}`;
}
