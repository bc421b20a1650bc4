/** The state of a session in words. */
import { endingOf, enemyMet, nextLevel, type Turn } from '../../engine/huluwa/field.ts';
import { KINDS } from '../../engine/huluwa/vocabulary.ts';
import { placeOf } from '../../engine/print.ts';
import type { Session } from './session.ts';

interface Status {
  readonly tone: 'good' | 'bad' | 'none';
  readonly headline: string;
  readonly hint: string;
}

export function statusOf({ phase, state, turns, illegal, steered }: Session): Status {
  const plain = (headline: string, hint: string): Status => ({ tone: 'none', headline, hint });
  if (illegal)
    return { tone: 'bad', headline: `Line ${illegal.line} is illegal.`, hint: `${illegal.reason}.` };
  if (phase === 'replaying') return plain('Replaying the log.', 'Pause to continue the battle from there.');
  if (steered) return plain('You steer Grandpa.', 'S lets him wander again.');
  if (phase === 'fighting') return plain('The battle is on.', 'The arrows steer Grandpa while he lives.');
  const ending = endingOf(state);
  if (ending === 'unfinished') {
    return turns.length > 0
      ? plain('The battle is unfinished.', 'S continues it.')
      : plain(`Level ${state.level + 1} is ready.`, 'S or Space starts the battle.');
  }
  const hint = `R goes to level ${nextLevel(state) + 1}.`;
  return ending === 'good wins'
    ? { tone: 'good', headline: 'Good wins.', hint }
    : { tone: 'bad', headline: 'Evil wins.', hint };
}

/** Undefined for a turn without a fight. */
export function fightOf(turn: Turn): string | undefined {
  const enemy = enemyMet(turn);
  if (!enemy) return undefined;
  const [actor, other] = [turn.actor, enemy].map(({ kind }) => KINDS[kind].name);
  const dead = [turn.action.actorDied && actor, turn.action.otherDied && other].filter(Boolean);
  return `${actor} attacks ${other} at ${placeOf(enemy)}: ${['nobody dies', `${dead[0]} dies`, 'both die'][dead.length]}.`;
}
