/** Which rule a line of a log turns on. */

import type { Turn } from '../../../engine/huluwa/field.ts';
import { type Offence, playLine, type Replay } from '../../../engine/huluwa/replay.ts';
import { type Action, type Log, NOBODY, SLOTS } from '../../../engine/huluwa/vocabulary.ts';
import { HAPPENINGS, happeningsIn } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';

const RULE_OF: Readonly<Record<Offence, RuleId>> = {
  malformed: 'log-format',
  'dead-actor': 'the-dead',
  'unused-slot': 'levels',
  corner: 'edges',
  'wrong-other': 'meeting',
  'peaceful-death': 'fights',
};

export function ruleAtPlay(turns: readonly Turn[]): RuleId {
  const [name] = happeningsIn(turns);
  return name ? HAPPENINGS[name][0] : 'levels';
}

export function ruleBroken(log: Log, { turns, state, illegal }: Replay): RuleId {
  const { offence } = illegal as { offence: Offence };
  if (offence === 'malformed' || !state) return RULE_OF.malformed;
  const action = log.actions[turns.length] as Action;
  if (!('offence' in playLine({ ...state, slots: [...SLOTS.keys()] }, action))) return 'numbering';
  return offence === 'peaceful-death' && action.other !== NOBODY ? 'allies' : RULE_OF[offence];
}
