import type { Slip } from '../../shared/slips.ts';
import { WRONG_ODDS } from '../judge/wrong-odds.ts';
import type { RuleId } from '../rules.ts';
import type { Model } from './models/steps.ts';

export const chanceSlips: readonly Slip<RuleId, Model>[] = WRONG_ODDS.map(({ id, sentence, odds }) => ({
  id,
  rule: 'death-chances',
  sentence,
  tasks: ['battle'],
  onlyInRuns: true,
  // Wrong chances fit every legal log, so beside another mistake they would be named without evidence.
  alone: true,
  change: () => ({ odds }),
}));
