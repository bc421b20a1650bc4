import { Battle } from '../../../engine/huluwa/battle.ts';
import type { Turn } from '../../../engine/huluwa/field.ts';
import { replay } from '../../../engine/huluwa/replay.ts';
import type { Case, LegalLog } from '../../../engine/huluwa/vocabulary.ts';
import type { Solver } from '../../../harness/model/game.ts';
import { lawsOver } from '../../shared/laws.ts';
import type { RuleId } from '../rules.ts';

/** Of a battle, this many of the scheduler's own steps are looked at. */
const LIVE_STEPS = 24;

const played = new WeakMap<Case, readonly Turn[]>();

function turnsOf(instance: Case): readonly Turn[] {
  const known = played.get(instance);
  if (known) return known;
  const battle = instance.task === 'battle' ? new Battle(instance.log, instance.seed) : undefined;
  const live = Array.from({ length: LIVE_STEPS }).flatMap(() => battle?.advance() ?? []);
  const turns = [...replay(instance.log).turns, ...live];
  played.set(instance, turns);
  return turns;
}

export const turnLaw = lawsOver<Case, RuleId, [readonly Turn[]]>((instance) => [turnsOf(instance)]);

export function prefix(log: LegalLog, length: number): LegalLog {
  return { header: log.header, actions: log.actions.slice(0, length) };
}

/** Of the legal part of a case's log. A log without a legal header has none. */
export const logLaw = lawsOver<Case, RuleId, [LegalLog, Solver<Case>, Case]>((instance, solve) => {
  const { turns, state } = replay(instance.log);
  return state && [prefix(instance.log as LegalLog, turns.length), solve, instance];
});
