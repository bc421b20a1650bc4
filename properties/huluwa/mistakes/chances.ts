import type { Mutant } from '../../shared/mutants.ts';
import { WRONG_ODDS } from '../judge/wrong-odds.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

export const chanceMutants: readonly Mutant<RuleId, Model>[] = WRONG_ODDS.map(({ id, sentence, odds }) => ({
  id,
  rule: 'death-chances',
  sentence,
  tasks: ['battle'],
  onlyInRuns: true,
  // Wrong chances fit every legal log, so beside another mistake they would be named without evidence.
  alone: true,
  change: () => ({ odds }),
}));
