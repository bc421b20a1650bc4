import { WRONG_ODDS } from '../judge/wrong-odds.ts';
import type { Slip } from './models/steps.ts';

export const chanceSlips: readonly Slip[] = WRONG_ODDS.map(({ id, sentence, odds }) => ({
  id,
  rule: 'death-chances',
  sentence,
  tasks: ['battle'],
  change: () => ({ odds }),
}));
