/** Which rule a line of a log turns on. */

import { livingIn, type Turn } from '../../../engine/huluwa/field.ts';
import { type Offence, playLine, type Replay } from '../../../engine/huluwa/replay.ts';
import { type Action, type Log, NOBODY, SLOTS, type Unit } from '../../../engine/huluwa/vocabulary.ts';
import { type Breach, weakBeside } from '../../shared/breach.ts';
import { HAPPENINGS, happeningsIn, isLarge } from '../common/encounters.ts';
import type { RuleId } from '../rules.ts';

const RULE_OF: Readonly<Record<Offence, RuleId>> = {
  malformed: 'log-format',
  'dead-actor': 'the-dead',
  'unused-slot': 'levels',
  corner: 'edges',
  'wrong-other': 'meeting',
  'peaceful-death': 'fights',
};

function nearLarge({ to, before }: Turn): boolean {
  return before.living.some(
    (unit) => isLarge(unit) && Math.abs(unit.x - to.x) <= 1 && Math.abs(unit.y - to.y) <= 1,
  );
}

export function ruleAtPlay(turns: readonly Turn[]): RuleId {
  const [name] = happeningsIn(turns);
  const rule = name ? HAPPENINGS[name][0] : 'levels';
  // The simple rules can be shown by units of one cell, so with a large unit it is its size that is in question.
  const isBefore = (other: RuleId): boolean => PLAY.indexOf(rule) < PLAY.indexOf(other);
  if (isBefore('numbering') && turns.some(({ before }) => before.dead.length > 0)) return 'numbering';
  return isBefore('footprints') &&
    turns.some((turn) => nearLarge(turn) || (turn.other && isLarge(turn.other)))
    ? 'footprints'
    : rule;
}

export function ruleBroken(log: Log, { turns, state, illegal }: Replay): RuleId {
  const { offence } = illegal as { offence: Offence };
  if (offence === 'malformed' || !state) return RULE_OF.malformed;
  const action = log.actions[turns.length] as Action;
  if (!('offence' in playLine({ ...state, slots: [...SLOTS.keys()] }, action))) return 'numbering';
  if (offence === 'corner' && isLarge(livingIn(state, state.slots[action.actor]) as Unit))
    return 'footprints';
  if (offence === 'unused-slot' && state.dead.length > 0) return 'numbering';
  return offence === 'peaceful-death' && action.other !== NOBODY ? 'allies' : RULE_OF[offence];
}

/** Each rule of play is reached by way of those before it. */
export const PLAY: readonly RuleId[] = [
  ...(['levels', 'moving', 'edges', 'allies', 'footprints'] as const),
  ...(['fights', 'numbering', 'the-dead', 'meeting', 'ending'] as const),
];

/** An answer tells only where a log ended, so a slip in an earlier rule of play can look like one in a later. */
export function inPlay(found: Breach<RuleId>): Breach<RuleId> {
  const at = PLAY.indexOf(found.rule);
  return at < 0 ? found : weakBeside(found, ...PLAY.slice(0, at));
}

/** The rules that these turns put to the test. */
export function rulesAtPlay(turns: readonly Turn[]): RuleId[] {
  const buries = turns.some(({ after }) => after.dead.length > 0);
  return [
    'levels',
    ...(buries ? (['the-dead'] as const) : []),
    ...happeningsIn(turns).map((name) => HAPPENINGS[name][0]),
  ];
}
